// House rules as a file and as a link. Both hold the same JSON; tests/samples/house-rules-v1.json is one.

import { parseDeck } from "../lib/decks.js";
import { houseWords, MOST_WORDS } from "../lib/house.js";
import { cardsOf, isLetters } from "../lib/letters.js";
import { GAMES } from "../lib/words.js";

const FORMAT = "lexicon-house-rules";
const VERSION = 1;
const SHORTEST = 2;
const LONGEST = 15;

/** @param {keyof HouseWords} list @param {string} entry */
export function isSound(list, entry) {
  if (list === "pairs") return /^([A-Z])=(?!\1)[A-Z]$/.test(entry);
  const { length } = cardsOf(entry);
  return isLetters(entry) && length >= SHORTEST && length <= LONGEST;
}

/** @param {HouseRules} rules */
export function toJson({ family, compounds, dictionary, decks, languages }, indent = 0) {
  const data = { format: FORMAT, version: VERSION, family, compounds, dictionary, decks, languages };
  return JSON.stringify(data, null, indent);
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {keyof HouseWords} list @param {unknown} entries */
function isList(list, entries) {
  const sound = (/** @type {unknown} */ entry) => typeof entry === "string" && isSound(list, entry);
  return Array.isArray(entries) && entries.length <= MOST_WORDS && entries.every(sound);
}

/** @param {unknown} words */
function areWords(words) {
  if (!isRecord(words)) return false;
  const { allow = [], deny = [], pairs } = words;
  return isList("allow", allow) && isList("deny", deny) && isList("pairs", pairs ?? []);
}

/** The rules in a text, or why there are none. @param {string} text @returns {HouseRules | "unreadable" | "newer"} */
export function fromJson(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    return "unreadable";
  }
  if (data?.format !== FORMAT) return "unreadable";
  if (data.version !== VERSION) return data.version > VERSION ? "newer" : "unreadable";
  const { family = true, compounds = true, dictionary = true, decks = {}, languages = {} } = data;
  const isDeck = (/** @type {[string, unknown]} */ [game, deck]) =>
    GAMES.some((each) => each === game) && typeof deck === "string" && parseDeck(deck);
  const sound =
    [family, compounds, dictionary].every((flag) => typeof flag === "boolean") &&
    isRecord(decks) &&
    Object.entries(decks).every(isDeck) &&
    isRecord(languages) &&
    Object.values(languages).every(areWords);
  return sound ? /** @type {HouseRules} */ ({ family, compounds, dictionary, decks, languages }) : "unreadable";
}

/** Notepad may save the file as UTF-16. @param {ArrayBuffer} buffer */
export function decodeFile(buffer) {
  const [first] = new Uint8Array(buffer);
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[first] ?? "utf-8").decode(buffer);
}

/** Base64 for a URL. @param {string} text */
export function encodeLink(text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Empty if the link is damaged. @param {string} code */
export function decodeLink(code) {
  try {
    const bytes = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (sign) => sign.charCodeAt(0)));
  } catch {
    return "";
  }
}

/** Adds their words, and their decks and pairs where we have none. Our switches stay. @param {HouseRules} ours @param {HouseRules} theirs @returns {HouseRules} */
export function merged(ours, theirs) {
  const both = Object.keys({ ...ours.languages, ...theirs.languages }).map((code) => {
    const [mine, other] = [houseWords(code, ours), houseWords(code, theirs)];
    const joined = (/** @type {"allow" | "deny"} */ list) => [...new Set([...mine[list], ...other[list]])];
    return [code, { allow: joined("allow"), deny: joined("deny"), pairs: mine.pairs ?? other.pairs }];
  });
  return { ...ours, decks: { ...theirs.decks, ...ours.decks }, languages: Object.fromEntries(both) };
}
