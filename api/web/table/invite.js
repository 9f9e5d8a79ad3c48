import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { linkBox, pageLink } from "../parts/link.js";

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The link holds the table's id and nothing else: whoever has it can join or watch. @param {string} table */
export function invitation(table) {
  const link = pageLink(`table/${table}`);
  return h(
    "div.stack.invitation",
    {},
    h("img.qr", { src: `v1/qr-code?link=${encodeURIComponent(link)}`, alt: t("invite.qr"), width: 200, height: 200 }),
    linkBox(link, t("invite.link")),
    THIS_COMPUTER.test(location.hostname) &&
      h("p.callout", {}, t("invite.local"), " ", h("code", {}, "lexicon serve --host 0.0.0.0")),
  );
}
