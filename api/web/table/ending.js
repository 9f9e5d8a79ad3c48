import { classes, h } from "../lib/dom.js";
import { facesOf, range } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { dealtRow } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { meaning } from "../parts/meaning.js";
import { news, player } from "./common.js";
import { headline, nameOf, story } from "./narration.js";

const CONFETTI = 24;

/** @typedef {{ seat: number, word: string | null, faces: Face[], points?: number, note?: string }} Standing */

/** The best first. @param {GameView} view @returns {Standing[]} */
function standings(view) {
  if (view.game === "password") {
    const fallen = view.history.filter(({ type }) => type === "out").map(({ seat }) => seat);
    return [...view.winners, ...fallen.reverse()].map((seat) => {
      const { word, shown } = view.seats[seat];
      return { seat, word, faces: facesOf(word ?? "").map((face, at) => shown[at] ?? face) };
    });
  }
  const rows = view.results.map(({ scribe, word, points, guessed_by: finder }) => {
    const note = finder === null ? t("round.unguessed") : t("round.guessed", { name: nameOf(view, finder) });
    return { seat: scribe, word, faces: facesOf(word), points, note };
  });
  return rows.sort((one, other) => other.points - one.points);
}

/** @param {Session} session @param {GameView} view */
export function ending(session, view) {
  const host = view.seats.find((sitter) => sitter.host);
  const result = (/** @type {Standing} */ { seat, word, faces, points, note }) =>
    h(
      "li.panel.stack.close.standing",
      { class: classes({ winner: view.winners.includes(seat) }) },
      h(
        "div.word-head",
        {},
        player(view, seat),
        view.winners.includes(seat) && h("span.tag.lit", {}, icon("crown"), t("end.wins")),
        points !== undefined && h("b.score", {}, t("points", { count: points })),
      ),
      word
        ? [
            h("div.felt", {}, h("p.spelling", { lang: view.language, translate: "no" }, word), dealtRow(faces)),
            note && h("p.note", {}, note),
            meaning(session.scope, word, 1),
          ]
        : h("p.note", {}, t("end.no_word")),
    );
  return h(
    "div.stack.ending",
    { class: view.game },
    h(
      "section.felt.finale",
      {},
      h(
        "span.confetti",
        { "aria-hidden": true },
        range(1, CONFETTI).map((at) => h("i", { vars: { at, x: (at * 37) % 100 } })),
      ),
      h("span.trophy", {}, icon("crown")),
      h("h2", { tabindex: -1, "data-focus": true }, headline(view)),
      h("p.note", {}, view.game === "password" ? news(view) : story(view).at(-1)?.text),
      view.seat !== null && !view.can_start && host && h("p", {}, t("end.wait", { name: host.name })),
      h(
        "div.actions",
        {},
        view.can_start && button("button.gold", () => session.start(), {}, t("end.again")),
        h("a.pill", { href: "#/play" }, t("end.other")),
      ),
    ),
    h("ol.standings", {}, standings(view).map(result)),
  );
}
