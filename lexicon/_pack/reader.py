"""A pack's bytes to words."""

import os
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import marisa_trie

from .._model.letters import capital_of, cards_of
from .._model.words import Form, NonWord, Word
from .container import FORMAT, read_container
from .grammar import Rule, parse_grammar
from .records import Records
from .shapes import parse_shapes

_new = tuple.__new__  # a third quicker than a named tuple's own, and each check makes one


class Pack:
    """One language's words, in memory and read-only. A row is a word's cards in lower case.

    `has_row` and `has_sharp_s` are the tries' own methods, since they are all that most checks need.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.digest, facts, sections = read_container(os.fspath(path))
        self.version = f"{FORMAT}-{self.digest[:12]}"
        self.word_count: int = facts["words"]
        self._letters: str = facts["letters"]
        self._rows = _trie(sections["rows"])
        self._shapes = Records(sections["shapes"], sections["shapes_numbers"], parse_shapes)
        self._non_word_rows = _trie(sections["non_word_rows"])
        self._non_words = Records(sections["non_words"], sections["non_words_numbers"], lambda text: text.split(";"))
        self._packed_common = bytes(sections["common"])
        self._packed_grammar = bytes(sections["grammar"]), bytes(sections["grammar_numbers"])
        self._unpacked_grammar: Records[tuple[tuple[Rule, ...], ...]] | None = None
        self.has_row: Callable[[str], bool] = self._rows.__contains__
        self.has_sharp_s: Callable[[str], bool] = _trie(sections["sharp_rows"]).__contains__
        """Whether one of a row's words has ß."""

    @property
    def _grammar(self) -> Records[tuple[tuple[Rule, ...], ...]]:
        """Most verdicts need none of it, so a cold check does not unpack it."""
        if self._unpacked_grammar is None:
            self._unpacked_grammar = Records(*self._packed_grammar, parse_grammar)
        return self._unpacked_grammar

    def forms(self, row: str) -> list[Form]:
        """The words that take this row, commonest first."""
        row_id = self._rows.get(row)
        if row_id is None:
            return []
        forms = []
        for shape in self._shapes.of_row(row_id):
            capital, marks, facts = shape
            forms.append(_new(Form, (shape.spell(row) if capital or marks else row, *facts)))
        return forms

    def words(self, row: str) -> list[Word]:
        """As `forms`, with their lemmas."""
        row_id = self._rows.get(row)
        if row_id is None:
            return []
        words = []
        grammar = self._grammar.of_row(row_id)
        for at, shape in enumerate(self._shapes.of_row(row_id)):
            spelling = shape.spell(row)
            zipf, offensive, rare, also_a_name, _ = shape.facts
            analyses = tuple([rule.analysis(spelling, row) for rule in grammar[at]])
            words.append(_new(Word, (spelling, zipf, offensive, analyses, rare, also_a_name)))
        return words

    def non_words(self, row: str) -> list[NonWord]:
        """The names, abbreviations and old spellings that take this row, in lower case."""
        row_id = self._non_word_rows.get(row)
        if row_id is None:
            return []
        records = (record.split(",") for record in self._non_words.of_row(row_id))
        return [NonWord(spelling or row, note, modern) for note, spelling, modern in records]

    def has_start(self, start: str) -> bool:
        """Whether some row starts so."""
        return next(self._rows.iterkeys(start), None) is not None

    def has_non_word_start(self, start: str) -> bool:
        return next(self._non_word_rows.iterkeys(start), None) is not None

    def rows(self, start: str = "") -> Iterator[str]:
        """The rows that start so, in no order."""
        rows: Iterator[str] = self._rows.iterkeys(start)
        return rows

    def all_words(self) -> Iterator[Word]:
        for row in self.rows():
            yield from self.words(row)

    def common_spellings(self) -> frozenset[str]:
        """The 30,000 commonest."""
        return frozenset(zlib.decompress(self._packed_common).decode().split())

    def marks(self) -> dict[str, str]:
        """Each letter beyond A to Z that the words use, with its cards."""
        return {capital_of(letter): cards_of(letter) for letter in self._letters}


def _trie(data: memoryview) -> Any:
    return marisa_trie.Trie().frombytes(bytes(data))
