"""Which words can be laid from some cards, with blanks and sound pairs."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from .._model.cards import BLANK, linked_groups
from .._model.letters import LONGEST_WORD
from .._model.query import Query
from .bitmaps import BLOCK, Bitmap, Places, flags_of, places_of, remove
from .index import WordIndex

_DENSE = 16  # with more than one word in so many, unpacking whole bitmaps is quicker than picking out bits


def keep_laid(index: WordIndex, query: Query, blocks: slice, wanted: Bitmap) -> None:
    """Take out of `wanted` the words that the cards cannot lay."""
    hand = Counter(query.cards)
    blanks = hand.pop(BLANK, 0)
    pairs = {card.lower(): others.lower() for card, others in query.pairs.items()}
    groups = [group for group in linked_groups(pairs) if any(card in hand for card in group)]
    paired = "".join(groups)

    lacking = [np.zeros(len(wanted), np.uint64) for _ in range(blanks + 1)]  # more than n cards beyond the hand
    for letter in index.letters(query.distinct):
        if letter in paired:
            most = blanks + sum([hand.get(card, 0) for card in letter + pairs[letter]])
            if (level := index.more(letter, most)) is not None:
                lacking[-1] |= level[blocks]
            continue
        for earlier in range(blanks + 1):
            if (level := index.more(letter, hand.get(letter, 0) + earlier, query.distinct)) is None:
                break
            level = level[blocks]
            for n in range(blanks, earlier, -1):
                lacking[n] |= lacking[n - 1] & level
            lacking[earlier] |= level
    wanted &= ~lacking.pop()

    if groups:
        places = places_of(wanted)
        bits = _Bits(places, len(wanted))
        needed = bits.count(lacking)
        for group in groups:
            needs = {card: bits.count(_levels(index, card, hand, pairs, blanks, blocks)) for card in group}
            needed += _shortfall(needs, hand, pairs)
        remove(wanted, places[needed > blanks])


def _levels(
    index: WordIndex, card: str, hand: Mapping[str, int], pairs: Mapping[str, str], blanks: int, blocks: slice
) -> list[Bitmap]:
    """The bitmaps that count a card, as far as the words that are left can have it."""
    most = min(blanks + sum([hand.get(other, 0) for other in card + pairs[card]]), LONGEST_WORD)
    return [level[blocks] for count in range(most) if (level := index.more(card, count)) is not None]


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
