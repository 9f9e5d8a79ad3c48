// This browser's house rules, and the forms in which the server takes them.

import { houseRules } from "./store.js";
import { catalogue, wordLanguage } from "./words.js";

export const MOST_WORDS = 10_000;

/** Word lists and pairs belong to one language; all else holds for every language. @param {string} language */
export function houseWords(language, rules = houseRules.get()) {
  const { allow = [], deny = [], pairs = null } = rules.languages[language] ?? {};
  return { allow, deny, pairs };
}

/** Returns whether the browser kept it. @param {string} language @param {Partial<HouseWords>} change */
export function saveHouseWords(language, change) {
  const languages = { ...houseRules.get().languages, [language]: { ...houseWords(language), ...change } };
  return houseRules.set({ languages });
}

/** @param {string} one @param {string} other */
export function sameWord(one, other) {
  return one.toLowerCase() === other.toLowerCase();
}

/** @param {string} language @param {string} word */
export function isAllowed(language, word) {
  const { allow, deny } = houseWords(language);
  return allow.some((each) => sameWord(each, word)) && !deny.some((each) => sameWord(each, word));
}

/** Returns whether the browser kept it. @param {string} language @param {string} word */
export function allowWord(language, word) {
  const { allow, deny } = houseWords(language);
  const others = (/** @type {string} */ each) => !sameWord(each, word);
  return saveHouseWords(language, { allow: [...allow.filter(others), word], deny: deny.filter(others) });
}

/** The rules for words of one language. @returns {Scope} */
export function ownScope(language = wordLanguage(), rules = houseRules.get()) {
  const { decks, dictionary, family, compounds } = rules;
  return { language, house: { decks, dictionary, compounds, offensive: !family, ...houseWords(language, rules) } };
}

/** The rules for a table, whose seats may play in any language. @param {string} language @returns {House} */
export function tableHouse(language) {
  const lists = (/** @type {"allow" | "deny"} */ list) => {
    const all = catalogue.languages.map(({ code }) => /** @type {const} */ ([code, houseWords(code)[list]]));
    const filled = all.filter(([, words]) => words.length);
    return filled.length ? Object.fromEntries(filled) : [];
  };
  return { ...ownScope(language).house, allow: lists("allow"), deny: lists("deny") };
}

/** Whether a family has put words, pairs or cards of its own into these rules. @param {House | null} house */
export function isHomemade(house) {
  const filled = [house?.allow, house?.deny, house?.decks].some((part) => Object.keys(part ?? {}).length > 0);
  return filled || Boolean(house?.pairs) || house?.dictionary === false;
}
