"""The one search: which words of an index meet a query. Each condition takes words out of one bitmap."""

from typing import NamedTuple

import numpy as np

from .._model.query import Query
from .bitmaps import Bitmap, Places
from .hands import keep_laid
from .index import WordIndex, kind_name
from .patterns import keep_fitting


class Hits(NamedTuple):
    """What a search found in one index: a bitmap over some of its blocks, unless it has their places already."""

    source: WordIndex
    blocks: slice
    words: Bitmap
    places: Places | None


def select(index: WordIndex, query: Query, lengths: range, allowed: Bitmap | None) -> Hits:
    """The words of these lengths that meet the query."""
    blocks = index.blocks(lengths[0], lengths[-1])
    wanted = index.arrays.whole("all" if query.offensive else "clean")[blocks].copy()
    if allowed is not None:
        wanted &= allowed[blocks]
    if query.part or query.base or query.level:
        wanted &= index.arrays.whole(kind_name(query.part, query.base, query.level))[blocks]
    for letter in set(query.containing):
        enough = index.more(letter, query.containing.count(letter) - 1, blocks, query.distinct)
        wanted &= 0 if enough is None else enough

    uncounted = _keep_few_enough(index, query, blocks, wanted) if query.absent or query.letters else ""
    if query.pattern:
        keep_fitting(index, query, uncounted, lengths, wanted)
    return Hits(index, blocks, wanted, keep_laid(index, query, blocks, wanted) if query.cards else None)


def _keep_few_enough(index: WordIndex, query: Query, blocks: slice, wanted: Bitmap) -> str:
    """Apply `letters` and `absent` by counting: a word has no more of an absent letter than the pattern spells.

    One that a `[…]` may or may not stand for cannot be counted. Those are returned, for the other slots to refuse.
    """
    chosen = [slot.letters for slot in query.pattern if not slot.negated]
    optional = "".join([letters for letters in chosen if len(letters) > 1])
    most = {letter: chosen.count(letter) for letter in query.absent if letter not in optional}
    if query.letters:
        most |= {letter: 0 for letter in index.letters(query.distinct) if letter not in query.letters}
    np.invert(wanted, out=wanted)
    for letter, count in most.items():
        if (too_many := index.more(letter, count, blocks, query.distinct)) is not None:
            wanted |= too_many
    np.invert(wanted, out=wanted)
    return "".join(set(query.absent).intersection(optional))
