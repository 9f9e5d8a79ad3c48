// Who sits at the table, with their languages and the evening's wins.

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { languageName } from "../lib/words.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { player } from "./common.js";
import { isBetweenGames, isHost, languageOf, staying } from "./facts.js";

/** @param {Session} session @param {View} view @param {Sitter} sitter */
function confirmRemoval(session, view, { name, bot }) {
  const warning = t(bot ? "remove.bot" : view.phase === "lobby" ? "remove.person" : "remove.stand_in", { name });
  ui.confirmFirst({ title: t("remove", { name }), warning, yes: t("remove.yes") }, () => session.remove(name));
}

/** @param {Session} session @param {View} view @param {number} seat */
function seatLanguage(session, view, seat) {
  const { name, bot, language } = view.seats[seat];
  const between = isBetweenGames(view);
  if (!between || (seat !== view.seat && !(bot && isHost(view)))) {
    const mixed = view.seats.some((sitter) => sitter.language !== view.next_language);
    return mixed && h("span.tag", {}, languageName(between ? language : languageOf(view, seat)));
  }
  const change = (/** @type {string} */ code) =>
    session.arrange({ language: code === view.next_language ? null : code }, `/seats/${seat}`);
  return ui.select(language, ui.languageOptions(), change, { "aria-label": t("seat.language", { name }) });
}

/** @param {Session} session @param {View} view */
export function seatList(session, view) {
  const between = isBetweenGames(view);
  const row = (/** @type {number} */ seat, /** @type {number} */ place) => {
    const sitter = view.seats[seat];
    const { name, bot, host, wins, stand_in: standIn } = sitter;
    const scribe = between && view.next_game === "getoutofix" && place === (view.options.first_scribe ?? 0);
    return h(
      "li",
      { key: name },
      h(
        "div",
        {},
        player(view, seat),
        h(
          "div.facts",
          {},
          seatLanguage(session, view, seat),
          host && h("span.tag", {}, t("seat.host")),
          bot && h("span.tag", {}, standIn ? t("seat.stand_in") : t(`level.${bot}`)),
          scribe && h("span.tag", {}, icon("quill"), t("seat.scribe")),
        ),
      ),
      wins > 0 &&
        h("span.tag.lit.wins", { role: "img", "aria-label": t("seat.wins", { count: wins }) }, icon("crown"), wins),
      between &&
        isHost(view) &&
        !host &&
        ui.iconButton("cross", t("remove", { name }), () => confirmRemoval(session, view, sitter)),
    );
  };
  return h("ul.roster.seats", { "aria-label": t("lobby.players") }, staying(view).map(row));
}
