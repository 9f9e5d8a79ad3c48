// What a word means, and what kind of word it is.

import { explain, isProblem } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { facesOf } from "../lib/letters.js";
import { coded, hasText, INTERFACES, t } from "../lib/text.js";
import { define, languageFacts, loadCatalogue, lookup, wordIn } from "../lib/words.js";
import { dealtRow } from "./cards.js";
import { button } from "./controls.js";
import { openDialog } from "./overlays.js";

const LOOK_AGAIN = 20_000;
const KINDS_SHOWN = 3;

/** @typedef {{ senses?: Sense[], entries: Entry[], fault?: string, whole?: boolean, stale?: boolean }} Article */

/** In memory only. @type {Map<string, Article>} */
const articles = new Map();

/** @param {Scope} scope @param {string} word @param {Article} article */
async function fill(scope, word, article) {
  article.stale = false;
  const [defined, looked] = await Promise.allSettled([define(scope, word), lookup(scope, word)]);
  if (looked.status === "fulfilled") article.entries = looked.value.entries;
  article.fault = "";
  if (defined.status === "fulfilled") article.senses = defined.value.senses;
  else if (isProblem(defined.reason, "not_installed")) article.senses = [];
  else article.fault = explain(defined.reason);
  redraw();
}

/** Languages and definitions may be installed while the page is open. */
export function keepMeaningsFresh() {
  const refresh = () => {
    if (document.hidden) return;
    for (const article of articles.values()) article.stale = true;
    loadCatalogue().then(redraw, () => {}); // the old catalogue serves until the server is back
  };
  document.addEventListener("visibilitychange", refresh);
  for (const event of ["focus", "hashchange"]) addEventListener(event, refresh);
  setInterval(() => document.querySelector(".meaning.missing") && refresh(), LOOK_AGAIN);
}

/** A word's first senses and their sources, fetched when first drawn. @param {Scope} scope @param {string} word */
export function meaning(scope, word, atFirst = 2) {
  const key = `${scope.language} ${scope.house?.offensive} ${word}`;
  const article = articles.get(key) ?? { entries: [], stale: true };
  articles.set(key, article);
  if (article.stale) fill(scope, word, article);
  const { senses, entries, fault, whole } = article;
  if (!senses && fault) {
    const retry = button("link", () => fill(scope, word, article), {}, t("retry"));
    return h("div.meaning", {}, h("p.note", {}, fault), retry);
  }
  if (!senses) return h("div.meaning.loading", { "aria-busy": true });
  const kinds = grammar(entries, word);
  if (!senses.length) return h("div.meaning.missing", {}, kinds, howToGetMore(scope.language));
  const shown = whole ? senses : senses.slice(0, atFirst);
  const sources = [...new Set(shown.map(({ source }) => source))].join(", ");
  const fold = () => Object.assign(article, { whole: !whole });
  return h(
    "div.meaning",
    {},
    kinds,
    h(
      "ol",
      {},
      shown.map((each, at) => sense(each, scope.language, shown[at - 1]?.lemma ?? word)),
    ),
    h(
      "div.meaning-foot",
      {},
      h("span.note", {}, t("meaning.source", { source: sources })),
      senses.length > atFirst && button("link", fold, {}, t(whole ? "meaning.fewer" : "meaning.more")),
    ),
  );
}

/** Such as "noun, from œil". @param {Entry[]} entries @param {string} word */
function grammar(entries, word) {
  const kinds = entries.flatMap(({ word: spelling, lemma, part }) => {
    const name = part !== "other" && hasText(`part.${part}`) ? coded(`part.${part}`) : "";
    const from = lemma === word ? "" : t("meaning.from", { lemma });
    return spelling === word && (name || from) ? [[name, from].filter(Boolean).join(", ")] : [];
  });
  const tags = [...new Set(kinds)].slice(0, KINDS_SHOWN).map((kind) => h("span.tag", {}, kind));
  return tags.length > 0 && h("p.chips.grammar", {}, tags);
}

/** @param {Sense} sense @param {string} wordLanguage @param {string} lemmaAbove */
function sense({ lemma, text, kind, language }, wordLanguage, lemmaAbove) {
  return h(
    "li",
    {},
    lemma !== lemmaAbove && h("b", wordIn(wordLanguage), lemma, " "),
    kind !== "definition" && h("i", {}, t(`meaning.${kind}`), " "),
    h("span", { lang: wordIn(language).lang }, text),
  );
}

/** Ready-made definitions exist for the page's own languages; Wiktionary has them for any. @param {string} language */
function howToGetMore(language) {
  const ready = Object.hasOwn(INTERFACES, language) && !languageFacts(language)?.definitions;
  return [
    h("p.note", {}, t("meaning.none")),
    h(
      "details.more",
      {},
      h("summary", {}, t("meaning.get_more")),
      h("p.note", {}, t(ready ? "meaning.install" : "meaning.import")),
      h("code", {}, `lexicon define ${ready ? "--install" : "--import FILE"} -l ${language}`),
    ),
  ];
}

/** @param {Scope} scope @param {string} word @param {() => Child} cards */
export function openMeaning(scope, word, cards = () => h("div.felt", {}, dealtRow(facesOf(word)))) {
  openDialog(
    () => word,
    () => [cards(), meaning(scope, word, 4)],
  );
}
