"""How a word differs from its row, and how common it is.

`35,2,2ê` is the commonness in tenths, the flags, then each marked letter after its position. `;` parts a row's words.
"""

from typing import NamedTuple

from .._model.letters import LIGATURES
from .._model.words import Word

_OFFENSIVE, _CAPITAL, _RARE, _ALSO_A_NAME, _EVERYDAY = 1, 2, 4, 8, 16
_EVERYDAY_ZIPF = 3.5


class Shape(NamedTuple):
    capital: bool
    marks: tuple[tuple[int, str], ...]
    facts: tuple[float, bool, bool, bool, bool]  # a `Form` after its spelling

    def spell(self, row: str) -> str:
        for at, letter in self.marks:
            row = row[:at] + letter + row[at + 1 + (letter in LIGATURES) :]
        return row[0].upper() + row[1:] if self.capital else row


def describe_shape(word: Word, row: str) -> str:
    lower = word.spelling.lower()
    if word.spelling not in (lower, lower[0].upper() + lower[1:]):
        raise ValueError(f"{word.spelling!r} has a capital after its first letter")
    is_everyday = word.zipf >= _EVERYDAY_ZIPF or any(analysis.level == "easy" for analysis in word.analyses)
    flags = _OFFENSIVE * word.offensive + _CAPITAL * (word.spelling != lower) + _ALSO_A_NAME * word.also_a_name
    flags += _RARE if word.rare else _EVERYDAY * is_everyday
    fields = [str(max(round(word.zipf * 10), 0)), str(flags)]
    if lower != row:
        fields += [f"{at}{letter}" for at, letter in enumerate(lower) if not letter.isascii()]
    return ",".join(fields)


def parse_shapes(record: str) -> tuple[Shape, ...]:
    return tuple(map(_parse_shape, record.split(";")))


def _parse_shape(description: str) -> Shape:
    tenths, flag_text, *marks = description.split(",")
    flags = int(flag_text)
    offensive, rare, also_a_name = bool(flags & _OFFENSIVE), bool(flags & _RARE), bool(flags & _ALSO_A_NAME)
    facts = int(tenths) / 10, offensive, rare, also_a_name, bool(flags & _EVERYDAY)
    return Shape(bool(flags & _CAPITAL), tuple((int(mark[:-1]), mark[-1]) for mark in marks), facts)
