"""Bitmaps over a list of words, for search.

Words stand in the order of results: longest first, then commonest. A bitmap has one bit a word. `at[position, card]`
marks the words with that card there, and `more[card][n]` those with more than n of it. A search is a few dozen ANDs
and ORs of bitmaps, and only the words on the page asked for become Python strings.
"""

from collections.abc import Mapping
from itertools import combinations
from typing import cast

import numpy as np
from numpy.typing import NDArray

from .._model.cards import BLANK, Pairs, linked_groups
from .._model.letters import ALPHABET, LIGATURES, LONGEST_GAME_WORD, LONGEST_WORD
from .._model.rules import RuleSet
from .._pack.reader import Pack, Shape, Word

Bitmap = NDArray[np.uint64]
Places = NDArray[np.intp]
"""Words, by their places in an index, ascending."""

_ROWS_A_STEP = 4096  # other threads run only between steps, and a server's checks must not wait long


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


def index_of_words(words: Mapping[str, list[Word]]) -> WordIndex:
    """An index of a few words, given by row."""
    listed = [(row, word) for row, found in words.items() for word in found]
    rows = np.array([row for row, _ in listed], f"S{LONGEST_WORD}").view(np.uint8).reshape(-1, LONGEST_WORD)
    spellings = _code_points([word.spelling for _, word in listed], LONGEST_WORD)
    tenths = np.array([round(word.zipf * 10) for _, word in listed], np.uint8)
    return WordIndex(rows, spellings, tenths, np.array([word.offensive for _, word in listed], np.bool_))


def _code_points(spellings: list[str], width: int) -> NDArray[np.uint16]:
    return np.array(spellings, f"U{width}").view(np.uint32).reshape(-1, width).astype(np.uint16)


def index_of_pack(pack: Pack, *, long: bool) -> WordIndex:
    """An index of a pack's words over ten cards, or of the others, made with no Python loop over the words."""
    trie, entry_numbers = (pack.long_rows, pack.long_numbers) if long else (pack.short_rows, pack.short_numbers)
    width = LONGEST_WORD if long else LONGEST_GAME_WORD
    keys = np.empty(len(trie), [("row", f"S{width}"), ("id", np.uint32)])
    items = trie.iteritems()
    for start in range(0, len(keys), _ROWS_A_STEP):
        part = keys[start : start + _ROWS_A_STEP]
        part[:] = np.fromiter(items, keys.dtype, len(part))
    used, entry_of_row = _renumbered(np.asarray(entry_numbers)[keys["id"]], pack.entry_count)
    entries = [pack.parse_entry(number) for number in used]
    shapes = [shape for entry in entries for shape in entry]
    sizes = np.array([len(entry) for entry in entries], np.int32)

    # One line a word: a row is repeated for each shape of its entry.
    repeats = sizes[entry_of_row]
    first_shape = (sizes.cumsum(dtype=np.int32) - sizes)[entry_of_row]
    shape_of = np.repeat(first_shape - (repeats.cumsum(dtype=np.int32) - repeats), repeats)
    shape_of += np.arange(len(shape_of), dtype=np.int32)
    row_texts = np.repeat(keys["row"], repeats)
    del repeats, first_shape, entry_of_row
    rows = row_texts.view(np.uint8).reshape(-1, width)

    spellings = _marks(shapes, width).take(shape_of, axis=0)
    np.maximum(spellings, rows, out=spellings)  # a marked letter's code point is above every plain one's
    capital = np.array([shape.capital for shape in shapes], np.bool_)[shape_of]
    spellings[capital, 0] -= ord("a") - ord("A")
    irregular = np.array([_is_irregular(shape) for shape in shapes], np.bool_)[shape_of].nonzero()[0]
    spellings[irregular] = _code_points([shapes[shape_of[i]].spell(row_texts[i].decode()) for i in irregular], width)
    tenths = np.array([shape.tenths for shape in shapes], np.uint8)[shape_of]
    return WordIndex(rows, spellings, tenths, np.array([shape.offensive for shape in shapes], np.bool_)[shape_of])


def _renumbered(numbers: NDArray[np.integer], count: int) -> tuple[list[int], NDArray[np.int32]]:
    """The distinct numbers, and each number's place among them."""
    is_used = np.zeros(count, np.bool_)
    is_used[numbers] = True
    return is_used.nonzero()[0].tolist(), (is_used.cumsum(dtype=np.int32) - 1)[numbers]


def _marks(shapes: list[Shape], width: int) -> NDArray[np.uint16]:
    marks = np.zeros((len(shapes), width), np.uint16)
    for number, shape in enumerate(shapes):
        for position, letter in shape.marks:
            marks[number, position] = ord(letter)
    return marks


def _is_irregular(shape: Shape) -> bool:
    """A ligature shortens the spelling, and a marked capital is no fixed distance from its small letter."""
    return any(letter in LIGATURES or (shape.capital and position == 0) for position, letter in shape.marks)
