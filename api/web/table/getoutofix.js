import { classes, focusOn, h } from "../lib/dom.js";
import { facesOf, range, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { wordIn } from "../lib/words.js";
import { arrowKeys, card, cardName, dealtRow, fan } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { firecracker, icon, star } from "../parts/icons.js";
import { ideas } from "../parts/ideas.js";
import { meaning, openMeaning } from "../parts/meaning.js";
import { appealOf, appealResult, ballot } from "./appeals.js";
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
      { class: classes({ own: seat === view.seat, scribe: seat === view.scribe }) },
      player(view, seat),
      h(
        "span.role",
        {},
        (seat === view.scribe || passed) && [
          icon(passed && seat !== view.scribe ? "next" : "quill"),
          h("span.unseen", {}, t(seat === view.scribe ? "seat.scribe" : "seat.passed")),
        ],
      ),
      h("b.score", { role: "img", "aria-label": t("points", { count: score }) }, score),
    );
  return h("ul.scores", { "aria-label": t("scores") }, view.seats.map(row));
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
  const draft = new Draft(session, "choose");
  const rack = new Rack(session);
  const guesses = guesser(session);
  const peek = peeker();
  /** @type {ReturnType<typeof ideas> | null} */
  let offered = null;

  /** The last round's word stays until it is read, or a letter of the next one shows. @param {GetoutofixView} view */
  function recap(view) {
    const result = view.results.at(-1);
    const state = session.work("recap", { read: Boolean() });
    if (view.word || view.spread.some((shown) => shown.length === 1)) state.read = true;
    if (!result || state.read) return null;
    const done = () => Object.assign(state, { read: true });
    const scope = session.scope(result.scribe);
    const appeal = appealOf(view, result.scribe);
    return h(
      "section.panel.stack.recap",
      {},
      h("h2", { tabindex: -1, "data-focus": true }, roundStory(view, result)),
      h("div.felt", {}, h("p.spelling", wordIn(scope.language), result.word), dealtRow(facesOf(result.word))),
      ui.button("button.primary", done, {}, t("round.next", { round: view.round })),
      appeal ? appealResult(appeal) : meaning(scope, result.word, 1),
    );
  }

  /** @param {GetoutofixView} view */
  function choosing(view) {
    if (!view.moves.includes("choose"))
      return h("div.felt.waiting", {}, fan([..."_______"]), h("p", {}, t("choose.wait")));
    offered ??= ideas(
      () => session.scope(),
      session.work("ideas", { seed: 0 }),
      (word) => session.move({ move: "choose", word }),
    );
    const typed = facesOf(draft.verdict?.word ?? draft.text);
    const input = ui.wordInput("word", draft.text, (text) => draft.set(text), {
      lang: wordIn(session.scope().language).lang,
      "aria-label": t("judge.word"),
      placeholder: t("judge.word"),
    });
    const slots = range(0, TEN - 1).map((at) =>
      typed[at] ? card(typed[at], { key: `card ${at}`, class: "arriving" }) : h("span.slot"),
    );
    return [
      ui.form(
        "panel dock",
        () => draft.lay(),
        h("div.felt", {}, h("div.row", { vars: { count: TEN }, translate: "no" }, slots)),
        h("div.entry", {}, input, ui.submitButton(t("choose.submit"))),
        draft.feedback("getoutofix", t("length.getoutofix")),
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

  /** One line of a fixed height: the announcements, or else a tip. @param {GetoutofixView} view @param {string} tip */
  function prompt(view, tip) {
    const said = announced(view.announcements).join(" ");
    return h("p.prompt", { class: classes({ said }) }, said || tip);
  }

  /** @param {GetoutofixView} view */
  function rackTools(view) {
    const row = rack.word(view);
    const use = () => {
      guesses.type(row);
      focusOn("submit-guess");
    };
    return h(
      "div.rack-tools",
      {},
      prompt(view, t("rack.tip")),
      view.seat !== null && ui.button("pill", use, { off: !row }, icon("down"), t("rack.use")),
      ui.button(
        "pill",
        () => rack.shuffle(view),
        { "aria-label": t("shuffle"), title: t("shuffle"), "data-settle": 0 },
        icon("shuffle"),
      ),
    );
  }

  /** @param {GetoutofixView} view */
  function scribeDock(view) {
    const scope = session.scope();
    const word = view.word ?? "";
    const finish = () => session.move({ move: "pass" });
    return h(
      "div.panel.dock.scribing",
      {},
      h(
        "div.spaced",
        {},
        peek.control(),
        peek.open && ui.button("accepted", () => openMeaning(scope, word), wordIn(scope.language), word, icon("book")),
      ),
      ui.button("button.primary", finish, { off: !view.moves.includes("pass") }, t("cover.done")),
    );
  }

  /** @param {GetoutofixView} view */
  function table(view) {
    const isScribe = view.seat === view.scribe;
    return [
      h(
        "div.felt.play",
        { class: view.phase },
        treasury(view),
        view.phase !== "buying" && spread(view),
        (!isScribe || view.phase === "buying") && rack.draw(view),
        isScribe ? h("div.rack-tools", {}, prompt(view, view.insisted ? t("appeal.pending") : "")) : rackTools(view),
      ),
      view.seat !== null && (isScribe ? scribeDock(view) : guesses.draw(view)),
    ];
  }

  /** @param {GetoutofixView} view */
  return (view) => {
    const last = recap(view);
    return h(
      "div.game.scored",
      {},
      h(
        "div.board",
        { class: classes({ staged: !last && view.phase !== "choosing" }) },
        scores(view),
        last ?? [
          status(session, view, view.moves.includes("choose") ? t("choose.tip") : ""),
          view.phase === "choosing" && choosing(view),
          view.vote && ballot(session, view, view.vote),
          view.phase !== "choosing" && !view.vote && table(view),
        ],
      ),
      h("div.side", {}, history(view)),
    );
  };
}
