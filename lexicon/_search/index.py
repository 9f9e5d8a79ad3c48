"""Bitmaps over a list of words, for search.

Words stand longest first, then commonest, then alphabetically, and each length starts a new block. The arrays are:

    plane P N    for position P. A card is there if both of its two planes say so, and a marked letter has a third.
                 Eight planes tell 28 cards apart, in a third of the room that one bitmap a card would take.
    more C N     the words with more than N of the card C
    kind P B L   the words with an entry of this part, base and level, as `find` asks for them
    all, clean   every word; those that are not offensive
    spellings, ranks, heads, tails    a line a word, to spell it and to order it

A search is a few dozen ANDs and ORs of bitmaps, and only the words on the page asked for become Python strings.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import cast

import numpy as np
from numpy.typing import NDArray

from .._model.letters import LIGATURES, LONGEST_WORD, fold
from .._model.patterns import own_letters
from .._model.words import Form
from .bitmaps import Bitmap, Places
from .store import Arrays

HEAD = 12  # the cards that fit in 64 bits
SPARE_CODES = 64  # no letter has a code point from 1 to this
_TEXT = np.dtype(("U", LONGEST_WORD + 1))
_WORDS_A_STEP = 2048  # they stay in the processor's cache, and other threads run between steps
_SLICES_KEPT = 4096
_COUNTS_KEPT = 32  # letters whose counts had to be made for `distinct`


def rank_of(length: int, zipf: float) -> int:
    return (LONGEST_WORD - length) << 8 | 255 - round(zipf * 10)


def sort_key(cards: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """For up to `HEAD` cards a line, numbers in alphabetical order."""
    key = np.zeros(len(cards), np.uint64)
    for column in cards.T:
        key <<= np.uint64(5)
        key |= column & 31
    return key


def card_of(letter: str) -> str:
    """In an index a ligature is either spelled out or a card of its own."""
    return letter if letter in LIGATURES else fold(letter) or ""


def planes_of(letters: Iterable[str]) -> dict[str, tuple[int, ...]]:
    """The planes that stand for each of these letters, and for their cards."""
    cards = sorted({card_of(letter) for letter in letters})
    count = next(count for count in range(2, len(cards) + 3) if count * (count - 1) >= 2 * len(cards))
    planes: dict[str, tuple[int, ...]] = dict(zip(cards, combinations(range(count), 2), strict=False))
    for card in cards:
        marked = sorted(letter for letter in letters if letter != card == card_of(letter))
        planes |= {letter: (*planes[card], count + number) for number, letter in enumerate(marked)}
    return planes


def kind_name(part: str | None, base: bool, level: str | None) -> str:
    return f"kind {part} {base} {level or 'hard'}"


class WordIndex:
    """Where a method takes `distinct`, a card does not stand for those marked letters."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._spare_points = np.array(list(map(ord, arrays.facts["signs"][: SPARE_CODES + 1].rstrip())), np.uint32)
        self._ligatures: str = arrays.facts["ligatures"]
        self._most: dict[str, int] = arrays.facts["most"]
        self.ends: list[int] = arrays.facts["ends"]
        """The words of n letters or more fill `ends[n]` blocks."""
        self._planes = planes_of(arrays.facts["letters"])
        self._card_of = {letter: card_of(letter) for letter in self._planes}
        self._counted = lru_cache(maxsize=_COUNTS_KEPT)(self._count)
        # Slicing a bitmap takes half as long as using it.
        self._planes_at = lru_cache(maxsize=_SLICES_KEPT)(self._slice_planes)
        self._more = lru_cache(maxsize=_SLICES_KEPT)(self._slice_more)

    def blocks(self, shortest: int, longest: int) -> slice:
        return slice(self.ends[longest + 1], self.ends[shortest])

    def letters(self, distinct: str) -> list[str]:
        """Those that the words hold."""
        return [*self._most, *[letter for letter in distinct if letter in self._planes and letter not in self._most]]

    def at(self, letter: str, position: int, blocks: slice, distinct: str) -> Bitmap:
        """The words with this letter there, as a new bitmap."""
        if letter not in self._planes:
            return np.zeros(blocks.stop - blocks.start, np.uint64)
        planes = self._planes_at(letter, position, blocks.start, blocks.stop)
        found: Bitmap = planes[0] & planes[1]
        if len(planes) > 2:
            found &= planes[2]
        for marked in distinct and self._parted_from(letter, distinct):
            found &= ~self._planes_at(marked, position, blocks.start, blocks.stop)[2]
        return found

    def more(self, letter: str, count: int, blocks: slice, distinct: str = "") -> Bitmap | None:
        """The words with more than `count` of this letter, or None if there are none."""
        if distinct and letter in self._planes:
            parted = self._parted_from(letter, distinct)
            if parted or letter not in self._most:
                levels = self._counted(letter, parted)
                return levels[count][blocks] if count < len(levels) else None
        return self._more(letter, count, blocks.start, blocks.stop)

    def spell(self, places: Places) -> list[str]:
        words: list[str] = []
        for start in range(0, len(places), _WORDS_A_STEP):
            codes = self.arrays.lines("spellings", places[start : start + _WORDS_A_STEP]).ravel()
            points = codes.astype(np.uint32)
            if len(self._spare_points) and len(spare := (codes - 1 < SPARE_CODES).nonzero()[0]):
                points[spare] = self._spare_points[codes[spare]]
            words += cast(list[str], points.view(_TEXT).tolist())
        return words

    def places(self, forms: Iterable[Form]) -> Places:
        """Where these words stand. Those that the index lacks are left out."""
        by_rank: dict[int, list[str]] = defaultdict(list)
        spellings = set()
        for spelling, zipf, *_ in forms:
            lower = spelling.lower()
            by_rank[rank_of(len(own_letters(lower, self._ligatures)), zipf)].append(fold(lower) or "")
            spellings.add(spelling)
        ranks, near = self.arrays.whole("ranks"), set[int]()
        for rank, rows in by_rank.items():
            start, stop = ranks.searchsorted(np.array([rank, rank + 1], ranks.dtype)).tolist()
            heads = self.arrays.span("heads", start, stop)
            keys = sort_key(np.array(rows, f"S{HEAD}").view(np.uint8).reshape(-1, HEAD))
            for first, end in zip(heads.searchsorted(keys), heads.searchsorted(keys, "right"), strict=True):
                near.update(range(start + first, start + end))
        places = np.array(sorted(near), np.intp)
        return places[np.array([spelling in spellings for spelling in self.spell(places)], np.bool_)]

    def _slice_planes(self, letter: str, position: int, start: int, stop: int) -> list[Bitmap]:
        return [self.arrays.span(f"plane {position} {plane}", start, stop) for plane in self._planes[letter]]

    def _slice_more(self, card: str, count: int, start: int, stop: int) -> Bitmap | None:
        return self.arrays.span(f"more {card} {count}", start, stop) if count < self._most.get(card, 0) else None

    def _parted_from(self, card: str, distinct: str) -> str:
        return "".join([letter for letter in distinct if letter != card == self._card_of.get(letter)])

    def _count(self, letter: str, distinct: str) -> list[Bitmap]:
        levels = [np.zeros(self.ends[0], np.uint64) for _ in range(self._most[self._card_of[letter]])]
        for position in range(LONGEST_WORD):
            blocks = slice(0, self.ends[position + 1])
            here = self.at(letter, position, blocks, distinct)
            for count in range(min(position, len(levels) - 1), 0, -1):
                levels[count][blocks] |= levels[count - 1][blocks] & here
            levels[0][blocks] |= here
        return [level for level in levels if level.any()]
