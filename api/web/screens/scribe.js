import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { ownScope } from "../lib/words.js";
import { heading, houseBadge, languageField } from "../parts/controls.js";
import { ideas } from "../parts/ideas.js";

/** @returns {Page} */
export function scribePage() {
  const { deal, levels, list } = ideas(ownScope);
  return {
    title: () => t("scribe.title"),
    draw: () => [
      heading(t("scribe.title"), t("scribe.lead")),
      h(
        "div.columns",
        {},
        h("div.panel.stack", {}, languageField(deal), levels(), houseBadge()),
        h("div.panel.stack", {}, list()),
      ),
    ],
  };
}
