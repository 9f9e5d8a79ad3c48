// A word that its owner insisted on: the vote, and what came of it.

import { report } from "../house/saving.js";
import { h } from "../lib/dom.js";
import { allowWord, isAllowed } from "../lib/house.js";
import { facesOf } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { languageName, wordIn } from "../lib/words.js";
import { dealtRow } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { player } from "./common.js";
import { nameOf } from "./narration.js";

const READING_TIME = 1000; // the vote comes in the middle of play, under fingers that were tapping letters

/** @param {Session} session @param {GameView} view @param {Vote} vote */
export function ballot(session, view, { seat, word, language, voted }) {
  const values = { name: nameOf(view, seat), language: languageName(language) };
  const props = { off: !view.moves.includes("vote"), "data-settle": READING_TIME };
  // In Password a second word may come up as soon as the first has fallen.
  const cast = (/** @type {boolean | null} */ accept) => () =>
    session.moveAt({ move: "vote", accept }, view, (each) => String(each.vote?.seat));
  const voter = (/** @type {number} */ each) =>
    h("li", { key: each }, player(view, each), voted.includes(each) ? icon("check") : h("span.note", {}, "…"));
  const voters = [...new Set([...voted, ...view.waiting_on])].sort((one, other) => one - other);
  return [
    h(
      "section.felt.ballot",
      { key: `word ${seat}` },
      h("p", {}, t(seat === view.seat ? "vote.own" : "vote.ask", values)),
      h("p.spelling", wordIn(language), word),
      dealtRow(facesOf(word)),
      h("ul.voters", { "aria-label": t("vote.voters") }, voters.map(voter)),
    ),
    view.seat !== null &&
      voters.includes(view.seat) &&
      h(
        "div.panel.dock.voting",
        { key: `vote ${seat}` },
        h(
          "div.pair",
          {},
          button("button.danger", cast(false), props, icon("cross"), t("vote.no")),
          button("button.primary", cast(true), props, icon("check"), t("vote.yes")),
        ),
        button("link", cast(null), props, t("vote.abstain")),
      ),
  ];
}

/** @param {GameView} view @param {number} seat */
export function appealOf(view, seat) {
  return view.appeals.find((appeal) => appeal.seat === seat);
}

/** @param {Appeal} appeal */
export function appealResult({ word, language, accepted, refused, stands }) {
  const saved = isAllowed(language, word);
  const count = accepted + refused > 0 ? t("appeal.count", { accepted, refused }) : t("appeal.honour");
  const save = () => report(allowWord(language, word));
  return h(
    "div.callout.stack.close.appeal",
    {},
    h("p", {}, h("b", {}, t(stands ? "appeal.stands" : "appeal.falls", { word })), " ", count),
    stands &&
      button(
        "button",
        save,
        { off: saved },
        icon(saved ? "check" : "house"),
        t(saved ? "appeal.saved" : "appeal.save"),
      ),
  );
}
