import { explain, latestOnly } from "../lib/api.js";
import { bringIntoView, h, speak } from "../lib/dom.js";
import { cardsOf, isLetters } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { ownScope, wordsFrom } from "../lib/words.js";
import { cardRow, fan, plain } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { openMeaning } from "../parts/meaning.js";

const MOST_CARDS = 20;
const MOST_BLANKS = 3;
const PAGE = 60;

/** @typedef {{ cards: string[], words: string[], total: number, scope: Scope }} Found */

/** The cards that were typed, or null if they are no hand. @param {string} text */
function readHand(text) {
  const signs = [...text.normalize("NFC").replace(/[\s,;]/g, "")];
  const letters = signs.filter((sign) => sign !== "?");
  const cards = signs.flatMap((sign) => (sign === "?" ? [sign] : cardsOf(sign)));
  const fits = cards.length > 0 && cards.length <= MOST_CARDS && signs.length - letters.length <= MOST_BLANKS;
  return fits && isLetters(letters.join("")) ? cards : null;
}

/** @returns {Page} */
export function handPage() {
  const begin = latestOnly();
  let typed = "";
  let fault = "";
  /** @type {Found | null} */
  let found = null;

  /** @param {string[] | null} cards @param {string[]} known the words of earlier pages */
  async function search(cards, known = []) {
    const isLatest = begin();
    const scope = ownScope();
    fault = cards ? "" : t("hand.malformed", { cards: MOST_CARDS, blanks: MOST_BLANKS });
    if (!cards) return;
    try {
      const { words, total } = await wordsFrom(scope, cards.join(""), PAGE, known.length);
      if (!isLatest()) return;
      found = { cards, words: [...known, ...words], total, scope };
      speak(count(total));
      if (!known.length) bringIntoView("found");
    } catch (error) {
      if (isLatest()) fault = explain(error);
    }
  }

  /** @param {number} total */
  const count = (total) => (total ? t("hand.found", { count: total }) : t("hand.none"));

  /** @param {Found} result */
  function results({ cards, words, total, scope }) {
    const lengths = words.map((word) => cardsOf(word).length);
    const group = (/** @type {number} */ length) =>
      ui.wordChips(
        t("cards.count", { count: length }),
        words.filter((_, at) => lengths[at] === length),
        scope.language,
        (word) => openMeaning(scope, word),
      );
    return h(
      "section.panel.stack.found",
      {},
      h(
        "div.felt",
        { key: cards.join("") },
        cardRow(cards.map(plain), () => ({ class: "dealt" }), { class: "wraps" }),
      ),
      h("h2", { id: "found", tabindex: -1, "data-focus": true }, count(total)),
      [...new Set(lengths)].map(group),
      words.length < total && ui.button("button", () => search(cards, words), {}, t("hand.more")),
    );
  }

  function question() {
    const type = (/** @type {string} */ text) => {
      typed = text;
    };
    const input = ui.wordInput("cards", typed, type, { autocapitalize: "characters", "aria-describedby": "hand-tip" });
    return ui.form(
      "panel stack",
      () => search(readHand(typed)),
      ui.languageField(() => found && search(found.cards)),
      h("div.entry", {}, ui.field(t("hand.cards"), input), ui.submitButton(t("hand.submit"))),
      h("p.note", { id: "hand-tip" }, t("hand.tip")),
      ui.houseBadge(),
      ui.fault(fault),
    );
  }

  return {
    title: () => t("hand.title"),
    draw: () => [
      ui.heading(t("hand.title"), t("hand.lead")),
      h(
        "div.columns",
        {},
        question(),
        found ? results(found) : h("div.felt.waiting", {}, fan([..."RAE?TSN"]), h("p", {}, t("hand.waiting"))),
      ),
    ],
  };
}
