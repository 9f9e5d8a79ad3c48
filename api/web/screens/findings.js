// The word finder's answer: the familiar base forms on one shelf, and all other words on the next.

import { explain } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { inquiry } from "../lib/inquiry.js";
import { BLANK, cardsOf, facesOf, lackedBy, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { check, find, wordIn, wordsFrom } from "../lib/words.js";
import { cardRow, plain } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { openMeaning } from "../parts/meaning.js";
import { toast } from "../parts/overlays.js";
import { announcements, laidRow, sayings, sayingsOf } from "../parts/verdict.js";

const PAGE = 40;

/** @typedef {{ scope: Scope, query: { cards?: string } }} Question */
/** @typedef {WordPage & { fetch: (offset: number) => Promise<WordPage> }} Shelf */
/** @typedef {Question & { familiar: Shelf, all: Shelf }} Found */

/** A hand of Password and nothing more is searched by Password's rules, so its sound pairs count. @param {Question["query"]} query */
function isPasswordHand({ cards, ...filters }) {
  return cards !== undefined && cards.length <= TEN && Object.keys(filters).length === 0;
}

/** @param {Shelf["fetch"]} fetch @returns {Promise<Shelf>} */
async function shelf(fetch) {
  return { ...(await fetch(0)), fetch };
}

/** @param {Question} question @returns {Promise<Found>} */
export async function search({ scope, query }) {
  const paged = { ...query, limit: PAGE };
  const ordered = { ...paged, order: query.cards ? "longest" : "common" };
  const [familiar, all] = await Promise.all([
    shelf((offset) => find(scope, { ...ordered, offset, base: true, level: "easy" })),
    shelf((offset) =>
      isPasswordHand(query) ? wordsFrom(scope, { ...paged, offset }) : find(scope, { ...ordered, offset }),
    ),
  ]);
  return { scope, query, familiar, all };
}

/** @param {Found} found */
export function countText({ all }) {
  return all.total ? t("hand.found", { count: all.total }) : t("hand.none");
}

/** @param {Shelf} from */
async function extend(from) {
  const offset = from.words.length;
  try {
    const { words } = await from.fetch(offset);
    if (from.words.length === offset) from.words.push(...words);
  } catch (error) {
    toast(explain(error));
  }
}

/** A word's cards as they are laid from the hand, above its meaning. @param {Question} question @param {string} word */
function openWord({ scope, query }, word) {
  const laying = inquiry(() => check(scope, word, "password", query.cards));
  openMeaning(scope, word, () => {
    const verdict = isPasswordHand(query) ? laying.about(word).answer : null;
    if (verdict?.valid) return [h("div.felt", {}, laidRow(verdict)), announcements(sayings(verdict))];
    const faces = facesOf(word);
    const lacked = query.cards && !isPasswordHand(query) ? lackedBy(word, query.cards) : [];
    const blanks = lacked.flatMap((lacks, at) => (lacks ? [at] : []));
    const row = cardRow(faces, (at) => ({ class: lacked[at] ? "dealt blank" : "dealt" }));
    return [h("div.felt", {}, row), announcements(sayingsOf(faces, blanks))];
  });
}

/** The letters for which another card must stand in are marked. @param {string} word @param {string} hand */
function spelt(word, hand) {
  const lacked = lackedBy(word, hand);
  return [...word].map((sign) => (lacked.splice(0, cardsOf(sign).length).includes(true) ? h("u", {}, sign) : sign));
}

/** @param {Found} found @param {"familiar" | "all"} name @param {string[]} words */
function shelved(found, name, words) {
  const { cards } = found.query;
  const from = found[name];
  const chip = (/** @type {string} */ word) =>
    button(
      "chip",
      () => openWord(found, word),
      { key: word, "aria-label": word },
      h("span", wordIn(found.scope.language), cards ? spelt(word, cards) : word),
    );
  const lengths = words.map((word) => (cards ? cardsOf(word).length : 0));
  const group = (/** @type {number} */ length) =>
    h(
      "div.chips",
      { key: length },
      length > 0 && h("span.label", {}, t("cards.count", { count: length })),
      words.filter((_, at) => lengths[at] === length).map(chip),
    );
  const more = from.words.length < from.total;
  return (
    (words.length > 0 || more) &&
    h(
      "div.stack.close.shelf",
      { class: name },
      found.familiar.total > 0 && h("h3", {}, t(`finder.${name}`)),
      [...new Set(lengths)].map(group),
      more && button("button", () => extend(from), {}, t("hand.more")),
    )
  );
}

/** @param {Found} found */
export function findings(found) {
  const { familiar, all, query } = found;
  const look = (/** @type {number} */ at) => ({ class: query.cards?.[at] === BLANK ? "dealt wild" : "dealt" });
  const others = all.words.filter((word) => !familiar.words.includes(word));
  return h(
    "section.panel.stack.found",
    {},
    query.cards && h("div.felt", {}, cardRow([...query.cards].map(plain), look, { class: "wraps" })),
    h("h2", { id: "found", tabindex: -1, "data-focus": true }, countText(found)),
    shelved(found, "familiar", familiar.words),
    all.total > familiar.total && shelved(found, "all", others),
  );
}
