// The server's languages, and the word routes.

import { request } from "./api.js";
import { settings } from "./store.js";
import { browserLanguage } from "./text.js";

/** @type {Game[]} */
export const GAMES = ["password", "getoutofix"];
/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard"];
/** With fewer words than this, most hands spell nothing. */
export const FEW_WORDS = 2000;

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

/** The attributes of a word in this language. A user's own code, such as `week-12`, may be no language tag. */
export function wordIn(code = "") {
  return { lang: code.match(/^[a-z]{2}(?=-|$)/)?.[0], translate: "no" };
}

export function wordLanguage() {
  const chosen = [settings.get().language, settings.get().interface].find(languageFacts);
  return chosen ?? browserLanguage(catalogue.languages.map(({ code }) => code));
}

/** @param {Scope} scope @param {string} word @param {Rules} rules @param {string} [hand] @returns {Promise<Verdict>} */
export async function check(scope, word, rules, hand) {
  /** @type {Verdict} */
  const verdict = await request("POST", "check", { body: { ...scope, word, rules, hand } });
  if (!verdict.notes.includes("old_spelling")) return verdict;
  return { ...verdict, modern: (await suggest(scope, word))[0] };
}

/** Suggestions are a courtesy, so a failure gives none. @param {Scope} scope @param {string} word */
export async function suggest(scope, word) {
  /** @type {{ words: string[] }} */
  const { words } = await request("POST", "suggest", { body: { ...scope, word } }).catch(() => ({ words: [] }));
  return words;
}

/** @param {Scope} scope @param {string} word @returns {Promise<{ senses: Sense[] }>} */
export function define({ language, house }, word) {
  return request("POST", "define", { body: { language, word, house: { offensive: house?.offensive ?? true } } });
}

/** @param {Scope} scope @param {string} word @returns {Promise<{ entries: Entry[] }>} */
export function lookup(scope, word) {
  return request("POST", "lookup", { body: { ...scope, word } });
}

/** @param {Scope} scope @param {object} query @returns {Promise<WordPage>} */
export function find(scope, query) {
  return request("POST", "find", { body: { ...scope, ...query } });
}

/** What a hand lays in Password, sound pairs included. @param {Scope} scope @param {object} query @returns {Promise<WordPage>} */
export function wordsFrom(scope, query) {
  return request("POST", "words-from", { body: { ...scope, ...query } });
}

/** @param {Scope} scope @param {{ level: Level, count: number, seed: number }} draw @returns {Promise<WordPage>} */
export function scribeWords(scope, draw) {
  return request("POST", "scribe-words", { body: { ...scope, ...draw } });
}
