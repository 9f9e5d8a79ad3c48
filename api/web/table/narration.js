// A game in words: what happened, and what happens now.

import { listed, t } from "../lib/text.js";
import { cardName } from "../parts/cards.js";

/** @param {View} view @param {number | null} seat */
export function nameOf(view, seat) {
  return seat === null ? "" : view.seats[seat].name;
}

/** @param {Face[]} faces */
export function announced(faces) {
  const marked = faces.filter(({ card, letter }) => card !== letter);
  return [...new Set(marked.map(({ card, letter }) => t("event.announce", { card, letter })))];
}

/** @param {PasswordView} view @param {PasswordEvent} event */
function passwordEvent(view, event) {
  const name = nameOf(view, event.seat);
  switch (event.type) {
    case "composed":
      return t("event.composed", { name, count: event.length });
    case "last_card":
    case "penalty":
      return [t(`event.${event.type}`, { name, card: event.turned[0].card }), ...announced(event.turned)].join(" ");
    case "call": {
      const values = { name, letter: event.letter, target: nameOf(view, event.target), count: event.turned.length };
      return [t(values.count ? "event.hit" : "event.miss", values), ...announced(event.turned)].join(" ");
    }
    case "out":
      return t(`event.out.${event.cause}`, { name });
    default:
      return "";
  }
}

/** @param {GetoutofixView} view @param {RoundResult} result */
export function roundStory(view, { guessed_by: finder, scribe, points }) {
  const found = finder === null ? t("round.unguessed") : t("round.guessed", { name: nameOf(view, finder) });
  const name = nameOf(view, scribe);
  return `${found} ${points ? t("round.points", { name, count: points }) : t("round.no_points", { name })}`;
}

/** @param {GetoutofixView} view @param {GetoutofixEvent} event */
function getoutofixEvent(view, event) {
  const name = nameOf(view, event.seat);
  switch (event.type) {
    case "chosen":
    case "pass":
    case "all_turned":
    case "cover":
      return t(`event.${event.type}`, { name });
    case "turn":
      return t("event.turn", { name, card: cardName({ card: event.card, letter: event.letter ?? event.card }) });
    case "guess":
      // Only a word under appeal keeps its right guess in the history.
      if (view.vote && event.word === view.row.join("")) return t("event.right", { name, word: event.word });
      return event.word ? t("event.guess", { name, word: event.word }) : t("event.hidden_guess", { name });
    case "buy": {
      const card = cardName({ card: event.card, letter: event.letter ?? event.card });
      return t(event.kind === "uncover" ? "event.uncover" : "event.buy", { name, place: event.position + 1, card });
    }
    case "round_over":
      return `${t("round.word", { word: event.word })} ${roundStory(view, event)}`;
    default:
      return "";
  }
}

/** The oldest first. @param {GameView} view */
export function story(view) {
  const line = (/** @type {{ number: number, type: string }} */ { number, type }, text = "") => ({
    number,
    type,
    text,
  });
  const lines =
    view.game === "password"
      ? view.history.map((event) => line(event, passwordEvent(view, event)))
      : view.history.map((event) => line(event, getoutofixEvent(view, event)));
  return lines.filter(({ text }) => text);
}

/** @param {GameView} view */
function waiting(view) {
  const names = view.waiting_on.map((seat) => nameOf(view, seat));
  return names.length > 2 ? t("now.waiting_many") : t("now.waiting", { names: listed(names) });
}

/** @param {PasswordView} view */
function passwordNow(view) {
  if (view.seat !== null && view.seats[view.seat].out) return t("now.out");
  if (view.phase === "composing") return view.moves.includes("compose") ? t("now.compose") : waiting(view);
  const values = { name: nameOf(view, view.turn), target: nameOf(view, view.target) };
  if (view.turn === view.seat) return t("now.call", values);
  return t(view.target === view.seat ? "now.calling_you" : "now.calling", values);
}

/** @param {GetoutofixView} view */
function getoutofixNow(view) {
  const may = (/** @type {string} */ move) => view.moves.includes(move);
  const name = nameOf(view, view.scribe);
  if (view.phase === "choosing") return may("choose") ? t("now.choose") : t("now.choosing", { name });
  if (may("cover")) return t(view.phase === "covering" ? "now.cover_last" : "now.cover");
  if (view.phase === "covering") return t("now.covering", { name });
  if (may("buy")) return t(may("guess") ? "now.guess_or_buy" : "now.buy");
  if (may("turn")) return t("now.turn");
  if (may("guess")) return t("now.guess");
  return view.seat === null || view.seat === view.scribe ? t("now.guessers") : waiting(view);
}

/** @param {GameView} view */
export function headline(view) {
  if (view.vote) return view.moves.includes("vote") ? t("now.vote") : t("now.voting");
  if (view.phase !== "over") return view.game === "password" ? passwordNow(view) : getoutofixNow(view);
  const names = listed(view.winners.map((seat) => nameOf(view, seat)));
  if (view.winners.length === 0) return t("end.nobody");
  if (view.winners.length > 1) return t("end.tie", { names });
  return view.winners[0] === view.seat ? t("end.you") : t("end.winner", { name: names });
}
