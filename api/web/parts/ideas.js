// Ten-letter words for the scribe. Each lies face down until it is tapped, as others may be looking.

import { explain, latestOnly } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { facesOf } from "../lib/letters.js";
import { settings } from "../lib/store.js";
import { t } from "../lib/text.js";
import { scribeWords } from "../lib/words.js";
import { cardRow } from "./cards.js";
import * as ui from "./controls.js";
import { icon } from "./icons.js";
import { meaning } from "./meaning.js";

const COUNT = 3;

/** @param {() => Scope} scope @param {(word: string) => unknown} [use] */
export function ideas(scope, use) {
  const begin = latestOnly();
  /** @type {string[] | null} */
  let words = null;
  let open = "";
  let fault = "";

  async function deal() {
    const isLatest = begin();
    open = "";
    fault = "";
    try {
      const drawn = await scribeWords(scope(), settings.get().level, COUNT);
      if (isLatest()) words = drawn.words;
    } catch (error) {
      if (!isLatest()) return;
      words = null;
      fault = explain(error);
    }
    redraw();
  }

  function levels() {
    return ui.segments("level", t("scribe.level"), settings.get().level, ui.levelOptions(), (level) => {
      settings.set({ level });
      return deal();
    });
  }

  /** @param {string} word @param {number} at */
  function idea(word, at) {
    const up = word === open;
    const turn = () => {
      open = up ? "" : word;
    };
    const faces = facesOf(word).map((face) => (up ? face : null));
    const label = up ? word : t("scribe.reveal", { number: at + 1 });
    return h(
      "li.idea",
      {},
      ui.button(
        "felt",
        turn,
        { "aria-expanded": up, "aria-label": label },
        cardRow(faces, () => ({ class: "arriving" }), { key: word }),
      ),
      up &&
        h(
          "div.stack",
          {},
          h("p.spelling", { lang: scope().language, translate: "no" }, word),
          meaning(scope(), word, 1),
          use && ui.button("button.primary", () => use(word), {}, t("scribe.use")),
        ),
    );
  }

  function list() {
    return [
      words && h("p.note", {}, t(words.length ? "scribe.tap" : "scribe.none")),
      words && h("ul.ideas", {}, words.map(idea)),
      ui.fault(fault),
      ui.button("button", deal, {}, icon("shuffle"), t("scribe.others")),
    ];
  }

  deal();
  return { deal, levels, list };
}
