"""The words, however rare, that are a slip or two from a row. Each row so made is looked up, so no index is needed."""

from collections.abc import Callable, Iterator
from functools import cache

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
        has_start = cache(words.has_start)
        firsts = set(self._easy(row, range(len(row))))
        twice = {other for once in firsts for other in self._easy(once, _places(once, has_start))}
        return set(filter(words.has_row, twice.union(self._any(row, _places(row, has_start)))))

    def further(self, row: str, words: WordList) -> set[str]:
        """An easy slip or a swap away, then one of any kind. Any two would be a hundred thousand rows."""
        has_start, everywhere = cache(words.has_start), range(len(row))
        firsts = {*self._easy(row, everywhere), *_swapped(row, everywhere)}
        found: set[str] = set()
        for once in firsts:
            found.update(filter(words.has_row, self._any(once, _places(once, has_start))))
        return found

    def _easy(self, row: str, places: range) -> Iterator[str]:
        for at in places[: len(row)]:
            before, card, after = row[:at], row[at], row[at + 1 :]
            yield before + after if after[:1] == card else before + card + card + after
            for size, other in self.alike(row, at):
                yield before + other + row[at + size :]

    def _any(self, row: str, places: range) -> list[str]:
        rows = [*self._easy(row, places), *_swapped(row, places)]
        for at in places:
            before, rest, after = row[:at], row[at:], row[at + 1 :]
            rows.append(before + after)
            rows += [before + letter + end for end in (rest, after) for letter in _LETTERS]
        return rows


def _places(row: str, has_start: Callable[[str], bool]) -> range:
    """Where a last slip can be: no later change can mend a start that no word has."""
    return range(next((at for at in range(1, len(row) + 1) if not has_start(row[:at])), len(row) + 1))


def _swapped(row: str, places: range) -> Iterator[str]:
    return (row[:at] + row[at + 1] + row[at] + row[at + 2 :] for at in places[: len(row) - 1])
