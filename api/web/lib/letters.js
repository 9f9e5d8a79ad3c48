// Letters as cards, for drawing only: every verdict is the server's.

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const TEN = 10;
export const BLANK = "?";
export const MOST_BLANKS = 3;

/** @type {Record<string, string>} */
const UNDECOMPOSED = Object.fromEntries(
  "ßs øo łl đd ħh ðd ŧt ıi ɓb ɗd ɖd əe ǝe ɛe ƒf ǥg ɣg ɨi ƙk ŋn ɲn ɔo ʉu ʋv ƴy ʒz".split(" ").map((pair) => [...pair]),
);
/** @type {Record<string, string>} */
const TWO_CARDS = { œ: "oe", æ: "ae", þ: "th", ĳ: "ij" };

/** One face for each card that the text takes. Signs that are no letters take none. @param {string} text */
export function facesOf(text) {
  const letters = text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[œæþĳ]/g, (sign) => TWO_CARDS[sign]);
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

/** The cards that were typed, or null if they are no hand. @param {string} text @param {number} most */
export function readHand(text, most) {
  const signs = [...text.normalize("NFC").replace(/[\s,;]/g, "")];
  const letters = signs.filter((sign) => sign !== BLANK);
  const cards = signs.flatMap((sign) => (sign === BLANK ? [sign] : cardsOf(sign)));
  const fits = cards.length <= most && signs.length - letters.length <= MOST_BLANKS;
  return fits && isLetters(letters.join("")) ? cards.join("") : null;
}

/** For each of a word's cards, whether the hand lacks it. @param {string} word @param {string} hand */
export function lackedBy(word, hand) {
  const free = [...hand];
  return cardsOf(word).map((card) => !free.includes(card) || !free.splice(free.indexOf(card), 1));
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
