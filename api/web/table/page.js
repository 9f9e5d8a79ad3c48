// A table's screen: the bar above it, and the lobby, board or ending that its view calls for.

import { afterDrawing, h, redraw, speak } from "../lib/dom.js";
import { listed, t } from "../lib/text.js";
import { languageName } from "../lib/words.js";
import { busyCards, fan } from "../parts/cards.js";
import { button, confirmFirst, iconButton, interfacePicker } from "../parts/controls.js";
import { openHelp } from "../parts/help.js";
import { icon } from "../parts/icons.js";
import { openDialog } from "../parts/overlays.js";
import { HURRY } from "./common.js";
import { ending } from "./ending.js";
import { isBetweenGames, languageOf, sceneOf } from "./facts.js";
import { getoutofixBoard } from "./getoutofix.js";
import { invitation } from "./invite.js";
import { lobby, starter } from "./lobby.js";
import { headline, story } from "./narration.js";
import { noticeBoard, takeovers } from "./notices.js";
import { callByKey } from "./pad.js";
import { passwordBoard } from "./password.js";
import { ruleBadges } from "./rules.js";
import { seatList } from "./seats.js";
import { Session } from "./session.js";

const TICK = 250;

/** @param {View} view @param {View} before */
function hasLaid(view, before) {
  return ["compose", "choose"].some((move) => before.moves.includes(move) && !view.moves.includes(move));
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

/** @param {Session} session @param {View} view */
function confirmLeaving(session, { phase }) {
  const warning = t(phase === "lobby" ? "leave.lobby" : "leave.warning");
  confirmFirst({ title: t("leave.title"), warning, no: t("leave.stay"), yes: t("leave.confirm") }, () =>
    session.leave(),
  );
}

/** @param {Session} session */
function openMenu(session) {
  const draw = (/** @type {View} */ view) => [
    h(
      "div.spaced",
      {},
      interfacePicker(),
      view.seat !== null && button("button.danger", () => confirmLeaving(session, view), {}, t("leave.confirm")),
    ),
    !isBetweenGames(view) && [
      ruleBadges(session, view),
      seatList(session, view),
      takeovers(session, view),
      h("h3", {}, t("menu.watch")),
      invitation(view.table),
    ],
  ];
  openDialog(
    () => t("menu.title"),
    () => session.view && draw(session.view),
  );
}

/** @param {Session} session @param {Child} notices */
function bar(session, notices) {
  const view = session.gone ? null : session.view;
  const facts = view && [
    languageName(languageOf(view, "scribe" in view && view.phase !== "over" ? view.scribe : view.seat)),
    "round" in view && view.phase !== "over" && t("round.number", { round: view.round, rounds: view.rounds }),
    view.seat === null && !isBetweenGames(view) && t("seat.watching"),
  ];
  return h(
    "div.bar",
    {},
    h("a.round", { href: "#/play", "aria-label": t("back"), title: t("back") }, icon("back")),
    h(
      "div.title",
      {},
      h("h1", { tabindex: -1 }, view ? t(`game.${view.game}`) : t("menu.title")),
      h("p.note", {}, facts?.filter(Boolean).join(" · ")),
    ),
    view && [
      iconButton("help", t("help.open"), () => openHelp(view.game)),
      iconButton("people", t("menu.title"), () => openMenu(session)),
    ],
    notices,
  );
}

/** @param {string} id @returns {Page} */
export function tablePage(id) {
  const session = new Session(id, changed);
  const notices = noticeBoard(session);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => callByKey(session, event);
  addEventListener("keydown", onkeydown);
  const newBoards = () => ({ password: passwordBoard(session), getoutofix: getoutofixBoard(session) });
  let boards = newBoards();
  let hurried = false;
  let claimed = -1;

  /** @param {View} view @param {View | null} before */
  function changed(view, before) {
    claimVote(view);
    if (!before) return;
    if (sceneOf(view) !== sceneOf(before)) boards = newBoards();
    if (sceneOf(view) !== sceneOf(before) || hasLaid(view, before))
      afterDrawing(() => scrollTo({ top: 0, behavior: "instant" }));
    narrate(view, before);
    notices.changed(view, before);
  }

  /** A seat has no vote until it asks for one, which it can do only between games. @param {View} view */
  function claimVote(view) {
    if (!isBetweenGames(view) || view.seat === null || view.seats[view.seat].votes || claimed === view.game_number)
      return;
    claimed = view.game_number;
    session.arrange({ votes: true }, `/seats/${view.seat}`);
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
    if (view.phase === "lobby") return [lobby(session, view), starter(session, view)];
    if (view.phase === "over") return [ending(session, view), starter(session, view)];
    return view.game === "password" ? boards.password(view) : boards.getoutofix(view);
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
    if (!view) return busyCards();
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
    draw: () => [bar(session, notices.draw()), body()],
    close: () => {
      clearInterval(ticker);
      removeEventListener("keydown", onkeydown);
      session.close();
    },
  };
}
