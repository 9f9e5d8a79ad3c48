"""Which words can be laid from some cards, with blanks and sound pairs."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .._model.cards import BLANK, linked_groups
from .._model.letters import LONGEST_WORD
from .._model.query import Query
from .bitmaps import BLOCK, Bitmap, Places, flags_of, places_of
from .index import WordIndex

_DENSE = 16  # with more than one word in so many, unpacking whole bitmaps is quicker than picking out bits


def keep_laid(index: WordIndex, query: Query, blocks: slice, wanted: Bitmap) -> Places | None:
    """Take out of `wanted` the words that the cards cannot lay. Pairs are settled word by word, and give places."""
    hand = {card: query.cards.count(card) for card in query.cards}
    blanks = hand.pop(BLANK, 0)
    pairs, groups = _linked(tuple(query.pairs.items())) if query.pairs else ({}, [])
    groups = [group for group in groups if not hand.keys().isdisjoint(group)]
    paired = "".join(groups)

    lacking = [np.zeros(len(wanted), np.uint64) for _ in range(blanks + 1)]  # more than n cards beyond the hand
    hopeless, more, distinct = lacking[-1], index.more, query.distinct
    for letter in index.letters(distinct):
        held = hand.get(letter, 0)
        if letter in paired or not blanks:
            most = held + blanks + sum([hand.get(card, 0) for card in pairs[letter]]) if letter in paired else held
            if (level := more(letter, most, blocks, distinct)) is not None:
                hopeless |= level
            continue
        for earlier in range(blanks + 1):
            if (level := more(letter, held + earlier, blocks, distinct)) is None:
                break
            for n in range(blanks, earlier, -1):
                lacking[n] |= lacking[n - 1] & level
            lacking[earlier] |= level
    wanted &= ~lacking.pop()

    if not groups:
        return None
    places = places_of(wanted)
    bits = _Bits(places, len(wanted))
    needed = bits.count(lacking)
    for group in groups:
        needs = {card: bits.count(_levels(index, card, hand, pairs, blanks, blocks)) for card in group}
        needed += _shortfall(needs, hand, pairs)
    laid: Places = places[needed <= blanks] + blocks.start * BLOCK
    return laid


@lru_cache(maxsize=64)
def _linked(partners: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], list[str]]:
    pairs = {card.lower(): others.lower() for card, others in partners}
    return pairs, linked_groups(pairs)


def _levels(
    index: WordIndex, card: str, hand: Mapping[str, int], pairs: Mapping[str, str], blanks: int, blocks: slice
) -> list[Bitmap]:
    """The bitmaps that count a card, as far as the words that are left can have it."""
    most = min(blanks + sum([hand.get(other, 0) for other in card + pairs[card]]), LONGEST_WORD)
    return [level for count in range(most) if (level := index.more(card, count, blocks)) is not None]


def _shortfall(
    needs: Mapping[str, NDArray[np.int8]], hand: Mapping[str, int], pairs: Mapping[str, str]
) -> NDArray[np.int8]:
    """The cards that each word lacks among linked letters.

    By Hall's theorem, that is the most by which some set of its letters outnumbers the cards that can serve them.
    Of the sets that the same cards serve, only the largest can be the worst.
    """
    servers = {letter: frozenset(card for card in letter + pairs[letter] if card in hand) for letter in needs}
    unions = {frozenset[str]()}
    for cards in servers.values():
        unions |= {union | cards for union in unions}
    worst = np.zeros_like(next(iter(needs.values())))
    for union in unions:
        if served := [need for letter, need in needs.items() if servers[letter] <= union]:
            np.maximum(worst, sum(served, np.int8(-sum([hand[card] for card in union]))), out=worst)
    return worst


class _Bits:
    """Reads the bits of some words."""

    def __init__(self, places: Places, blocks: int) -> None:
        self._places, self._size = places, blocks * BLOCK
        self._bytes = places >> 3
        self._shifts = (places & 7).astype(np.uint8)

    def count(self, bitmaps: Iterable[Bitmap]) -> NDArray[np.int8]:
        """How many of the bitmaps hold each word."""
        is_dense = len(self._places) * _DENSE > self._size
        total = np.zeros(self._size if is_dense else len(self._places), np.uint8)
        for bitmap in bitmaps:
            total += flags_of(bitmap) if is_dense else bitmap.view(np.uint8).take(self._bytes) >> self._shifts & 1
        return (total.take(self._places) if is_dense else total).view(np.int8)
