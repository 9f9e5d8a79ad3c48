"""Match a pattern against all words at once.

Slots before the first `*` have a fixed position, and those after the last have one for each length. In between,
`reach[n]` holds the words whose first n letters fit the slots so far. Nothing is tried twice, so the work is at most
slots times positions.
"""

import numpy as np

from .._model.patterns import Slot
from .._model.query import Query
from .bitmaps import Bitmap
from .index import WordIndex

_Words = Bitmap | None  # None is every word, which costs nothing


def keep_fitting(index: WordIndex, query: Query, absent: str, lengths: range, wanted: Bitmap) -> None:
    """Take out of `wanted` the words that do not fit. No `?`, `*` or `[^…]` stands for a letter in `absent`."""
    slots = query.pattern
    if absent:
        slots = tuple(slot._replace(letters=slot.letters + absent) if slot.negated else slot for slot in slots)
    blocks = index.blocks(lengths[0], lengths[-1])
    runs = [at for at, slot in enumerate(slots) if slot.repeats]
    _keep(index, slots[: runs[0]] if runs else slots, 0, blocks, query.distinct, wanted)
    if not runs:
        return
    middle, end = slots[runs[0] : runs[-1] + 1], slots[runs[-1] + 1 :]
    reach = _reach(index, middle, runs[0], len(end), lengths, query.distinct)
    for length in lengths:
        own = index.blocks(length, length)
        within = slice(own.start - blocks.start, own.stop - blocks.start)
        if (reached := reach[length - len(end)]) is not None:
            wanted[within] &= reached[within]
        if end:
            _keep(index, end, length - len(end), own, query.distinct, wanted[within])


def _keep(index: WordIndex, slots: tuple[Slot, ...], start: int, blocks: slice, distinct: str, wanted: Bitmap) -> None:
    for position, slot in enumerate(slots, start):
        if slot.letters:
            wanted &= _fitting(index, slot, position, blocks, distinct)


def _reach(
    index: WordIndex, slots: tuple[Slot, ...], start: int, after: int, lengths: range, distinct: str
) -> dict[int, _Words]:
    """`after` more letters follow these slots. Each bitmap ends with the last word that is long enough."""
    known: dict[tuple[str, bool, int], Bitmap] = {}

    def step(words: _Words, slot: Slot, position: int) -> _Words:
        if not slot.letters:
            return words
        key = slot.letters, slot.negated, position
        if key not in known:
            blocks = index.blocks(max(position + 1 + after, lengths[0]), lengths[-1])
            known[key] = _fitting(index, slot, position, blocks, distinct)
        return known[key] if words is None else words[: len(known[key])] & known[key]

    reach: dict[int, _Words] = {start: None}
    last = lengths[-1] - after - sum(not slot.repeats for slot in slots)  # any later leaves the other slots no room
    for slot in slots:
        if slot.repeats:
            for position in range(min(reach), last):
                longer = step(reach[position], slot, position)
                reach[position + 1] = _either(reach[position + 1], longer) if position + 1 in reach else longer
        else:
            reach = {position + 1: step(words, slot, position) for position, words in reach.items()}
            last += 1
    return reach


def _either(one: _Words, other: _Words) -> _Words:
    if one is None or other is None:
        return None
    return one | other[: len(one)] if len(one) <= len(other) else one[: len(other)] | other


def _fitting(index: WordIndex, slot: Slot, position: int, blocks: slice, distinct: str) -> Bitmap:
    """What it says of a word that ends before the position means nothing."""
    letters, negated = slot.letters, slot.negated
    if len(letters) > 1:  # test the letters that are not named, if those are fewer
        every = index.letters(distinct)
        named, others = [each for each in every if each in letters], [each for each in every if each not in letters]
        letters, negated = ("".join(others), not negated) if len(others) < len(named) else ("".join(named), negated)
    found = index.at(letters[:1], position, blocks, distinct)
    for letter in letters[1:]:
        found |= index.at(letter, position, blocks, distinct)
    return np.invert(found, out=found) if negated else found
