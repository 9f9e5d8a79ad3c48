// A word that a player is about to lay. It is judged while it is typed, so that its spelling and other readings
// show before it is too late to pick one. A refusal shows only once the player tries to lay it.

import { bringIntoView, h, redraw, speak } from "../lib/dom.js";
import { inquiry } from "../lib/inquiry.js";
import { t } from "../lib/text.js";
import { check, suggest, wordIn } from "../lib/words.js";
import { button, fault, wordChips } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { openMeaning } from "../parts/meaning.js";
import { isMerelyUnknown, refusal } from "../parts/refusal.js";

const PAUSE = 150;
const SUGGESTIONS = 3;

/** @typedef {{ scope: Scope, text: string, game: Game, hand: string }} Question */

export class Draft {
  /** @type {{ text: string, verdict: Verdict, canInsist: boolean } | null} */
  #refused = null;
  #typing = 0;
  #judging = inquiry(
    (/** @type {Question} */ { scope, text, game, hand }) => check(scope, text, game, hand || undefined),
    (verdict) => verdict.valid && speak(`${t("judge.valid")}. ${verdict.word}`),
  );
  #suggesting = inquiry((/** @type {[Scope, string]} */ [scope, text]) => suggest(scope, text));
  #session;
  #move;

  /** @param {Session} session @param {"compose" | "choose"} move */
  constructor(session, move) {
    this.#session = session;
    this.#move = move;
  }

  get #state() {
    return this.#session.work("draft", { text: "" });
  }

  get text() {
    return this.#state.text;
  }

  /** Set while the text is a word that can be laid. */
  get verdict() {
    const { view } = this.#session;
    if (!this.text || this.#typing || !view || view.phase === "lobby") return null;
    const { hand, least_length: least } = view.game === "password" ? view : { hand: "", least_length: 0 };
    const { answer } = this.#judging.about({ scope: this.#session.scope(), text: this.text, game: view.game, hand });
    return answer?.valid && answer.cards.length >= least ? answer : null;
  }

  /** @param {string} text */
  set(text) {
    this.#state.text = text;
    this.#refused = null;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = 0;
      redraw();
    }, PAUSE);
  }

  /** A refused word costs nothing, and only the table knows whether it can be insisted on. */
  async lay(insist = false) {
    const { text } = this;
    const state = this.#state;
    const move = { move: this.#move, word: text, ...(insist && { insist }) };
    const laid = await this.#session.move(move, ({ code, verdict, canInsist }) => {
      if (code !== "word_refused" || !verdict) return false;
      this.#refused = { text, verdict, canInsist };
      bringIntoView("feedback");
      return true;
    });
    if (laid) state.text = "";
  }

  /** @param {Verdict} verdict @param {boolean} canInsist @param {Game} game */
  #refusal(verdict, canInsist, game) {
    const scope = this.#session.scope();
    const suggestions = isMerelyUnknown(verdict) ? (this.#suggesting.about([scope, this.text]).answer ?? []) : [];
    const modern = verdict.notes.includes("old_spelling") ? suggestions[0] : undefined;
    return [
      fault(refusal({ ...verdict, modern }, game, scope.house, this.text, true)),
      canInsist &&
        h(
          "div.callout.insist",
          {},
          h("p", {}, t("appeal.offer")),
          button("button.gold", () => this.lay(true), {}, icon("hand"), t("appeal.insist")),
        ),
      wordChips(t("judge.suggestions"), suggestions.slice(0, SUGGESTIONS), scope.language, (word) => this.set(word)),
    ];
  }

  /** @param {Verdict} verdict */
  #acceptance({ word, readings, notes }) {
    const scope = this.#session.scope();
    const spelling = word ?? this.text;
    const others = readings.filter((reading) => reading.toLowerCase() !== spelling.toLowerCase());
    const props = { ...wordIn(scope.language), title: t("meaning.open") };
    return [
      button("accepted", () => openMeaning(scope, spelling), props, icon("check"), spelling, icon("book")),
      wordChips(t("draft.or"), others, scope.language, (reading) => this.set(reading)),
      notes.includes("rare") && h("p.note", {}, t("note.rare")),
    ];
  }

  /** @param {Game} game @param {string} tip */
  feedback(game, tip) {
    const { verdict } = this;
    const refused = this.#refused?.text === this.text ? this.#refused : null;
    return h(
      "div.feedback",
      { id: "feedback" },
      refused
        ? this.#refusal(refused.verdict, refused.canInsist, game)
        : verdict
          ? this.#acceptance(verdict)
          : h("p.note", {}, tip),
    );
  }
}
