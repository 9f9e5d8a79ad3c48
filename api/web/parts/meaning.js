import { explain } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { facesOf } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { define, languageFacts } from "../lib/words.js";
import { dealtRow } from "./cards.js";
import { button } from "./controls.js";
import { openDialog } from "./overlays.js";

/** @typedef {{ senses?: Sense[], fault?: string, whole?: boolean }} Entry */

/** In memory only. @type {Map<string, Entry>} */
const entries = new Map();

/** @param {Scope} scope @param {string} word @param {Entry} entry */
async function lookUp(scope, word, entry) {
  entry.fault = "";
  try {
    entry.senses = (await define(scope, word)).senses;
  } catch (error) {
    entry.fault = explain(error);
  }
  redraw();
}

/** A word's first senses and their sources, fetched when first drawn. @param {Scope} scope @param {string} word */
export function meaning(scope, word, atFirst = 2) {
  if (!languageFacts(scope.language)?.definitions) return null;
  const key = `${scope.language} ${word}`;
  const entry = entries.get(key) ?? {};
  if (!entries.has(key)) {
    entries.set(key, entry);
    lookUp(scope, word, entry);
  }
  if (entry.fault) {
    const retry = button("link", () => lookUp(scope, word, entry), {}, t("retry"));
    return h("div.meaning", {}, h("p.note", {}, entry.fault), retry);
  }
  if (!entry.senses) return h("div.meaning.loading", { "aria-busy": true });
  if (!entry.senses.length) return h("div.meaning", {}, h("p.note", {}, t("meaning.none")));
  const shown = entry.whole ? entry.senses : entry.senses.slice(0, atFirst);
  const sources = [...new Set(shown.map(({ source }) => source))].join(", ");
  const fold = () => Object.assign(entry, { whole: !entry.whole });
  return h(
    "div.meaning",
    {},
    h(
      "ol",
      {},
      shown.map((each, at) => sense(each, scope.language, shown[at - 1]?.lemma ?? word)),
    ),
    h(
      "div.meaning-foot",
      {},
      h("span.note", {}, t("meaning.source", { source: sources })),
      entry.senses.length > atFirst && button("link", fold, {}, t(entry.whole ? "meaning.fewer" : "meaning.more")),
    ),
  );
}

/** @param {Sense} sense @param {string} lang @param {string} lemmaAbove */
function sense({ lemma, text, kind, language }, lang, lemmaAbove) {
  return h(
    "li",
    {},
    lemma !== lemmaAbove && h("b", { lang }, lemma, " "),
    kind !== "definition" && h("i", {}, t(`meaning.${kind}`), " "),
    h("span", { lang: language }, text),
  );
}

/** For where a meaning was asked for, and silence would puzzle. */
export function noDefinitions(language = "") {
  return h("p.note", {}, t("meaning.absent"), " ", h("code", {}, `lexicon define --install -l ${language}`));
}

/** @param {Scope} scope @param {string} word */
export function openMeaning(scope, word) {
  openDialog(
    () => word,
    () => [h("div.felt", {}, dealtRow(facesOf(word))), meaning(scope, word, 4) ?? noDefinitions(scope.language)],
  );
}
