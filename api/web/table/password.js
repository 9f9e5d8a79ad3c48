import { classes, h } from "../lib/dom.js";
import { ALPHABET } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { arrowKeys, cardRow } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { history, peeker, player, status } from "./common.js";
import { composer } from "./composing.js";
import { announced, nameOf } from "./narration.js";

/** From the player's left neighbour round to the player, so that the word to guess is on top. @param {PasswordView} view */
function seatOrder({ seats, seat }) {
  return seats.map((_, at) => (at + (seat ?? -1) + 1) % seats.length);
}

/** Whose word this player is to guess. @param {PasswordView} view */
function ownTarget(view) {
  return seatOrder(view).find((seat) => !view.seats[seat].out) ?? 0;
}

/** The letters that turned a card of this seat's word. @param {PasswordView} view @param {number} seat */
function hits(view, seat) {
  return view.history.flatMap((event) =>
    event.type === "call" && event.target === seat && event.turned.length ? [event.letter] : [],
  );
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
    const said = announced(shown.filter((face) => face !== null));
    const look = (/** @type {number} */ at) => ({ ghost: own && peek.open ? view.laid[at]?.letter : "" });
    return h(
      "li.word",
      {
        key: seat,
        class: classes({
          out,
          target: seat === view.target,
          aside: !own && view.phase === "guessing" && seat !== ownTarget(view),
        }),
      },
      h(
        "div.word-head",
        {},
        player(view, seat),
        seatState(view, seat),
        own && composed && !out && peek.control(false),
        !out && calledLetters(view, seat),
      ),
      composed && cardRow(shown, look),
      own && peek.open && h("span.unseen", { lang: view.language }, view.word),
      said.length > 0 && h("span.said", {}, icon("say"), said.join(" ")),
    );
  }

  /** @param {PasswordView} view */
  function keyboard(view) {
    const target = ownTarget(view);
    const { called } = view.seats[target];
    const found = hits(view, target);
    const mine = view.moves.includes("call");
    const key = (/** @type {string} */ letter) => {
      const result = !called.includes(letter) ? null : found.includes(letter) ? "hit" : "miss";
      return button(
        "key",
        () => session.move({ move: "call", letter }),
        {
          off: !mine || result !== null,
          class: result ?? (view.vowels.includes(letter) && "vowel"),
          "aria-label": result && t(`call.${result}`, { letter }),
        },
        letter,
      );
    };
    const label = t("call.against", { name: nameOf(view, target) });
    return h(
      "div.panel.dock.keyboard",
      { class: classes({ mine }) },
      h("div.keys", { role: "group", "aria-label": label, translate: "no", onkeydown: arrowKeys }, ALPHABET.map(key)),
      h(
        "p.note",
        {},
        h("span.dot"),
        t("call.vowels"),
        view.pairs.length > 0 && ` ${t("call.pairs", { pairs: view.pairs.join(", ") })}`,
      ),
    );
  }

  /** A letter key calls that letter. @param {PasswordView} view @param {KeyboardEvent} event */
  function typed(view, event) {
    const letter = event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !ALPHABET.includes(letter)) return null;
    if (view.target === null || !view.moves.includes("call") || view.seats[view.target].called.includes(letter))
      return null;
    event.preventDefault();
    return session.move({ move: "call", letter });
  }

  /** @param {PasswordView} view */
  return (view) => {
    const composing = view.moves.includes("compose");
    const playing = view.seat !== null && !view.seats[view.seat].out;
    const sitter = (/** @type {number} */ seat) => h("li", {}, player(view, seat), seatState(view, seat));
    return h(
      "div.game",
      { tabindex: -1, onkeydown: (/** @type {KeyboardEvent} */ event) => typed(view, event) },
      h(
        "div.board",
        {},
        status(session, view, composing ? t("compose.tip") : ""),
        composing && compose(view),
        !composing &&
          h(
            "ul.felt.words",
            { class: classes({ many: view.seats.length > 3 }) },
            seatOrder(view).map((seat) => word(view, seat)),
          ),
        view.phase === "guessing" && playing && keyboard(view),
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
