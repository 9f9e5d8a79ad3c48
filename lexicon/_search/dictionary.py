"""One opened language: its pack, and the judges and indexes made from it as they are needed."""

import os
import threading
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from .._judging.judge import Judge
from .._judging.reading import Vocabulary
from .._judging.speller import Speller, quick_speller
from .._model.house import House
from .._model.language import Language
from .._model.rules import SPELLING, RuleSet
from .._pack.reader import PACK_FILE, Pack

if TYPE_CHECKING:
    from .index import WordIndex

_HOUSES_KEPT = 16  # a language; the largest house takes some 4 MB


class Dictionary:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.pack = Pack(os.path.join(language.folder, PACK_FILE))
        self.vocabulary = lru_cache(maxsize=_HOUSES_KEPT)(self._make_vocabulary)
        self.judge = lru_cache(maxsize=_HOUSES_KEPT)(self._make_judge)
        self._indexes: dict[bool, WordIndex] = {}
        self._index_locks = {False: threading.Lock(), True: threading.Lock()}

    def _make_vocabulary(self, house: House | None) -> Vocabulary:
        if house is None:
            return Vocabulary(self.language, self.pack)
        return Vocabulary(self.language, self.pack, house.allow, house.deny)

    def _make_judge(self, rules: RuleSet, house: House | None) -> Judge:
        return Judge(self.vocabulary(house), rules, house)

    @cached_property
    def speller(self) -> Speller:
        return quick_speller(self.vocabulary(None), self.judge(SPELLING, None))

    def index(self, *, long: bool) -> "WordIndex":
        """The search index of words over ten cards, or of the others."""
        if long not in self._indexes:
            from .index import index_of_pack  # NumPy loads with the first search

            with self._index_locks[long]:
                if long not in self._indexes:
                    self._indexes[long] = index_of_pack(self.pack, long=long)
        return self._indexes[long]
