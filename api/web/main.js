// The frame around every screen, and which screen an address shows.

import { explain } from "./lib/api.js";
import { afterDrawing, h, mount, redraw, speak } from "./lib/dom.js";
import { loadTexts, t } from "./lib/text.js";
import { loadCatalogue } from "./lib/words.js";
import { interfacePicker } from "./parts/controls.js";
import { icon } from "./parts/icons.js";
import { keepMeaningsFresh } from "./parts/meaning.js";
import { closeDialog, overlays, toast } from "./parts/overlays.js";
import { finderPage } from "./screens/finder.js";
import { housePage } from "./screens/house.js";
import { judgePage } from "./screens/judge.js";
import { playPage } from "./screens/play.js";
import { scribePage } from "./screens/scribe.js";
import { tablePage } from "./table/page.js";

const RETRY_START = 3000;
const TABS = /** @type {const} */ ([
  { name: "judge", symbol: "judge", open: judgePage },
  { name: "scribe", symbol: "quill", open: scribePage },
  { name: "hand", symbol: "search", open: finderPage },
  { name: "house", symbol: "house", open: housePage },
  { name: "play", symbol: "play", open: playPage },
]);

/** @returns {{ tab: string, table?: string, page: Page }} */
function route() {
  const table = location.hash.match(/^#\/table\/([\w-]+)/)?.[1];
  if (table) return { tab: "play", table, page: tablePage(table) };
  const tab = TABS.find(({ name }) => location.hash.split("/")[1] === name) ?? TABS[0];
  return { tab: tab.name, page: tab.open() };
}

/** @param {ReturnType<typeof route>} place */
function frame({ tab, table, page }) {
  const title = `${page.title()} · Lexicon`;
  if (document.title !== title) document.title = title;
  const link = (/** @type {(typeof TABS)[number]} */ { name, symbol }) =>
    h(
      "a",
      { href: `#/${name}`, "data-settle": 0, "aria-current": name === tab ? "page" : null },
      icon(symbol),
      t(`tab.${name}`),
    );
  return h(
    "div.frame",
    {},
    !table &&
      h(
        "header.top",
        {},
        h("a.brand", { href: "#/judge", translate: "no" }, h("img", { src: "web/icon.svg", alt: "" }), "Lexicon"),
        h("nav.tabs", {}, TABS.map(link)),
        interfacePicker(),
      ),
    h("main", { key: table ?? tab, class: table ? "table" : tab }, page.draw()),
    overlays(),
  );
}

/** @param {Element} root */
async function start(root) {
  const [texts, languages] = await Promise.allSettled([loadTexts(), loadCatalogue()]);
  if (texts.status === "rejected" || languages.status === "rejected") {
    if (texts.status === "fulfilled" && languages.status === "rejected") {
      mount(root, () => h("main", {}, h("h1", {}, "Lexicon"), h("p.fault", {}, explain(languages.reason))));
    }
    setTimeout(start, RETRY_START, root);
    return;
  }
  let place = route();
  mount(root, () => frame(place));
  keepMeaningsFresh();
  addEventListener("storage", redraw);
  addEventListener("hashchange", () => {
    place.page.close?.();
    closeDialog();
    toast("");
    speak("");
    place = route();
    afterDrawing(() => {
      scrollTo({ top: 0, behavior: "instant" });
      root.querySelector("h1")?.focus({ preventScroll: true });
    });
  });
}

start(/** @type {Element} */ (document.getElementById("app")));
