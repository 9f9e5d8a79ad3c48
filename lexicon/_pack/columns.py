"""All the words of a pack as arrays, for an index to be built from. There is no Python loop over the words."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._model.letters import LIGATURES, LONGEST_WORD, cards_of
from .._model.words import LEVELS, PARTS, Word
from .grammar import parse_grammar
from .reader import Pack
from .records import Records
from .shapes import Shape, parse_shapes

_ROWS_A_STEP = 4096  # other threads run only between steps, and a server's checks must not wait long


class Columns(NamedTuple):
    """Each array has a line a word. Words are in no order, and shorter ones are padded with 0."""

    rows: NDArray[np.uint8]  # lower-case cards
    spellings: NDArray[np.uint16]  # code points
    tenths: NDArray[np.uint8]  # of a Zipf point
    offensive: NDArray[np.bool_]
    traits: NDArray[np.uint64]  # the `trait` of each of its analyses


def trait(part: str | None, base: bool, level: str) -> int:
    """The one bit that stands for an analysis of this kind."""
    return 1 << ((*PARTS, None).index(part) * 2 + base) * len(LEVELS) + LEVELS.index(level)


def columns_of_words(words: Sequence[Word]) -> Columns:
    rows = np.array([cards_of(word.spelling).lower() for word in words], f"S{LONGEST_WORD}")
    traits = [sum({trait(a.part, a.lemma == word.spelling, a.level) for a in word.analyses}) for word in words]
    return Columns(
        rows.view(np.uint8).reshape(-1, LONGEST_WORD),
        _code_points(word.spelling for word in words),
        np.array([round(word.zipf * 10) for word in words], np.uint8),
        np.array([word.offensive for word in words], np.bool_),
        np.array(traits, np.uint64),
    )


def columns_of_pack(pack: Pack) -> Columns:
    if not pack.word_count:
        return columns_of_words([])
    keys = np.empty(len(pack._rows), [("row", f"S{LONGEST_WORD}"), ("id", np.uint32)])
    items = pack._rows.iteritems()
    for start in range(0, len(keys), _ROWS_A_STEP):
        part = keys[start : start + _ROWS_A_STEP]
        part[:] = np.fromiter(items, keys.dtype, len(part))

    shapes = [shape for record in pack._shapes.texts for shape in parse_shapes(record)]
    shape_of, repeats = _items_of_words(pack._shapes, keys["id"])
    row_texts = np.repeat(keys["row"], repeats)
    rows = row_texts.view(np.uint8).reshape(-1, LONGEST_WORD)

    spellings = _marks(shapes).take(shape_of, axis=0)
    np.maximum(spellings, rows, out=spellings)  # a marked letter's code point is above every plain one's
    spellings[np.array([shape.capital for shape in shapes], np.bool_)[shape_of], 0] -= ord("a") - ord("A")
    irregular = np.array([_is_irregular(shape) for shape in shapes], np.bool_)[shape_of].nonzero()[0]
    spellings[irregular] = _code_points(shapes[shape_of[i]].spell(row_texts[i].decode()) for i in irregular)

    words = (rules for record in pack._grammar.texts for rules in parse_grammar(record))
    traits = [sum({trait(rule.part, rule.is_base, rule.level) for rule in rules}) for rules in words]
    return Columns(
        rows,
        spellings,
        np.array([round(shape.facts[0] * 10) for shape in shapes], np.uint8)[shape_of],
        np.array([shape.facts[1] for shape in shapes], np.bool_)[shape_of],
        np.array(traits, np.uint64)[_items_of_words(pack._grammar, keys["id"])[0]],
    )


def _items_of_words(records: Records[Any], row_ids: NDArray[np.uint32]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Each word's place among the items of all records, and how many words each row has."""
    sizes = np.array([record.count(";") + 1 for record in records.texts], np.int32)
    record_of_row = np.asarray(records.numbers)[row_ids]
    repeats = sizes[record_of_row]
    first_item = (sizes.cumsum(dtype=np.int32) - sizes)[record_of_row]
    places = np.repeat(first_item - (repeats.cumsum(dtype=np.int32) - repeats), repeats)
    return places + np.arange(len(places), dtype=np.int32), repeats


def _code_points(spellings: Iterable[str]) -> NDArray[np.uint16]:
    return np.array(list(spellings), f"U{LONGEST_WORD}").view(np.uint32).reshape(-1, LONGEST_WORD).astype(np.uint16)


def _marks(shapes: list[Shape]) -> NDArray[np.uint16]:
    marks = np.zeros((len(shapes), LONGEST_WORD), np.uint16)
    for number, shape in enumerate(shapes):
        for position, letter in shape.marks:
            marks[number, position] = ord(letter)
    return marks


def _is_irregular(shape: Shape) -> bool:
    """A ligature shortens the spelling, and a marked capital is no fixed distance from its small letter."""
    return any(letter in LIGATURES or (shape.capital and position == 0) for position, letter in shape.marks)
