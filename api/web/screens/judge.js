import { explain, latestOnly } from "../lib/api.js";
import { bringIntoView, focusOn, h, redraw, speak } from "../lib/dom.js";
import { laidFaces } from "../lib/letters.js";
import { settings } from "../lib/store.js";
import { t } from "../lib/text.js";
import { check, ownScope, suggest } from "../lib/words.js";
import { cardRow, fan } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { meaning } from "../parts/meaning.js";
import { refusal } from "../parts/refusal.js";

/** @type {Rules[]} */
const RULES = ["password", "getoutofix", "spelling"];
const LONGEST_ROW = 20;

/** @typedef {{ verdict: Verdict, typed: string, scope: Scope, rules: Rules, suggestions: string[] }} Ruling */

/** @returns {Page} */
export function judgePage() {
  const begin = latestOnly();
  let typed = "";
  let revealed = false;
  let fault = "";
  /** @type {Ruling | null} */
  let ruling = null;

  const hidden = () => settings.get().masked && !revealed;

  /** @param {string} word @param {string} [hand] */
  async function judge(word, hand) {
    const isLatest = begin();
    const scope = ownScope();
    const { rules } = settings.get();
    try {
      const verdict = asPicked(await check(scope, word, rules, hand), hand ? word : "");
      if (!isLatest()) return;
      const made = { verdict, typed: word, scope, rules, suggestions: /** @type {string[]} */ ([]) };
      ruling = made;
      fault = "";
      speak(summary(made, hidden()));
      bringIntoView("verdict");
      if (verdict.reason === "unknown_word" || verdict.reason === "not_letters") {
        made.suggestions = (await suggest(scope, word).catch(() => ({ words: [] }))).words;
      }
    } catch (error) {
      if (!isLatest()) return;
      ruling = null;
      fault = explain(error);
    }
    redraw();
  }

  function submit() {
    revealed = false;
    if (matchMedia("(pointer: coarse)").matches) document.getElementById("word")?.blur(); // its keyboard hides the verdict
    return judge(typed);
  }

  /** A reading keeps the cards of the word that it was listed for. @param {string} word @param {string} [hand] */
  function pick(word, hand) {
    typed = word;
    return judge(word, hand);
  }

  function clear() {
    begin();
    typed = "";
    ruling = null;
    speak("");
    focusOn("word");
  }

  function reveal() {
    revealed = !revealed;
    if (ruling) speak(summary(ruling, hidden()));
  }

  /** @param {boolean} masked */
  function mask(masked) {
    settings.set({ masked });
    revealed = false;
    speak("");
  }

  const again = () => ruling && judge(ruling.typed);

  /** @param {Rules} rules */
  function chooseRules(rules) {
    settings.set({ rules });
    return again();
  }

  function question() {
    const { rules, masked } = settings.get();
    const type = (/** @type {string} */ text) => {
      typed = text;
    };
    const options = RULES.map((each) => /** @type {[Rules, string]} */ ([each, t(`game.${each}`)]));
    return ui.form(
      "panel stack",
      submit,
      ui.languageField(again),
      ui.segments("rules", t("judge.game"), rules, options, chooseRules),
      h(
        "div.entry",
        {},
        ui.field(t("judge.word"), ui.wordInput("word", typed, type, { masked, lang: ownScope().language })),
        ui.submitButton(t("judge.submit")),
      ),
      h("div.spaced", {}, ui.toggle(t("judge.mask"), masked, mask), ui.houseBadge()),
      ui.fault(fault),
    );
  }

  /** @param {Ruling} shown */
  function answer(shown) {
    const { verdict, scope, rules } = shown;
    const secret = hidden();
    const peek = [icon(secret ? "eye" : "eyeShut"), t(secret ? "word.show" : "word.hide")];
    return h(
      "section.panel.verdict",
      {
        id: "verdict",
        key: `${verdict.word} ${verdict.cards} ${verdict.reason}`,
        class: verdict.valid ? "valid" : "refused",
      },
      h(
        "div.verdict-head",
        {},
        h(
          "h2",
          { tabindex: -1, "data-focus": true },
          h("span.seal", {}, icon(verdict.valid ? "check" : "cross")),
          t(verdict.valid ? "judge.valid" : "judge.refused"),
        ),
        verdict.valid && h("span.note", {}, t("cards.count", { count: verdict.cards.length })),
        verdict.cards && verdict.cards.length <= LONGEST_ROW && table(verdict, secret, scope.language),
      ),
      !verdict.valid && h("p.reason", {}, refusal(verdict, rules, scope.house, secret)),
      verdict.valid && scope.house?.dictionary === false && h("p.note", {}, t("judge.unchecked")),
      !secret && [
        verdict.valid && rules !== "spelling" && announcements(verdict),
        ui.wordChips(t("judge.readings"), verdict.readings, scope.language, (word) =>
          pick(word, verdict.valid ? verdict.cards : undefined),
        ),
        ui.wordChips(t("judge.suggestions"), shown.suggestions, scope.language, pick),
        verdict.word && meaning(scope, verdict.word),
      ],
      h(
        "div.actions",
        {},
        settings.get().masked && verdict.cards && ui.button("button", reveal, {}, peek),
        ui.button("button.quiet", clear, {}, t("judge.next")),
      ),
    );
  }

  return {
    title: () => t("judge.title"),
    draw: () => [
      ui.heading(t("judge.title"), t("judge.lead")),
      h(
        "div.columns",
        {},
        question(),
        ruling ? answer(ruling) : h("div.felt.waiting", {}, fan([..."LEXICON"]), h("p", {}, t("judge.tip"))),
      ),
    ],
  };
}

