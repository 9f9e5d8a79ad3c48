"""The compiled word list of one language: its file format, writer and reader.

Two marisa tries hold rows of cards (`crepes`), one for up to ten cards and one for longer rows. A row's id leads
to an *entry*: the row's words, commonest first, each as its commonness, its flag and how it differs from the row.
Far fewer entries than rows exist, so a row costs two or three bytes beyond its trie node.

    magic (8 bytes) | format (u32) | SHA-256 of the rest | size of the contents (u32) | contents (JSON) | sections

marisa does not notice damage, so nothing is opened before the hash is checked, and the checked bytes stay in memory:
a file that changes later cannot crash the process.
"""

import hashlib
import json
import os
import struct
import sys
import zlib
from array import array
from collections.abc import Iterable
from typing import Any, NamedTuple

import marisa_trie

from .._model.errors import PackError
from .._model.letters import LIGATURES, LONGEST_GAME_WORD, LONGEST_WORD, SHARP_S, SHORTEST_WORD, cards_of, fold

FORMAT = 1
PACK_FILE = "words.pack"
_MAGIC = b"LEXPACK\n"
_HEADER = struct.Struct("<8sI32s")
_LENGTH = struct.Struct("<I")
_new = tuple.__new__


class Word(NamedTuple):
    spelling: str
    zipf: float  # log10 of uses per billion words; a pack keeps one decimal
    offensive: bool = False


def _describe(word: Word, row: str) -> str:
    """`35,0,1,2ê`: commonness in tenths, offensive, capitalised, then each marked letter after its position."""
    lower = word.spelling.lower()
    if word.spelling not in (lower, lower[0].upper() + lower[1:]):
        raise ValueError(f"{word.spelling!r} has a capital after its first letter")
    fields = [str(max(round(word.zipf * 10), 0)), str(int(word.offensive)), str(int(word.spelling != lower))]
    if lower != row:
        fields += [f"{at}{letter}" for at, letter in enumerate(lower) if not letter.isascii()]
    return ",".join(fields)


def write_pack(path: str | os.PathLike[str], words: Iterable[Word]) -> None:
    """Write a pack. The same words, in any order, give the same bytes."""
    by_row: dict[str, list[Word]] = {}
    for word in words:
        row = fold(word.spelling.lower())
        if row is None or not SHORTEST_WORD <= len(row) <= LONGEST_WORD:
            raise ValueError(f"{word.spelling!r} is not {SHORTEST_WORD} to {LONGEST_WORD} Latin letters")
        by_row.setdefault(row, []).append(word)
    entry_of = {
        row: ";".join(_describe(word, row) for word in sorted(found, key=_commonest_first))
        for row, found in by_row.items()
    }
    entries = sorted(set(entry_of.values()))
    number_of = {entry: number for number, entry in enumerate(entries)}
    typecode = "H" if len(entries) <= 1 << 16 else "I"
    sections = {"entries": zlib.compress("\n".join(entries).encode(), 9)}
    for name, is_long in (("short", False), ("long", True)):
        rows = sorted(row for row in by_row if (len(row) > LONGEST_GAME_WORD) == is_long)
        trie = marisa_trie.Trie(rows, num_tries=1, cache_size=marisa_trie.HUGE_CACHE)
        numbers = array(typecode, [0]) * len(rows)
        for row in rows:
            numbers[trie[row]] = number_of[entry_of[row]]
        if sys.byteorder == "big":
            numbers.byteswap()
        sections[f"{name}_rows"] = trie.tobytes()
        sections[f"{name}_numbers"] = zlib.compress(numbers.tobytes(), 9)
    contents = {
        "words": sum(map(len, by_row.values())),
        "typecode": typecode,
        "sections": {name: len(data) for name, data in sections.items()},
    }
    listing = json.dumps(contents).encode()
    body = b"".join((_LENGTH.pack(len(listing)), listing, *sections.values()))
    beside = f"{os.fspath(path)}.new"
    with open(beside, "wb") as file:
        file.write(_HEADER.pack(_MAGIC, FORMAT, hashlib.sha256(body).digest()) + body)
    os.replace(beside, path)


def _commonest_first(word: Word) -> tuple[float, bool, bool, str]:
    return -word.zipf, word.offensive, not word.spelling.islower(), word.spelling


