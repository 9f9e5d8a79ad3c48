// A table's screen: the bar above it, and the lobby, board or ending that its view calls for.

import { afterDrawing, h, redraw, speak } from "../lib/dom.js";
import { listed, t } from "../lib/text.js";
import { languageName } from "../lib/words.js";
import { fan } from "../parts/cards.js";
import { button, confirmFirst, iconButton, interfacePicker } from "../parts/controls.js";
import { openHelp } from "../parts/help.js";
import { icon } from "../parts/icons.js";
import { openDialog } from "../parts/overlays.js";
import { awaySeats, HURRY } from "./common.js";
import { ending } from "./ending.js";
import { getoutofixBoard } from "./getoutofix.js";
import { invitation } from "./invite.js";
import { lobby, seatList, tableRules } from "./lobby.js";
import { headline, story } from "./narration.js";
import { passwordBoard } from "./password.js";
import { Session } from "./session.js";

const TICK = 250;

/** What is typed or arranged on a board lasts as long as this stays the same. @param {View} view */
function sceneOf(view) {
  return [view.game_number, view.phase === "over", "round" in view && view.round].join(" ");
}

/** Tells a screen reader what changed. @param {View} view @param {View} before */
function narrate(view, before) {
  if (view.phase === "lobby") {
    const names = listed(view.seats.map(({ name }) => name));
    if (view.seats.length !== before.seats.length) speak(`${t("lobby.players")}: ${names}`);
    return;
  }
  const earlier = before.phase !== "lobby" && before.game_number === view.game_number ? before : null;
  const heard = earlier?.history.at(-1)?.number ?? -1;
  const lines = story(view).flatMap(({ number, text }) => (number > heard ? [text] : []));
  if (!earlier || headline(earlier) !== headline(view)) lines.push(headline(view));
  if (lines.length) speak(lines.join(" "));
}

/** @param {Session} session */
function confirmLeaving(session) {
  const words = { title: t("leave.title"), warning: t("leave.warning"), no: t("leave.stay"), yes: t("leave.confirm") };
  confirmFirst(words, () => session.leave());
}

/** @param {Session} session */
function openMenu(session) {
  const draw = (/** @type {View} */ view) => [
    view.phase !== "lobby" && [tableRules(view), seatList(session, view), awaySeats(session, view)],
    h(
      "div.spaced",
      {},
      interfacePicker(),
      view.seat !== null &&
        button(
          "button.danger",
          () => (view.phase === "lobby" ? session.leave() : confirmLeaving(session)),
          {},
          t("leave.confirm"),
        ),
    ),
    view.phase !== "lobby" && [h("h3", {}, t("menu.watch")), invitation(view.table)],
  ];
  openDialog(
    () => t("menu.title"),
    () => session.view && draw(session.view),
  );
}

/** @param {Session} session */
function bar(session) {
  const view = session.gone ? null : session.view;
  const facts = view && [
    languageName(view.language),
    "round" in view && view.phase !== "over" && t("round.number", { round: view.round, rounds: view.rounds }),
    view.seat === null && view.phase !== "lobby" && t("seat.watching"),
  ];
  return h(
    "div.bar",
    {},
    h("a.round", { href: "#/play", "aria-label": t("back"), title: t("back") }, icon("back")),
    h(
      "div",
      {},
      h("h1", { tabindex: -1 }, view ? t(`game.${view.game}`) : t("menu.title")),
      h("p.note", {}, facts?.filter(Boolean).join(" · ")),
    ),
    view && [
      iconButton("help", t("help.open"), () => openHelp(view.game)),
      iconButton("people", t("menu.title"), () => openMenu(session)),
    ],
  );
}

/** @param {string} id @returns {Page} */
export function tablePage(id) {
  const session = new Session(id, changed);
  const waitingRoom = lobby(session);
  const newBoards = () => ({ password: passwordBoard(session), getoutofix: getoutofixBoard(session) });
  let boards = newBoards();
  let hurried = false;

  /** @param {View} view @param {View | null} before */
  function changed(view, before) {
    if (!before) return;
    if (sceneOf(view) !== sceneOf(before)) boards = newBoards();
    if (sceneOf(view) !== sceneOf(before) || (before.moves.includes("choose") && !view.moves.includes("choose"))) {
      afterDrawing(() => scrollTo({ top: 0 }));
    }
    narrate(view, before);
  }

  const ticker = setInterval(() => {
    const { view } = session;
    if (!view) return;
    const hurry = view.seconds_left !== null && view.moves.length > 0 && session.left(view.seconds_left) <= HURRY;
    if (hurry && !hurried) speak(t("clock.hurry", { count: HURRY }));
    hurried = hurry;
    if (view.seconds_left !== null || view.seats.some((seat) => seat.replaceable_in !== null)) redraw();
  }, TICK);

  /** @param {View} view */
  function scene(view) {
    if (view.phase === "lobby") return waitingRoom(view);
    if (view.phase === "over") return ending(session, view);
    // A player who is still busy finds the offer in the menu, so that the board does not shift under them.
    const idle = view.seat !== null && !view.waiting_on.includes(view.seat);
    return [
      idle && awaySeats(session, view),
      view.game === "password" ? boards.password(view) : boards.getoutofix(view),
    ];
  }

  function body() {
    const { view, gone } = session;
    if (gone) {
      return h(
        "div.felt.waiting",
        {},
        fan([..."_?_"]),
        h("p", {}, t("problem.no_such_table")),
        h("a.button.gold", { href: "#/play" }, t("end.other")),
      );
    }
    if (!view) return h("div.felt.waiting", { "aria-busy": true }, fan([..."___"]));
    return h(
      "div.stack.scene",
      { key: sceneOf(view), class: session.busy && "busy", "data-phase": view.phase, "data-version": view.version },
      scene(view),
    );
  }

  return {
    title: () => {
      const { view } = session;
      if (!view) return t("menu.title");
      return view.phase !== "lobby" && view.moves.length ? `● ${headline(view)}` : t(`game.${view.game}`);
    },
    draw: () => [
      bar(session),
      h("div.connection", { role: "status" }, !session.online && !session.gone && h("p.offline", {}, t("offline"))),
      session.unseated && h("p.callout.unseated", { role: "alert" }, t("problem.no_seat")),
      body(),
    ],
    close: () => {
      clearInterval(ticker);
      session.close();
    },
  };
}