/** The referee ignores case, so of *essen* and *Essen* it finds the commoner. @param {Verdict} verdict @param {string} picked */
function asPicked(verdict, picked) {
  const { word, readings } = verdict;
  if (!word || !readings.includes(picked) || word.toLowerCase() !== picked.toLowerCase()) return verdict;
  return { ...verdict, word: picked, readings: readings.map((reading) => (reading === picked ? word : reading)) };
}

/** @param {Verdict} verdict @param {boolean} secret @param {string} lang */
function table(verdict, secret, lang) {
  const faces = laidFaces(verdict);
  const lacking = new Set();
  for (const card of verdict.missing) {
    lacking.add(faces.findLastIndex((face, at) => face.card === card && !lacking.has(at)));
  }
  const look = (/** @type {number} */ at) => ({ class: secret ? "" : lacking.has(at) ? "dealt lacking" : "dealt" });
  return h(
    "div.felt",
    {},
    !secret && verdict.word && h("p.spelling", { lang, translate: "no" }, verdict.word),
    cardRow(secret ? faces.map(() => null) : faces, look),
  );
}

/** @param {Verdict} verdict */
function sayings({ announcements: said }) {
  return said.map(({ position, card, letter }) => t("judge.say", { place: position + 1, card, letter }));
}

/** @param {Verdict} verdict */
function announcements(verdict) {
  if (!verdict.announcements.length) return h("p.note", {}, t("judge.silent"));
  const items = sayings(verdict).map((text) => h("li", {}, icon("say"), text));
  return h("div.sayings", {}, h("h3.label", {}, t("judge.announce")), h("ul", {}, items));
}

/** @param {Ruling} ruling @param {boolean} secret */
function summary({ verdict, rules, scope }, secret) {
  if (!verdict.valid) return `${t("judge.refused")}. ${refusal(verdict, rules, scope.house, secret)}`;
  const details = secret ? [] : [verdict.word, ...(rules === "spelling" ? [] : sayings(verdict))];
  return [t("judge.valid"), t("cards.count", { count: verdict.cards.length }), ...details].join(". ");
}
