import { coded, t } from "../lib/text.js";

/**
 * Why a word is refused, in the interface's language. While the word is `masked`, none of its cards is named.
 * @param {Verdict} verdict @param {Rules} rules @param {House | null} house
 */
export function refusal({ reason, missing, cards }, rules, house, masked = false) {
  const sentences = [coded(`reason.${reason}`)];
  if (reason === "too_short" || reason === "too_long") {
    sentences.push(t(`length.${rules}`));
    if (cards) sentences.push(t("length.actual", { count: cards.length }));
  }
  if (reason === "unknown_word" && house?.deny.length) sentences.push(t("refusal.denied"));
  if (missing && !masked) sentences.push(t("refusal.missing", { cards: [...missing].join(" ") }));
  if (reason === "not_in_deck" && rules !== "spelling" && !house?.decks[rules]) sentences.push(t("deck.ours"));
  return sentences.join(" ");
}
