import { t } from "../lib/text.js";

/** What the page must know of a game before there is a table to ask. The first clock is the usual one. */
export const FACTS = {
  password: { seats: 6, clocks: [60, 120, 180, 300] },
  getoutofix: { seats: 8, clocks: [20, 40, 60, 120] },
};

/** @param {number | null} seconds */
export function clockText(seconds) {
  return seconds === null ? t("clock.none") : t("clock.seconds", { count: seconds });
}
