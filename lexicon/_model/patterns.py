"""Read the patterns and letters of `find`.

>>> [tuple(slot) for slot in parse_pattern("Ñ[^AO]*", "ñ")]
[('ñ', False, False), ('ao', True, False), ('', True, True)]
>>> parse_letters("Œ, ñ, é", "The letters", "ñ")
'oeñe'
"""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from .cards import BLANK
from .errors import BadCallError
from .letters import MAX_TYPED, fold, tidy


class Slot(NamedTuple):
    """One letter of a word: one of `letters`, or if `negated` any other. One that `repeats` is a run, or nothing."""

    letters: str
    negated: bool = False
    repeats: bool = False


ANY_LETTER = Slot("", negated=True)
ANY_RUN = Slot("", negated=True, repeats=True)
_PATTERN = "The pattern"
_MISPLACED = {"]": "closes no [", "^": "belongs straight after a ["}


def parse_pattern(text: str, distinct: str) -> tuple[Slot, ...]:
    slots: list[Slot] = []
    signs = _signs(_checked(text, _PATTERN))
    for at, sign in signs:
        if sign == BLANK:
            slots.append(ANY_LETTER)
        elif sign == "*":
            slots += [] if slots[-1:] == [ANY_RUN] else [ANY_RUN]
        elif sign == "[":
            slots.append(_choice(at, signs, distinct))
        elif letters := own_letters(sign, distinct):
            slots += map(Slot, letters)
        else:
            raise _fault(_PATTERN, at, sign, _MISPLACED.get(sign, "is not a letter, ?, * or [...]"))
    if not slots:
        raise BadCallError("The pattern is empty. Leave it out, or give *, to allow any word.")
    return tuple(slots)


def parse_letters(text: str, what: str, distinct: str, *, blanks: bool = False) -> str:
    if text == "" or (_checked(text, what).isascii() and text.isalpha()):
        return text.lower()
    found = ""
    for at, sign in _signs(text):
        if not (letters := sign if blanks and sign == BLANK else own_letters(sign, distinct)):
            raise _fault(what, at, sign, "is not a letter or ?" if blanks else "is not a letter")
        found += letters
    return found


def own_letters(text: str, distinct: str) -> str:
    """Tidied text as cards, but for the letters in `distinct`. It is empty unless the text is all Latin letters."""
    row = fold(text) or ""
    if not (row and distinct) or row == text:
        return row
    return "".join([letter if letter in distinct else fold(letter) or "" for letter in text])


def _choice(opened: int, signs: Iterator[tuple[int, str]], distinct: str) -> Slot:
    letters, negated = "", False
    for at, sign in signs:
        if sign == "]":
            if not letters:
                raise _fault(_PATTERN, opened, "[", "is closed with no letters in it")
            return Slot("".join(sorted(set(letters))), negated)
        if sign == "^" and not (letters or negated):
            negated = True
        elif len(letter := own_letters(sign, distinct)) == 1:
            letters += letter
        else:
            why = "is two letters unless it is distinct" if letter else "is not a letter, and [...] holds letters only"
            raise _fault(_PATTERN, at, sign, why)
    raise _fault(_PATTERN, opened, "[", "is never closed")


def _checked(text: str, what: str) -> str:
    if not isinstance(text, str):
        raise BadCallError(f"{what} must be text.")
    if len(text) > MAX_TYPED:
        raise BadCallError(f"{what} is longer than {MAX_TYPED} characters.")
    return text


def _signs(text: str) -> Iterator[tuple[int, str]]:
    """Each sign with its marks, tidied, and its place counted from 1. Spaces, commas and semicolons only part them."""
    starts = [at for at, sign in enumerate(text) if not (at and unicodedata.combining(sign))]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        if (sign := tidy(text[start:end])) not in ("", ",", ";"):
            yield start + 1, sign


def _fault(what: str, at: int, sign: str, why: str) -> BadCallError:
    shown = f" ({sign})" if len(sign) == 1 and sign.isprintable() else ""
    return BadCallError(f"{what} is wrong at character {at}{shown}: it {why}.")
