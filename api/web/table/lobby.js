import { focusOn, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import * as ui from "../parts/controls.js";
import { artwork } from "../parts/help.js";
import { icon } from "../parts/icons.js";
import { player } from "./common.js";
import { clockText, FACTS } from "./facts.js";
import { invitation } from "./invite.js";

/** @param {View} view */
function isHost({ seat, seats }) {
  return seat !== null && seats[seat].host;
}

/** Between games the host may remove anyone; once there has been a game, a bot takes the seat. @param {Session} session @param {View} view */
export function seatList(session, view) {
  const inLobby = view.phase === "lobby";
  const row = (/** @type {Sitter} */ { name, bot, host }, /** @type {number} */ seat) =>
    h(
      "li",
      {},
      player(view, seat),
      host && h("span.tag", {}, t("seat.host")),
      bot && h("span.tag", {}, t(`level.${bot}`)),
      inLobby &&
        view.game === "getoutofix" &&
        seat === (view.options.first_scribe ?? 0) &&
        h("span.tag.lit", {}, icon("quill"), t("seat.scribe")),
      isHost(view) &&
        !host &&
        (inLobby || (view.phase === "over" && !bot)) &&
        ui.iconButton("cross", t("remove", { name }), () => session.remove(seat)),
    );
  return h("ul.roster.seats", { "aria-label": t("lobby.players") }, view.seats.map(row));
}

/** @param {View} view */
export function tableRules({ game, options, has_house: hasHouse }) {
  const { clock = FACTS[game].clocks[0], least_length: least = 2 } = options;
  return h(
    "p.chips",
    {},
    h("span.badge", {}, icon("clock"), clockText(clock)),
    least > 2 && h("span.badge", {}, icon("cards"), t("lobby.least", { count: least })),
    hasHouse && h("span.badge", {}, icon("house"), t("house.on")),
  );
}

/** @param {Session} session */
export function lobby(session) {
  /** @type {Level} */
  let level = "easy";
  let nameless = false;

  function join() {
    nameless = !ui.ownName();
    return nameless ? focusOn("name") : session.join(ui.ownName());
  }

  /** @param {View} view */
  function joining(view) {
    const host = view.seats.find((sitter) => sitter.host);
    const full = view.seats.length >= view.max_seats;
    return ui.form(
      "panel stack",
      join,
      artwork(view.game),
      h("h2", {}, host ? t("join.invited", { name: host.name }) : t("join.title")),
      h("p.blurb", {}, t(`play.${view.game}`)),
      full
        ? h("p.callout", {}, t("problem.table_full"))
        : h("div.entry", {}, ui.nameField(), ui.submitButton(t("join.submit"))),
      nameless && !ui.ownName() && ui.fault(t("name.needed")),
      h("p.note", {}, t("join.watch")),
    );
  }

  /** @param {View} view */
  function hosting(view) {
    const lacking = Math.max(view.min_seats, (view.options.first_scribe ?? 0) + 1) - view.seats.length;
    const choose = (/** @type {Level} */ chosen) => {
      level = chosen;
    };
    return [
      h(
        "div.entry.add-bot",
        {},
        ui.field(t("option.level"), ui.select(level, ui.levelOptions(), choose)),
        ui.button(
          "button",
          () => session.addBot(level),
          { off: view.seats.length >= view.max_seats },
          icon("plus"),
          t("lobby.add_bot"),
        ),
      ),
      ui.button("button.primary", () => session.start(), { off: lacking > 0 }, icon("play"), t("lobby.start")),
      lacking > 0 && h("p.note", {}, t("lobby.lacking", { count: lacking })),
    ];
  }

  /** @param {View} view */
  return (view) => {
    const host = view.seats.find((sitter) => sitter.host);
    const inviting = h("section.panel.stack.close", {}, h("h2", {}, t("play.friends")), invitation(view.table));
    return h(
      "div.columns.even.lobby",
      {},
      view.seat === null && joining(view),
      isHost(view) && inviting,
      h(
        "section.panel.stack",
        {},
        h(
          "div.spaced",
          {},
          h("h2", { tabindex: -1, "data-focus": true }, t("lobby.players")),
          h("span.note", {}, `${view.seats.length} / ${view.max_seats}`),
        ),
        tableRules(view),
        seatList(session, view),
        isHost(view) ? hosting(view) : host && h("p.callout", {}, t("lobby.wait", { name: host.name })),
      ),
      view.seat !== null && !isHost(view) && inviting,
    );
  };
}
