// Ten-letter words for the scribe. Each lies face down until it is tapped, as others may be looking.

import { bringIntoView, h } from "../lib/dom.js";
import { inquiry } from "../lib/inquiry.js";
import { facesOf, range, TEN } from "../lib/letters.js";
import { settings } from "../lib/store.js";
import { t } from "../lib/text.js";
import { languageName, scribeWords, wordIn } from "../lib/words.js";
import { cardRow } from "./cards.js";
import * as ui from "./controls.js";
import { icon } from "./icons.js";
import { meaning } from "./meaning.js";

const COUNT = 3;

/**
 * @param {() => Scope} scope @param {{ seed: number }} kept work that holds the deal, so a reload shows the same words
 * @param {(word: string) => unknown} [use]
 */
export function ideas(scope, kept, use) {
  const dealing = inquiry((/** @type {{ scope: Scope, level: Level, seed: number }} */ { scope, level, seed }) =>
    scribeWords(scope, { level, seed, count: COUNT }),
  );
  let open = "";

  function deal() {
    kept.seed = 1 + Math.floor(Math.random() * 2 ** 30);
    open = "";
  }

  function levels() {
    const choose = (/** @type {Level} */ level) => settings.set({ level });
    return ui.segments("level", t("scribe.level"), settings.get().level, ui.levelOptions(), choose);
  }

  /** @param {string} word @param {number} at */
  function idea(word, at) {
    const up = word === open;
    const turn = () => {
      open = up ? "" : word;
      bringIntoView("idea");
    };
    const faces = facesOf(word).map((face) => (up ? face : null));
    const label = up ? word : t("scribe.reveal", { number: at + 1 });
    return h(
      "li.idea",
      { key: word },
      ui.button(
        "felt",
        turn,
        { "aria-expanded": up, "aria-label": label },
        cardRow(faces, () => ({ class: "arriving" })),
      ),
      up &&
        h(
          "div.stack",
          { id: "idea" },
          h("p.spelling", wordIn(scope().language), word),
          use && ui.button("button.primary", () => use(word), {}, t("scribe.use")),
          meaning(scope(), word, 1),
        ),
    );
  }

  /** Empty places of the size of a row, so that nothing moves when the words come. */
  function emptyRow() {
    const slots = range(1, TEN).map(() => h("span.slot"));
    return h("li.idea", {}, h("div.felt", {}, h("span.row", { vars: { count: TEN } }, slots)));
  }

  function list() {
    const { answer, fault } = dealing.about({ scope: scope(), level: settings.get().level, seed: kept.seed });
    const none = answer?.words.length === 0;
    return [
      h("p.note", {}, none ? t("scribe.none", { language: languageName(scope().language) }) : t("scribe.tap")),
      !fault &&
        h("ul.ideas", { "aria-busy": !answer }, answer ? answer.words.map(idea) : range(1, COUNT).map(emptyRow)),
      ui.fault(fault),
      ui.button("button", deal, {}, icon("shuffle"), t("scribe.others")),
    ];
  }

  if (!kept.seed) deal();
  return { levels, list };
}
