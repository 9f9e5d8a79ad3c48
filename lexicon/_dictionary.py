"""One opened language: its pack, and the judges and indexes made from it as they are needed."""

import os
import threading
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from ._house import House
from ._judge import Judge
from ._language import Language
from ._letters import LONGEST_GAME_WORD, SHARP_S, fold
from ._pack import PACK_FILE, Pack
from ._reading import Vocabulary
from ._rules import SPELLING, RuleSet

if TYPE_CHECKING:
    from ._index import WordIndex

_HOUSES_KEPT = 32


class Dictionary:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.pack = Pack(os.path.join(language.folder, PACK_FILE))
        self.vocabulary = lru_cache(maxsize=_HOUSES_KEPT)(self._make_vocabulary)
        self.judge = lru_cache(maxsize=_HOUSES_KEPT)(self._make_judge)
        self.is_word = self._make_is_word()
        self._indexes: dict[bool, WordIndex] = {}
        self._index_locks = {False: threading.Lock(), True: threading.Lock()}

    def _make_vocabulary(self, house: House | None) -> Vocabulary:
        if house is None:
            return Vocabulary(self.language, self.pack)
        return Vocabulary(self.language, self.pack, house.allow, house.deny)

    def _make_judge(self, rules: RuleSet, house: House | None) -> Judge:
        return Judge(self.vocabulary(house), rules, house)

    def index(self, *, long: bool) -> "WordIndex":
        """The search index of words over ten cards, or of the others."""
        if long not in self._indexes:
            from ._index import index_of_pack  # NumPy loads with the first search

            with self._index_locks[long]:
                if long not in self._indexes:
                    self._indexes[long] = index_of_pack(self.pack, long=long)
        return self._indexes[long]

    def _make_is_word(self) -> Callable[[str], bool]:
        """The spelling verdict without a house. Usual input is settled by one look-up; the judge settles the rest."""
        short_rows, long_rows, words = self.pack.short_rows, self.pack.long_rows, self.pack.words
        check = self.judge(SPELLING, None).check
        keyboard_key = self.vocabulary(None).keyboard_key
        any_word_fits = not (self.pack.has_sharp_s or self.language.keyboard)

        def is_word(typed: str) -> bool:
            text = typed.lower()
            if text.isascii() and text.isalpha():
                if text not in (short_rows if len(text) <= LONGEST_GAME_WORD else long_rows):
                    return not any_word_fits and keyboard_key(text) is not None and check(typed).valid
                if any_word_fits or "s" not in text or SHARP_S not in words(text)[0].spelling:
                    return True
            elif row := fold(text):
                found = words(row)
                if not found and (any_word_fits or not keyboard_key(text)):
                    return False
                for word in found:
                    if word.spelling.lower() == text:
                        return True
            return check(typed).valid

        return is_word
