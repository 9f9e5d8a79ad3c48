import { bringIntoView, classes, h } from "../lib/dom.js";
import { facesOf, range } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { wordIn } from "../lib/words.js";
import { dealtRow } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { meaning } from "../parts/meaning.js";
import { appealOf, appealResult } from "./appeals.js";
import { history, news, player } from "./common.js";
import { isHost, languageOf } from "./facts.js";
import { joining, lobby } from "./lobby.js";
import { headline, nameOf, story } from "./narration.js";

const CONFETTI = 24;

/** @typedef {{ seat: number, word: string | null, faces: Face[], points?: number, note?: string }} Standing */

/** The best first. @param {GameView} view @returns {Standing[]} */
function standings(view) {
  if (view.game === "password") {
    const fallen = view.history.filter(({ type }) => type === "out").map(({ seat }) => seat);
    const standing = view.seats.flatMap(({ out, in_game: played }, seat) => (played && !out ? [seat] : []));
    return [...new Set([...view.winners, ...standing, ...fallen.reverse()])].map((seat) => {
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

/** The evening's wins, once there has been more than one game. @param {GameView} view */
function tally(view) {
  const seats = [...view.seats.keys()].filter((seat) => view.seats[seat].wins > 0);
  seats.sort((one, other) => view.seats[other].wins - view.seats[one].wins);
  const row = (/** @type {number} */ seat) =>
    h("li", {}, player(view, seat), h("b", {}, t("seat.wins", { count: view.seats[seat].wins })));
  return view.game_number > 1 && seats.length > 0 && h("ul.tally", { "aria-label": t("end.tally") }, seats.map(row));
}

/** @param {Session} session @param {GameView} view */
export function ending(session, view) {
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
            h("div.felt", {}, h("p.spelling", wordIn(languageOf(view, seat)), word), dealtRow(faces)),
            note && h("p.note", {}, note),
            !appealOf(view, seat) && meaning(session.scope(seat), word, 1),
          ]
        : h("p.note", {}, t("end.no_word")),
    );
  return h(
    "div.stack.ending",
    { class: view.game },
    h(
      "section.felt.finale",
      {},
      view.winners.length > 0 &&
        h(
          "span.confetti",
          { "aria-hidden": true },
          range(1, CONFETTI).map((at) => h("i", { vars: { at, x: (at * 37) % 100 } })),
        ),
      h("span.trophy", {}, icon("crown")),
      h("h2", { tabindex: -1, "data-focus": true }, headline(view)),
      h("p.note", {}, view.game === "password" ? news(view) : story(view).at(-1)?.text),
      tally(view),
      view.seat !== null &&
        button(
          "pill",
          () => bringIntoView("players"),
          {},
          icon("people"),
          t(isHost(view) ? "end.change" : "lobby.next"),
        ),
    ),
    view.seat === null && joining(session, view),
    view.appeals.map(appealResult),
    h("ol.standings", {}, standings(view).map(result)),
    history(view),
    lobby(session, view),
  );
}
