"""Put found words in order, and spell those of one page."""

import os
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._model.frozen import quickly
from .._model.query import Page, Paging
from .bitmaps import BLOCK, Places, filled_blocks, places_in
from .engine import Hits
from .index import WordIndex

_FEW = 2_000  # words that are quicker to order than to narrow down
_MIXERS = (np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB))  # SplitMix64's


def page_of(found: list[Hits], paging: Paging) -> Page:
    order, seed, offset, limit = paging
    most = None if limit is None or order in ("alphabetical", "random") else offset + limit
    counted = [_candidates(hits, 0 if limit == 0 else most) for hits in found]
    total = sum([count for count, _ in counted])
    stop = total if limit is None else min(offset + limit, total)
    if offset >= stop:
        return Page([], total)
    parts = [(hits.source, places) for hits, (count, places) in zip(found, counted, strict=True) if count]
    index, places = parts[0]
    if len(parts) > 1:
        words = _spelled(parts, _ordered(parts, order, seed, offset, stop))
    elif order == "longest":
        words = index.spell(places[offset:stop])
    else:
        words = index.spell(places.take(_ordered(parts, order, seed, offset, stop)))
    return quickly(Page, words=words, total=total)


def _candidates(hits: Hits, most: int | None) -> tuple[int, Places]:
    """How many words there are, and at least the first `most` of each length, which are its commonest."""
    if hits.places is not None:
        return len(hits.places), hits.places
    blocks = filled_blocks(hits.words)
    bits = hits.words.take(blocks)
    blocks += hits.blocks.start
    if most is None or (len(blocks) * BLOCK < _FEW and most):
        places = places_in(blocks, bits)
        return len(places), places
    before = np.zeros(len(bits) + 1, np.intp)
    np.bitwise_count(bits).cumsum(dtype=np.intp, out=before[1:])
    total = int(before[-1])
    if total > _FEW or not most:
        firsts = blocks.searchsorted(hits.source.ends[::-1])
        sizes = np.minimum(before.searchsorted(before[firsts[:-1]] + min(most, total)), firsts[1:]) - firsts[:-1]
        kept = np.arange(sizes.sum()) + np.repeat(firsts[:-1] - (sizes.cumsum() - sizes), sizes)
        blocks, bits = blocks.take(kept), bits.take(kept)
    return total, places_in(blocks, bits)


def _ordered(parts: list[tuple[WordIndex, Places]], order: str, seed: int | None, start: int, stop: int) -> Places:
    """Which of all the parts' words, counted through, stand from `start` to `stop`."""

    def column(name: str) -> NDArray[Any]:
        lines = [index.arrays.lines(name, places) for index, places in parts]
        return lines[0] if len(lines) == 1 else np.concatenate(lines)

    if order == "random":
        numbers = np.concatenate([places + (number << 40) for number, (_, places) in enumerate(parts)])
        return _window(_shuffled(numbers, seed), None, start, stop)
    if order == "alphabetical":
        return _window(column("heads"), column("tails"), start, stop)
    ranks: NDArray[np.uint16] = column("ranks")
    keys = ranks if order == "longest" else ranks.astype(np.uint8)
    ordered: Places = keys.argsort(kind="stable")[start:stop]
    return ordered


def _window(keys: NDArray[np.uint64], ties: NDArray[np.uint16] | None, start: int, stop: int) -> Places:
    """Part of a stable sort's order, without sorting the rest."""
    least, most = _nth(keys, start) if start else 0, _nth(keys, stop - 1)
    inside = ((keys >= least) & (keys <= most)).nonzero()[0]
    passed = int(np.count_nonzero(keys < least)) if start else 0
    order = keys.take(inside).argsort() if ties is None else np.lexsort((ties.take(inside), keys.take(inside)))
    chosen: Places = inside.take(order[start - passed : stop - passed])
    return chosen


def _nth(keys: NDArray[np.uint64], n: int) -> Any:
    return np.partition(keys, n)[n]


def _shuffled(numbers: Places, seed: int | None) -> NDArray[np.uint64]:
    """A different key for each number. NumPy's generators do not promise one order on every version."""
    salt = os.urandom(8) if seed is None else sha256(f"{seed:x}".encode()).digest()[:8]
    keys = numbers.astype(np.uint64) + np.uint64(int.from_bytes(salt))
    for mixer in _MIXERS:
        keys *= mixer
        keys ^= keys >> np.uint64(29)
    return keys


def _spelled(parts: list[tuple[WordIndex, Places]], chosen: Places) -> list[str]:
    words, start = np.empty(len(chosen), object), 0
    for index, places in parts:
        own = (chosen >= start) & (chosen < start + len(places))
        words[own] = index.spell(places.take(chosen[own] - start))
        start += len(places)
    return list(words)
