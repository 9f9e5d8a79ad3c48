"""The referee that works in this process."""

import os
import sys
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from .._judging.entries import entries_of, plain_entries
from .._judging.judge import Judge
from .._judging.shortcut import Shortcut
from .._model.arguments import check_distinct, check_flag, check_house, check_number, check_word
from .._model.cards import parse_hand
from .._model.house import House, pairs_for
from .._model.language import Language
from .._model.query import Page, check_paging, find_query, hand_query, match_query
from .._model.rules import GETOUTOFIX, SPELLING, find_rules
from .._model.verdict import Verdict
from .._model.words import Entry
from .dictionary import Dictionary
from .registry import Registry

if TYPE_CHECKING:
    from .._definitions import Sense
    from .._definitions.importing import Imported
    from .._definitions.install import Installed
    from .._definitions.meaning import Progress


class Referee:
    """Judges, explains and finds words. It opens a language on first use, and is safe across threads and forks.

    It has the built-in languages, those in the user's data folder, and those that `lexicon compile --output` put in
    `folders`. A bad word gets a verdict; a bad call raises a `LexiconError`.
    """

    def __init__(self, *, folders: Iterable[str | os.PathLike[str]] = ()) -> None:
        self._registry = Registry(folders)
        # With no house, a built-in language's answer is one look-up away.
        self._judges: dict[tuple[str, str], Judge] = {}
        self._shortcuts: dict[str, Shortcut] = {}

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens its languages afresh."""
        return vars(self) | {"_registry": self._registry.unopened(), "_judges": {}, "_shortcuts": {}}

    def _dictionary(self, language: str, house: House | None = None) -> Dictionary:
        check_house(house)
        return self._registry.dictionary(language)

    def _language(self, name: str) -> Language:
        return self._registry.language(name)

    def _prepare(self, code: str) -> None:
        """Do now what the first checks in a language would."""
        dictionary = self._dictionary(code)
        if dictionary.language.compounds:  # they alone need the parts of speech
            next(dictionary.pack.all_words(), None)

    def _is_prepared(self, name: str) -> bool:
        """After `_prepare`: whether a check in the language of this name will touch no file."""
        return self._registry.is_fixed(name)

    def _catalogue(self) -> dict[str, Any]:
        from .catalogue import catalogue

        return catalogue(self._registry)

    def check(
        self, word: str, language: str, *, rules: str = "password", hand: str | None = None, house: House | None = None
    ) -> Verdict:
        """Judge a word, or a row of cards, under the `password`, `getoutofix` or `spelling` rules.

        The word must be laid from `hand`, in which `?` is a blank, or else from the deck.
        """
        try:
            judge = self._judges[language, rules] if house is None else None
        except (KeyError, TypeError):
            judge = None
        if judge is None:
            judge = self._dictionary(language, house).judge(find_rules(rules), house)
            if house is None and self._registry.is_fixed(language):
                self._judges[language, rules] = judge
        return judge.check(word, None if hand is None else parse_hand(hand))

    def is_word(self, word: str, language: str, *, distinct: str = "", house: House | None = None) -> bool:
        """The verdict under the `spelling` rules, but faster. The marked letters in `distinct` must be typed out."""
        if house is None and distinct == "":
            try:
                common, is_word = self._shortcuts[language]
                return word in common or is_word(word)
            except (KeyError, TypeError, AttributeError):  # a first use, or a bad argument
                shortcut = self._dictionary(language).shortcut
                if self._registry.is_fixed(language):
                    self._shortcuts[language] = shortcut
                return shortcut[1](check_word(word))
        return self._dictionary(language, house).judge(SPELLING, house, check_distinct(distinct)).check(word).valid

    def lookup(self, word: str, language: str, *, house: House | None = None) -> list[Entry]:
        """A word's lemmas and parts of speech, likeliest first, then those of its other readings."""
        dictionary = self._dictionary(language, house)
        if house is None and (entries := plain_entries(check_word(word), dictionary.pack)):
            return entries
        return entries_of(dictionary.judge(SPELLING, house).check(word), dictionary.word_list(house))

    def find(
        self,
        language: str,
        *,
        pattern: str | None = None,
        cards: str | None = None,
        letters: str | None = None,
        containing: str = "",
        absent: str = "",
        length: int | tuple[int, int] | None = None,
        part: str | None = None,
        base: bool = False,
        level: str | None = None,
        distinct: str = "",
        offensive: bool = False,
        order: str = "common",
        seed: int | None = None,
        limit: int | None = None,
        offset: int = 0,
        house: House | None = None,
    ) -> Page:
        """The words that meet every condition given, and how many there are.

        In `pattern`, `?` is one letter, `*` any run or none, `[AO]` one of these and `[^AO]` any other. `cards` are
        used once each, `?` being a blank, and `letters` as often as needed. `level` is the hardest allowed. The marked
        letters in `distinct` are letters of their own. `order` is `common`, `longest`, `alphabetical` or `random`.
        """
        dictionary, offensive = self._dictionary(language, house), _with_offensive(offensive, house)
        query = find_query(pattern, cards, letters, containing, absent, length, part, base, level, distinct, offensive)
        return dictionary.find(query, check_paging(order, seed, offset, limit), house)

    def has_prefix(self, prefix: str, language: str, *, distinct: str = "", house: House | None = None) -> bool:
        """Whether some word starts so, read as `is_word` reads. A whole word counts."""
        distinct = distinct if distinct == "" else check_distinct(distinct)
        if self._dictionary(language, house).prefixes(house, distinct).has(check_word(prefix)):
            return True
        if house is None or (house.dictionary and not house.compounds):
            return False
        starts = (prefix,) if house.dictionary else (prefix, prefix + "a")  # the house takes words that no list has
        return any(self.is_word(start, language, distinct=distinct, house=house) for start in starts)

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
        return self._words_from(cards, language, rules=rules, limit=limit, offensive=offensive, house=house).words

    def _words_from(
        self,
        cards: str,
        language: str,
        *,
        rules: str,
        limit: int | None,
        offensive: bool,
        house: House | None,
        offset: int = 0,
    ) -> Page:
        dictionary = self._dictionary(language, house)
        pairs = pairs_for(dictionary.language, house)
        query = hand_query(cards, find_rules(rules), pairs, _with_offensive(offensive, house))
        return dictionary.find(query, check_paging("longest", None, offset, limit), house)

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
        return self._match(
            pattern, language, absent=absent, containing=containing, limit=limit, offensive=offensive, house=house
        ).words

    def _match(
        self,
        pattern: str,
        language: str,
        *,
        absent: str,
        containing: str,
        limit: int | None,
        offensive: bool,
        house: House | None,
        offset: int = 0,
    ) -> Page:
        dictionary = self._dictionary(language, house)
        query = match_query(pattern, absent, containing, _with_offensive(offensive, house))
        return dictionary.find(query, check_paging("longest", None, offset, limit), house)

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
        dictionary = self._dictionary(language, house)
        words = dictionary.scribe_words.draw(dictionary.judge(GETOUTOFIX, house), level, seed)
        return list(islice(words, min(check_number(count, "The count"), sys.maxsize)))

    def suggest(self, word: str, language: str, *, limit: int = 5, house: House | None = None) -> list[str]:
        """What a refused word was perhaps meant to be, likeliest first."""
        dictionary = self._dictionary(language, house)
        return dictionary.suggester.suggest(dictionary.word_list(house), word, limit)

    def define(self, word: str, language: str, *, house: House | None = None) -> "list[Sense]":
        """A word's senses, then those of its other readings: the built-in glossary's first, then installed ones."""
        from .._definitions.answer import define

        entries, family = self.lookup(word, language, house=house), house is not None and not house.offensive
        return define(word, entries, self._dictionary(language), self._dictionary, family=family)

    def _install_definitions(self, language: str, progress: "Progress") -> "Installed":
        from .._definitions.install import install

        return install(self._dictionary(language), self._dictionary, progress)

    def _import_definitions(self, origin: str, language: str, progress: "Progress") -> "Imported":
        from .._definitions.importing import import_extract

        return import_extract(origin, self._dictionary(language), self._dictionary, progress)

    def second_opinion(self, word: str, language: str) -> bool:
        """Whether the system's Enchant dictionary has this spelling. It never changes a verdict."""
        from .enchant import second_opinion

        return second_opinion(check_word(word), self._language(language))


def _with_offensive(asked: bool, house: House | None) -> bool:
    """Family mode lists no word that it would refuse."""
    return check_flag(asked, "'offensive'") and (house is None or house.offensive)
