import { explain, isProblem } from "../lib/api.js";
import { bringIntoView, focusOn, h } from "../lib/dom.js";
import { range } from "../lib/letters.js";
import { heldSeats, houseRules, tableChoices } from "../lib/store.js";
import { interfaceLanguage, listed, t } from "../lib/text.js";
import { GAMES, languageName } from "../lib/words.js";
import { work } from "../lib/work.js";
import * as ui from "../parts/controls.js";
import { artwork, openHelp } from "../parts/help.js";
import { icon } from "../parts/icons.js";
import { FACTS } from "../table/facts.js";
import { openTable } from "../table/opening.js";
import { defaultOptions, optionFields } from "../table/options.js";

const USUAL_BOTS = 2;
const RECENT_DAYS = 3;
const RECENT_TABLES = 3;

/** With `bots` at 0 the page decides: two for a game against bots, and none beside friends. @param {Game} game */
function choices(game) {
  const defaults = { ...defaultOptions(game), appeals: true, bots: 0, level: /** @type {Level} */ ("easy") };
  return { ...defaults, ...tableChoices.get()[game] };
}

/** @param {Game} game @param {string} name @param {boolean} withBots */
function open(game, name, withBots) {
  const { bots, level, ...options } = choices(game);
  const count = withBots
    ? Math.max(bots || USUAL_BOTS, "first_scribe" in options ? (options.first_scribe ?? 0) : 0)
    : bots;
  return openTable({ game, name, options }, Array(count).fill(level), withBots);
}

/** @param {Game} game */
function optionFold(game) {
  const chosen = choices(game);
  const change = (/** @type {object} */ changed) =>
    tableChoices.set({ [game]: { ...tableChoices.get()[game], ...changed } });
  const others = range(1, FACTS[game].seats - 1);
  const scribes = [t("option.me"), ...others.map((seat) => t("seat.number", { number: seat + 1 }))];
  /** @type {[number, string][]} */
  const counts = [
    [0, t("option.usual")],
    ...others.map((count) => /** @type {[number, string]} */ ([count, String(count)])),
  ];
  return ui.fold(
    t("play.options"),
    work(`play.${game}`, { open: Boolean() }),
    h(
      "div.stack.close",
      {},
      h(
        "div.option-grid",
        {},
        optionFields(game, chosen, scribes, change),
        ui.field(
          t("option.bots"),
          ui.select(chosen.bots, counts, (bots) => change({ bots })),
        ),
        ui.field(
          t("option.level"),
          ui.select(chosen.level, ui.levelOptions(), (level) => change({ level })),
        ),
      ),
      ui.toggle(t("house.family"), houseRules.get().family, (family) => houseRules.set({ family })),
      ui.toggle(t("option.appeals"), chosen.appeals, (appeals) => change({ appeals })),
      h("p.note", {}, t("option.appeals_tip")),
    ),
  );
}

function recentTables() {
  const held = heldSeats(RECENT_DAYS).slice(0, RECENT_TABLES);
  const when = new Intl.DateTimeFormat(interfaceLanguage(), { weekday: "short", hour: "numeric", minute: "2-digit" });
  const link = (/** @type {(typeof held)[number]} */ { table, game, language, seen, number, names = [], over }) =>
    h(
      "a.recent",
      { key: table, href: `#/table/${table}` },
      h(
        "span",
        {},
        h("b", {}, number && `${t("play.table", { number })} · `, t(`game.${game}`)),
        names.length > 0 && h("span.note", {}, t("play.with", { names: listed(names) })),
        h(
          "span.note",
          {},
          [languageName(language), when.format(seen), over && t("play.finished")].filter(Boolean).join(" · "),
        ),
      ),
      icon("next"),
    );
  return (
    held.length > 0 &&
    h("section.stack.close", {}, h("h2.label", {}, t("play.recent")), h("div.recents", {}, held.map(link)))
  );
}

/** @returns {Page} */
export function playPage() {
  let busy = false;
  let nameless = false;
  let failed = { game: "", text: "" };

  /** @param {Game} game @param {boolean} withBots */
  async function play(game, withBots) {
    nameless = !withBots && !ui.ownName();
    if (nameless) return focusOn("name");
    busy = true;
    failed = { game, text: "" };
    try {
      await open(game, ui.ownName() || t("name.default"), withBots);
    } catch (error) {
      failed = { game, text: isProblem(error, "bad_call") ? t("play.impossible") : explain(error) };
      bringIntoView("failed");
    }
    busy = false;
  }

  /** @param {Game} game */
  function box(game) {
    return h(
      "section.panel.box",
      { id: game, "aria-labelledby": `${game}-name` },
      artwork(game),
      h(
        "div.stack",
        {},
        h(
          "div",
          {},
          h(
            "div.spaced",
            {},
            h("h2", { id: `${game}-name` }, t(`game.${game}`)),
            ui.button("link", () => openHelp(game), {}, icon("help"), t("help.open")),
          ),
          h("p.blurb", {}, t(`play.${game}`), " ", t("play.players", { most: FACTS[game].seats })),
        ),
        h(
          "div.actions",
          {},
          ui.button("button.primary", () => play(game, true), { off: busy }, icon("bot"), t("play.bots")),
          ui.button("button", () => play(game, false), { off: busy }, icon("people"), t("play.friends")),
        ),
        failed.game === game && ui.fault(failed.text, "failed"),
        optionFold(game),
      ),
    );
  }

  return {
    title: () => t("play.title"),
    draw: () => [
      ui.heading(t("play.title"), t("play.lead")),
      h(
        "div.stack",
        {},
        recentTables(),
        h("div.who", {}, ui.nameField(), ui.languageField()),
        nameless && !ui.ownName() && ui.fault(t("name.needed")),
        ui.fewWords(),
        ui.houseBadge(),
        h("div.columns.even", {}, GAMES.map(box)),
      ),
    ],
  };
}
