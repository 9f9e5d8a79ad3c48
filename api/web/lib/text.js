// The interface's texts: one file a language in texts/. A text with a count has a form for each plural category.

import { settings } from "./store.js";

export const INTERFACES = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  pt: "Português",
};

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | Record<string, string>>} */
let texts = {};
let current = "en";
let plurals = new Intl.PluralRules(current);

/** The first of the browser's languages that is on offer. @param {string[]} offered */
export function browserLanguage(offered) {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [...wanted, "en"].find((code) => offered.includes(code)) ?? offered[0];
}

export async function loadTexts(chosen = settings.get().interface) {
  const code = Object.hasOwn(INTERFACES, chosen) ? chosen : browserLanguage(Object.keys(INTERFACES));
  const response = await fetch(`web/texts/${code}.json`);
  if (!response.ok) throw new Error(`No texts for ${code}`);
  texts = await response.json();
  current = code;
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
}

export function interfaceLanguage() {
  return current;
}

/** @param {TextKey} key @param {Values} values */
export function t(key, values = {}) {
  const entry = texts[key];
  // Portuguese rules put 0 with 1, but nobody says "0 ponto".
  const form = values.count === 0 ? "zero" : plurals.select(Number(values.count));
  const text = typeof entry === "string" ? entry : (entry[form] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(current));
}

/** The text for a code from the server, which may be newer than the page. @param {string} key @param {Values} values */
export function coded(key, values = {}) {
  return t(/** @type {TextKey} */ (hasText(key) ? key : "problem.unknown"), values);
}

/** Whether the page has a text for something that a later server may add. @param {string} key */
export function hasText(key) {
  return Object.hasOwn(texts, key);
}

/** "Ana, Ben and Cy". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(current).format(items);
}
