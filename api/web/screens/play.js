import { explain, isProblem, request } from "../lib/api.js";
import { focusOn, h } from "../lib/dom.js";
import { range } from "../lib/letters.js";
import { heldSeats, keepSeat } from "../lib/store.js";
import { interfaceLanguage, t } from "../lib/text.js";
import { GAMES, languageName, ownScope } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { artwork, openHelp } from "../parts/help.js";
import { icon } from "../parts/icons.js";
import { clockText, FACTS } from "../table/facts.js";

const PACES = /** @type {const} */ ([
  [3, "slow"],
  [1.5, "normal"],
  [0.4, "fast"],
]);
const RECENT_DAYS = 3;
const RECENT_TABLES = 3;

/** @param {Game} game */
function defaultChoices(game) {
  const clock = /** @type {number | null} */ (FACTS[game].clocks[0]);
  return { clock, least_length: 2, first_scribe: 0, bot_pace: 1.5, bots: 2, level: /** @type {Level} */ ("easy") };
}

const choices = { password: defaultChoices("password"), getoutofix: defaultChoices("getoutofix") };

/** @param {Game} game @param {string} name @param {boolean} withBots */
async function openTable(game, name, withBots) {
  const { clock, bot_pace, least_length, first_scribe, bots, level } = choices[game];
  const options = { clock, bot_pace, ...(game === "password" ? { least_length } : { first_scribe }) };
  const scope = ownScope();
  /** @type {{ table: string, token: string }} */
  const { table, token } = await request("POST", "tables", { body: { ...scope, game, name, options } });
  if (withBots) {
    for (const _ of range(1, Math.max(bots, first_scribe))) {
      await request("POST", `tables/${table}/seats`, { token, body: { bot: level } });
    }
    await request("POST", `tables/${table}/start`, { token });
  }
  keepSeat({ table, token, game, language: scope.language });
  location.hash = `#/table/${table}`;
}

/** @param {Game} game */
function optionFields(game) {
  const chosen = choices[game];
  const { seats, clocks } = FACTS[game];
  /**
   * @template {keyof typeof chosen} K @param {K} name @param {(typeof chosen)[K][]} values
   * @param {(value: (typeof chosen)[K]) => string} label
   */
  const option = (name, values, label) =>
    ui.field(
      t(`option.${name}`),
      ui.select(
        chosen[name],
        values.map((value) => [value, label(value)]),
        (value) => Object.assign(chosen, { [name]: value }),
        { name },
      ),
    );
  const paces = new Map(PACES.map(([seconds, name]) => [Number(seconds), t(`pace.${name}`)]));
  return h(
    "details.options",
    {},
    h("summary", {}, t("play.options")),
    h(
      "div.option-grid",
      {},
      option("clock", [...clocks, null], clockText),
      game === "password"
        ? option("least_length", range(2, 10), (count) => t("cards.count", { count }))
        : option("first_scribe", range(0, seats - 1), (seat) =>
            seat ? t("seat.number", { number: seat + 1 }) : t("option.me"),
          ),
      option("bots", range(1, seats - 1), String),
      option("level", ["easy", "medium", "hard"], (level) => t(`level.${level}`)),
      option("bot_pace", [...paces.keys()], (seconds) => paces.get(seconds) ?? ""),
    ),
  );
}

function recentTables() {
  const held = heldSeats(RECENT_DAYS).slice(0, RECENT_TABLES);
  const when = new Intl.DateTimeFormat(interfaceLanguage(), { weekday: "short", hour: "numeric", minute: "2-digit" });
  const link = (/** @type {(typeof held)[number]} */ { table, game, language, seen }) =>
    h(
      "a.recent",
      { href: `#/table/${table}` },
      h(
        "span",
        {},
        h("b", {}, t(`game.${game}`)),
        h("span.note", {}, `${languageName(language)} · ${when.format(seen)}`),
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
      await openTable(game, ui.ownName() || t("name.default"), withBots);
    } catch (error) {
      failed = { game, text: isProblem(error, "bad_call") ? t("play.impossible") : explain(error) };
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
        failed.game === game && ui.fault(failed.text),
        optionFields(game),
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
        ui.houseBadge(),
        h("div.columns.even", {}, GAMES.map(box)),
      ),
    ],
  };
}
