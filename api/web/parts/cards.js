// Cards. One that lies face down has no face in the document, and turns over when it is given one.

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { firecracker, star } from "./icons.js";

/** @typedef {{ class?: string, key?: string | number, at?: number, ghost?: string }} Look */

/**
 * `face.card` is a letter, `star`, `firecracker` or `covered`. A `ghost` letter shows through the back.
 * @param {Face | null} face @param {Look} look
 */
export function card(face, { at = 0, ghost, key, class: name = "" } = {}) {
  const kind = !face ? "down" : face.card.length > 1 ? `is-${face.card}` : "";
  return h(
    "span.card",
    { key, class: `${kind} ${name}`.trim(), vars: { at }, "aria-hidden": true },
    h(
      "span.sides",
      {},
      h("span.back", {}, ghost && h("span.ghost", {}, ghost)),
      h("span.face", {}, face && picture(face)),
    ),
  );
}

/** @param {Face} face */
function picture({ card: shown, letter }) {
  if (shown === "star") return star();
  if (shown.length > 1) return firecracker();
  return [h("span.letter", { "data-corner": shown }, shown), letter !== shown && h("span.mark", {}, letter)];
}

/** @param {string} letter @returns {Face} */
export function plain(letter) {
  return { card: letter, letter };
}

/** A card in words. @param {Face | null} face */
export function cardName(face) {
  if (!face) return t("card.down");
  if (face.card === "star" || face.card === "firecracker" || face.card === "covered") return t(`card.${face.card}`);
  return face.card === face.letter ? face.card : t("card.as", { card: face.card, letter: face.letter });
}

/** @param {(Face | null)[]} faces @param {(at: number) => Look} look */
export function cardRow(faces, look = () => ({}), props = {}) {
  const hidden = faces.every((face) => !face);
  const label = hidden ? t("cards.down", { count: faces.length }) : faces.map(cardName).join(", ");
  return h(
    "span.row",
    { role: "img", "aria-label": label, translate: "no", vars: { count: faces.length }, ...props },
    faces.map((face, at) => card(face, { at, ...look(at) })),
  );
}

/** A row that is dealt face down and turns over, card by card. @param {Face[]} faces */
export function dealtRow(faces) {
  return cardRow(faces, () => ({ class: "dealt" }));
}

/** Stands in for an answer that is on its way. */
export function busyCards(label = "") {
  return h("div.felt.waiting", { "aria-busy": true }, fan([..."___"]), label && h("p", {}, label));
}

/** Cards fanned out, as an ornament. An underscore lies face down. @param {string[]} cards */
export function fan(cards) {
  return h(
    "span.fan",
    { "aria-hidden": true, translate: "no", vars: { count: cards.length } },
    cards.map((each, at) => card(each === "_" ? null : plain(each), { at })),
  );
}

/** Lets the arrow keys move among the buttons of a group. @param {KeyboardEvent} event */
export function arrowKeys(event) {
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const across = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
}
