// The word routes, and the language and house rules that they are asked in.

import { request } from "./api.js";
import { houseRules, settings } from "./store.js";
import { browserLanguage } from "./text.js";

/** @type {Game[]} */
export const GAMES = ["password", "getoutofix"];
/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard"];

/** @type {Catalogue} */
export const catalogue = { languages: [], decks: { password: "", getoutofix: "" } };

export async function loadCatalogue() {
  Object.assign(catalogue, await request("GET", "languages"));
}

/** @param {string} code */
export function languageFacts(code) {
  return catalogue.languages.find((language) => language.code === code);
}

/** @param {string} code */
export function languageName(code) {
  return (languageFacts(code)?.native_name ?? code).replace(/^./u, (first) => first.toUpperCase());
}

export function wordLanguage() {
  const { language } = settings.get();
  return languageFacts(language) ? language : browserLanguage(catalogue.languages.map(({ code }) => code));
}

/** Word lists and pairs belong to one language; decks and the dictionary switch to all. @param {string} language */
export function houseWords(language) {
  const { allow = [], deny = [], pairs = null } = houseRules.get().languages[language] ?? {};
  return { allow, deny, pairs };
}

/** @param {string} language @param {Partial<HouseWords>} change */
export function saveHouseWords(language, change) {
  const languages = { ...houseRules.get().languages, [language]: { ...houseWords(language), ...change } };
  return houseRules.set({ languages });
}

/** This browser's language and house rules. @returns {Scope} */
export function ownScope() {
  const language = wordLanguage();
  const { decks, dictionary } = houseRules.get();
  const words = houseWords(language);
  const plain = dictionary && !words.pairs && !words.allow.length && !words.deny.length && !Object.keys(decks).length;
  return { language, house: plain ? null : { decks, dictionary, ...words } };
}

/** @param {Scope} scope @param {string} word @param {Rules} rules @param {string} [hand] */
export async function check(scope, word, rules, hand) {
  /** @type {Verdict} */
  const verdict = await request("POST", "check", { body: { ...scope, word, rules, hand } });
  return verdict;
}

/** @param {Scope} scope @param {string} word @returns {Promise<{ words: string[] }>} */
export function suggest(scope, word) {
  return request("POST", "suggest", { body: { ...scope, word } });
}

/** @param {Scope} scope @param {string} word @returns {Promise<{ senses: Sense[] }>} */
export function define({ language }, word) {
  return request("POST", "define", { body: { language, word } });
}

/**
 * @param {Scope} scope @param {string} cards @param {number} limit
 * @returns {Promise<{ words: string[], total: number }>}
 */
export function wordsFrom(scope, cards, limit, offset = 0) {
  return request("POST", "words-from", { body: { ...scope, cards, limit, offset } });
}

/** @param {Scope} scope @param {Level} level @param {number} count @returns {Promise<{ words: string[] }>} */
export function scribeWords(scope, level, count) {
  return request("POST", "scribe-words", { body: { ...scope, level, count } });
}
