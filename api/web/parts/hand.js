// The cards that a player holds. The judge and the word finder share them, so the two agree.

import { MOST_BLANKS, readHand } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { work } from "../lib/work.js";
import { field, wordInput } from "./controls.js";

const held = () => work("hand", { typed: "" });

/** @param {number} most cards @param {() => void} changed */
export function handField(most, changed) {
  const type = (/** @type {string} */ typed) => {
    held().typed = typed;
    changed();
  };
  const props = { autocapitalize: "characters", "aria-describedby": "hand-tip" };
  return {
    /** Null if what is typed is no hand. */
    cards: () => readHand(held().typed, most),
    fault: () => t("hand.malformed", { cards: most, blanks: MOST_BLANKS }),
    draw: () => field(t("hand.cards"), wordInput("cards", held().typed, type, props)),
  };
}
