"""One opened language."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from .._judging.judge import Judge
from .._judging.shortcut import Shortcut, shortcut_for
from .._judging.word_list import WordList
from .._model.house import House, lists_for
from .._model.language import Language
from .._model.query import Page, Paging, Query
from .._model.rules import RuleSet
from .._pack import PACK_FILE, Pack

if TYPE_CHECKING:
    from .._search.prefixes import Prefixes
    from .._search.scribe import ScribeWords
    from .._search.searcher import Searcher
    from .._search.suggest import Suggester

_HOUSES_KEPT = 32  # a language; the largest house takes some 4 MB


class Dictionary:
    """A language's rules and pack, with the word lists and judges of the houses that asked lately."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.pack = Pack(os.path.join(language.folder, PACK_FILE))
        self._without_house = WordList(language, self.pack)
        self._with_lists = lru_cache(maxsize=_HOUSES_KEPT)(lambda lists: WordList(language, self.pack, *lists))
        self.word_list = lru_cache(maxsize=_HOUSES_KEPT)(self._make_word_list)
        self.judge = lru_cache(maxsize=_HOUSES_KEPT)(self._make_judge)
        self.prefixes = lru_cache(maxsize=_HOUSES_KEPT)(self._make_prefixes)
        self._shortcut: Shortcut | None = None
        self._searcher: Searcher | None = None
        self._suggester: Suggester | None = None
        self._scribe_words: ScribeWords | None = None

    @property
    def scribe_words(self) -> "ScribeWords":
        if self._scribe_words is None:
            from .._search.scribe import ScribeWords

            self._scribe_words = ScribeWords(self.language.folder, partial(self.find, house=None))
        return self._scribe_words

    @property
    def suggester(self) -> "Suggester":
        if self._suggester is None:
            from .._search.suggest import Suggester

            self._suggester = Suggester(self.language, self.pack)
        return self._suggester

    @property
    def searcher(self) -> "Searcher":
        if self._searcher is None:
            from .._files.folders import index_folder
            from .._search.searcher import Searcher  # NumPy loads with the first search

            path = os.path.join(self.language.folder, PACK_FILE)
            self._searcher = self._searcher or Searcher(self.pack, path, index_folder())
        return self._searcher

    @property
    def shortcut(self) -> Shortcut:
        self._shortcut = self._shortcut or shortcut_for(self._without_house)
        return self._shortcut

    def find(self, query: Query, paging: Paging, house: House | None) -> Page:
        return self.searcher.find(self.word_list(house), query, paging)

    def _make_word_list(self, house: House | None) -> WordList:
        lists = () if house is None else lists_for(self.language, house)
        return self._with_lists(lists) if any(lists) else self._without_house

    def _make_judge(self, rules: RuleSet, house: House | None, distinct: str = "") -> Judge:
        return Judge(self.word_list(house), rules, house, self._rows_fitting, distinct)

    def _rows_fitting(self, choices: Sequence[str]) -> Iterable[str]:
        return self.searcher.rows_fitting(self._without_house, choices)

    def _make_prefixes(self, house: House | None, distinct: str) -> "Prefixes":
        from .._search.prefixes import Prefixes

        words, is_family = self.word_list(house), house is not None and not house.offensive
        return Prefixes(words, distinct, is_family, lambda query: self.searcher.count(words, query))
