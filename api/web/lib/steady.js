// A finger aims at what it saw a moment ago. So a control that has just appeared, moved or changed its meaning takes
// no tap until it has settled. This holds for every control on the page, and a keyboard is never held up.
//
// A control's meaning is its label and state, or its `data-meaning`. `data-settle` gives it a time of its own.

const CONTROLS = "button, a, summary, .toggle, .segments label";
const SETTLE = 500; // milliseconds: longer than a double tap
const NUDGE = 10; // pixels that a control may shift and still be under the same finger

/** @typedef {{ meaning: string, until: number }} Known */

/** @type {Map<Element, Known>} */
let known = new Map();
let timer = 0;
let touch = { at: 0, x: 0, y: 0, early: false };

/** @param {Element} control */
function meaningOf(control) {
  const said = control.getAttribute("data-meaning") ?? control.getAttribute("aria-label") ?? control.textContent;
  return [said, control.getAttribute("aria-disabled"), control.getAttribute("aria-pressed")].join();
}

/** @param {Element} control */
function settledAt(control) {
  return performance.now() + Number(control.getAttribute("data-settle") ?? SETTLE);
}

/** Runs a change to the document, and notes which controls it disturbed. @param {() => void} change */
export function steadily(change) {
  const places = new Map([...known.keys()].map((control) => [control, control.getBoundingClientRect()]));
  change();
  const before = known;
  known = new Map();
  // What a dialog hid is new again when it closes.
  for (const control of (document.querySelector(".sheet") ?? document).querySelectorAll(CONTROLS)) {
    const [old, was, is] = [before.get(control), places.get(control), control.getBoundingClientRect()];
    const meaning = meaningOf(control);
    const same = old?.meaning === meaning && was && Math.hypot(was.x - is.x, was.y - is.y) <= NUDGE;
    known.set(control, same ? old : { meaning, until: settledAt(control) });
  }
  mark();
}

/** For when the page scrolls by itself. */
export function disturbAll() {
  for (const [control, state] of known) state.until = settledAt(control);
  mark();
}

function mark() {
  const now = performance.now();
  for (const [control, { until }] of known) control.toggleAttribute("data-settling", until > now);
  const next = Math.min(...[...known.values()].map(({ until }) => until).filter((until) => until > now));
  clearTimeout(timer);
  if (next < Infinity) timer = setTimeout(mark, next - now);
}

/** @param {Element} control */
function isUnderFinger(control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= touch.x && touch.x <= right && top <= touch.y && touch.y <= bottom;
}

/** @param {PointerEvent} event */
function touched({ timeStamp: at, clientX: x, clientY: y }) {
  touch = { at, x, y, early: false };
  touch.early = [...known].some(([control, { until }]) => until > at && isUnderFinger(control));
}

/** @param {MouseEvent} event */
function clicked(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || !event.detail) return;
  // A phone hands a tap that hit nothing to the nearest control, which must not get one meant for its neighbour.
  if ((known.get(control)?.until ?? 0) > touch.at || (touch.early && !isUnderFinger(control))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Whether the last touch came so soon after this time that it was aimed at something else. @param {number} time */
export function touchedTooSoon(time) {
  return touch.at < time + SETTLE;
}

addEventListener("pointerdown", touched, true);
addEventListener("click", clicked, true);
