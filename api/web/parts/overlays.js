// What lies over a screen: one dialog, and one passing message.

import { afterDrawing, h, redraw } from "../lib/dom.js";
import { touchedTooSoon } from "../lib/steady.js";
import { t } from "../lib/text.js";
import { icon } from "./icons.js";

const TOAST_TIME = 5000;

/** @type {{ title: () => string, draw: () => Child } | null} */
let dialog = null;
let openedAt = 0;
let message = "";
let timer = 0;

const element = () => document.querySelector("dialog");

/** @param {() => string} title @param {() => Child} draw */
export function openDialog(title, draw) {
  dialog = { title, draw };
  openedAt = performance.now();
  afterDrawing(() => element()?.open || element()?.showModal());
}

export function closeDialog() {
  element()?.close();
  dialog = null;
  redraw();
}

/** @param {string} text */
export function toast(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), TOAST_TIME);
  redraw();
}

export function overlays() {
  const onclick = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && !touchedTooSoon(openedAt) && closeDialog();
  const onclose = () => element()?.open || closeDialog();
  const toasts = h("div.toasts", { role: "status" }, message && h("p.toast", { key: message }, message));
  return [
    h(
      "dialog",
      { "aria-labelledby": "dialog-title", onclick, onclose },
      dialog &&
        h(
          "div.sheet",
          { key: openedAt },
          h(
            "div.sheet-head",
            {},
            h("h2", { id: "dialog-title" }, dialog.title()),
            h("button.round", { type: "button", "aria-label": t("close"), onclick: closeDialog }, icon("cross")),
          ),
          dialog.draw(),
          toasts,
        ),
    ),
    !dialog && toasts,
  ];
}
