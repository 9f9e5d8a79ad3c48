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
LIGATURES = {"œ": "oe", "æ": "ae"}
APOSTROPHES = ("'", "’", "‘", "ʼ", "`", "´")
_STROKED = "øłđħ"  # marked letters that Unicode does not decompose
_PRESENTATION_FORM = re.compile("[\ufb00-\ufb06\uff41-\uff5a]").search
_LATIN_BLOCKS = (range(0xC0, 0x250), range(0x1E00, 0x1F00))


def tidy(typed: str) -> str:
    """Remove what never matters: letter case, surrounding spaces and Unicode form."""
    text = typed.strip()
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", text.lower())
    return text.translate(_presentation_forms()) if _PRESENTATION_FORM(text) else text


@cache
def _presentation_forms() -> dict[int, str]:
    """Print ligatures (ﬁ) and full-width letters. NFKC at large would also make letters of ™ and ㎏."""
    codes = (*range(0xFB00, 0xFB07), *range(0xFF41, 0xFF5B))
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
            if base.isascii() or letter in _STROKED or letter in LIGATURES:
                table[ord(letter)] = unidecode(letter if base == letter else base)
    table[ord(SHARP_S)] = "s"  # one card, where Unidecode gives two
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
    """One letter for each card of a known word: upper case with its mark, except ß."""
    if spelling.isascii():
        return spelling.upper()
    text = spelling.lower().replace("œ", "oe").replace("æ", "ae")
    upper = text.upper()
    if len(upper) == len(text):
        return upper
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)
