import { t } from "../lib/text.js";

/** What the page must know of a game before there is a table to ask. The first clock is the usual one. */
export const FACTS = {
  password: { seats: 6, clocks: [60, 120, 180, 300] },
  getoutofix: { seats: 8, clocks: [20, 40, 60, 120] },
};

/** @param {number | null} seconds */
export function clockText(seconds) {
  if (seconds === null) return t("clock.none");
  return seconds > 60 && seconds % 60 === 0
    ? t("clock.minutes", { count: seconds / 60 })
    : t("clock.seconds", { count: seconds });
}

/** What is typed or arranged on a board lasts as long as this stays the same. @param {View} view */
export function sceneOf(view) {
  return [view.game_number, view.phase === "over", "round" in view && view.round].join(" ");
}

/** The language of a seat's word in this game. @param {View} view @param {number | null} seat */
export function languageOf(view, seat) {
  if (seat === null) return view.language;
  return (view.phase !== "lobby" && view.languages[seat]) || view.seats[seat].language;
}

/** Whether this game's words are in more than one language. @param {GameView} view */
export function isMixed(view) {
  return new Set(view.languages).size > 1;
}

/** @param {View} view */
export function isBetweenGames({ phase }) {
  return phase === "lobby" || phase === "over";
}

/** @param {View} view */
export function isHost({ seat, seats }) {
  return seat !== null && seats[seat].host;
}

/** The seats of the next game. @param {View} view */
export function staying({ seats }) {
  return seats.flatMap((sitter, seat) => (sitter.removed ? [] : [seat]));
}
