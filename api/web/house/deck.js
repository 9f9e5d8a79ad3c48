// The editor of a box's card counts. Each sound edit is saved as it is typed.

import { deckText, MOST_COPIES, parseDeck } from "../lib/decks.js";
import { bringIntoView, h, inputOf } from "../lib/dom.js";
import { ALPHABET, TEN } from "../lib/letters.js";
import { houseRules } from "../lib/store.js";
import { t } from "../lib/text.js";
import { catalogue, GAMES } from "../lib/words.js";
import { work } from "../lib/work.js";
import * as ui from "../parts/controls.js";
import { FACTS } from "../table/facts.js";
import { report } from "./saving.js";

/** What a deck of this size cannot do. @param {Game} game @param {number} total */
function shortage(game, total) {
  const least = game === "password" ? 2 * TEN : TEN;
  if (total < least) return t("deck.too_small", { count: least });
  const hands = Math.floor(total / TEN);
  return game === "password" && hands < FACTS.password.seats ? t("deck.few_hands", { count: hands }) : "";
}

export function deckEditor() {
  // `field` is the letter whose count is being typed, or "text" for the whole deck.
  const state = work("house.deck", { game: /** @type {Game} */ ("password"), field: "", typed: "" });
  let faulty = "";
  const ownDeck = () => houseRules.get().decks[state.game];
  const current = () => ownDeck() ?? catalogue.decks[state.game];

  /** @param {Map<string, number> | null} counts null for the default deck */
  function save(counts) {
    const { [state.game]: _, ...decks } = houseRules.get().decks;
    report(houseRules.set({ decks: counts ? { ...decks, [state.game]: deckText(counts) } : decks }));
  }

  /** The deck that the text being typed would make. */
  function edited() {
    if (state.field === "text") return parseDeck(state.typed);
    const others = deckText((parseDeck(current()) ?? new Map()).set(state.field, 0));
    return /^\s*\d*\s*$/.test(state.typed) ? parseDeck(`${others} ${state.field}${Number(state.typed)}`) : null;
  }

  /** @param {string} field @param {string} saved @param {Props} props */
  function input(field, saved, props) {
    const oninput = (/** @type {Event} */ event) => {
      Object.assign(state, { field, typed: inputOf(event).value });
      faulty = "";
      const counts = field !== "text" && state.typed ? edited() : null;
      if (counts) save(counts);
    };
    const onchange = () => {
      const counts = edited();
      if (counts) save(counts);
      faulty = counts ? "" : field;
      if (counts) state.field = "";
      else bringIntoView("deck-fault");
    };
    const value = state.field === field ? state.typed : saved;
    const invalid = faulty === field || null;
    return h("input", {
      type: "text",
      autocomplete: "off",
      "aria-invalid": invalid,
      value,
      oninput,
      onchange,
      ...props,
    });
  }

  function reset() {
    ui.confirmFirst({ title: t("deck.reset"), warning: t("deck.reset_warning"), yes: t("deck.reset") }, () => {
      choose(state.game);
      save(null);
    });
  }

  /** @param {Game} game */
  function choose(game) {
    Object.assign(state, { game, field: "" });
    faulty = "";
  }

  return () => {
    const counts = parseDeck(current()) ?? new Map();
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    const options = GAMES.map((each) => /** @type {[Game, string]} */ ([each, t(`game.${each}`)]));
    const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
    const counter = (/** @type {string} */ card) =>
      h(
        "label",
        {},
        h("span", {}, card),
        input(card, String(counts.get(card) ?? 0), { inputmode: "numeric", maxlength: 2, onfocus }),
      );
    const lack = shortage(state.game, total);
    return h(
      "section.panel.stack",
      { id: "cards" },
      h("h2", {}, t("deck.title")),
      ui.segments("deck", t("judge.game"), state.game, options, choose),
      h("p.note", {}, `${t("deck.ours")} ${t("deck.count_them")}`),
      h(
        "div.counts",
        { key: state.game, role: "group", "aria-label": t("deck.title"), translate: "no" },
        ALPHABET.map(counter),
      ),
      faulty && ui.fault(t("deck.malformed", { most: MOST_COPIES }), "deck-fault"),
      ui.field(t("deck.text"), input("text", current(), { key: state.game, id: "deck", spellcheck: "false" })),
      h(
        "div.spaced",
        {},
        h("b", {}, t("cards.count", { count: total })),
        ownDeck() && ui.button("link", reset, {}, t("deck.reset")),
      ),
      lack ? h("p.callout.shortage", { role: "status" }, lack) : ownDeck() && h("p.note", {}, t("deck.yours")),
    );
  };
}
