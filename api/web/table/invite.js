import { h, inputOf } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { toast } from "../parts/overlays.js";

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Plain http has no `navigator.clipboard`. @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    toast(t("invite.copied"));
  } catch {
    /** @type {HTMLInputElement | null} */ (document.querySelector("#link"))?.select();
    toast(t(document.execCommand("copy") ? "invite.copied" : "invite.copy_yourself"));
  }
}

/** The link holds the table's id and nothing else: whoever has it can join or watch. @param {string} table */
export function invitation(table) {
  const link = `${location.origin}${location.pathname}#/table/${table}`;
  const share = () => navigator.share({ title: "Lexicon", url: link }).catch(() => {}); // it rejects when dismissed
  const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
  return h(
    "div.stack.invitation",
    {},
    THIS_COMPUTER.test(location.hostname) &&
      h("p.callout", {}, t("invite.local"), " ", h("code", {}, "lexicon serve --host 0.0.0.0")),
    h("img.qr", { src: `v1/qr-code?link=${encodeURIComponent(link)}`, alt: t("invite.qr"), width: 200, height: 200 }),
    h(
      "div.entry",
      {},
      h("input", { id: "link", type: "text", readonly: true, value: link, "aria-label": t("invite.link"), onfocus }),
      square("copy", () => copy(link)),
      "share" in navigator && square("share", share),
    ),
  );
}

/** @param {"copy" | "share"} action @param {() => unknown} press */
function square(action, press) {
  const label = t(`invite.${action}`);
  return button("button.quiet.square", press, { "aria-label": label, title: label }, icon(action));
}
