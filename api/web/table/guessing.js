// Getoutofix: a guesser's moves. The field stays open between guesses, for thinking ahead.

import { explain } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { cardsOf, isLetters, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { check } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { star } from "../parts/icons.js";

/** @param {Session} session */
export function guesser(session) {
  let typed = "";
  let fault = "";

  /** @param {string} text */
  function type(text) {
    typed = text;
    fault = "";
  }

  /** Only the referee can count the cards of a keyboard spelling (FUSS). @param {string} word */
  async function isTenCards(word) {
    if (isLetters(word) && cardsOf(word).length === TEN) return true;
    const verdict = await check(session.scope, word, "getoutofix");
    return verdict.word !== null && verdict.cards.length === TEN;
  }

  /** @param {GetoutofixView} view */
  async function guess(view) {
    const sent = typed;
    try {
      if (!view.moves.includes("guess")) fault = t("problem.no_guess_left");
      else if (!(await isTenCards(sent.trim()))) fault = t("problem.not_ten_letters");
      else if ((await session.move({ move: "guess", word: sent })) && typed === sent) type("");
    } catch (error) {
      fault = explain(error);
    }
  }

  /** @param {GetoutofixView} view */
  function buyButton(view) {
    // The second click of a double click would pay for a second step.
    const buy = (/** @type {MouseEvent} */ event) => event.detail > 1 || session.buy(view);
    const label = view.next_step === "uncover" ? t("buy.uncover") : t("buy.place", { place: TEN - view.steps });
    return ui.button("button.gold.buy", buy, {}, star(), h("span", {}, label, " ", h("small", {}, t("buy.price"))));
  }

  /** @param {GetoutofixView} view */
  function draw(view) {
    const open = view.moves.includes("guess");
    const left = view.seat === null ? 0 : view.seats[view.seat].guesses_left;
    const input = ui.wordInput("guess", typed, type, {
      lang: view.language,
      "aria-label": t("guess.label"),
      placeholder: t("guess.label"),
    });
    return ui.form(
      "panel dock guessing",
      () => guess(view),
      h(
        "div.entry",
        {},
        h("div.counted", {}, input, h("span", { "aria-hidden": true }, `${cardsOf(typed).length}/${TEN}`)),
        h(
          "button.button.primary",
          { id: "submit-guess", type: "submit", "aria-disabled": !open || null },
          t("guess.submit"),
        ),
      ),
      ui.fault(fault),
      h(
        "div.spaced",
        {},
        h("span.note", {}, left ? t("guess.left", { count: left }) : t("guess.none")),
        view.phase === "buying"
          ? buyButton(view)
          : ui.button(
              "button.pass",
              () => session.move({ move: "pass" }),
              { off: !view.moves.includes("pass") },
              t("guess.pass"),
            ),
      ),
    );
  }

  return { type, draw };
}
