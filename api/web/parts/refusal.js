// A verdict in words, in the interface's language.

import { coded, hasText, t } from "../lib/text.js";

/** A real word that only our guess at the box's cards keeps out. @param {Verdict} verdict @param {Rules} rules @param {House | null} house */
export function isMiscounted({ reason }, rules, house) {
  return reason === "not_in_deck" && rules !== "spelling" && !house?.decks?.[rules] && house?.dictionary !== false;
}

/** Whether only the dictionary stands in the word's way. @param {Verdict} verdict */
export function isMerelyUnknown({ reason, notes }) {
  return reason === "unknown_word" && !notes.includes("denied");
}

/** Notes that the page has no text for are a later server's. @param {Verdict} verdict @param {string} typed empty if secret */
export function remarks({ notes, modern }, typed) {
  const word = typed.trim().replace(/^./u, (first) => first.toUpperCase()) || t("word.this");
  const told = notes.filter((note) => hasText(`note.${note}`)).map((note) => coded(`note.${note}`, { word }));
  return modern && typed ? [...told, t("refusal.modern", { word: modern })] : told;
}

/**
 * Why a word is refused. Without `typed` the word is secret, and none of its letters is named.
 * At a table that is `online`, nobody has real cards to fall back on.
 * @param {Verdict} verdict @param {Rules} rules @param {House | null} house @param {string} typed
 */
export function refusal(verdict, rules, house, typed, online = false) {
  const { reason, missing, cards } = verdict;
  const noted = reason === "unknown_word" ? remarks(verdict, typed) : [];
  if (noted.length) return noted.join(" ");
  const miscounted = isMiscounted(verdict, rules, house);
  const sentences = [
    miscounted ? t(online ? "refusal.miscounted_online" : "refusal.miscounted") : coded(`reason.${reason}`),
  ];
  if (reason === "too_short" || reason === "too_long") {
    sentences.push(t(`length.${rules}`));
    if (cards) sentences.push(t("length.actual", { count: cards.length }));
  }
  if (missing && typed) sentences.push(t("refusal.missing", { cards: [...missing].join(" ") }));
  const ourDeck = reason === "not_in_deck" && rules !== "spelling" && !house?.decks?.[rules];
  if (ourDeck && !miscounted) sentences.push(t("deck.ours"));
  return sentences.join(" ");
}
