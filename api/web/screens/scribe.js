import { h } from "../lib/dom.js";
import { ownScope } from "../lib/house.js";
import { t } from "../lib/text.js";
import { work } from "../lib/work.js";
import { fewWords, heading, houseBadge, languageField } from "../parts/controls.js";
import { ideas } from "../parts/ideas.js";

/** @returns {Page} */
export function scribePage() {
  const { levels, list } = ideas(ownScope, work("scribe", { seed: 0 }));
  return {
    title: () => t("scribe.title"),
    draw: () => [
      heading(t("scribe.title"), t("scribe.lead")),
      h(
        "div.columns",
        {},
        h("div.panel.stack", {}, languageField(), levels(), fewWords(), houseBadge()),
        h("div.panel.stack", {}, list()),
      ),
    ],
  };
}
