// A verdict as the judge shows it: the seal, the cards as laid, and what to say about them.

import { classes, h } from "../lib/dom.js";
import { laidFaces } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { wordIn } from "../lib/words.js";
import { cardRow } from "./cards.js";
import { icon } from "./icons.js";
import { isMiscounted, refusal, remarks } from "./refusal.js";

const LONGEST_ROW = 20;

/** @typedef {{ verdict: Verdict, typed: string, scope: Scope, rules: Rules }} Ruling */

/** @param {Ruling} ruling */
export function outcome({ verdict, rules, scope }) {
  if (verdict.valid) return "valid";
  return isMiscounted(verdict, rules, scope.house) ? "miscounted" : "refused";
}

/** The cards as laid, with those that are missing and those that are blanks marked. @param {Verdict} verdict */
export function laidRow(verdict) {
  const faces = laidFaces(verdict);
  const lacking = new Set();
  for (const card of verdict.missing) {
    const spare = (/** @type {number} */ at) => !lacking.has(at) && !verdict.blanks.includes(at);
    lacking.add(faces.findLastIndex((face, at) => face.card === card && spare(at)));
  }
  return cardRow(faces, (at) => ({
    class: classes({ dealt: true, lacking: lacking.has(at), blank: verdict.blanks.includes(at) }),
  }));
}

/** What to say as each card is turned. @param {Face[]} faces @param {number[]} blanks */
export function sayingsOf(faces, blanks) {
  return faces.flatMap(({ card, letter }, at) => {
    if (blanks.includes(at)) return [t("judge.blank", { place: at + 1, letter })];
    return card === letter ? [] : [t("judge.say", { place: at + 1, card, letter })];
  });
}

/** @param {Verdict} verdict */
export function sayings(verdict) {
  return sayingsOf(laidFaces(verdict), verdict.blanks);
}

/** @param {string[]} said */
export function announcements(said) {
  const items = said.map((text) => h("li", {}, icon("say"), text));
  return items.length > 0 && h("div.sayings", {}, h("h3.label", {}, t("judge.announce")), h("ul", {}, items));
}

/** @param {Ruling} ruling @param {boolean} secret */
export function verdictParts(ruling, secret) {
  const { verdict, scope, rules, typed } = ruling;
  const { valid, cards, word } = verdict;
  const seal = /** @type {const} */ ({ valid: "check", miscounted: "cards", refused: "cross" })[outcome(ruling)];
  return [
    h(
      "div.verdict-head",
      {},
      h("h2", { tabindex: -1, "data-focus": true }, h("span.seal", {}, icon(seal)), t(`judge.${outcome(ruling)}`)),
      valid && h("span.note", {}, t("cards.count", { count: cards.length })),
      cards &&
        cards.length <= LONGEST_ROW &&
        h(
          "div.felt",
          {},
          !secret && word && h("p.spelling", wordIn(scope.language), word),
          secret ? cardRow([...cards].map(() => null)) : laidRow(verdict),
        ),
    ),
    !valid && h("p.reason", {}, refusal(verdict, rules, scope.house, secret ? "" : typed)),
    valid && scope.house?.dictionary === false && h("p.note", {}, t("judge.unchecked")),
    valid &&
      !secret && [
        remarks(verdict, word ?? typed).map((text) => h("p.callout.remark", {}, text)),
        rules !== "spelling" && (announcements(sayings(verdict)) || h("p.note", {}, t("judge.silent"))),
      ],
  ];
}

/** For a screen reader. @param {Ruling} ruling @param {boolean} secret */
export function summary(ruling, secret) {
  const { verdict, rules, scope, typed } = ruling;
  const head = t(`judge.${outcome(ruling)}`);
  if (!verdict.valid) return `${head}. ${refusal(verdict, rules, scope.house, secret ? "" : typed)}`;
  const details = secret ? [] : [verdict.word, ...(rules === "spelling" ? [] : sayings(verdict))];
  return [head, t("cards.count", { count: verdict.cards.length }), ...details].join(". ");
}
