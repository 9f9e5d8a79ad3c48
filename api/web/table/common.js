// What both games show: the line that says what happens now, the clock, the players' names and the history.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { headline, story } from "./narration.js";

export const HURRY = 10; // seconds
const VOTE_TIME = 30;

/** @param {View} view @param {number} seat */
export function avatar(view, seat) {
  const { name, bot } = view.seats[seat];
  return h("span.avatar", { vars: { seat }, "aria-hidden": true }, bot ? icon("bot") : [...name][0].toUpperCase());
}

/** @param {View} view @param {number} seat */
export function player(view, seat) {
  return h(
    "span.player",
    {},
    avatar(view, seat),
    h("bdi.name", { translate: "no" }, view.seats[seat].name),
    seat === view.seat && h("span.you", {}, t("seat.you")),
  );
}

/** @param {Session} session @param {GameView} view */
function clock(session, { seconds_left: given, clock: usual, vote }) {
  const whole = vote ? VOTE_TIME : usual;
  if (given === null || whole === null) return null;
  const seconds = Math.ceil(session.left(given));
  return h(
    "span.clock",
    {
      role: "timer",
      class: classes({ hurry: seconds <= HURRY }),
      "aria-label": t("clock.seconds", { count: seconds }),
      vars: { left: session.left(given) / whole },
    },
    h("span", {}, seconds),
  );
}

/** The latest move with what came of it. @param {GameView} view */
export function news(view) {
  const lines = story(view).filter(({ type }) => !["last_card", "round_over", "pass"].includes(type));
  const from = lines.findLastIndex(({ type }) => type !== "penalty" && type !== "out");
  return lines
    .slice(Math.max(from, 0))
    .map(({ text }) => text)
    .join(" ");
}

/** Whether the status needs small type on a phone, where it has room for three lines. @param {string} now @param {string} latest @param {boolean} timed */
function isLong(now, latest, timed) {
  const [bold, plain] = timed ? [24, 33] : [30, 41]; // characters to a line
  return Math.ceil(now.length / bold) + Math.ceil(latest.length / plain) > 3;
}

/** @param {Session} session @param {GameView} view */
export function status(session, view, tip = "") {
  const [now, latest] = [headline(view), news(view) || tip];
  return h(
    "div.status",
    {
      class: classes({
        mine: view.moves.length > 0,
        long: isLong(now, latest, view.seconds_left !== null),
      }),
    },
    h("div", { tabindex: 0 }, h("h2", { tabindex: -1, "data-focus": true }, now), h("p", {}, latest)),
    clock(session, view),
  );
}

/** @param {GameView} view */
export function history(view) {
  const lines = story(view).reverse();
  return h(
    "section.panel.history",
    {},
    h("h2.label", { id: "history" }, t("history.title")),
    lines.length
      ? h(
          "ol",
          { tabindex: 0, "aria-labelledby": "history" },
          lines.map(({ number, type, text }) => h("li", { key: number, class: `on-${type}` }, text)),
        )
      : h("p.note", {}, t("history.empty")),
  );
}

/** A secret that shows only while its owner asks. */
export function peeker() {
  const state = {
    open: false,
    control: (worded = true) => {
      const flip = () => {
        state.open = !state.open;
      };
      const label = t(state.open ? "word.hide" : "word.mine");
      return button(
        "pill",
        flip,
        { "aria-label": label, title: label, "data-settle": 0 },
        icon(state.open ? "eyeShut" : "eye"),
        worded && label,
      );
    },
  };
  return state;
}
