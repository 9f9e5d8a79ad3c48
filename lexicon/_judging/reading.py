"""Which word did a player mean? Steps 1 to 4 of docs/rules.md. The first step that finds a word decides.

1. The spelling as typed.  2. Marks or ligatures left out.  3. Keyboard spellings.  4. S for ß, in the games.
"""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from .._model.language import Language
from .._model.letters import APOSTROPHES, LIGATURES, LONGEST_WORD, SHARP_S, fold
from .._model.words import Form, NonWord

_MOST_KEYBOARD_LETTERS = 4  # in one word
_Spelled = TypeVar("_Spelled", Form, NonWord)


class Reader:
    """Reads tidied text against some words, given as `forms(row)` and `has_start(row)`.

    The marked letters in `distinct` are letters of their own, for which nothing else may be typed.
    """

    def __init__(
        self,
        language: Language,
        forms: Callable[[str], list[Form]],
        has_start: Callable[[str], bool],
        distinct: str = "",
    ) -> None:
        self._forms, self._has_start, self._distinct = forms, has_start, distinct
        self._strict = distinct + SHARP_S
        self._endings = language.keyboard_endings
        self._keyboard = {key: letter for key, letter in language.keyboard.items() if letter not in distinct}
        self.has_keyboard = bool(self._keyboard)
        self.keyboard_key = re.compile("|".join(self._keyboard) or "(?!)").search

    def row_of(self, text: str) -> str | None:
        """The typed letters as lower-case cards, or None if anything else was typed."""
        row = fold(text)
        return fold(text[:-1]) if row is None and self._ending(text) else row

    def read(self, text: str, row: str, *, in_game: bool, on_row: list[Form] | None = None) -> list[Form]:
        """The words of the first step that finds any, commonest first. `on_row` saves a look-up."""
        if text[-1] in APOSTROPHES:
            on_row = []
        elif on_row is None:
            on_row = self._forms(row)
        if on_row:
            exact = [form for form in on_row if form.spelling.lower() == text]
            if exact and in_game and len(exact) < len(on_row) and all(form.rare for form in exact):
                return self._everyday_twins(text, on_row) or exact
            if found := exact or fitting(text, on_row, self._strict):
                return found
        if not (respellings := self.respellings(text, self._has_start)):
            return fitting(text, on_row, self._distinct) if on_row and in_game else []
        rows = [(other, forms) for other in respellings if (forms := self._forms(fold(other) or ""))]
        found = [form for other, forms in rows for form in fitting(other, forms, self._strict)]
        if in_game and not found and (rows or on_row):
            found = [form for other, forms in [(text, on_row), *rows] for form in fitting(other, forms, self._distinct)]
        return commonest_first(found)

    def _everyday_twins(self, text: str, on_row: list[Form]) -> list[Form]:
        """In the games, `AGUA` is the everyday *água* and not the rare *agua*."""
        return [form for form in fitting(text, on_row, self._distinct) if form.everyday and not form.offensive]

    def without_apostrophe(self, text: str) -> str:
        """A keyboard ending read as its letter: the dictionary's choice if it has one, else the first."""
        if not (letters := self._ending(text)):
            return text
        known = self.read(text, text[:-1], in_game=False)
        return text[:-2] + (known[0].spelling[-1] if known else letters[0])

    def _ending(self, text: str) -> str:
        """The letters that a keyboard ending such as `e'` stands for."""
        return self._endings.get(text[-2:-1] + "'", "") if text.endswith(APOSTROPHES) else ""

    def count_keys(self, text: str) -> int:
        """The places where a keyboard spelling starts."""
        return sum(text[at : at + 2] in self._keyboard for at in range(len(text))) if self.keyboard_key(text) else 0

    def respellings(self, text: str, has_start: Callable[[str], bool]) -> list[str]:
        """Each other way to read keyboard spellings in the text, as far as `has_start` leaves it hope."""
        if text[-1] in APOSTROPHES:
            texts = [text[:-2] + letter for letter in self._ending(text) if letter not in self._distinct]
            return texts + [other for ended in texts for other in self.respellings(ended, has_start)]
        if self.has_keyboard and self.keyboard_key(text) and len(text) <= LONGEST_WORD + _MOST_KEYBOARD_LETTERS:
            return list(self._respelled(text, 0, _MOST_KEYBOARD_LETTERS, has_start))
        return []

    def _respelled(self, text: str, start: int, most: int, has_start: Callable[[str], bool]) -> Iterator[str]:
        while most and (key := self.keyboard_key(text, start)):
            if start and not has_start(fold(text[: key.start() + 1]) or ""):
                return  # no later choice can mend this start
            start = key.start() + 1
            respelled = text[: key.start()] + self._keyboard[key[0]] + text[key.end() :]
            yield respelled
            yield from self._respelled(respelled, start, most - 1, has_start)


def commonest_first(forms: list[Form]) -> list[Form]:
    return sorted(forms, key=lambda form: -form.zipf) if len(forms) > 1 else forms


def fitting(text: str, words: list[_Spelled], own_letters: str) -> list[_Spelled]:
    """Of words as long as the text, those in which each typed mark is right and `own_letters` are typed out."""
    if text.isascii():
        return [word for word in words if word.spelling.isascii() or _lacks(word.spelling, own_letters)]
    typed = _one_a_card(text)
    return [
        word
        for word in words
        if all(
            letter == real or (letter.isascii() and real not in own_letters)
            for letter, real in zip(typed, _one_a_card(word.spelling.lower()), strict=True)
        )
    ]


def _lacks(spelling: str, letters: str) -> bool:
    return set(letters).isdisjoint(spelling.lower())


def _one_a_card(text: str) -> str:
    for ligature in LIGATURES:
        text = text.replace(ligature, 2 * ligature)
    return text
