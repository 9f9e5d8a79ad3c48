"""Make the arrays that index.py describes."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._model.letters import LIGATURES, LONGEST_WORD
from .._model.words import LEVELS, PARTS
from .._pack.columns import Columns, trait
from .bitmaps import BLOCK, Bitmap, bitmap_of
from .index import HEAD, SPARE_CODES, card_of, kind_name, planes_of, sort_key
from .store import Arrays

_Codes = NDArray[np.unsignedinteger[Any]]
_LINES_A_STEP = 1 << 14  # NumPy widens indices to eight bytes each


def build(columns: Columns, ligatures: str) -> Arrays:
    """Index some words. Each of `ligatures` is one letter, and any other is spelled out."""
    signs, spellings = _coded(columns.spellings)
    letters, laid = _laid(signs, spellings, ligatures)
    lengths = np.count_nonzero(laid, axis=1).astype(np.uint16)
    ranks = (LONGEST_WORD - lengths) << 8 | 255 - columns.tenths
    heads, tails = sort_key(columns.rows[:, :HEAD]), sort_key(columns.rows[:, HEAD:]).astype(np.uint16)
    order, is_word, ends = _in_blocks(np.lexsort((tails, heads, ranks)), lengths)

    arrays: dict[str, NDArray[Any]] = {
        "spellings": spellings.take(order, axis=0),
        "ranks": ranks.take(order),
        "heads": heads.take(order),
        "tails": tails.take(order),
        "all": bitmap_of(is_word),
        "clean": bitmap_of(is_word & ~columns.offensive.take(order)),
    }
    del spellings, heads
    arrays.update(_kinds(columns.traits.take(order)))
    by_position = np.ascontiguousarray(laid.take(order, axis=0).T[:LONGEST_WORD])
    arrays.update(_planes(letters, by_position))
    most = {}
    for card, counts in _counts(letters, by_position):
        most[card] = int(counts.max(initial=0))
        arrays.update((f"more {card} {n}", bitmap_of(counts > n)) for n in range(most[card]))
    return Arrays({"signs": signs, "letters": letters, "ligatures": ligatures, "ends": ends, "most": most}, arrays)


def _coded(points: NDArray[np.uint16]) -> tuple[str, _Codes]:
    """The sign of each code, or a space, and the spellings as codes, sixteen to a line.

    A sign's code is its code point. To fit a byte, those beyond Latin-1 take spare codes if there are enough.
    """
    used = np.zeros(int(points.max(initial=0)) + 1, np.bool_)
    for start in range(0, len(points), _LINES_A_STEP):
        used[points[start : start + _LINES_A_STEP]] = True
    table = np.arange(len(used), dtype=np.uint16) * used
    if len(beyond := (table > 255).nonzero()[0]) <= SPARE_CODES:
        table[beyond] = np.arange(1, len(beyond) + 1)
        table = table.astype(np.uint8)
    signs = {code: chr(point) for point, code in enumerate(table.tolist()) if code}
    codes = np.zeros((len(points), LONGEST_WORD + 1), table.dtype)
    codes[:, :LONGEST_WORD] = _through(table, points)
    return "".join(signs.get(code, " ") for code in range(max(signs, default=0) + 1)), codes


def _laid(signs: str, spellings: _Codes, ligatures: str) -> tuple[str, _Codes]:
    """The small letters in use, and each word with one of them a position, counted from 1."""
    small = [sign.lower()[0].strip() for sign in signs]
    spelled_out = [sign if sign in ligatures else LIGATURES.get(sign, sign) for sign in small]
    letters = "".join(sorted(set("".join(spelled_out))))
    numbers = [[letters.index(letter) + 1 for letter in text] for text in spelled_out]
    table = np.array([each[0] if each else 0 for each in numbers], np.min_scalar_type(len(letters)))
    laid = _through(table, spellings)
    for code in (code for code, each in enumerate(numbers) if len(each) > 1):
        for word in np.flatnonzero(spellings == code) // spellings.shape[1]:
            line = [number for sign in spellings[word].tolist() for number in numbers[sign]]
            laid[word, : len(line)] = line
    return letters, laid


def _through(table: NDArray[Any], codes: _Codes) -> NDArray[Any]:
    result = np.empty(codes.shape, table.dtype)
    for start in range(0, len(codes), _LINES_A_STEP):
        table.take(codes[start : start + _LINES_A_STEP], out=result[start : start + _LINES_A_STEP], mode="clip")
    return result


def _in_blocks(
    order: NDArray[np.intp], lengths: NDArray[np.uint16]
) -> tuple[NDArray[np.intp], NDArray[np.bool_], list[int]]:
    """Fill each length's last block with copies of its last word, which keeps the order. They count as no words."""
    counts = np.bincount(lengths, minlength=LONGEST_WORD + 2)[::-1]
    spare = -counts % BLOCK
    gaps = np.repeat(counts.cumsum(), spare)
    is_word = np.insert(np.ones(len(order), np.bool_), gaps, False)
    return np.insert(order, gaps, order[gaps - 1]), is_word, ((counts + spare).cumsum()[::-1] // BLOCK).tolist()


def _kinds(traits: NDArray[np.uint64]) -> Iterator[tuple[str, Bitmap]]:
    for part, base, level in product((*PARTS, None), (False, True), LEVELS):
        parts, levels = [part] if part else [*PARTS, None], LEVELS[: LEVELS.index(level) + 1]
        wanted = sum(trait(*kind) for kind in product(parts, {base, True}, levels))
        yield kind_name(part, base, level), bitmap_of((traits & np.uint64(wanted)).astype(np.bool_))


def _planes(letters: str, by_position: _Codes) -> Iterator[tuple[str, Bitmap]]:
    planes = planes_of(letters)
    masks = [0, *[sum(1 << plane for plane in planes[letter]) for letter in letters]]
    table = np.array(masks, np.min_scalar_type(max(masks)))
    for position, column in enumerate(by_position):
        bits = _through(table, column)
        for plane in range(max(masks).bit_length()):
            yield f"plane {position} {plane}", bitmap_of((bits & 1 << plane).astype(np.bool_))


def _counts(letters: str, by_position: _Codes) -> Iterator[tuple[str, NDArray[np.uint8]]]:
    cards = sorted(set(map(card_of, letters)))
    table = np.array([0, *[cards.index(card_of(letter)) + 1 for letter in letters]], np.uint8)
    columns = np.stack([_through(table, column) for column in by_position])
    for number, card in enumerate(cards, 1):
        yield card, (columns == number).view(np.uint8).sum(axis=0, dtype=np.uint8)
