// Password: the letters to call. They stay in one place for the whole game.

import { classes, h } from "../lib/dom.js";
import { ALPHABET } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { languageFacts } from "../lib/words.js";
import { arrowKeys } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { languageOf } from "./facts.js";
import { nameOf } from "./narration.js";

/** The letters that turned a card of this seat's word. @param {PasswordView} view @param {number} seat */
export function hits(view, seat) {
  return view.history.flatMap((event) =>
    event.type === "call" && event.target === seat && event.turned.length ? [event.letter] : [],
  );
}

/** @param {PasswordView} view @param {string} letter */
function mayCall(view, letter) {
  return view.moves.includes("call") && view.callable.includes(letter);
}

/** @param {Session} session @param {PasswordView} view @param {number} target whose word this player is to guess */
export function pad(session, view, target) {
  const { called } = view.seats[target];
  const found = hits(view, target);
  const mine = view.moves.includes("call");
  // The view's vowels and pairs are those of the word being guessed now, which may be in another language.
  const facts = languageFacts(languageOf(view, target));
  const { vowels, pairs } = mine || !facts ? view : { ...facts, pairs: session.house?.pairs ?? facts.pairs };
  const key = (/** @type {string} */ letter) => {
    const moot = mine && !mayCall(view, letter) ? "moot" : null;
    const result = !called.includes(letter) ? moot : found.includes(letter) ? "hit" : "miss";
    return button(
      "key",
      () => session.move({ move: "call", letter }),
      {
        off: !mayCall(view, letter),
        class: result ?? (vowels.includes(letter) && "vowel"),
        "aria-label": result && t(`call.${result}`, { letter }),
        "data-meaning": target,
      },
      letter,
    );
  };
  const label = t("call.against", { name: nameOf(view, target) });
  return h(
    "div.panel.dock.keyboard",
    { class: classes({ mine }) },
    h(
      "p.note",
      {},
      h("span.dot"),
      t("call.vowels"),
      pairs.length > 0 && ` ${t("call.pairs", { pairs: pairs.join(", ") })}`,
    ),
    h("div.keys", { role: "group", "aria-label": label, translate: "no", onkeydown: arrowKeys }, ALPHABET.map(key)),
  );
}

/** A letter key calls that letter, wherever the focus is. @param {Session} session @param {KeyboardEvent} event */
export function callByKey(session, event) {
  const { view } = session;
  const letter = event.key?.toUpperCase();
  const elsewhere = document.querySelector("dialog[open], input:focus, select:focus");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat || !ALPHABET.includes(letter)) return;
  if (view?.phase !== "guessing" || !mayCall(view, letter)) return;
  event.preventDefault();
  session.move({ move: "call", letter });
}
