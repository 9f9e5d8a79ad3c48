import { h } from "../lib/dom.js";

const STAR = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z";
const RING = "M12 3a9 9 0 100 18 9 9 0 000-18z";
const EYE = "M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 13v2M15 13v2",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-2.5-3-6a6 6 0 0112 0c0 3.5-3 4-3 6z",
  cards: "M11 4h8a1 1 0 011 1v12a1 1 0 01-1 1h-8a1 1 0 01-1-1V5a1 1 0 011-1zM6.5 7L3 8l3.5 13 5-1",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: `${RING}M12 7v5l3 2`,
  copy: "M10 9h9a1 1 0 011 1v9a1 1 0 01-1 1h-9a1 1 0 01-1-1v-9a1 1 0 011-1zM5 15H4V4h11v1",
  cross: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 3v12M8 11l4 4 4-4M5 14v6h14v-6",
  eye: EYE,
  eyeShut: `${EYE}M4 20L20 4`,
  folder: "M3 6h6l2 2.5h10V19H3z",
  forward: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.1`,
  hand: "M8 13V5.5a1.5 1.5 0 013 0V11V4a1.5 1.5 0 013 0v7V5.5a1.5 1.5 0 013 0V12V9a1.5 1.5 0 013 0v6a6 6 0 01-6 6h-1.5a6 6 0 01-5-3L4 13a1.5 1.5 0 012.5-1.5z",
  heart: "M12 20S3.5 15 3.5 9A4.5 4.5 0 0112 7a4.5 4.5 0 018.5 2c0 6-8.5 11-8.5 11z",
  house: "M3 11l9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  judge: `${RING}M8 12.3l2.8 2.8L16 9.5`,
  next: "M9 5l7 7-7 7",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 6 0 0113 0M16 4.3a3.5 3.5 0 010 6.4M18 14.5c2.2 1 3.5 3 3.5 5.5",
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  quill: "M4 21L15 9M7.5 17C7 9 12 3.5 21 3c0 8-5 14-13.5 14z",
  say: "M5 4h14a2 2 0 012 2v8a2 2 0 01-2 2h-7l-5 4v-4H5a2 2 0 01-2-2V6a2 2 0 012-2z",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

export function star(state = "") {
  return h("svg.star", { class: state, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: STAR }));
}

export function firecracker() {
  return h(
    "svg.firecracker",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path.fuse", { d: "M13.5 10c1.5-1.5 1-3.5 4-4.5" }),
    h("path.stick", { d: "M10.5 7.5l5.5 5.5-8.5 9L2 16.5z" }),
    h("path.bands", { d: "M8.3 9.9l5.4 5.4M4.4 14l5.4 5.4" }),
    h("path.spark", { d: "M19 .5l1 2.7 2.9-.7-1.7 2.4 2 2.1-2.9-.2-.7 2.8-1.1-2.7-2.8.3 1.9-2.2L16 2.7l2.5.4z" }),
  );
}
