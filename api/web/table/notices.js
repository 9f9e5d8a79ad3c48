// What a player must know beside the game. One notice shows at a time, over the table's bar, so the board stays put.

import { h, redraw, speak } from "../lib/dom.js";
import { listed, t } from "../lib/text.js";
import { button, confirmFirst } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { openDialog } from "../parts/overlays.js";

const WARNING = 30; // seconds before a seat counts as away
const NEWS_TIME = 10_000;

/** @param {Session} session @param {View} view */
function awayNames(session, view) {
  const isAway = (/** @type {Sitter} */ { replaceable_in: wait }, /** @type {number} */ seat) =>
    view.seat !== null && seat !== view.seat && wait !== null && session.left(wait) === 0;
  return view.seats.filter(isAway).map(({ name }) => name);
}

/** @param {Session} session @param {string} name */
function confirmTakeover(session, name) {
  const words = {
    title: t("away.notice", { name }),
    warning: t("away.warning"),
    no: t("away.wait"),
    yes: t("away.replace"),
  };
  confirmFirst(words, () => session.remove(name));
}

/** @param {Session} session @param {View} view */
export function takeovers(session, view) {
  return awayNames(session, view).map((name) =>
    h(
      "div.callout.spaced",
      { key: name },
      h("span", {}, t("away.notice", { name })),
      button("button", () => confirmTakeover(session, name), {}, icon("bot"), t("away.replace")),
    ),
  );
}

/** @param {Session} session @param {View} view */
function ownWarning(session, view) {
  const wait = view.seat === null ? null : view.seats[view.seat].replaceable_in;
  const others = view.seats.some(({ bot }, seat) => !bot && seat !== view.seat);
  if (wait === null || !others || session.left(wait) > WARNING) return "";
  return t(session.left(wait) > 0 ? "away.soon" : "away.now");
}

/** What changed among the seats. @param {View} view @param {View} before */
function seatNews(view, before) {
  const was = (/** @type {string} */ name) => before.seats.find((sitter) => sitter.name === name);
  return view.seats.flatMap(({ name, bot, host }, seat) => [
    ...(bot && was(name)?.bot === null ? [t("news.bot", { name })] : []),
    ...(host && was(name)?.host === false ? [seat === view.seat ? t("news.you_host") : t("news.host", { name })] : []),
  ]);
}

/** @param {Session} session */
export function noticeBoard(session) {
  let news = "";
  let timer = 0;

  /** @param {string} text */
  function tell(text) {
    news = text;
    clearTimeout(timer);
    if (text) timer = setTimeout(() => tell(""), NEWS_TIME);
    redraw();
  }

  /** @param {View} view @param {View} before */
  function changed(view, before) {
    const text = seatNews(view, before).join(" ");
    if (!text) return;
    tell(text);
    speak(text);
  }

  /** @param {string} look @param {string} text @param {() => unknown} [press] */
  function notice(look, text, press, symbol = /** @type {"cross" | "next"} */ ("cross")) {
    const words = h("span", {}, text);
    return press
      ? button(`notice.${look}`, press, { key: look }, words, icon(symbol))
      : h(`p.notice.${look}`, { key: look }, words);
  }

  /** @param {View} view */
  function awayNotice(view) {
    const names = awayNames(session, view);
    if (names.length === 0) return null;
    if (names.length === 1)
      return notice("away", t("away.notice", { name: names[0] }), () => confirmTakeover(session, names[0]), "next");
    const draw = () => session.view && takeovers(session, session.view);
    const text = names.length === 2 ? t("away.two", { names: listed(names) }) : t("away.many", { count: names.length });
    return notice("away", text, () => openDialog(() => t("away.replace"), draw), "next");
  }

  function foremost() {
    const { view } = session;
    if (session.gone) return null;
    if (!session.online) return notice("offline", t("offline"));
    if (session.unmade) return notice("unmade", t("move.unmade"), () => Object.assign(session, { unmade: false }));
    if (session.unseated)
      return notice("unseated", t("problem.no_seat"), () => Object.assign(session, { unseated: false }));
    if (!view) return null;
    const warning = ownWarning(session, view);
    if (warning) return notice("warning", warning);
    return news ? notice("news", news, () => tell("")) : awayNotice(view);
  }

  return { changed, draw: () => h("div.notices", { role: "status" }, foremost()) };
}
