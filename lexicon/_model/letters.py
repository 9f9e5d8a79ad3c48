"""From typed text to cards: tidy, validate, then fold.

>>> tidy("  CRE\u0302PES ")
'crêpes'
>>> fold("crêpes"), fold("straße"), fold("œuf")
('crepes', 'strase', 'oeuf')
>>> laid_letters("Œufs"), laid_letters("Straße")
('OEUFS', 'STRAßE')
"""

import re
import unicodedata
from functools import cache

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SHORTEST_WORD = 2
LONGEST_WORD = 15
LONGEST_GAME_WORD = 10
MAX_TYPED = 200

SHARP_S = "ß"
LIGATURES = {"œ": "oe", "æ": "ae", "þ": "th"}
APOSTROPHES = ("'", "’", "‘", "ʼ", "`", "´")
# The letters that Unicode does not decompose, each with its card.
_ONE_CARD = "ßs øo łl đd ħh ðd ŧt ıi ɓb ɗd ɖd əe ǝe ɛe ƒf ǥg ɣg ɨi ƙk ŋn ɲn ɔo ʉu ʋv ƴy ʒz"
_LONGEST_NORMALISED = 3 * MAX_TYPED  # normalising a run of marks takes quadratic time, and longer text is no word
_PRESENTATION_FORM = re.compile("[\u0133\ufb00-\ufb06\uff41-\uff5a]").search
_LATIN_BLOCKS = (range(0xC0, 0x25A), range(0x1E00, 0x1F00))


def tidy(typed: str) -> str:
    """Remove what never matters: letter case, surrounding spaces and Unicode form."""
    text = typed.strip()
    if text.isascii() or len(text) > _LONGEST_NORMALISED:
        return text.lower()
    text = unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))  # İ leaves its dot behind
    return text.translate(_presentation_forms()) if _PRESENTATION_FORM(text) else text


@cache
def _presentation_forms() -> dict[int, str]:
    """Print ligatures (ﬁ, ĳ) and full-width letters. NFKC at large would also make letters of ™ and ㎏."""
    codes = (0x133, *range(0xFB00, 0xFB07), *range(0xFF41, 0xFF5B))
    return {code: unicodedata.normalize("NFKC", chr(code)) for code in codes}


@cache
def _folds() -> list[str]:
    """By code point: a lower-case Latin letter's cards, or `?`. A list translates faster than a dict."""
    from unidecode import unidecode

    table = ["?"] * _LATIN_BLOCKS[-1].stop
    for letter in ALPHABET.lower():
        table[ord(letter)] = letter
    for block in _LATIN_BLOCKS:
        for letter in filter(str.islower, map(chr, block)):
            base = unicodedata.normalize("NFD", letter)[0]
            if base.isascii() or letter in LIGATURES:
                table[ord(letter)] = unidecode(letter if base == letter else base)
    for pair in _ONE_CARD.split():
        table[ord(pair[0])] = pair[1]
    return table


def fold(text: str) -> str | None:
    """The lower-case row of cards for tidied text, or None unless it is all Latin letters."""
    if not text.isascii():
        text = text.translate(_folds())
        if not text.isascii():
            return None
    return text if text.isalpha() else None


def cards_of(spelling: str) -> str:
    """The cards that a known word takes."""
    row = fold(spelling.lower())
    if row is None:
        raise ValueError("a word holds Latin letters only")
    return row.upper()


def laid_letters(spelling: str) -> str:
    """One letter for each card of a known word: upper case with its mark, except ß and ı."""
    if spelling.isascii():
        return spelling.upper()
    text = spelling.lower()
    for ligature, letters in LIGATURES.items():
        text = text.replace(ligature, letters)
    upper = text.upper()
    return upper if len(upper) == len(text) and "ı" not in text else "".join(map(capital_of, text))


def capital_of(letter: str) -> str:
    """A letter whose capital is two letters, or is another letter's, stays as it is."""
    upper = letter.upper()
    return upper if upper.lower() == letter else letter
