// Getoutofix: a guesser's moves. The field stays open between guesses, for thinking ahead, and Pass and Buy each keep
// a place of their own in every phase.

import { explain } from "../lib/api.js";
import { classes, h } from "../lib/dom.js";
import { cardsOf, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { languageFacts, languageName, wordIn } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { star } from "../parts/icons.js";
import { refusal } from "../parts/refusal.js";
import { isMixed, languageOf } from "./facts.js";
import { nameOf } from "./narration.js";

const BUYING_SETTLES = 1200; // two people who both mean to buy one step may tap this far apart

/** Each turned card and each bought step brings a new chance to guess or pass. @param {GetoutofixView} view */
function chanceOf({ round, phase, spread, steps }) {
  return [round, phase, spread.filter((shown) => shown !== "down").length, steps].join();
}

/** Counts ten if keyboard spellings (ss for ß) can make it ten. @param {string} typed @param {string} language */
function cardCount(typed, language) {
  const { length } = cardsOf(typed);
  const spare = Object.entries(languageFacts(language)?.keyboard ?? {}).map(
    ([keys]) => (typed.toLowerCase().split(keys).length - 1) * Math.max(0, cardsOf(keys).length - 1),
  );
  return length > TEN ? Math.max(TEN, length - spare.reduce((sum, each) => sum + each, 0)) : length;
}

/** @param {Session} session */
export function guesser(session) {
  const state = () => session.work("guess", { typed: "" });
  let objection = { text: "", chance: "" };

  /** An objection holds only for the chance and the text that it was made to. @param {string} text */
  function object(text) {
    const { view } = session;
    objection = { text, chance: view?.game === "getoutofix" && view.phase !== "lobby" ? chanceOf(view) : "" };
    return true;
  }

  /** @param {string} typed */
  function type(typed) {
    state().typed = typed;
    object("");
  }

  /** @param {GetoutofixView} view */
  async function guess(view) {
    const kept = state();
    const word = kept.typed;
    if (!view.moves.includes("guess")) return object(t(view.phase === "buying" ? "now.buy" : "problem.no_guess_left"));
    const made = await session.move({ move: "guess", word, once: true }, (problem) => {
      if (kept.typed !== word) return false;
      const verdict = problem.code === "word_refused" && problem.verdict;
      return object(verdict ? refusal(verdict, "getoutofix", session.house, word) : explain(problem));
    });
    return made && kept.typed === word && Object.assign(kept, { typed: "" });
  }

  /** @param {GetoutofixView} view */
  function buyButton(view) {
    const buy = () =>
      session.move({ move: "buy", step: view.steps + 1 }, ({ code }) => {
        const now = session.view;
        const last = now?.phase === "buying" ? now.history.findLast(({ type }) => type === "buy") : null;
        return (
          code === "stale_version" &&
          Boolean(now && last) &&
          object(t("buy.raced", { name: nameOf(view, last?.seat ?? null) }))
        );
      });
    const open = view.moves.includes("buy");
    const label = !open
      ? t("buy.later")
      : view.next_step === "uncover"
        ? t("buy.uncover")
        : t("buy.place", { place: TEN - view.steps });
    const props = { off: !open, "data-meaning": chanceOf(view), "data-settle": BUYING_SETTLES };
    return ui.button(
      "button.gold.buy",
      buy,
      props,
      star(),
      h("span", {}, label, " ", open && h("small", {}, t("buy.price"))),
    );
  }

  /** @param {GetoutofixView} view */
  function draw(view) {
    const { typed } = state();
    const language = languageOf(view, view.scribe);
    const left = view.seat === null ? 0 : view.seats[view.seat].guesses_left;
    const fault = objection.chance === chanceOf(view) && objection.text;
    const input = ui.wordInput("guess", typed, type, {
      lang: wordIn(language).lang,
      "aria-label": t("guess.label"),
      placeholder: isMixed(view) ? languageName(language) : t("guess.label"),
    });
    const pass = () => session.moveAt({ move: "pass" }, view, chanceOf);
    return ui.form(
      "panel dock guessing",
      () => guess(view),
      h(
        "p.allowance",
        { key: String(Boolean(fault)), class: classes({ objection: fault }), role: fault ? "alert" : null },
        fault || (left ? t("guess.left", { count: left }) : t("guess.none")),
      ),
      h(
        "div.entry",
        {},
        h("div.counted", {}, input, h("span", { "aria-hidden": true }, `${cardCount(typed, language)}/${TEN}`)),
        h(
          "button.button.primary",
          {
            id: "submit-guess",
            type: "submit",
            "aria-disabled": !view.moves.includes("guess") || null,
            "data-meaning": left,
          },
          t("guess.submit"),
        ),
      ),
      h(
        "div.pair",
        {},
        ui.button(
          "button.pass",
          pass,
          { off: !view.moves.includes("pass"), "data-meaning": chanceOf(view) },
          t("guess.pass"),
        ),
        buyButton(view),
      ),
    );
  }

  return { type, draw };
}
