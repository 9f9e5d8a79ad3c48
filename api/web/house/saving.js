import { t } from "../lib/text.js";
import { toast } from "../parts/overlays.js";

/** Tells whether the browser kept a change to the house rules. @param {boolean} kept */
export function report(kept) {
  toast(t(kept ? "house.saved" : "house.unsaved"));
}
