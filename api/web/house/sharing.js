// Saving house rules to a file, sending them as a link, and taking in either. Nothing is taken in unasked.

import { explain, isProblem } from "../lib/api.js";
import { bringIntoView, h, inputOf } from "../lib/dom.js";
import { houseWords, ownScope } from "../lib/house.js";
import { houseRules } from "../lib/store.js";
import { t } from "../lib/text.js";
import { check, GAMES, languageFacts, languageName } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { linkBox, pageLink } from "../parts/link.js";
import { closeDialog, openDialog } from "../parts/overlays.js";
import { decodeFile, decodeLink, encodeLink, fromJson, merged, toJson } from "./format.js";
import { report } from "./saving.js";

const LONGEST_LINK = 4000; // messaging apps cut longer ones
const LARGEST_FILE = 5_000_000;
const WORDS_SHOWN = 12;

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([toJson(houseRules.get(), 2)], { type: "application/json" }));
  link.download = "lexicon-house-rules.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The rules travel after the `#`, which a browser sends to no server. */
function share() {
  const link = pageLink(`house/shared/${encodeLink(toJson(houseRules.get()))}`);
  openDialog(
    () => t("share.link"),
    () =>
      link.length > LONGEST_LINK
        ? h("p", {}, t("share.too_long"))
        : [h("p", {}, t("share.link_tip")), linkBox(link, t("share.link"))],
  );
}

/** @param {HouseRules} rules */
function contents(rules) {
  const lists = Object.keys(rules.languages).flatMap((code) =>
    /** @type {const} */ (["allow", "deny", "pairs"]).map((list) => {
      const entries = houseWords(code, rules)[list] ?? [];
      const shown =
        entries.slice(0, WORDS_SHOWN).join(", ") + (entries.length > WORDS_SHOWN ? ` … (${entries.length})` : "");
      return shown && h("li", {}, h("b", {}, `${languageName(code)} · ${t(`house.${list}`)}`), " ", shown);
    }),
  );
  const decks = GAMES.map(
    (game) => rules.decks[game] && h("li", {}, h("b", {}, t(`game.${game}`)), " ", rules.decks[game]),
  );
  const switches = /** @type {const} */ (["family", "compounds", "dictionary"]).map((name) =>
    h("li", {}, h("b", {}, t(`house.${name}`)), " ", t(rules[name] ? "on" : "off")),
  );
  return h("ul.contents", {}, lists, decks, switches);
}

/** @param {HouseRules} theirs */
function offer(theirs) {
  let fault = "";
  /** Only rules that the server can play by are kept. @param {HouseRules} rules */
  async function take(rules) {
    try {
      const languages = Object.keys(rules.languages).filter(languageFacts);
      await Promise.all(languages.map((code) => check(ownScope(code, rules), "", "password")));
      closeDialog();
      report(houseRules.set(rules));
    } catch (error) {
      fault = isProblem(error, "bad_call") ? t("share.unplayable") : explain(error);
    }
  }
  const replace = () =>
    ui.confirmFirst({ title: t("share.replace"), warning: t("share.replace_warning"), yes: t("share.replace") }, () => {
      openDialog(() => t("share.offer"), draw);
      return take(theirs);
    });
  const draw = () => [
    contents(theirs),
    ui.fault(fault),
    h(
      "div.actions",
      {},
      ui.button("button.primary", () => take(merged(houseRules.get(), theirs)), {}, t("share.add")),
      ui.button("button", replace, {}, t("share.replace")),
    ),
  ];
  openDialog(() => t("share.offer"), draw);
}

export function sharing() {
  let fault = "";

  /** @param {string} text */
  function receive(text) {
    const rules = fromJson(text);
    fault = typeof rules === "string" ? t(`share.${rules}`) : "";
    if (typeof rules === "string") bringIntoView("share-fault");
    else offer(rules);
  }

  /** @param {Event} event */
  async function open(event) {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (file) receive(file.size > LARGEST_FILE ? "" : await file.arrayBuffer().then(decodeFile, () => ""));
    input.value = "";
  }

  const draw = () =>
    h(
      "section.panel.stack.close.sharing",
      {},
      h("h2", {}, t("share.title")),
      h("p.note", {}, t("share.tip")),
      h(
        "div.actions",
        {},
        ui.button("button", download, {}, icon("download"), t("share.save")),
        ui.button("button", () => document.getElementById("file")?.click(), {}, icon("folder"), t("share.open")),
        ui.button("button", share, {}, icon("share"), t("share.link")),
      ),
      h("input", { id: "file", type: "file", hidden: true, accept: ".json,application/json", onchange: open }),
      ui.fault(fault, "share-fault"),
    );
  return { draw, receiveLink: (/** @type {string} */ code) => receive(decodeLink(code)) };
}
