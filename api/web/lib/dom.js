// Screens describe themselves with `h`, and `redraw` patches the document to match. Elements are kept from one
// drawing to the next, so focus, typing and transitions survive a live update. Text is only ever set as text.

import { disturbAll, steadily } from "./steady.js";
import { saveWork } from "./work.js";

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";

/** @typedef {{ key: string, tag: string, props: Props, node: Element | Text, children: Mounted[] }} Mounted */

/**
 * An element, such as `h("p.note", {}, "text")`. Besides attributes and `on…` handlers, props are `key` (its identity
 * among its siblings), `class` (added to the tag's) and `vars` (CSS custom properties).
 * @param {string} selector @param {Props} props @param {Child[]} children @returns {Drawn}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...names] = selector.split(".");
  return { tag, props: { ...props, class: [...names, props.class].filter(Boolean).join(" ") || null }, children };
}

/** The names whose condition holds. @param {Record<string, unknown>} conditions */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/**
 * A child without a key is known by its place, counting empty places, so a sibling that comes and goes moves nothing.
 * @param {Child} child @param {string} place @returns {[string, Drawn][]}
 */
function keyed(child, place) {
  if (Array.isArray(child)) return child.flatMap((each, at) => keyed(each, `${place}.${at}`));
  if (child === null || child === undefined || child === false || child === "") return [];
  if (typeof child !== "object") return [[place, { tag: TEXT, props: { text: String(child) }, children: [] }]];
  const { key } = child.props;
  return [[key === undefined ? place : `${place.slice(0, place.lastIndexOf("."))}:${key}`, child]];
}

/** @param {Element} parent @param {Mounted[]} before @param {Child[]} children */
function patchChildren(parent, before, children) {
  const unused = new Set(before);
  const byKey = new Map(before.map((mounted) => [mounted.key, mounted]));
  const after = keyed(children, "").map(([key, drawn]) => {
    const old = byKey.get(key);
    const mounted = old?.tag === drawn.tag && unused.delete(old) ? old : create(parent, key, drawn.tag);
    patch(mounted, drawn);
    return mounted;
  });
  for (const { node } of unused) node.remove();
  let next = parent.firstChild;
  for (const { node } of after) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return after;
}

/** @param {Element} parent @param {string} key @param {string} tag @returns {Mounted} */
function create(parent, key, tag) {
  const blank = { key, tag, props: {}, children: [] };
  if (tag === TEXT) return { ...blank, node: document.createTextNode("") };
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return { ...blank, node: inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag) };
}

/** @param {Mounted} mounted @param {Drawn} drawn */
function patch(mounted, { props, children }) {
  const { node, props: old } = mounted;
  mounted.props = props;
  if (node instanceof Text) {
    if (old.text !== props.text) node.data = String(props.text);
    return;
  }
  mounted.children = patchChildren(node, mounted.children, children);
  for (const name of Object.keys({ ...old, ...props })) {
    if (name.startsWith("on")) Reflect.set(node, name, props[name] ? handler(props[name]) : null);
    else if (name === "checked" || (name === "value" && node.matches("select")) || old[name] !== props[name])
      setProp(node, name, props[name]);
  }
}

/** @param {Element} node @param {string} name @param {unknown} value */
function setProp(node, name, value) {
  if (name === "key") return;
  if (name === "vars") {
    const { style } = /** @type {HTMLElement} */ (node);
    for (const [variable, setting] of Object.entries(value ?? {})) style.setProperty(`--${variable}`, String(setting));
  } else if (name === "checked" || (name === "value" && node.matches("input, select"))) {
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value);
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

/** The page is redrawn after every handler, and again when an async one ends. @param {unknown} listener */
function handler(listener) {
  return (/** @type {Event} */ event) => {
    const result = /** @type {(event: Event) => unknown} */ (listener)(event);
    if (result instanceof Promise) result.finally(redraw);
    redraw();
  };
}

let paint = () => {};
let queued = false;
/** @type {(() => void)[]} */
const afterwards = [];

/** @param {Element} root @param {() => Child} draw */
export function mount(root, draw) {
  /** @type {Mounted[]} */
  let mounted = [];
  root.replaceChildren();
  paint = () => {
    const focused = document.activeElement;
    mounted = patchChildren(root, mounted, [draw()]);
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      // Only focus that the drawing itself dropped is put somewhere.
      const heir = focused.isConnected ? focused : (root.querySelector("[data-focus]") ?? root.querySelector("h1"));
      if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
    }
  };
  redraw();
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    steadily(() => {
      paint();
      for (const task of afterwards.splice(0)) task();
    });
    saveWork();
  });
}

/** @param {() => void} task */
export function afterDrawing(task) {
  afterwards.push(task);
  redraw();
}

/** @param {string} id */
export function focusOn(id) {
  afterDrawing(() => document.getElementById(id)?.focus());
}

/** Scroll just far enough to show something that came out of sight. @param {string} id */
export function bringIntoView(id) {
  afterDrawing(() => {
    const element = document.getElementById(id);
    if (!element) return;
    const { top, bottom } = element.getBoundingClientRect();
    if (top > 0 && (top < innerHeight / 2 || bottom < innerHeight * 0.8)) return;
    element.scrollIntoView({ block: "nearest" });
    disturbAll();
  });
}

/** Say something to a screen reader. @param {string} text */
export function speak(text) {
  document.getElementById("spoken")?.replaceChildren(text);
}

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}
