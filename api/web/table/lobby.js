// The table between games: before the first, and under the result of each.

import { focusOn, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import * as ui from "../parts/controls.js";
import { artwork } from "../parts/help.js";
import { icon } from "../parts/icons.js";
import { avatar } from "./common.js";
import { isHost, staying } from "./facts.js";
import { invitation } from "./invite.js";
import { ruleBadges, ruleFields } from "./rules.js";
import { seatList } from "./seats.js";

/** @param {View} view */
function hostName({ seats }) {
  return seats.find(({ host }) => host)?.name;
}

/** A seat that a bot keeps for someone is theirs again if they join under its name. @param {Session} session @param {View} view */
export function joining(session, view) {
  const state = session.work("joining", { language: "", nameless: Boolean() });
  const host = hostName(view);
  const language = state.language || view.next_language;
  /** @param {string} name */
  const join = (name) => {
    state.nameless = !name;
    return name ? session.join(name, language === view.next_language ? undefined : language) : focusOn("name");
  };
  const kept = view.seats.filter((sitter) => sitter.stand_in && !sitter.removed);
  const languages = ui.select(language, ui.languageOptions(), (code) => Object.assign(state, { language: code }));
  return ui.form(
    "panel stack close joining",
    () => join(ui.ownName()),
    view.phase === "lobby" && artwork(view.next_game),
    h("h2", {}, view.phase === "over" ? t("join.next") : host ? t("join.invited", { name: host }) : t("join.title")),
    view.phase === "lobby" && h("p.blurb", {}, t(`play.${view.next_game}`)),
    staying(view).length >= view.max_seats
      ? h("p.callout", {}, t("problem.table_full"))
      : [
          ui.field(t("join.language"), languages),
          h("div.entry", {}, ui.nameField(), ui.submitButton(t("join.submit"))),
        ],
    state.nameless && !ui.ownName() && ui.fault(t("name.needed")),
    kept.map(({ name }) => ui.button("button", () => session.join(name), { key: name }, t("join.return", { name }))),
    h("p.note", {}, t("join.watch")),
  );
}

/** @param {Session} session @param {View} view */
function players(session, view) {
  const state = session.work("lobby", { level: /** @type {Level} */ ("easy"), open: Boolean() });
  const count = staying(view).length;
  const choose = (/** @type {Level} */ level) => Object.assign(state, { level });
  const add = { off: count >= view.max_seats, "data-meaning": `bot ${count}` };
  return h(
    "section.panel.stack.close.players",
    { id: "players" },
    h(
      "div.spaced",
      {},
      h("h2", { tabindex: -1, "data-focus": true }, t(view.phase === "over" ? "lobby.next" : "lobby.players")),
      h("span.note", {}, `${count} / ${view.max_seats}`),
    ),
    ruleBadges(session, view),
    ui.fewWords(view.next_language),
    isHost(view) && [
      ui.fold(t("rules.change"), state, ruleFields(session, view)),
      h(
        "div.entry.add-bot",
        {},
        ui.select(state.level, ui.levelOptions(), choose, { "aria-label": t("option.level") }),
        ui.button("button", () => session.addBot(state.level), add, icon("plus"), t("lobby.add_bot")),
      ),
    ],
    seatList(session, view),
  );
}

/** Always in sight, at the foot of the screen. @param {Session} session @param {View} view */
export function starter(session, view) {
  if (view.seat === null) return null;
  if (!isHost(view)) {
    const wait = t(view.phase === "over" ? "end.wait" : "lobby.wait", { name: hostName(view) ?? "" });
    return h("div.starter", {}, h("p", {}, wait));
  }
  const lacking = Math.max(view.min_seats, (view.options.first_scribe ?? 0) + 1) - staying(view).length;
  const again = view.phase === "over" && view.next_game === view.game;
  const label = again ? t("end.again") : t("lobby.start");
  return h(
    "div.starter",
    {},
    view.phase === "lobby" &&
      h(
        "span.faces",
        {},
        staying(view).map((seat) => avatar(view, seat)),
      ),
    lacking > 0 && h("p.note", {}, t("lobby.lacking", { count: lacking })),
    ui.button(
      "button.primary",
      () => session.order("start"),
      { off: lacking > 0 || session.busy, "data-meaning": label },
      icon("play"),
      label,
    ),
  );
}

/** @param {Session} session @param {View} view */
export function lobby(session, view) {
  const inviting = h("section.panel.stack.close", {}, h("h2", {}, t("play.friends")), invitation(view.table));
  const invitesFirst = isHost(view) && view.phase === "lobby";
  return h(
    "div.columns.even.lobby",
    {},
    view.seat === null && view.phase === "lobby" && joining(session, view),
    invitesFirst && inviting,
    players(session, view),
    view.seat !== null && !invitesFirst && inviting,
  );
}
