import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { fan } from "./cards.js";
import { openDialog } from "./overlays.js";

const STEPS = /** @type {const} */ ([1, 2, 3, 4, 5]);
const ARTWORK = { password: [..."_A__E"], getoutofix: ["star", "_", "X", "_", "firecracker"] };

/** @param {Game} game */
export function artwork(game) {
  return h("div.felt.artwork", { class: game }, fan(ARTWORK[game]));
}

/** @param {Game} game */
export function openHelp(game) {
  openDialog(
    () => t("help.title", { game: t(`game.${game}`) }),
    () => [
      artwork(game),
      h(
        "ol.steps",
        {},
        STEPS.map((step) => h("li", {}, t(`help.${game}.${step}`))),
      ),
      h("p.callout", {}, h("b", {}, t("option.appeals")), " ", t("option.appeals_tip")),
    ],
  );
}
