// House rules. A change is tried on the server first, so that what is stored can always be played.

import { explain, isProblem } from "../lib/api.js";
import { deckText, MOST_COPIES, parseDeck } from "../lib/decks.js";
import { h, inputOf } from "../lib/dom.js";
import { ALPHABET, cardsOf, isLetters } from "../lib/letters.js";
import { houseRules } from "../lib/store.js";
import { t } from "../lib/text.js";
import { catalogue, check, GAMES, houseWords, languageFacts, saveHouseWords, wordLanguage } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { toast } from "../parts/overlays.js";

const SHORTEST = 2;
const LONGEST = 15;

/** @typedef {keyof HouseWords} List */

/** @param {boolean} kept */
function report(kept) {
  toast(t(kept ? "house.saved" : "house.unsaved"));
}

/** @param {List} list */
function entriesOf(list) {
  const language = wordLanguage();
  return houseWords(language)[list] ?? languageFacts(language)?.pairs ?? [];
}

/** @param {List} list @param {string} text */
function split(list, text) {
  const parts = text
    .normalize("NFC")
    .replace(/\s*=\s*/g, "=")
    .split(/[\s,;]+/)
    .filter(Boolean);
  return list === "pairs" ? parts.map((pair) => [...pair.toUpperCase().replace("=", "")].sort().join("=")) : parts;
}

/** @param {List} list @param {string} entry */
function isSound(list, entry) {
  if (list === "pairs") return /^([A-Z])=(?!\1)[A-Z]$/.test(entry);
  const { length } = cardsOf(entry);
  return isLetters(entry) && length >= SHORTEST && length <= LONGEST;
}

/** @param {List} list */
function listEditor(list) {
  let typed = "";
  let fault = "";

  async function add() {
    const language = wordLanguage();
    const sent = typed;
    const added = split(list, sent);
    const unsound = added.find((entry) => !isSound(list, entry));
    fault = !unsound ? "" : list === "pairs" ? t("house.bad_pair") : t("house.bad_word", { word: unsound });
    if (fault || !added.length) return;
    const change = { [list]: [...new Set([...entriesOf(list), ...added])] };
    try {
      await check(
        { language, house: { decks: {}, dictionary: true, ...houseWords(language), ...change } },
        "",
        "password",
      );
      report(saveHouseWords(language, change));
      if (typed === sent) typed = "";
    } catch (error) {
      fault = isProblem(error, "bad_call")
        ? t(list === "pairs" ? "house.many_pairs" : "house.many_words")
        : explain(error);
    }
  }

  /** @param {string[] | null} entries */
  const save = (entries) => report(saveHouseWords(wordLanguage(), { [list]: entries }));

  /** @param {string} entry */
  function chip(entry) {
    const remove = () => save(entriesOf(list).filter((other) => other !== entry));
    return ui.button(
      "chip",
      remove,
      { "aria-label": t("remove", { name: entry }), translate: "no" },
      entry,
      icon("cross"),
    );
  }

  return () => {
    const type = (/** @type {string} */ text) => {
      typed = text;
    };
    const entries = entriesOf(list);
    const input = ui.wordInput(list, typed, type, {
      maxlength: null,
      class: "small",
      placeholder: list === "pairs" ? "B=V" : null,
    });
    return ui.form(
      `stack close ${list}`,
      add,
      h(
        "div.entry",
        {},
        ui.field(t(`house.${list}`), input),
        h(
          "button.button.square",
          { type: "submit", "aria-label": t("house.add"), title: t("house.add") },
          icon("plus"),
        ),
      ),
      ui.fault(fault),
      entries.length > 0 && h("div.chips", {}, entries.map(chip)),
      list === "pairs" && [
        h("p.note", {}, t("house.pairs_tip")),
        houseWords(wordLanguage()).pairs && ui.button("link", () => save(null), {}, t("house.pairs_reset")),
      ],
    );
  };
}

function deckEditor() {
  /** @type {Game} */
  let game = "password";
  let fault = "";

  /** @param {Map<string, number> | null} counts null for the default deck */
  function save(counts) {
    const { [game]: _, ...decks } = houseRules.get().decks;
    fault = "";
    report(houseRules.set({ decks: counts ? { ...decks, [game]: deckText(counts) } : decks }));
  }

  /** @param {string} text */
  function saveText(text) {
    const counts = parseDeck(text);
    if (counts) save(counts);
    else fault = t("deck.malformed", { most: MOST_COPIES });
    return counts !== null;
  }

  /** @param {Map<string, number>} counts @param {string} card */
  function counter(counts, card) {
    const value = String(counts.get(card) ?? 0);
    const onchange = (/** @type {Event} */ event) => {
      const input = inputOf(event);
      const others = deckText(new Map(counts).set(card, 0));
      if (!saveText(`${others} ${card}${input.value || 0}`)) input.value = value;
    };
    const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
    return h(
      "label",
      {},
      h("span", {}, card),
      h("input", { type: "text", inputmode: "numeric", maxlength: 2, autocomplete: "off", value, onchange, onfocus }),
    );
  }

  return () => {
    const own = houseRules.get().decks[game];
    const text = own ?? catalogue.decks[game];
    const counts = parseDeck(text) ?? new Map();
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    const options = GAMES.map((each) => /** @type {[Game, string]} */ ([each, t(`game.${each}`)]));
    const onchange = (/** @type {Event} */ event) => saveText(inputOf(event).value);
    return h(
      "section.panel.stack",
      {},
      h("h2", {}, t("deck.title")),
      ui.segments("deck", t("judge.game"), game, options, (chosen) => {
        game = chosen;
        fault = "";
      }),
      h("p.callout", {}, own ? t("deck.yours") : `${t("deck.ours")} ${t("deck.count_them")}`),
      h(
        "div.counts",
        { key: game, role: "group", "aria-label": t("deck.title"), translate: "no" },
        ALPHABET.map((card) => counter(counts, card)),
      ),
      h(
        "div.spaced",
        {},
        h("b", {}, t("cards.count", { count: total })),
        own && ui.button("link", () => save(null), {}, t("deck.reset")),
      ),
      ui.field(
        t("deck.text"),
        h("input", {
          key: game,
          id: "deck",
          type: "text",
          value: text,
          autocomplete: "off",
          spellcheck: "false",
          onchange,
        }),
      ),
      ui.fault(fault),
    );
  };
}

/** @returns {Page} */
export function housePage() {
  const lists = /** @type {const} */ (["allow", "deny", "pairs"]).map(listEditor);
  const decks = deckEditor();
  const switchDictionary = (/** @type {boolean} */ dictionary) => report(houseRules.set({ dictionary }));
  return {
    title: () => t("house.title"),
    draw: () => [
      ui.heading(t("house.title"), t("house.lead")),
      h(
        "div.columns.even",
        {},
        h(
          "div.stack",
          {},
          h(
            "section.panel.stack",
            {},
            h("h2", {}, t("house.words")),
            ui.languageField(),
            lists.map((draw) => draw()),
          ),
          h(
            "section.panel.stack.close",
            {},
            ui.toggle(t("house.dictionary"), houseRules.get().dictionary, switchDictionary),
            h("p.note", {}, t("house.dictionary_tip")),
          ),
        ),
        decks(),
      ),
    ],
  };
}
