// Card counts, written as the API writes them: "A7 B2 …".

import { ALPHABET } from "./letters.js";

export const MOST_COPIES = 99;
const ENTRY = /([A-Z])[\s=:,;×]*(\d+)[\s,;]*/g;

/** Counts by letter, or null unless the text is a deck with some card in it. @param {string} text */
export function parseDeck(text) {
  const upper = text.trim().toUpperCase();
  const entries = [...upper.matchAll(ENTRY)].map(([, card, count]) => /** @type {const} */ ([card, Number(count)]));
  const counts = new Map(entries);
  const sound =
    !upper.replace(ENTRY, "") &&
    counts.size === entries.length &&
    entries.every(([, count]) => count <= MOST_COPIES) &&
    entries.some(([, count]) => count > 0);
  return sound ? counts : null;
}

/** @param {Map<string, number>} counts */
export function deckText(counts) {
  return ALPHABET.flatMap((card) => (counts.get(card) ? [`${card}${counts.get(card)}`] : [])).join(" ");
}
