import { classes, focusOn, h } from "../lib/dom.js";
import { facesOf, range, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { arrowKeys, card, cardName, dealtRow, fan } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { firecracker, icon, star } from "../parts/icons.js";
import { ideas } from "../parts/ideas.js";
import { meaning } from "../parts/meaning.js";
import { history, peeker, player, status } from "./common.js";
import { Draft } from "./draft.js";
import { guesser } from "./guessing.js";
import { announced, roundStory } from "./narration.js";
import { Rack, spreadFace } from "./rack.js";

/** @param {GetoutofixView} view */
function scores(view) {
  const row = (/** @type {GetoutofixView["seats"][number]} */ { score, passed }, /** @type {number} */ seat) =>
    h(
      "li",
      { class: classes({ own: seat === view.seat }) },
      player(view, seat),
      seat === view.scribe && h("span.tag.lit", {}, icon("quill"), t("seat.scribe")),
      passed && h("span.tag", {}, icon("next"), t("seat.passed")),
      h("b.score", { role: "img", "aria-label": t("points", { count: score }) }, score),
    );
  return h("ul.panel.roster.scores", { "aria-label": t("scores") }, view.seats.map(row));
}

/** @param {GetoutofixView} view */
function treasury({ stars, firecrackers, steps, phase }) {
  /** @param {string} label @param {number} count @param {Child} tokens */
  const heap = (label, count, tokens) =>
    h("div.heap", {}, h("span", {}, label, " ", h("b", {}, count)), h("span.tokens", {}, tokens));
  const some = (/** @type {number} */ count, /** @type {() => Child} */ token) => range(1, count).map(token);
  return h(
    "div.treasury",
    {},
    heap(t("stars.purse"), stars.purse, [some(stars.purse, () => star()), some(7 - stars.purse, () => star("spent"))]),
    phase === "buying"
      ? heap(t("stars.scribe"), steps, [some(stars.face_down, () => star("double")), some(stars.face_up, () => star())])
      : heap(t("firecrackers"), firecrackers, some(firecrackers, firecracker)),
  );
}

/** The board of one round. @param {Session} session */
export function getoutofixBoard(session) {
  const draft = new Draft(session);
  const rack = new Rack();
  const guesses = guesser(session);
  const peek = peeker();
  /** @type {ReturnType<typeof ideas> | null} */
  let offered = null;
  let recapRead = false;

  /** The last round's word stays until it is read, or a letter of the next one shows. @param {GetoutofixView} view */
  function recap(view) {
    const result = view.results.at(-1);
    if (view.word || view.spread.some((shown) => shown.length === 1)) recapRead = true;
    if (!result || recapRead) return null;
    const done = () => {
      recapRead = true;
    };
    return h(
      "section.panel.stack.recap",
      {},
      h("h2", { tabindex: -1, "data-focus": true }, roundStory(view, result)),
      h(
        "div.felt",
        {},
        h("p.spelling", { lang: view.language, translate: "no" }, result.word),
        dealtRow(facesOf(result.word)),
      ),
      meaning(session.scope, result.word, 1),
      ui.button("button.primary", done, {}, t("round.next", { round: view.round })),
    );
  }

  /** @param {GetoutofixView} view */
  function choosing(view) {
    if (!view.moves.includes("choose"))
      return h("div.felt.waiting", {}, fan([..."_______"]), h("p", {}, t("choose.wait")));
    offered ??= ideas(
      () => session.scope,
      (word) => session.move({ move: "choose", word }),
    );
    const typed = facesOf(draft.text);
    const input = ui.wordInput("word", draft.text, (text) => draft.set(text), {
      lang: view.language,
      "aria-label": t("judge.word"),
      placeholder: t("judge.word"),
    });
    const slots = range(0, TEN - 1).map((at) =>
      typed[at] ? card(typed[at], { key: `card ${at}`, class: "arriving" }) : h("span.slot"),
    );
    return [
      ui.form(
        "panel dock",
        () => draft.lay("choose"),
        h("div.felt", {}, h("div.row", { vars: { count: TEN }, translate: "no" }, slots)),
        h("div.entry", {}, input, ui.submitButton(t("choose.submit"))),
        draft.feedback(t("length.getoutofix")),
      ),
      h("section.panel.stack", {}, h("h2", {}, t("choose.ideas")), offered.levels(), offered.list()),
    ];
  }

  /** @param {GetoutofixView} view */
  function spread(view) {
    const latest = view.history.findLast((event) => event.type === "turn");
    const spot = (/** @type {string} */ shown, /** @type {number} */ index) => {
      const face = spreadFace(view, index);
      const move = shown === "down" ? "turn" : shown.length === 1 ? "cover" : "";
      const open = view.moves.includes(move);
      const label = t("spread.card", { number: index + 1, card: cardName(face) });
      return ui.button(
        "pick",
        () => session.move({ move, index }),
        {
          off: !open,
          class: classes({ [`may-${move}`]: open, latest: latest && "index" in latest && latest.index === index }),
          "aria-label": open && face ? t("spread.cover", { card: cardName(face) }) : label,
        },
        card(face, { at: index % 5 }),
      );
    };
    return h(
      "div.grid.spread",
      { role: "group", "aria-label": t("spread.title"), translate: "no", onkeydown: arrowKeys },
      view.spread.map(spot),
    );
  }

  /** @param {GetoutofixView} view */
  function letters(view) {
    const row = rack.word(view);
    const use = () => {
      guesses.type(row);
      focusOn("submit-guess");
    };
    return [
      rack.draw(view),
      h(
        "div.rack-tools",
        {},
        h("span.prompt", {}, t("rack.tip")),
        ui.button("pill", () => rack.shuffle(view), {}, icon("shuffle"), t("shuffle")),
        row && view.seat !== null && ui.button("pill", use, {}, icon("down"), t("rack.use")),
      ),
    ];
  }

  /** @param {GetoutofixView} view */
  function table(view) {
    const isScribe = view.seat === view.scribe;
    const said = announced(view.announcements);
    return [
      h(
        "div.felt.stack.close",
        { class: view.phase },
        treasury(view),
        view.phase !== "buying" && spread(view),
        !isScribe ? letters(view) : view.phase === "buying" && rack.draw(view),
        said.length > 0 && h("p.said", {}, icon("say"), said.join(" ")),
        isScribe &&
          h(
            "div.rack-tools",
            {},
            peek.open && h("p.spelling", { lang: view.language, translate: "no" }, view.word),
            peek.control(),
          ),
      ),
      view.seat !== null && !isScribe && guesses.draw(view),
      isScribe &&
        view.moves.includes("pass") &&
        ui.button("button.primary", () => session.move({ move: "pass" }), {}, t("cover.done")),
    ];
  }

  /** @param {GetoutofixView} view */
  return (view) =>
    h(
      "div.game.scored",
      {},
      h(
        "div.board",
        {},
        recap(view) ?? [
          status(session, view, view.moves.includes("choose") ? t("choose.tip") : ""),
          view.phase === "choosing" && choosing(view),
          view.phase !== "choosing" && table(view),
        ],
      ),
      h("div.side", {}, scores(view), history(view)),
    );
}
