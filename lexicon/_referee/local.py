"""The referee that works in this process."""

import sys
import threading
from itertools import islice
from typing import TYPE_CHECKING

from .._judging.judge import Judge
from .._judging.speller import Speller
from .._model.arguments import check_house, check_number, check_word
from .._model.cards import parse_hand
from .._model.house import House
from .._model.language import find_language
from .._model.letters import LONGEST_GAME_WORD
from .._model.rules import SPELLING, find_rules
from .._model.verdict import Verdict
from .._search.dictionary import Dictionary

if TYPE_CHECKING:
    from .._definitions import Sense

_MOST_NAMES = 256  # `fr-anything` names French, so a server must not remember every name that it is sent

# Packs are read-only and large, so all referees of a process share them.
_OPENED: dict[str, Dictionary] = {}
_OPENING = threading.Lock()


def open_dictionary(language: str) -> Dictionary:
    found = find_language(language)
    if found.folder not in _OPENED:
        with _OPENING:
            if found.folder not in _OPENED:
                _OPENED[found.folder] = Dictionary(found)
    return _OPENED[found.folder]


class Referee:
    """Judges and finds words. It opens a language on first use, and is safe across threads.

    A bad word gets a verdict; a bad call raises a `LexiconError`.
    """

    def __init__(self) -> None:
        self._dictionaries: dict[str, Dictionary] = {}
        self._judges: dict[tuple[str, str], Judge] = {}
        self._spellers: dict[str, Speller] = {}

    def _dictionary(self, language: str, house: House | None = None) -> Dictionary:
        check_house(house)
        try:
            return self._dictionaries[language]
        except (KeyError, TypeError):
            pass
        dictionary = open_dictionary(language)
        if len(self._dictionaries) < _MOST_NAMES:
            self._dictionaries[language] = dictionary
        return dictionary

    def check(
        self, word: str, language: str, *, rules: str = "password", hand: str | None = None, house: House | None = None
    ) -> Verdict:
        """Judge a word, or a row of cards, under the `password`, `getoutofix` or `spelling` rules."""
        try:
            judge = self._judges[language, rules] if house is None else None
        except (KeyError, TypeError):
            judge = None
        if judge is None:
            judge = self._dictionary(language, house).judge(find_rules(rules), house)
            if house is None and language in self._dictionaries:
                self._judges[language, rules] = judge
        return judge.check(word, None if hand is None else parse_hand(hand))

    def is_word(self, word: str, language: str, *, house: House | None = None) -> bool:
        """The verdict under the `spelling` rules, but faster."""
        if house is None:
            try:
                short_rows, long_rows, settle = self._spellers[language]
                text = word.lower()
                if short_rows is not None and text.isascii() and text.isalpha():
                    return text in (short_rows if len(text) <= LONGEST_GAME_WORD else long_rows)
                return settle(word, text)
            except (KeyError, TypeError, AttributeError):
                dictionary = self._dictionary(language)  # a first use, or a bad word, which `check` names
                if language in self._dictionaries:
                    self._spellers[language] = dictionary.speller
        return self.check(word, language, rules=SPELLING.name, house=house).valid

    def words_from(
        self,
        cards: str,
        language: str,
        *,
        rules: str = "password",
        limit: int | None = None,
        offensive: bool = False,
        house: House | None = None,
    ) -> list[str]:
        """Every word that these cards can lay, longest first, then commonest. `?` is a blank."""
        from .._search.queries import words_from

        found = words_from(self._dictionary(language, house), cards, find_rules(rules), offensive, house)
        return found.page(0, limit)

    def match(
        self,
        pattern: str,
        language: str,
        *,
        absent: str = "",
        containing: str = "",
        limit: int | None = None,
        offensive: bool = False,
        house: House | None = None,
    ) -> list[str]:
        """The words that fit a pattern, commonest first.

        Each `?` is one card that is not in `absent`. A word must hold the cards in `containing`, repeats counted.
        """
        from .._search.queries import match

        return match(self._dictionary(language, house), pattern, absent, containing, offensive, house).page(0, limit)

    def scribe_words(
        self,
        language: str,
        *,
        count: int = 10,
        level: str = "easy",
        seed: int | None = None,
        house: House | None = None,
    ) -> list[str]:
        """Ten-card words for Getoutofix, `easy`, `medium` or `hard`: `count`, or all there are if fewer.

        A seed repeats a draw within one pack version.
        """
        from .._search.scribe import draw

        words = draw(self._dictionary(language, house), level, seed, house)
        return list(islice(words, min(check_number(count, "The count"), sys.maxsize)))

    def suggest(self, word: str, language: str, *, limit: int = 5, house: House | None = None) -> list[str]:
        """What a refused word was perhaps meant to be, likeliest first."""
        from .._search.suggest import suggest

        return suggest(self._dictionary(language, house).vocabulary(house), word, limit)

    def define(self, word: str, language: str, *, house: House | None = None) -> "list[Sense]":
        """A word's senses, then those of its other readings. Needs `lexicon define --install`."""
        from .._definitions import senses

        verdict = self.check(word, language, rules=SPELLING.name, house=house)
        spellings = [] if verdict.word is None else [verdict.word, *verdict.readings]
        return senses(spellings, self._dictionary(language).language)

    def second_opinion(self, word: str, language: str) -> bool:
        """Whether the system's Enchant dictionary has this spelling. It never changes a verdict."""
        from .enchant import second_opinion

        return second_opinion(check_word(word), find_language(language))
