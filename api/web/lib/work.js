// Work in progress: what is typed, arranged or dealt. It outlasts a reload and a change of screen, and since some of
// it is secret, it is kept in `sessionStorage` and ends with the browser's tab.

const PREFIX = "lexicon.work.";

/** @type {Map<string, { stamp: string, state: Record<string, unknown>, saved: string }>} */
const open = new Map();

/** @param {string} name */
function read(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "");
  } catch {
    return null;
  }
}

/**
 * An object to change freely: it is saved after each drawing. It starts afresh when `stamp` changes.
 * @template {Record<string, unknown>} T @param {string} name @param {T} defaults @returns {T}
 */
export function work(name, defaults, stamp = "") {
  let kept = open.get(name);
  if (kept?.stamp !== stamp) {
    const stored = read(name);
    kept = { stamp, state: { ...defaults, ...(stored?.stamp === stamp && stored.state) }, saved: "" };
    open.set(name, kept);
  }
  return /** @type {T} */ (kept.state);
}

export function saveWork() {
  for (const [name, kept] of open) {
    const text = JSON.stringify({ stamp: kept.stamp, state: kept.state });
    if (text === kept.saved) continue;
    kept.saved = text;
    try {
      sessionStorage.setItem(PREFIX + name, text);
    } catch {
      // The browser refuses storage, so the work lasts until a reload.
    }
  }
}

/** Forgets all work whose name starts so. @param {string} start */
export function dropWork(start) {
  for (const name of open.keys()) if (name.startsWith(start)) open.delete(name);
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX + start)) sessionStorage.removeItem(key);
  } catch {
    // Nothing was stored.
  }
}
