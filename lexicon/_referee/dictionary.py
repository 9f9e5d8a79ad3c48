"""One opened language."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache

from .._judging.judge import Judge
from .._judging.shortcut import Shortcut, shortcut_for
from .._judging.word_list import WordList
from .._model.house import House, lists_for
from .._model.language import Language
from .._model.rules import RuleSet
from .._pack import PACK_FILE, Pack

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
        self._shortcut: Shortcut | None = None

    @property
    def shortcut(self) -> Shortcut:
        self._shortcut = self._shortcut or shortcut_for(self._without_house)
        return self._shortcut

    def _make_word_list(self, house: House | None) -> WordList:
        lists = () if house is None else lists_for(self.language, house)
        return self._with_lists(lists) if any(lists) else self._without_house

    def _make_judge(self, rules: RuleSet, house: House | None, distinct: str = "") -> Judge:
        return Judge(self.word_list(house), rules, house, self._rows_fitting, distinct)

    def _rows_fitting(self, choices: Sequence[str]) -> Iterable[str]:
        from .._search.queries import rows_fitting  # NumPy loads with the first search

        return rows_fitting(self.pack, choices)
