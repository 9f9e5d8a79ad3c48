// Letters as cards, for drawing only: every verdict is the server's.

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const TEN = 10;

/** @type {Record<string, string>} */
const UNDECOMPOSED = { ß: "s", ø: "o", ł: "l", đ: "d", ħ: "h" };

/** One face for each card that the text takes. Signs that are no letters take none. @param {string} text */
export function facesOf(text) {
  const letters = text.normalize("NFC").toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae");
  return [...letters].flatMap((letter) => {
    const card = UNDECOMPOSED[letter] ?? letter.normalize("NFD")[0];
    const capital = letter.toUpperCase();
    return /[a-z]/.test(card) ? [{ card: card.toUpperCase(), letter: capital.length > 1 ? letter : capital }] : [];
  });
}

/** @param {string} text */
export function cardsOf(text) {
  return facesOf(text).map(({ card }) => card);
}

/** @param {string} text */
export function isLetters(text) {
  return [...text.normalize("NFC")].every((sign) => facesOf(sign).length > 0);
}

/** @param {Verdict} verdict @returns {Face[]} */
export function laidFaces({ cards, announcements }) {
  return [...cards].map((card, at) => announcements.find(({ position }) => position === at) ?? { card, letter: card });
}

/** @template T @param {T[]} items */
export function shuffled(items) {
  const rest = [...items];
  return items.map(() => rest.splice(Math.floor(Math.random() * rest.length), 1)[0]);
}

/** @param {number} from @param {number} to the last, included */
export function range(from, to) {
  return Array.from({ length: to - from + 1 }, (_, at) => from + at);
}
