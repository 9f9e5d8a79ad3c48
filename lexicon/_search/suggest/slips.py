"""The words, however rare, that are a slip or two from a row. Each row so made is looked up, so no index is needed."""

from collections.abc import Iterator

from ..._judging.word_list import WordList
from ..._model.language import Language
from ..._model.letters import ALPHABET

_LETTERS = ALPHABET.lower()


class Slips:
    """An easy slip doubles a letter, leaves one single, or writes a sound another way."""

    def __init__(self, language: Language) -> None:
        self.vowels = language.vowels.lower()
        self._alike: dict[str, list[str]] = {}
        for group in language.sound_alikes:
            for one in group:
                self._alike.setdefault(one, []).extend(other for other in group if other != one)
        self._lengths = sorted(set(map(len, self._alike)))

    def alike(self, row: str, at: int) -> list[tuple[int, str]]:
        """How many cards from there on may stand for which others."""
        sizes = (size for size in self._lengths if at + size <= len(row))
        return [(size, other) for size in sizes for other in self._alike.get(row[at : at + size], ())]

    def near(self, row: str, words: WordList) -> set[str]:
        """One slip of any kind away, or two easy ones."""
        twice = {other for once in set(self._easy(row)) for other in self._easy(once)}
        return set(filter(words.has_row, twice.union(self._any(row, words))))

    def further(self, row: str, words: WordList) -> set[str]:
        """An easy slip or a swap away, then one of any kind. Any two would be a hundred thousand rows."""
        first = {*self._easy(row), *_swapped(row)}
        return set(filter(words.has_row, {other for once in first for other in self._any(once, words)}))

    def _easy(self, row: str) -> Iterator[str]:
        for at, card in enumerate(row):
            before, after = row[:at], row[at + 1 :]
            yield before + after if after[:1] == card else before + card + card + after
            for size, other in self.alike(row, at):
                yield before + other + row[at + size :]

    def _any(self, row: str, words: WordList) -> Iterator[str]:
        yield from self._easy(row)
        yield from _swapped(row)
        for at in range(len(row) + 1):
            before, rest, after = row[:at], row[at:], row[at + 1 :]
            if at > 2 and not words.has_start(before):
                return  # no later change can mend this start
            yield before + after
            for letter in _LETTERS:
                yield before + letter + rest
                yield before + letter + after


def _swapped(row: str) -> Iterator[str]:
    return (row[:at] + row[at + 1] + row[at] + row[at + 2 :] for at in range(len(row) - 1))
