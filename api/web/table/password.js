import { classes, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { languageName, wordIn } from "../lib/words.js";
import { cardRow } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { ballot } from "./appeals.js";
import { history, peeker, player, status } from "./common.js";
import { composer } from "./composing.js";
import { isMixed, languageOf } from "./facts.js";
import { hits, pad } from "./pad.js";

/** From the player's left neighbour round to the player, so that the word to guess is on top. @param {PasswordView} view */
function seatOrder({ seats, seat }) {
  return seats.map((_, at) => (at + (seat ?? -1) + 1) % seats.length);
}

/** Whose word this player is to guess. @param {PasswordView} view */
function ownTarget(view) {
  return seatOrder(view).find((seat) => !view.seats[seat].out) ?? 0;
}

/** @param {PasswordView} view @param {number} seat */
function calledLetters(view, seat) {
  const found = hits(view, seat);
  const called = [...view.seats[seat].called];
  const label = t("call.called", { letters: called.join(", ") });
  const letters = called.map((letter) => h(found.includes(letter) ? "b" : "s", {}, letter));
  return (
    called.length > 0 && h("span.called", { role: "img", "aria-label": label, title: label, translate: "no" }, letters)
  );
}

/** @param {PasswordView} view @param {number} seat */
function seatState({ seats, turn, phase }, seat) {
  if (seats[seat].out) return h("span.tag", {}, t("seat.out"));
  if (seat === turn) return h("span.tag.lit", {}, t("seat.turn"));
  if (phase !== "composing") return null;
  return seats[seat].composed
    ? h("span.tag.done", {}, icon("check"), t("seat.ready"))
    : h("span.tag", {}, t("seat.thinking"));
}

/** @param {Session} session */
export function passwordBoard(session) {
  const compose = composer(session);
  const peek = peeker();

  /** @param {PasswordView} view @param {number} seat */
  function word(view, seat) {
    const { shown, out, composed } = view.seats[seat];
    const own = seat === view.seat;
    const aside = !own && view.phase === "guessing" && seat !== ownTarget(view);
    const look = (/** @type {number} */ at) => ({ ghost: own && peek.open ? view.laid[at]?.letter : "" });
    return h(
      "li.word",
      {
        key: seat,
        class: classes({
          out,
          target: seat === view.target,
          aside,
          own,
        }),
      },
      h(
        "div.word-head",
        {},
        player(view, seat),
        isMixed(view) && h("span.tag.language", {}, languageName(languageOf(view, seat))),
        seatState(view, seat),
        own && composed && !out && peek.control(false),
        !out && calledLetters(view, seat),
      ),
      composed && cardRow(shown, look),
      own && peek.open && h("span.unseen", wordIn(languageOf(view, seat)), view.word),
    );
  }

  /** What a player who is out has in place of the letters. @param {PasswordView} view */
  function sidelined(view) {
    return h(
      "div.panel.dock.sidelined",
      {},
      h("p", {}, t("out.tip")),
      view.can_skip &&
        button("button.primary", () => session.order("skip"), { off: session.busy }, icon("forward"), t("out.skip")),
    );
  }

  /** @param {PasswordView} view */
  function words(view) {
    const out = view.seat !== null && view.seats[view.seat].out;
    const props = { class: classes({ many: view.seats.length > 3 }), tabindex: 0, "aria-label": t("lobby.players") };
    return [
      h(
        "ul.felt.words",
        props,
        seatOrder(view).map((seat) => word(view, seat)),
      ),
      out ? sidelined(view) : view.phase === "guessing" && view.seat !== null && pad(session, view, ownTarget(view)),
    ];
  }

  /** @param {PasswordView} view */
  return (view) => {
    const composing = view.moves.includes("compose");
    const sitter = (/** @type {number} */ seat) => h("li", {}, player(view, seat), seatState(view, seat));
    return h(
      "div.game",
      {},
      h(
        "div.board",
        { class: classes({ staged: !composing }) },
        status(session, view, composing ? t("compose.tip") : ""),
        composing && compose(view),
        view.vote && ballot(session, view, view.vote),
        !composing && !view.vote && words(view),
      ),
      h(
        "div.side",
        {},
        composing && h("ul.panel.roster", { "aria-label": t("lobby.players") }, seatOrder(view).map(sitter)),
        history(view),
      ),
    );
  };
}
