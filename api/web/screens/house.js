import { deckEditor } from "../house/deck.js";
import { clashes, listEditor } from "../house/lists.js";
import { report } from "../house/saving.js";
import { sharing } from "../house/sharing.js";
import { afterDrawing, h } from "../lib/dom.js";
import { houseRules } from "../lib/store.js";
import { t } from "../lib/text.js";
import * as ui from "../parts/controls.js";

/** @param {"family" | "compounds" | "dictionary"} name */
function houseSwitch(name) {
  const change = (/** @type {boolean} */ on) => report(houseRules.set({ [name]: on }));
  return h(
    "div",
    {},
    ui.toggle(t(`house.${name}`), houseRules.get()[name], change),
    h("p.note", {}, t(`house.${name}_tip`)),
  );
}

/** @returns {Page} */
export function housePage() {
  const [allow, deny, pairs] = /** @type {const} */ (["allow", "deny", "pairs"]).map(listEditor);
  const decks = deckEditor();
  const shares = sharing();
  const [, , part, code] = location.hash.split("/");
  // After the frame's own scroll to the top.
  afterDrawing(() =>
    afterDrawing(() => {
      if (part === "cards") document.getElementById("cards")?.scrollIntoView({ behavior: "instant" });
      if (part === "shared") shares.receiveLink(code ?? "");
    }),
  );
  return {
    title: () => t("house.title"),
    draw: () => [
      ui.heading(t("house.title"), t("house.lead")),
      h(
        "div.columns.even",
        {},
        h(
          "div.stack",
          {},
          h(
            "section.panel.stack",
            {},
            h("h2", {}, t("house.words")),
            ui.languageField(),
            allow(),
            deny(),
            clashes(),
            pairs(),
          ),
          h("section.panel.stack", {}, houseSwitch("family"), houseSwitch("compounds"), houseSwitch("dictionary")),
        ),
        h("div.stack", {}, decks(), shares.draw()),
      ),
    ],
  };
}
