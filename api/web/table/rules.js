// The rules of the table: as badges for all, and between games as fields for the host.

import { h } from "../lib/dom.js";
import { isHomemade, tableHouse } from "../lib/house.js";
import { t } from "../lib/text.js";
import { GAMES } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { clockText, staying } from "./facts.js";
import { defaultOptions, optionFields } from "./options.js";

/** @param {Session} session @param {View} view */
export function ruleBadges({ house }, { next_game: game, options }) {
  const { clock = defaultOptions(game).clock, least_length: least = 2, appeals } = options;
  return h(
    "p.chips.rules",
    {},
    h("span.badge", {}, icon("play"), t(`game.${game}`)),
    h("span.badge", {}, icon("clock"), clockText(clock)),
    least > 2 && h("span.badge", {}, icon("cards"), t("lobby.least", { count: least })),
    house?.offensive === false && h("span.badge", {}, icon("heart"), t("house.family")),
    appeals && h("span.badge", {}, icon("hand"), t("option.appeals")),
    isHomemade(house) && h("span.badge", {}, icon("house"), t("house.on")),
  );
}

/** @param {Session} session @param {View} view */
export function ruleFields(session, view) {
  const { next_game: game, next_language: language, options } = view;
  const games = GAMES.map((each) => /** @type {[Game, string]} */ ([each, t(`game.${each}`)]));
  const scribes = staying(view).map((seat) => view.seats[seat].name);
  const family = (/** @type {boolean} */ on) => session.arrange({ house: { ...session.house, offensive: !on } });
  const bringRules = () =>
    ui.confirmFirst({ title: t("rules.bring"), warning: t("rules.bring_warning"), yes: t("rules.bring") }, () =>
      session.arrange({ house: tableHouse(language) }),
    );
  const languages = ui.select(language, ui.languageOptions(), (code) => session.arrange({ language: code }));
  return h(
    "div.stack.close",
    {},
    ui.segments("game", t("judge.game"), game, games, (chosen) => session.arrange({ game: chosen })),
    h(
      "div.option-grid",
      {},
      ui.field(t("rules.language"), languages),
      optionFields(game, options, scribes, (change) => session.arrange({ options: change })),
    ),
    // Until the table's house has come, sending it back would empty it.
    session.house && ui.toggle(t("house.family"), session.house.offensive === false, family),
    ui.toggle(t("option.appeals"), Boolean(options.appeals), (appeals) => session.arrange({ options: { appeals } })),
    h("p.note", {}, t("option.appeals_tip")),
    ui.button("button", bringRules, {}, icon("house"), t("rules.bring")),
  );
}
