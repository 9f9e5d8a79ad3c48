import { focusOn, h, inputOf } from "../lib/dom.js";
import { isHomemade, ownScope } from "../lib/house.js";
import { settings } from "../lib/store.js";
import { INTERFACES, interfaceLanguage, loadTexts, t } from "../lib/text.js";
import { catalogue, FEW_WORDS, LEVELS, languageFacts, languageName, wordIn, wordLanguage } from "../lib/words.js";
import { icon } from "./icons.js";
import { closeDialog, openDialog, toast } from "./overlays.js";

const LONGEST_TYPED = 200;
const LONGEST_NAME = 30;
// A masked text field, unlike a password field, is not offered to the browser's password store.
const CAN_MASK = CSS.supports("-webkit-text-security", "disc");

/**
 * A button that is `off` stays focusable, so that a live update never drops the keyboard's place.
 * @param {string} look classes, with dots between @param {(event: MouseEvent) => unknown} press
 * @param {Props & { off?: boolean }} props @param {Child[]} children
 */
export function button(look, press, { off, ...props }, ...children) {
  return h(
    `button.${look}`,
    { type: "button", "aria-disabled": off || null, onclick: off ? null : press, ...props },
    children,
  );
}

/** @param {import("./icons.js").IconName} name @param {string} label @param {() => unknown} press @param {Props} props */
export function iconButton(name, label, press, props = {}) {
  return button("round", press, { "aria-label": label, title: label, ...props }, icon(name));
}

/** @param {string} look @param {() => unknown} submit @param {Child[]} children */
export function form(look, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { class: look, novalidate: true, onsubmit }, children);
}

/** @param {string} label */
export function submitButton(label) {
  return h("button.button.primary", { type: "submit" }, label);
}

/**
 * A field that the browser neither corrects, remembers nor sends to a spelling service.
 * @param {string} id @param {string} value @param {(text: string) => unknown} change
 * @param {Props & { masked?: boolean }} props
 */
export function wordInput(id, value, change, { masked, ...props } = {}) {
  return h("input.word-input", {
    id,
    value,
    type: masked && !CAN_MASK ? "password" : "text",
    class: masked && "masked",
    maxlength: LONGEST_TYPED,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: (/** @type {Event} */ event) => change(inputOf(event).value),
    ...props,
  });
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return h("label.field", {}, h("span.label", {}, label), control);
}

/**
 * @template T @param {T} value @param {[T, string][]} options @param {(value: T) => unknown} change
 * @param {Props} props
 */
export function select(value, options, change, props = {}) {
  const onchange = (/** @type {Event} */ event) =>
    change(options.filter(([each]) => String(each) === inputOf(event).value)[0][0]);
  return h(
    "span.select",
    {},
    h(
      "select",
      { value: String(value), onchange, ...props },
      options.map(([each, label]) => h("option", { value: String(each) }, label)),
    ),
  );
}

/**
 * @template {string} T @param {string} name @param {string} legend @param {T} value @param {[T, string][]} options
 * @param {(value: T) => unknown} change
 */
export function segments(name, legend, value, options, change) {
  const option = (/** @type {[T, string]} */ [each, label]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: each === value, onchange: () => change(each) }),
      h("span", {}, label),
    );
  return h("fieldset.field", {}, h("legend.label", {}, legend), h("div.segments", {}, options.map(option)));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const onchange = (/** @type {Event} */ event) => change(inputOf(event).checked);
  return h("label.toggle", {}, h("input", { type: "checkbox", role: "switch", checked, onchange }), label);
}

/** @returns {[Level, string][]} */
export function levelOptions() {
  return LEVELS.map((level) => [level, t(`level.${level}`)]);
}

/** @returns {[string, string][]} */
export function languageOptions() {
  return catalogue.languages.map(({ code }) => [code, languageName(code)]);
}

export function languageField(label = t("language.words")) {
  const change = (/** @type {string} */ language) => settings.set({ language });
  return field(label, select(wordLanguage(), languageOptions(), change, { id: "language" }));
}

/** A user's own language may be one week's spelling list. */
export function fewWords(language = wordLanguage()) {
  const count = languageFacts(language)?.words ?? FEW_WORDS;
  return count < FEW_WORDS && h("p.callout.few", {}, t("language.few", { language: languageName(language), count }));
}

/** The words follow the page into its new language, unless they were set apart from it. @param {string} code */
async function switchInterface(code) {
  const follows = !settings.get().language || wordLanguage() === interfaceLanguage();
  await loadTexts(code);
  settings.set({ interface: code, ...(follows && { language: "" }) });
}

export function interfacePicker() {
  const change = (/** @type {string} */ code) => switchInterface(code).catch(() => toast(t("problem.network")));
  const props = { "aria-label": t("language.interface"), title: t("language.interface") };
  return h("span.interface", {}, icon("globe"), select(interfaceLanguage(), Object.entries(INTERFACES), change, props));
}

export function nameField() {
  return field(
    t("name.label"),
    h("input", {
      id: "name",
      type: "text",
      value: settings.get().name,
      maxlength: LONGEST_NAME,
      autocomplete: "nickname",
      oninput: (/** @type {Event} */ event) => settings.set({ name: inputOf(event).value }),
    }),
  );
}

export function ownName() {
  const name = settings
    .get()
    .name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu, "")
    .trim();
  return /[^\p{Cf}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name) ? name : "";
}

/**
 * Asks before something that cannot be undone.
 * @param {{ title: string, warning: string, no?: string, yes: string }} words @param {() => unknown} act
 */
export function confirmFirst({ title, warning, no = t("cancel"), yes }, act) {
  const agree = () => {
    closeDialog();
    return act();
  };
  openDialog(
    () => title,
    () => [
      h("p", {}, warning),
      h("div.actions", {}, button("button", closeDialog, { id: "no" }, no), button("button.danger", agree, {}, yes)),
    ],
  );
  focusOn("no");
}

export function houseBadge() {
  return isHomemade(ownScope().house) && h("a.badge", { href: "#/house" }, icon("house"), t("house.on"));
}

/** @param {string} title @param {string} lead */
export function heading(title, lead) {
  return h("div.heading", {}, h("h1", { tabindex: -1 }, title), h("p", {}, lead));
}

/** @param {string} text @param {string} [id] */
export function fault(text, id) {
  return text && h("p.fault", { role: "alert", id }, text);
}

/**
 * A part that opens and closes, and remembers which.
 * @param {string} label @param {{ open: boolean }} state @param {Child[]} children
 */
export function fold(label, state, ...children) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    state.open = !state.open;
  };
  const summary = h("summary", { onclick, "data-meaning": String(state.open) }, label);
  return h("details.options", { open: state.open }, summary, state.open && children);
}

/** @param {string} label @param {string[]} words @param {string} lang @param {(word: string) => unknown} pick */
export function wordChips(label, words, lang, pick) {
  const chip = (/** @type {string} */ word) => button("chip", () => pick(word), wordIn(lang), word);
  return (
    words.length > 0 &&
    h("div.chips", { role: "group", "aria-label": label }, h("span.label", {}, label), words.map(chip))
  );
}
