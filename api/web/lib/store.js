// What the browser keeps. Each record is JSON with a `version`; tests/samples/browser-v1.json holds one of each.

const VERSION = 1;
const DAY = 86_400_000;

/** Stands in when the browser refuses storage, until the page closes. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function readText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
function writeText(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value);

/** @param {string | null} text @returns {Record<string, unknown> | null} */
function parse(text) {
  try {
    const data = JSON.parse(text ?? "");
    return data.version === VERSION ? data : null;
  } catch {
    return null;
  }
}

/**
 * A record is read afresh at each use, so that two tabs do not undo each other's changes.
 * @template {Record<string, unknown>} T @param {string} name @param {T} defaults
 */
function record(name, defaults) {
  const key = `lexicon.${name}`;
  const get = () => {
    const stored = Object.entries(parse(readText(key)) ?? {});
    const sound = stored.filter(([field, value]) => !(field in defaults) || kindOf(value) === kindOf(defaults[field]));
    return /** @type {T} */ ({ ...defaults, ...Object.fromEntries(sound) });
  };
  /** Whether the browser kept the change. @param {Partial<T>} change */
  const set = (change) => {
    const old = readText(key);
    if (old && !parse(old)) writeText(`${key}.unread`, old); // damaged, or a later release's: set aside, not lost
    return writeText(key, JSON.stringify({ ...get(), ...change, version: VERSION }));
  };
  return { get, set };
}

export const settings = record("settings", {
  interface: "",
  language: "",
  rules: /** @type {Rules} */ ("password"),
  masked: /** @type {boolean} */ (false),
  level: /** @type {Level} */ ("easy"),
  name: "",
});

/** The table options last chosen, by game. */
export const tableChoices = record("choices", { password: {}, getoutofix: {} });

export const houseRules = record("house", {
  decks: /** @type {Partial<Record<Game, string>>} */ ({}),
  dictionary: /** @type {boolean} */ (true),
  family: /** @type {boolean} */ (true),
  compounds: /** @type {boolean} */ (true),
  languages: /** @type {Record<string, HouseWords>} */ ({}),
});

/** @typedef {{ table: string, token: string, game: Game, language: string, seen: number, number?: number, names?: string[], over?: boolean }} HeldSeat */

const seats = record("seats", { held: /** @type {HeldSeat[]} */ ([]) });

/** The latest first. @param {number} days */
export function heldSeats(days = 60) {
  return seats.get().held.filter((seat) => Date.now() - seat?.seen < days * DAY);
}

/** @param {string} table */
export function tokenFor(table) {
  return seats.get().held.find((seat) => seat?.table === table)?.token ?? null;
}

/** Tables are numbered as this browser comes to them, to tell them apart. @param {Omit<HeldSeat, "seen">} seat */
export function keepSeat(seat) {
  const held = heldSeats();
  const own = held.find(({ table }) => table === seat.table);
  const number = own?.number ?? Math.max(0, ...held.map((each) => each.number ?? 0)) + 1;
  seats.set({ held: [{ ...seat, number, seen: Date.now() }, ...held.filter((each) => each !== own)] });
}

/** @param {string} table */
export function forgetSeat(table) {
  seats.set({ held: heldSeats().filter((seat) => seat.table !== table) });
}
