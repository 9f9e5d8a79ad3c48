// Getoutofix: ten places in which a player moves the turned letters about. Only this browser sees the order.

import { classes, h, speak } from "../lib/dom.js";
import { range, shuffled, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { arrowKeys, card, cardName } from "../parts/cards.js";
import { button } from "../parts/controls.js";

const DRAG_FROM = 8; // pixels

/** @param {GetoutofixView} view @param {number} index @returns {Face | null} */
export function spreadFace({ spread, announcements }, index) {
  if (spread[index] === "down") return null;
  return announcements.find((said) => said.index === index) ?? { card: spread[index], letter: spread[index] };
}

export class Rack {
  #session;
  /** @type {number | null} */
  #held = null;
  /** @type {{ from: number, x: number, by: number } | null} */
  #drag = null;
  #dropped = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Each place holds a card's index in the spread. @returns {(number | null)[]} */
  get #places() {
    return this.#session.work("rack", { places: Array(TEN).fill(null) }).places;
  }

  /** New letters take the first free places, and a bought one goes to its own. @param {GetoutofixView} view */
  #follow({ spread, placed }) {
    spread.forEach((shown, index) => {
      const isLetter = shown.length === 1 || shown === "covered";
      if (isLetter && !this.#places.includes(index)) this.#places[this.#places.indexOf(null)] = index;
    });
    placed.forEach((index, place) => {
      if (index !== null) this.#exchange(place, this.#places.indexOf(index));
    });
    if (this.#held !== null && placed[this.#held] !== null) this.#held = null;
  }

  /** @param {number} one @param {number} other */
  #exchange(one, other) {
    [this.#places[one], this.#places[other]] = [this.#places[other], this.#places[one]];
  }

  /** @param {GetoutofixView} view */
  #faces(view) {
    this.#follow(view);
    return this.#places.map((index) => (index === null ? null : spreadFace(view, index)));
  }

  /** @param {GetoutofixView} view */
  #say(view) {
    speak(
      this.#faces(view)
        .map((face) => (face ? cardName(face) : t("rack.empty")))
        .join(", "),
    );
  }

  /** The row as a guess, if all ten letters show. @param {GetoutofixView} view */
  word(view) {
    const cards = this.#faces(view).map((face) => face?.card);
    return cards.every((each) => each?.length === 1) ? cards.join("").toLowerCase() : "";
  }

  /** @param {GetoutofixView} view */
  shuffle(view) {
    const free = range(0, TEN - 1).filter((place) => view.placed[place] === null && this.#places[place] !== null);
    const cards = shuffled(free.map((place) => this.#places[place]));
    free.forEach((place, at) => {
      this.#places[place] = cards[at];
    });
    this.#held = null;
    this.#say(view);
  }

  /** @param {GetoutofixView} view @param {number} place @param {MouseEvent} event */
  #tap(view, place, event) {
    if (this.#dropped && event.detail > 0) return; // the click that ends a drag
    if (this.#held === null) {
      this.#held = this.#places[place] === null ? null : place;
      return;
    }
    this.#exchange(this.#held, place);
    this.#held = null;
    this.#say(view);
  }

  /** @param {GetoutofixView} view @param {number} place */
  #dragging(view, place) {
    const element = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.currentTarget);
    return {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        this.#dropped = false;
        if (this.#places[place] === null || event.button) return;
        this.#drag = { from: place, x: event.clientX, by: 0 };
        element(event).setPointerCapture(event.pointerId);
      },
      onpointermove: (/** @type {PointerEvent} */ event) => {
        if (this.#drag) this.#drag.by = event.clientX - this.#drag.x;
      },
      onpointerup: (/** @type {PointerEvent} */ event) => {
        const by = this.#drag?.by ?? 0;
        const to = place + Math.round((by * TEN) / (element(event).parentElement?.clientWidth ?? 1));
        this.#drag = null;
        this.#dropped = Math.abs(by) > DRAG_FROM && to !== place;
        if (!this.#dropped || view.placed[to] !== null) return;
        this.#exchange(place, to);
        this.#held = null;
      },
      onpointercancel: () => {
        this.#drag = null;
      },
    };
  }

  /** @param {GetoutofixView} view */
  draw(view) {
    const spot = (/** @type {Face | null} */ face, /** @type {number} */ place) => {
      const fixed = view.placed[place] !== null;
      const by = this.#drag?.from === place ? this.#drag.by : 0;
      const label = t(fixed ? "rack.fixed" : "rack.place", {
        place: place + 1,
        card: face ? cardName(face) : t("rack.empty"),
      });
      return button(
        "pick",
        (event) => this.#tap(view, place, event),
        {
          off: fixed,
          class: classes({ fixed, dragged: by }),
          vars: { by: `${by}px` },
          "aria-label": label,
          "data-settle": 0, // moving letters about costs nothing, and must be quick
          "aria-pressed": fixed ? null : this.#held === place,
          ...(fixed ? {} : this.#dragging(view, place)),
        },
        face
          ? card(face, { key: `${this.#places[place]} ${face.card} ${fixed}`, class: fixed ? "dealt" : "arriving" })
          : h("span.slot"),
      );
    };
    return h(
      "div.row.rack",
      { role: "group", "aria-label": t("rack.title"), translate: "no", vars: { count: TEN }, onkeydown: arrowKeys },
      this.#faces(view).map(spot),
    );
  }
}
