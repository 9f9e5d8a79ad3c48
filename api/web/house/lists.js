// The editors of a language's allowed words, banned words and sound pairs.

import { isProblem } from "../lib/api.js";
import { bringIntoView, h } from "../lib/dom.js";
import { houseWords, MOST_WORDS, ownScope, sameWord, saveHouseWords } from "../lib/house.js";
import { listed, t } from "../lib/text.js";
import { check, languageFacts, wordLanguage } from "../lib/words.js";
import { work } from "../lib/work.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { isSound } from "./format.js";
import { report } from "./saving.js";

const CHIPS = 60;

/** @typedef {keyof HouseWords} List */

/** @param {string} language @param {List} list */
function entriesOf(language, list) {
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

/** A word in both lists is banned, which may not be what was meant. */
export function clashes() {
  const { allow, deny } = houseWords(wordLanguage());
  const banned = new Set(deny.map((word) => word.toLowerCase()));
  const both = allow.filter((word) => banned.has(word.toLowerCase())).slice(0, 5);
  return both.length > 0 && h("p.callout.clash", { role: "status" }, t("house.both", { words: listed(both) }));
}

/** @param {List} list */
export function listEditor(list) {
  const state = work(`house.${list}`, { typed: "" });
  let fault = "";
  let whole = false;
  let removed = { language: "", entry: "" };

  /** @param {string} text */
  function refuse(text) {
    fault = text;
    bringIntoView(`${list}-fault`);
  }

  /** The entries are saved at once, and taken out again if the server cannot play by them. @param {string[]} entries */
  async function add(entries, language = wordLanguage()) {
    const [before, known] = [houseWords(language)[list], entriesOf(language, list)];
    const added = [...new Set(entries)].filter((entry) => !known.includes(entry));
    const tooMany = t(list === "pairs" ? "house.many_pairs" : "house.many_words");
    if (known.length + added.length > MOST_WORDS) return refuse(tooMany);
    report(saveHouseWords(language, { [list]: [...known, ...added] }));
    const sent = state.typed;
    if (split(list, sent).join() === entries.join()) state.typed = "";
    removed = { language: "", entry: "" };
    await check(ownScope(language), "", "password").catch((error) => {
      if (!isProblem(error, "bad_call")) return;
      const rest = entriesOf(language, list).filter((entry) => !added.includes(entry));
      saveHouseWords(language, { [list]: rest.length === known.length ? before : rest });
      state.typed ||= sent;
      refuse(tooMany);
    });
  }

  function submit() {
    const entries = split(list, state.typed);
    const unsound = entries.find((entry) => !isSound(list, entry));
    if (unsound) return refuse(list === "pairs" ? t("house.bad_pair") : t("house.bad_word", { word: unsound }));
    if (!entries.length) return null;
    const phrase = list !== "pairs" && state.typed.split(/[,;]/).find((part) => /\S\s+\S/.test(part));
    if (!phrase) return add(entries);
    const warning = t("house.phrase", { phrase: phrase.trim().slice(0, 60), count: split(list, phrase).length });
    return ui.confirmFirst({ title: t("house.phrase_title"), warning, yes: t("house.phrase_yes") }, () => add(entries));
  }

  /** @param {string} entry */
  function chip(entry) {
    const remove = () => {
      const language = wordLanguage();
      removed = { language, entry };
      report(saveHouseWords(language, { [list]: entriesOf(language, list).filter((other) => other !== entry) }));
    };
    const props = { key: entry, "aria-label": t("remove", { name: entry }), translate: "no" };
    return ui.button("chip", remove, props, entry, icon("cross"));
  }

  function resetPairs() {
    const words = { title: t("house.pairs_reset"), warning: t("house.pairs_warning"), yes: t("house.pairs_reset") };
    ui.confirmFirst(words, () => report(saveHouseWords(wordLanguage(), { pairs: null })));
  }

  return () => {
    const type = (/** @type {string} */ typed) => {
      state.typed = typed;
      fault = "";
    };
    const showAll = () => {
      whole = true;
    };
    const entries = entriesOf(wordLanguage(), list);
    const shown = whole ? entries : entries.slice(-CHIPS);
    const props = { maxlength: null, class: "small", placeholder: list === "pairs" ? "B=V" : null };
    const undoable = removed.language === wordLanguage() && !entries.some((entry) => sameWord(entry, removed.entry));
    return ui.form(
      `stack close ${list}`,
      submit,
      h(
        "div.entry",
        {},
        ui.field(t(`house.${list}`), ui.wordInput(list, state.typed, type, props)),
        h(
          "button.button.square",
          { type: "submit", "aria-label": t("house.add"), title: t("house.add") },
          icon("plus"),
        ),
      ),
      ui.fault(fault, `${list}-fault`),
      entries.length > 0 && h("div.chips", {}, shown.map(chip)),
      shown.length < entries.length && ui.button("link", showAll, {}, t("house.show_all", { count: entries.length })),
      undoable && ui.button("link", () => add([removed.entry]), {}, t("house.undo", { word: removed.entry })),
      list === "pairs" && [
        h("p.note", {}, t("house.pairs_tip")),
        houseWords(wordLanguage()).pairs && ui.button("link", resetPairs, {}, t("house.pairs_reset")),
      ],
    );
  };
}
