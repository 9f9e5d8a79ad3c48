"""Draw ten-card words for the scribe of Getoutofix: from a language's three lists, or else from its pack."""

import os
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne

from .._judging.judge import Judge
from .._model.errors import PackError
from .._model.letters import LONGEST_GAME_WORD, cards_of
from .._model.query import Page, Paging, Query, check_choice, check_seed
from .._model.words import LEVELS

_SHARED_START = 6  # cards: *basketball* and *basketwork* are near-repeats
_SHARED_END = 7  # with six, so would be any two German words in -ierung
_FEW_EDITS = 2
_MOST_WORDS = 2_000  # of a level, from a pack
_ENOUGH = 50  # base forms; with fewer, other forms are drawn too


class ScribeWords:
    """For one language. `find` searches its pack."""

    def __init__(self, folder: str, find: Callable[[Query, Paging], Page]) -> None:
        self._folder, self._find = folder, find
        self._words = cache(self._read)

    def draw(self, judge: Judge, level: str, seed: int | None) -> Iterator[str]:
        """The level's words that the table can play, shuffled, less any that is much like an earlier one."""
        salt = os.urandom(16) if check_seed(seed) is None else f"{seed:x} ".encode()
        listed = self._words(check_choice(level, LEVELS, "level"))
        # Ordering by hash repeats on every Python version, which `random.shuffle` does not promise.
        listed = sorted(listed, key=lambda word: sha256(salt + word.encode()).digest())
        check = judge.check
        return _unlike(w for w in listed if (found := check(w)) and (found.word or "").lower() == w.lower())

    def _read(self, level: str) -> list[str]:
        path = os.path.join(self._folder, f"scribe-{level}.txt")
        try:
            with open(path, encoding="utf-8-sig") as file:
                return [word for line in file if (word := line.partition("#")[0].strip())]
        except FileNotFoundError:
            return self._from_pack(level)
        except (OSError, ValueError):
            raise PackError(f"The scribe words in {path} cannot be read as UTF-8 text.") from None

    def _from_pack(self, level: str) -> list[str]:
        """A level with no word borrows from the nearest: in a list with no counts, every word is easy."""
        for other in sorted(LEVELS, key=lambda other: abs(LEVELS.index(other) - LEVELS.index(level))):
            words = self._of_level(other, base=True)
            if words := words if len(words) >= _ENOUGH else self._of_level(other, base=False):
                return words
        return []

    def _of_level(self, level: str, *, base: bool) -> list[str]:
        query = Query(shortest=LONGEST_GAME_WORD, longest=LONGEST_GAME_WORD, base=base, level=level)
        if level == LEVELS[0]:  # all of these are known, and they may be equally common
            return self._find(query, Paging("random", seed=0, limit=_MOST_WORDS)).words
        easier = set(self._find(query._replace(level=LEVELS[LEVELS.index(level) - 1]), Paging()).words)
        commonest = self._find(query, Paging("common", limit=len(easier) + _MOST_WORDS)).words
        return [word for word in commonest if word not in easier][:_MOST_WORDS]


def _unlike(words: Iterator[str]) -> Iterator[str]:
    rows: list[str] = []
    parts: set[str] = set()
    for word in words:
        row = cards_of(word)
        ends = (row[:_SHARED_START], row[-_SHARED_END:])
        if parts.isdisjoint(ends) and not extractOne(row, rows, scorer=Levenshtein.distance, score_cutoff=_FEW_EDITS):
            rows.append(row)
            parts.update(ends)
            yield word
