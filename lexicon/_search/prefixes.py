"""`has_prefix`: whether some word starts with the text, read as `is_word` reads it.

The pack's trie settles nearly all. Only where marks or a house rule out its first few words is the index asked.
"""

from collections.abc import Callable
from itertools import islice

from .._judging.reading import Reader
from .._judging.word_list import WordList
from .._model.letters import APOSTROPHES, LIGATURES, LONGEST_WORD, MAX_TYPED, fold, tidy
from .._model.patterns import ANY_RUN, Slot, own_letters
from .._model.query import Query
from .._model.words import Form

_FEW_ROWS = 12  # quicker to read than to search the index


class Prefixes:
    """For one word list. `count` says how many of its words meet a query."""

    def __init__(self, words: WordList, distinct: str, is_family: bool, count: Callable[[Query], int]) -> None:
        self._words, self._distinct, self._is_family, self._count = words, distinct, is_family, count
        self._reader = Reader(words.language, words.forms, words.has_start, distinct) if distinct else words.reader
        self._takes_any = not (distinct or is_family or words.denied)
        self._allowed: dict[str, list[Form]] = {}
        """By first card. Family mode accepts an offensive word that the house allows, though no search lists it."""
        for row in {fold(spelling) or "" for spelling in words.allowed} if is_family else ():
            self._allowed.setdefault(row[0], []).extend(form for form in words.forms(row) if form.offensive)

    def has(self, typed: str) -> bool:
        text = tidy(typed) if len(typed) <= MAX_TYPED else "?"
        if not text.endswith(APOSTROPHES) and self._starts(text):
            return True
        respelled = self._reader.respellings(text, self._words.has_start) if self._reader.row_of(text) else []
        if text.endswith(APOSTROPHES):  # only a whole word ends so
            return any(self._fits(other, form) for other in respelled for form in self._words.forms(fold(other) or ""))
        return any(map(self._starts, respelled))

    def _starts(self, text: str) -> bool:
        row = text and fold(text)
        if row is None or len(row) > LONGEST_WORD or not self._words.has_start(row):
            return False
        if self._takes_any and row == text:
            return True
        rows = list(islice(self._words.pack.rows(row), _FEW_ROWS + 1))
        if any(self._fits(text, form) for each in rows for form in self._words.forms(each)):
            return True
        if any(self._fits(text, form) for form in self._allowed.get(row[:1], ())):
            return True
        return (len(rows) > _FEW_ROWS or bool(self._words.added)) and self._count(self._query(text)) > 0

    def _fits(self, text: str, form: Form) -> bool:
        lower = form.spelling.lower()
        if lower in self._words.denied or (self._is_family and form.offensive and lower not in self._words.allowed):
            return False
        if lower.startswith(text):
            return True
        for ligature, letters in LIGATURES.items():
            if ligature not in self._distinct:
                text, lower = text.replace(ligature, letters), lower.replace(ligature, letters)
        return len(lower) >= len(text) and all(
            typed == real or (real not in self._distinct and typed == fold(real))
            for typed, real in zip(text, lower, strict=False)
        )

    def _query(self, text: str) -> Query:
        """A typed mark must be right, so its letter is distinct; a plain letter still stands for it."""
        marked = {letter for letter in text if not letter.isascii()} - LIGATURES.keys() - set(self._distinct)
        distinct = "".join(sorted({*marked, *self._distinct}))
        slots = [
            Slot(letter + "".join(other for other in marked if fold(other) == letter))
            for letter in own_letters(text, distinct)
        ]
        return Query(pattern=(*slots, ANY_RUN), distinct=distinct, offensive=not self._is_family)
