import { bringIntoView, focusOn, h, speak } from "../lib/dom.js";
import { allowWord, ownScope } from "../lib/house.js";
import { inquiry } from "../lib/inquiry.js";
import { cardsOf } from "../lib/letters.js";
import { settings } from "../lib/store.js";
import { t } from "../lib/text.js";
import { check, suggest, wordIn } from "../lib/words.js";
import { work } from "../lib/work.js";
import { busyCards, fan } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { handField } from "../parts/hand.js";
import { icon } from "../parts/icons.js";
import { meaning } from "../parts/meaning.js";
import { toast } from "../parts/overlays.js";
import { isMerelyUnknown } from "../parts/refusal.js";
import { outcome, summary, verdictParts } from "../parts/verdict.js";

/** @type {Rules[]} */
const RULES = ["password", "getoutofix", "spelling"];
const MOST_CARDS = 20;

/** @typedef {import("../parts/verdict.js").Ruling} Ruling */
/** `row` holds the cards of the word for which this one was picked as another reading. */
/** @typedef {{ typed: string, scope: Scope, rules: Rules, hand: string, row: string }} Question */

/** @param {Question} question @returns {Promise<Ruling>} */
async function rule({ typed, scope, rules, hand, row }) {
  const verdict = await check(scope, typed, rules, hand || row || undefined);
  return { verdict: row ? asPicked(verdict, typed) : verdict, typed, scope, rules };
}

/** The referee ignores case, so of *essen* and *Essen* it finds the commoner. @param {Verdict} verdict @param {string} picked */
function asPicked(verdict, picked) {
  const { word, readings } = verdict;
  if (!word || !readings.includes(picked) || word.toLowerCase() !== picked.toLowerCase()) return verdict;
  return { ...verdict, word: picked, readings: readings.map((reading) => (reading === picked ? word : reading)) };
}

/** @returns {Page} */
export function judgePage() {
  const state = work("judge", { typed: "", row: "", asked: Boolean(), withHand: Boolean() });
  let revealed = false;
  const hidden = () => settings.get().masked && !revealed;
  const hand = handField(MOST_CARDS, () => Object.assign(state, { asked: false }));
  const judging = inquiry(rule, (ruling) => {
    speak(summary(ruling, hidden()));
    bringIntoView("verdict");
  });
  const suggesting = inquiry((/** @type {[Scope, string]} */ [scope, typed]) => suggest(scope, typed));
  const usesHand = () => state.withHand && settings.get().rules !== "spelling";

  /** @param {string} typed */
  function type(typed, asked = false, row = "") {
    Object.assign(state, { typed, asked, row });
    if (!typed) revealed = false;
  }

  function submit() {
    revealed = false;
    // A phone's keyboard would hide the verdict.
    if (matchMedia("(pointer: coarse)").matches) document.querySelector("input:focus")?.closest("input")?.blur();
    judging.forget();
    type(state.typed, true);
  }

  function clear() {
    type("");
    speak("");
    focusOn("word");
  }

  /** Whoever switches secrecy off must not see the last player's word. @param {boolean} masked */
  function mask(masked) {
    if (hidden()) type("");
    settings.set({ masked });
    revealed = false;
    speak("");
  }

  function question() {
    const { rules, masked } = settings.get();
    const options = RULES.map((each) => /** @type {[Rules, string]} */ ([each, t(`game.${each}`)]));
    const { lang } = wordIn(ownScope().language);
    const input = ui.wordInput("word", state.typed, type, { masked: hidden(), lang });
    const useHand = (/** @type {boolean} */ withHand) => Object.assign(state, { withHand });
    return ui.form(
      "panel stack close",
      submit,
      ui.languageField(),
      ui.segments("rules", t("judge.game"), rules, options, (chosen) => settings.set({ rules: chosen })),
      h("div.entry", {}, ui.field(t("judge.word"), input), ui.submitButton(t("judge.submit"))),
      h("div.spaced", {}, ui.toggle(t("judge.mask"), masked, mask), masked && peekButton()),
      rules !== "spelling" && ui.toggle(t("judge.with_hand"), state.withHand, useHand),
      usesHand() && [hand.draw(), h("p.note", { id: "hand-tip" }, t("hand.tip"))],
      ui.fewWords(),
      ui.houseBadge(),
    );
  }

  function peekButton() {
    const flip = () => {
      revealed = !revealed;
    };
    return ui.button("link", flip, {}, icon(revealed ? "eyeShut" : "eye"), t(revealed ? "word.hide" : "word.show"));
  }

  /** What helps once the word may be seen. @param {Ruling} ruling */
  function helps({ verdict, scope, typed }) {
    const guessable = isMerelyUnknown(verdict) || verdict.reason === "not_letters";
    const suggestions = guessable ? (suggesting.about([scope, typed]).answer ?? []) : [];
    const row = verdict.valid ? verdict.cards : "";
    return [
      ui.wordChips(t("judge.readings"), verdict.readings, scope.language, (word) => type(word, true, row)),
      ui.wordChips(t("judge.suggestions"), suggestions, scope.language, (word) => type(word, true)),
      verdict.word && verdict.reason !== "offensive" && meaning(scope, verdict.word),
    ];
  }

  /** @param {Ruling} ruling */
  function answer(ruling) {
    const { verdict, scope, typed } = ruling;
    const allow = () => toast(t(allowWord(scope.language, typed.trim()) ? "house.saved" : "house.unsaved"));
    const allowable = !hidden() && isMerelyUnknown(verdict) && cardsOf(typed).length === typed.trim().length;
    return h(
      "section.panel.verdict",
      { id: "verdict", key: `${verdict.word} ${verdict.cards} ${verdict.reason}`, class: outcome(ruling) },
      verdictParts(ruling, hidden()),
      !hidden() && helps(ruling),
      h(
        "div.actions",
        {},
        outcome(ruling) === "miscounted" && h("a.button", { href: "#/house/cards" }, t("deck.count_mine")),
        allowable && ui.button("button", allow, {}, icon("house"), t("judge.allow")),
        ui.button("button.quiet", clear, {}, t("judge.next")),
      ),
    );
  }

  function reply() {
    if (!state.asked) return h("div.felt.waiting", {}, fan([..."LEXICON"]), h("p", {}, t("judge.tip")));
    const cards = usesHand() ? hand.cards() : "";
    if (cards === null) return ui.fault(hand.fault());
    const { typed, row } = state;
    const asked = judging.about({ typed, row, scope: ownScope(), rules: settings.get().rules, hand: cards });
    return asked.answer ? answer(asked.answer) : ui.fault(asked.fault) || busyCards(t("judge.busy"));
  }

  return {
    title: () => t("judge.title"),
    draw: () => [ui.heading(t("judge.title"), t("judge.lead")), h("div.columns", {}, question(), reply())],
  };
}
