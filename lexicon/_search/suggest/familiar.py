"""The familiar words that look or sound most like a row, however many slips away.

They are shelved by first card, and a shelf is made when a row first starts as its words might.
"""

from collections import defaultdict
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, LCSseq
from rapidfuzz.process import cdist

from ..._model.letters import fold
from ..._model.words import Word
from ..._pack import Pack
from .slips import Slips
from .sounds import Sound, Sounds

_NEAREST = 30
_BY_LEVEL = {"easy": 0.7, "medium": 0.0, "hard": -0.5}
_COMMON = 5.0  # the commonest words are seldom misspelt, so commonness counts for less above this
_RARE = 1.0  # below this, counts are chance


def familiarity(word: Word) -> float:
    level = max(_BY_LEVEL[analysis.level] for analysis in word.analyses)
    return 0.9 * max(word.zipf, _RARE) - 0.3 * max(word.zipf - _COMMON, 0) + level


class _Shelf(NamedTuple):
    rows: list[str]
    wholes: list[str]
    skeletons: list[str]
    familiarities: NDArray[np.float32]


class Familiar:
    def __init__(self, pack: Pack, sounds: Sounds, slips: Slips) -> None:
        self._pack, self._sounds, self._slips = pack, sounds, slips
        self._rows: dict[str, set[str]] = defaultdict(set)
        for spelling in pack.common_spellings():
            row = fold(spelling.lower()) or ""
            self._rows[row[0]].add(row)
        self._shelf = cache(self._make_shelf)

    def nearest(self, row: str, sound: Sound) -> list[str]:
        """By a rough score, which whole shelves get at once."""
        starts = {row[0], *[other[0] for _, other in self._slips.alike(row, 0)]}
        if row[0] in (silent := self._slips.vowels + "h"):
            starts.update(silent)
        rows, costs = [], [np.empty(0, np.float32)]
        for start in sorted(starts & self._rows.keys()):
            shelf = self._shelf(start)
            cost = 0.7 * _compared(row, shelf.rows) - 0.9 * _compared(row, shelf.rows, LCSseq.similarity)
            cost += 0.6 * (_compared(sound.whole, shelf.wholes) + _compared(sound.skeleton, shelf.skeletons))
            rows += shelf.rows
            costs.append(cost - 0.8 * shelf.familiarities + 0.5 * (start != row[0]))
        return [rows[at] for at in np.concatenate(costs).argsort(kind="stable")[:_NEAREST].tolist()]

    def _make_shelf(self, start: str) -> _Shelf:
        rows = sorted(self._rows[start])
        words = [self._pack.words(row)[0] for row in rows]
        wholes, skeletons = zip(*self._sounds.of([word.spelling for word in words]), strict=True)
        return _Shelf(rows, list(wholes), list(skeletons), np.array(list(map(familiarity, words)), np.float32))


def _compared(text: str, others: list[str], scorer: Any = OSA.distance) -> NDArray[np.float32]:
    scores: NDArray[np.float32] = cdist([text], others, scorer=scorer, dtype=np.float32)[0]
    return scores
