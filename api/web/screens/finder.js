// The word finder's question. A child needs only the first field; the rest is folded away.

import { bringIntoView, h, speak } from "../lib/dom.js";
import { ownScope } from "../lib/house.js";
import { inquiry } from "../lib/inquiry.js";
import { isLetters, range } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { work } from "../lib/work.js";
import { busyCards, fan } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { handField } from "../parts/hand.js";
import { countText, findings, search } from "./findings.js";

const MOST_CARDS = 30;
const LONGEST = 15;
const PARTS = /** @type {const} */ (["noun", "verb", "adjective", "adverb"]);

/** Null if the text is no pattern. A dot, dash or underscore is read as `?`, as in a crossword. @param {string} text */
function readPattern(text) {
  const pattern = text.replace(/\s/g, "").replace(/[._-]/g, "?");
  return isLetters(pattern.replace(/\[\^?(\p{L}+)\]/gu, "$1").replace(/[?*]/g, "")) ? pattern : null;
}

/** @returns {Page} */
export function finderPage() {
  const unfiltered = { pattern: "", length: 0, part: "", level: "" };
  const state = work("finder", { ...unfiltered, asked: Boolean(), open: Boolean() });
  const hand = handField(MOST_CARDS, () => Object.assign(state, { asked: false }));
  let submitted = false;
  const searching = inquiry(search, (found) => {
    speak(countText(found));
    if (submitted) bringIntoView("found");
    submitted = false;
  });
  const filterCount = () => [state.pattern, state.length, state.part, state.level].filter(Boolean).length;

  function submit() {
    searching.forget();
    state.asked = true;
    submitted = true;
    bringIntoView("fault");
  }

  /** @template T @param {"length" | "part" | "level"} name @param {T} any @param {[T, string][]} options */
  function filter(name, any, options) {
    const change = (/** @type {T} */ value) => Object.assign(state, { [name]: value });
    const all = /** @type {[T, string][]} */ ([[any, t("finder.any")], ...options]);
    return ui.field(t(`finder.${name}`), ui.select(/** @type {T} */ (state[name]), all, change, { id: name }));
  }

  function filters() {
    const type = (/** @type {string} */ pattern) => Object.assign(state, { pattern, asked: false });
    const props = { autocapitalize: "characters", placeholder: "C?T*", "aria-describedby": "pattern-tip" };
    const clear = () => Object.assign(state, unfiltered);
    return h(
      "div.stack.close",
      {},
      ui.field(t("finder.pattern"), ui.wordInput("pattern", state.pattern, type, props)),
      h("p.note", { id: "pattern-tip" }, t("finder.pattern_tip")),
      h(
        "div.option-grid",
        {},
        filter(
          "length",
          0,
          range(2, LONGEST).map((count) => [count, String(count)]),
        ),
        filter(
          "part",
          "",
          PARTS.map((part) => [part, t(`part.${part}`)]),
        ),
        h(
          "div.wide",
          {},
          filter("level", "", [
            ["easy", t("finder.easy")],
            ["medium", t("finder.medium")],
          ]),
        ),
      ),
      h(
        "div.spaced",
        {},
        ui.button("link", clear, { off: !filterCount() }, t("finder.clear")),
        ui.submitButton(t("hand.submit")),
      ),
    );
  }

  function question() {
    return ui.form(
      "panel stack close",
      submit,
      ui.languageField(),
      h("div.entry", {}, hand.draw(), ui.submitButton(t("hand.submit"))),
      h("p.note", { id: "hand-tip" }, t("hand.tip")),
      ui.fewWords(),
      ui.houseBadge(),
      ui.fold(t("finder.more") + (filterCount() ? ` (${filterCount()})` : ""), state, filters()),
    );
  }

  function reply() {
    if (!state.asked) return h("div.felt.waiting", {}, fan([..."RAE?TSN"]), h("p", {}, t("hand.waiting")));
    const [cards, pattern] = [hand.cards(), readPattern(state.pattern)];
    if (cards === null) return ui.fault(hand.fault(), "fault");
    if (pattern === null) return ui.fault(t("finder.bad_pattern"), "fault");
    if (!cards && !filterCount()) return ui.fault(t("finder.empty"), "fault");
    const given = Object.entries({ cards, pattern, length: state.length, part: state.part, level: state.level });
    const query = Object.fromEntries(given.filter(([, value]) => value));
    const { answer, fault } = searching.about({ scope: ownScope(), query });
    return answer ? findings(answer) : ui.fault(fault) || busyCards(t("finder.busy"));
  }

  return {
    title: () => t("hand.title"),
    draw: () => [ui.heading(t("hand.title"), t("hand.lead")), h("div.columns", {}, question(), reply())],
  };
}
