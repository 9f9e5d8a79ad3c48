"""Bitmaps over a list of words, for search.

Words stand in the order of results: longest first, then commonest. A bitmap has one bit a word. `at[position, card]`
marks the words with that card there, and `more[card][n]` those with more than n of it. A search is a few dozen ANDs
and ORs of bitmaps, and only the words on the page asked for become Python strings.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import cast
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from .._model.cards import BLANK, Pairs, linked_groups
from .._model.letters import ALPHABET, LONGEST_GAME_WORD, LONGEST_WORD
from .._model.locks import ForkSafeLock
from .._model.rules import RuleSet
from .._model.words import Word
from .._pack import Pack
from .._pack.columns import columns_of_pack, columns_of_words

Bitmap = NDArray[np.uint64]
Places = NDArray[np.intp]
"""Words, by their places in an index, ascending."""


class WordIndex:
    def __init__(
        self,
        rows: NDArray[np.uint8],
        spellings: NDArray[np.uint16],
        tenths: NDArray[np.uint8],
        offensive: NDArray[np.bool_],
    ) -> None:
        """Each array has a line a word. `rows` holds lower-case cards and `spellings` code points, padded with 0."""
        columns = np.ascontiguousarray(rows.T)
        lengths = np.count_nonzero(columns, axis=0).astype(np.uint16)
        ranks = (LONGEST_WORD - lengths) << 8 | 255 - tenths
        key = ranks.astype(np.uint64)
        for column in columns[:LONGEST_GAME_WORD]:  # ties go alphabetically
            key = key << np.uint64(5) | column & 31
        order = np.argsort(key, kind="stable")
        self.ranks: NDArray[np.uint16] = ranks[order]
        self._spellings = spellings.take(order, axis=0)
        self._text_type = np.dtype(("U", len(columns)))
        self._offensive = _bitmap(offensive[order])
        self._everything = _bitmap(np.ones(len(order), np.bool_))
        # _longer[n] words have more than n cards; they come first.
        self._longer = [int(np.count_nonzero(lengths > n)) for n in range(LONGEST_WORD + 1)]
        columns = columns.take(order, axis=1)
        self._at = {card: [_bitmap(column == ord(card.lower())) for column in columns] for card in ALPHABET}
        self._more = {card: _count_levels(self._at[card]) for card in ALPHABET}

    def spell(self, places: Places) -> list[str]:
        codes = self._spellings.take(places, axis=0).astype(np.uint32)
        return cast(list[str], codes.view(self._text_type).ravel().tolist())

    def matching(self, pattern: str, absent: str, containing: str, offensive: bool) -> Places:
        first, last = self._longer[len(pattern)], self._longer[len(pattern) - 1]
        part = slice(first >> 6, last + 63 >> 6)
        wanted = self._everything[part].copy()
        unwanted = np.zeros_like(wanted) if offensive else self._offensive[part].copy()
        for position, card in enumerate(pattern):
            if card != BLANK:
                wanted &= self._at[card][position][part]
        for card in set(containing):
            if containing.count(card) > len(self._more[card]):
                return np.empty(0, np.intp)
            wanted &= self._more[card][containing.count(card) - 1][part]
        for card in set(absent):
            if (shown := pattern.count(card)) < len(self._more[card]):
                unwanted |= self._more[card][shown][part]
        places = _places(wanted & ~unwanted) + (part.start << 6)
        return places[places.searchsorted(first) : places.searchsorted(last)]

    def one_of_each(self, choices: Sequence[str]) -> Places:
        first, last = self._longer[len(choices)], self._longer[len(choices) - 1]
        part = slice(first >> 6, last + 63 >> 6)
        wanted = self._everything[part].copy()
        for position, cards in enumerate(choices):
            wanted &= np.bitwise_or.reduce([self._at[card.upper()][position][part] for card in cards])
        places = _places(wanted) + (part.start << 6)
        return places[places.searchsorted(first) : places.searchsorted(last)]

    def laid_from(self, hand: Mapping[str, int], blanks: int, pairs: Pairs, rules: RuleSet, offensive: bool) -> Places:
        groups = [group for group in linked_groups(pairs) if any(card in hand for card in group)] if pairs else []
        paired = "".join(groups)
        lacking = self._lacking(hand, blanks, skipped=paired)
        hopeless = lacking.pop()
        if not offensive:
            hopeless |= self._offensive
        for card in paired:
            most = blanks + sum(hand.get(other, 0) for other in card + pairs[card])
            if most < len(self._more[card]):
                hopeless |= self._more[card][most]
        places = _places(~hopeless)
        first, last = places.searchsorted((self._longer[rules.longest], self._longer[rules.shortest - 1]))
        places = places[first:last]
        if groups:
            bits = _Bits(places)
            needed = bits.count(lacking)
            for group in groups:
                needed += self._shortfall(bits, group, hand, pairs)
            places = places[needed <= blanks]
        return places

    def _lacking(self, hand: Mapping[str, int], blanks: int, skipped: str) -> list[Bitmap]:
        """For n up to `blanks`, the words that need more than n cards beyond the hand."""
        lacking = [np.zeros(len(self._offensive), np.uint64) for _ in range(blanks + 1)]
        for card, levels in self._more.items():
            held = hand.get(card, 0)
            if held >= len(levels) or card in skipped:
                continue
            if not blanks:
                lacking[0] |= levels[held]
                continue
            for earlier, level in enumerate(levels[held : held + blanks + 1]):
                for n in range(blanks, earlier, -1):
                    lacking[n] |= lacking[n - 1] & level
                lacking[earlier] |= level
        return lacking

    def _shortfall(self, bits: "_Bits", group: str, hand: Mapping[str, int], pairs: Pairs) -> NDArray[np.int8]:
        """The cards that each word lacks among linked letters.

        By Hall's theorem, that is the most by which some set of its letters outnumbers the cards that can serve them.
        """
        needs = {card: bits.count(self._more[card]) for card in group}
        worst = bits.count([])
        for size in range(1, len(group) + 1):
            for letters in combinations(group, size):
                serving = {card for letter in letters for card in letter + pairs[letter]}
                supply = sum(hand.get(card, 0) for card in serving)
                np.maximum(worst, sum((needs[letter] for letter in letters), np.int8(-supply)), out=worst)
        return worst


class _Bits:
    """Reads the bits of some words."""

    def __init__(self, places: Places) -> None:
        self._bytes = places >> 3
        self._shifts = (places & 7).astype(np.uint8)

    def count(self, bitmaps: list[Bitmap]) -> NDArray[np.int8]:
        total = np.zeros(len(self._bytes), np.uint8)
        for bitmap in bitmaps:
            total += bitmap.view(np.uint8).take(self._bytes) >> self._shifts & 1
        return total.view(np.int8)


def _bitmap(flags: NDArray[np.bool_]) -> Bitmap:
    packed = np.packbits(flags, bitorder="little")
    bitmap = np.zeros(len(packed) + 7 >> 3, np.uint64)
    bitmap.view(np.uint8)[: len(packed)] = packed
    return bitmap


def _places(bitmap: Bitmap) -> Places:
    """The set bits. Most blocks of 64 are empty, so only the others are unpacked."""
    blocks = (bitmap != 0).nonzero()[0]
    bits = np.unpackbits(bitmap.take(blocks).view(np.uint8), bitorder="little").view(np.bool_).nonzero()[0]
    places: Places = blocks.take(bits >> 6) << 6 | bits & 63
    return places


def _count_levels(by_position: list[Bitmap]) -> list[Bitmap]:
    levels = [np.zeros_like(by_position[0]) for _ in by_position]
    for position, here in enumerate(by_position):
        for n in range(position, 0, -1):
            levels[n] |= levels[n - 1] & here
        levels[0] |= here
    return [level for level in levels if level.any()]


_INDEXES: WeakKeyDictionary[Pack, WordIndex] = WeakKeyDictionary()
_BUILDING = ForkSafeLock()


def index_of_words(words: Mapping[str, list[Word]]) -> WordIndex:
    """An index of a few words, given by row."""
    return WordIndex(*columns_of_words([word for found in words.values() for word in found])[:4])


def index_of_pack(pack: Pack) -> WordIndex:
    if pack not in _INDEXES:
        with _BUILDING:
            if pack not in _INDEXES:
                _INDEXES[pack] = WordIndex(*columns_of_pack(pack)[:4])
    return _INDEXES[pack]