class Shape(NamedTuple):
    """One word of an entry, apart from its row."""

    tenths: int
    offensive: bool
    capital: bool
    marks: tuple[tuple[int, str], ...]

    def spell(self, row: str) -> str:
        for at, letter in self.marks:
            row = row[:at] + letter + row[at + 1 + (letter in LIGATURES) :]
        return row[0].upper() + row[1:] if self.capital else row


class Pack:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        body, digest = _read_checked(os.fspath(path))
        (length,) = _LENGTH.unpack_from(body)
        start = _LENGTH.size + length
        contents = json.loads(bytes(body[_LENGTH.size : start]))
        sections = {}
        for name, size in contents["sections"].items():
            sections[name] = body[start : start + size]
            start += size
        self.version = f"{FORMAT}-{digest.hex()[:12]}"
        self.word_count: int = contents["words"]
        self.short_rows: Any = marisa_trie.Trie().frombytes(bytes(sections["short_rows"]))
        self.long_rows: Any = marisa_trie.Trie().frombytes(bytes(sections["long_rows"]))
        self.short_numbers = _numbers(contents["typecode"], sections["short_numbers"])
        self.long_numbers = _numbers(contents["typecode"], sections["long_numbers"])
        entries = zlib.decompress(sections["entries"])
        self._letters = set(entries.translate(None, bytes(range(128))).decode())
        self._entries = entries.split(b"\n")
        self._shapes: list[tuple[Shape, ...] | None] = [None] * len(self._entries)

    @property
    def entry_count(self) -> int:
        return len(self._entries)

    def parse_entry(self, number: int) -> tuple[Shape, ...]:
        return _parse(self._entries[number].decode())

    def entries_with(self, letter: str) -> bytes:
        """For each entry, whether one of its words has this marked letter."""
        encoded = letter.encode()
        return bytes([encoded in entry for entry in self._entries])

    def words(self, row: str) -> list[Word]:
        """The words that take this lower-case row of cards, commonest first."""
        is_short = len(row) <= LONGEST_GAME_WORD
        key = (self.short_rows if is_short else self.long_rows).get(row)
        if key is None:
            return []
        number = (self.short_numbers if is_short else self.long_numbers)[key]
        shapes = self._shapes[number]
        if shapes is None:
            shapes = self._shapes[number] = self.parse_entry(number)
        words = []
        for shape in shapes:  # the hottest loop of a check, so it spares every call that it can
            tenths, offensive, capital, marks = shape
            words.append(_new(Word, (shape.spell(row) if capital or marks else row, tenths / 10, offensive)))
        return words

    def marks(self) -> dict[str, str]:
        """Each letter beyond A to Z that the words use, with its cards."""
        return {_capital(letter): cards_of(letter) for letter in sorted(self._letters)}

    def has_start(self, start: str, length: int) -> bool:
        """Whether the trie that holds rows of this length has one that starts so."""
        trie = self.short_rows if length <= LONGEST_GAME_WORD else self.long_rows
        return next(trie.iterkeys(start), None) is not None

    def all_words(self) -> Iterable[Word]:
        for trie in (self.short_rows, self.long_rows):
            for row in trie.iterkeys():
                yield from self.words(row)


def _capital(letter: str) -> str:
    return letter if letter == SHARP_S else letter.upper()


def _parse(entry: str) -> tuple[Shape, ...]:
    shapes = []
    for description in entry.split(";"):
        tenths, offensive, capital, *marks = description.split(",")
        placed = tuple((int(mark[:-1]), mark[-1]) for mark in marks)
        shapes.append(Shape(int(tenths), offensive == "1", capital == "1", placed))
    return tuple(shapes)


def _numbers(typecode: str, compressed: memoryview) -> "array[int]":
    numbers = array(typecode, zlib.decompress(compressed))
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def _read_checked(path: str) -> tuple[memoryview, bytes]:
    remedy = "Reinstall Lexicon to restore it."
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise PackError(f"The word pack {path} cannot be read ({error.strerror}). {remedy}") from None
    if len(data) < _HEADER.size or not data.startswith(_MAGIC):
        raise PackError(f"The word pack {path} is damaged: it does not start as a pack does. {remedy}")
    _, version, digest = _HEADER.unpack_from(data)
    if version != FORMAT:
        raise PackError(f"The word pack {path} is damaged or has format {version}; this is format {FORMAT}. {remedy}")
    body = memoryview(data)[_HEADER.size :]
    if hashlib.sha256(body).digest() != digest:
        raise PackError(f"The word pack {path} is damaged: its hash is wrong. {remedy}")
    return body, digest
