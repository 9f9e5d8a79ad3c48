// A link to hand to someone.

import { h, inputOf } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { toast } from "./overlays.js";

/** @param {string} place */
export function pageLink(place) {
  return `${location.origin}${location.pathname}#/${place}`;
}

/** Plain http has no `navigator.clipboard`. @param {string} link @param {Event} event */
async function copy(link, event) {
  const field = inputOf(event).closest(".entry")?.querySelector("input");
  try {
    await navigator.clipboard.writeText(link);
    toast(t("invite.copied"));
  } catch {
    field?.select();
    toast(t(document.execCommand("copy") ? "invite.copied" : "invite.copy_yourself"));
  }
}

/** @param {"copy" | "share"} action @param {(event: Event) => unknown} press */
function square(action, press) {
  const label = t(`invite.${action}`);
  return button("button.quiet.square", press, { "aria-label": label, title: label }, icon(action));
}

/** @param {string} link @param {string} label */
export function linkBox(link, label) {
  const share = () => navigator.share({ title: "Lexicon", url: link }).catch(() => {}); // it rejects when dismissed
  const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
  return h(
    "div.entry.link-box",
    {},
    h("input", { type: "text", readonly: true, value: link, "aria-label": label, onfocus }),
    square("copy", (event) => copy(link, event)),
    "share" in navigator && square("share", share),
  );
}
