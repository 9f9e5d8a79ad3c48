// Password: making a word from the hand. Tapping cards and typing both edit the one draft.

import { explain } from "../lib/api.js";
import { classes, h, speak } from "../lib/dom.js";
import { cardsOf, facesOf, laidFaces, range, shuffled, TEN } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { find, wordIn } from "../lib/words.js";
import { arrowKeys, card, cardName, plain } from "../parts/cards.js";
import * as ui from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { toast } from "../parts/overlays.js";
import { Draft } from "./draft.js";

/** @type {Source[]} */
const SOURCES = ["pile1", "pile2", "discards"];
const WORDS_SEARCHED = 300;
const GOOD_LENGTH = 5;

/** @param {Session} session */
export function composer(session) {
  const draft = new Draft(session, "compose");
  // `order` holds the places of the hand as shown. Of two equal cards, the one that was `tapped` is the one used.
  const kept = () => session.work("hand", { order: range(0, TEN - 1), tapped: /** @type {number[]} */ ([]) });
  /** @type {Source | null} */
  let source = null;
  let ideasGiven = 0;

  const faces = () => (draft.verdict ? laidFaces(draft.verdict) : facesOf(draft.text));

  /** For each card of the draft, its place in the hand, or -1. @param {string} hand */
  function places(hand) {
    const free = [...new Set([...kept().tapped, ...kept().order])];
    return faces().map((face) => {
      const at = free.findIndex((place) => hand[place] === face.card);
      return at < 0 ? -1 : free.splice(at, 1)[0];
    });
  }

  /** @param {string} hand @param {number} position */
  function takeBack(hand, position) {
    const others = (/** @type {unknown} */ _, /** @type {number} */ at) => at !== position;
    kept().tapped = places(hand).filter(others);
    draft.set(
      faces()
        .filter(others)
        .map((face) => face.card)
        .join("")
        .toLowerCase(),
    );
  }

  /** @param {string} hand @param {number} place */
  function tap(hand, place) {
    if (source) return swap(hand, place, source);
    const used = places(hand);
    if (used.includes(place)) return takeBack(hand, used.indexOf(place));
    kept().tapped = [...used, place];
    return draft.set(draft.text + hand[place].toLowerCase());
  }

  /** @param {string} hand @param {number} place @param {Source} from */
  async function swap(hand, place, from) {
    if (session.busy) return;
    // The server replaces the first such card, so that one is shown where the tap was.
    const first = hand.indexOf(hand[place]);
    const exchange = (/** @type {number} */ each) => (each === first ? place : each === place ? first : each);
    Object.assign(kept(), { order: kept().order.map(exchange), tapped: kept().tapped.map(exchange) });
    source = null;
    if (!(await session.move({ move: "swap", card: hand[place], source: from }))) return;
    const { view } = session;
    if (view && "hand" in view && view.hand) speak(t("compose.drawn", { card: view.hand[first] }));
    draft.set(draft.text);
  }

  /** @param {PasswordView} view */
  async function giveIdea({ hand, least_length: least }) {
    try {
      const query = { cards: hand, length: [least, TEN], limit: WORDS_SEARCHED };
      let { words } = await find(session.scope(), { ...query, base: true, level: "easy" });
      if (!words.length) ({ words } = await find(session.scope(), query));
      const lengths = range(least, TEN).sort(
        (one, other) => Math.abs(one - GOOD_LENGTH) - Math.abs(other - GOOD_LENGTH),
      );
      const ideas = lengths.flatMap((length) => words.find((word) => cardsOf(word).length === length) ?? []);
      if (ideas.length) draft.set(ideas[ideasGiven++ % ideas.length]);
      else toast(t("compose.no_idea"));
    } catch (error) {
      toast(explain(error));
    }
  }

  /** @param {PasswordView} view */
  function word({ hand }) {
    const used = places(hand);
    const laid = faces();
    const slot = (/** @type {number} */ at) =>
      laid[at]
        ? ui.button(
            "pick",
            () => takeBack(hand, at),
            { "aria-label": t("compose.take_back", { card: cardName(laid[at]) }) },
            card(laid[at], { class: used[at] < 0 ? "lacking" : "arriving" }),
          )
        : h("span.slot");
    return h(
      "div.row.draft",
      { role: "group", "aria-label": t("judge.word"), vars: { count: TEN }, onkeydown: arrowKeys },
      range(0, TEN - 1).map(slot),
    );
  }

  /** @param {PasswordView} view */
  function cards({ hand }) {
    const used = places(hand);
    const pick = (/** @type {number} */ place, /** @type {number} */ at) =>
      ui.button(
        "pick",
        () => tap(hand, place),
        {
          "aria-label": source ? t("compose.give", { card: hand[place] }) : hand[place],
          "aria-pressed": used.includes(place),
          class: classes({ used: used.includes(place) }),
          "data-meaning": hand[place],
        },
        card(plain(hand[place]), { key: hand[place], at: source ? 0 : at, class: "dealt" }),
      );
    return h(
      "div.grid.hand-cards",
      { role: "group", class: classes({ giving: source }), "aria-label": t("hand.cards"), onkeydown: arrowKeys },
      kept().order.map(pick),
    );
  }

  /** @param {PasswordView} view @param {Source} name */
  function pile({ piles }, name) {
    const choose = () => {
      source = source === name ? null : name;
      speak(source ? t("compose.which") : "");
    };
    return ui.button(
      "pile",
      choose,
      { off: !piles[name], "aria-pressed": source === name, "data-meaning": name },
      piles[name] ? card(null) : h("span.slot"),
      h("span", {}, h("b", {}, t(`source.${name}`)), " ", h("span.count", {}, piles[name])),
    );
  }

  function sitOut() {
    const words = { title: t("compose.give_up"), warning: t("compose.give_up_warning"), yes: t("compose.give_up") };
    ui.confirmFirst(words, () => session.move({ move: "pass" }));
  }

  /** @param {PasswordView} view */
  return (view) => {
    const alone = view.seats.filter(({ bot }) => !bot).length === 1;
    const mix = () => {
      kept().order = shuffled(kept().order);
    };
    const input = ui.wordInput("word", draft.text, (text) => draft.set(text), {
      lang: wordIn(session.scope().language).lang,
      "aria-label": t("judge.word"),
      placeholder: t("compose.type"),
    });
    return [
      h(
        "div.felt.stack.composing",
        { translate: "no" },
        word(view),
        cards(view),
        h("p.prompt", { class: classes({ urgent: source }) }, t(source ? "compose.which" : "compose.swap")),
        h(
          "div.piles",
          {},
          SOURCES.map((name) => pile(view, name)),
        ),
      ),
      ui.form(
        "panel dock",
        () => draft.lay(),
        h(
          "div.tools",
          {},
          ui.button("link", mix, { "data-settle": 0 }, icon("shuffle"), t("shuffle")),
          alone && ui.button("link", () => giveIdea(view), {}, icon("bulb"), t("compose.idea")),
        ),
        h("div.entry", {}, input, ui.submitButton(t("compose.submit"))),
        draft.feedback(
          "password",
          view.least_length > 2 ? t("compose.least", { count: view.least_length }) : t("length.password"),
        ),
      ),
      view.moves.includes("pass") && ui.button("link", sitOut, {}, t("compose.give_up")),
    ];
  };
}
