// A word that a player is about to lay. It is judged while it is typed, so that its spelling and other readings
// show before it is too late to pick one. A refusal shows only once the player tries to lay it.

import { explain, latestOnly } from "../lib/api.js";
import { h, redraw, speak } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { check } from "../lib/words.js";
import { fault, wordChips } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { refusal } from "../parts/refusal.js";

const PAUSE = 150;

export class Draft {
  text = "";
  /** Set while the text is a word that can be laid. @type {Verdict | null} */
  verdict = null;
  #fault = "";
  #timer = 0;
  #begin = latestOnly();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string} text */
  set(text) {
    this.text = text;
    this.verdict = null;
    this.#fault = "";
    this.#begin();
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(() => this.#judge().finally(redraw), PAUSE);
  }

  /** Why the word cannot be laid: empty if it can, null if it changed meanwhile. */
  async #judge() {
    const { view, scope } = this.#session;
    const isLatest = this.#begin();
    clearTimeout(this.#timer);
    if (!view || view.phase === "lobby") return null;
    const { hand, least_length: least } = view.game === "password" ? view : { hand: "", least_length: 0 };
    try {
      const verdict = await check(scope, this.text, view.game, hand || undefined);
      if (!isLatest()) return null;
      if (!verdict.valid) return refusal(verdict, view.game, scope.house);
      if (verdict.cards.length < least) return t("compose.least", { count: least });
      this.verdict = verdict;
      speak(`${t("judge.valid")}. ${verdict.word}`);
      return "";
    } catch (error) {
      return explain(error);
    }
  }

  /** @param {"compose" | "choose"} move */
  async lay(move) {
    const objection = this.verdict ? "" : await this.#judge();
    this.#fault = objection ?? "";
    if (objection === "") await this.#session.move({ move, word: this.text });
  }

  /** @param {string} tip */
  feedback(tip) {
    const { language } = this.#session.scope;
    const { verdict } = this;
    return h(
      "div.feedback",
      {},
      fault(this.#fault),
      !this.#fault && !verdict && h("p.note", {}, tip),
      verdict && [
        h("p.accepted", { lang: language, translate: "no" }, icon("check"), verdict.word),
        wordChips(
          t("draft.or"),
          verdict.readings.filter((word) => word.toLowerCase() !== verdict.word?.toLowerCase()),
          language,
          (word) => this.set(word),
        ),
      ],
    );
  }
}
