"""What bots know of words: the commonest of each length, in the referee's order, and which of them are familiar.

A referee ranks words only within a length, so a word's rank in the whole language is estimated from the share that
its length has among common words. The shares of the shortest are set low, as their lists soon turn obscure.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from .._model.errors import RemoteError
from .._model.house import House
from .._model.letters import ALPHABET, LONGEST_GAME_WORD, cards_of
from ._words import WordReferee

RANKED = 40_000  # any rarer word counts as equally rare
_SHARE = {2: 0.0015, 3: 0.012, 4: 0.04, 5: 0.08, 6: 0.11, 7: 0.13, 8: 0.13, 9: 0.11, 10: 0.09}
_CONTENT_PARTS = ("noun", "verb", "adjective")
_MOST_FAMILIAR = 3000  # of one length and part


class Shelf:
    """The commonest words of one length."""

    def __init__(self, ranks: dict[str, float]) -> None:
        self.ranks = ranks

    def only(self, words: Container[str]) -> "Shelf":
        return Shelf({word: rank for word, rank in self.ranks.items() if word in words})

    def rank(self, word: str) -> float:
        return self.ranks.get(word, RANKED)

    @cached_property
    def rows(self) -> dict[str, float]:
        """Each row of cards with its commonest word's rank, commonest first."""
        rows: dict[str, float] = {}
        for word, rank in self.ranks.items():
            rows.setdefault(cards_of(word), rank)
        return rows

    @cached_property
    def bags(self) -> list[tuple[int, str, float]]:
        return [(bag_of(row), row, rank) for row, rank in self.rows.items()]

    @cached_property
    def letter_counts(self) -> dict[str, int]:
        """How many words hold each letter, plus one."""
        counts = Counter(letter for row in self.rows for letter in set(row))
        return {letter: counts[letter] + 1 for letter in ALPHABET}


def bag_of(cards: str) -> int:
    """One bit for each copy of each card, so that `bag_of(a) & ~bag_of(b)` is what `b` lacks to lay `a`."""
    bag = 0
    for card in set(cards):
        bag |= (1 << min(cards.count(card), LONGEST_GAME_WORD)) - 1 << LONGEST_GAME_WORD * ALPHABET.index(card)
    return bag


@lru_cache(maxsize=128)
def _shelf(referee: WordReferee, language: str, _edition: object, length: int) -> Shelf:
    words = referee.match("?" * length, language, limit=round(RANKED * _SHARE[length]), offensive=True)
    return Shelf({word: place / _SHARE[length] for place, word in enumerate(words)})


@lru_cache(maxsize=256)
def _familiar(referee: Any, language: str, edition: object, length: int, level: str) -> Shelf:
    def found(part: str | None, level: str | None) -> set[str]:
        return set(referee.find(language, length=length, part=part, level=level, limit=_MOST_FAMILIAR).words)

    # A word that is also a small word (*was*, *can*, *der*) is taken for that. A user's list may give no parts.
    words = set().union(*(found(part, level) for part in _CONTENT_PARTS)) - found("other", "easy")
    if not words and not any(found(part, None) for part in _CONTENT_PARTS):
        words = found(None, level)
    return _shelf(referee, language, edition, length).only(words)


@dataclass(frozen=True)
class BotWords:
    """A table's words. Shelves only rank them, offensive ones too: what a bot says comes from a search."""

    referee: WordReferee
    language: str
    house: House

    @cached_property
    def _edition(self) -> object:
        """What changes when a user compiles their language again, where the referee can tell."""
        dictionary = getattr(self.referee, "_dictionary", None)
        return dictionary and dictionary(self.language)

    def shelf(self, length: int) -> Shelf:
        return _shelf(self.referee, self.language, self._edition, length)

    def familiar(self, length: int, level: str) -> Shelf | None:
        """The shelf's nouns, verbs and adjectives of at most this level, or None if the referee cannot say."""
        if not hasattr(self.referee, "find"):
            return None
        try:
            return _familiar(self.referee, self.language, self._edition, length, level)
        except RemoteError:  # a released server has no such route; one that is down fails the next call too
            return None

    def match(
        self, pattern: str, *, limit: int, absent: str = "", containing: str = "", offensive: bool = False
    ) -> list[str]:
        return self.referee.match(
            pattern,
            self.language,
            absent=absent,
            containing=containing,
            limit=limit,
            offensive=offensive,
            house=self.house,
        )

    def invented(self, row: str, rules: str) -> bool:
        """Whether a table with no dictionary takes this row, and it is no offensive word by chance."""
        return (
            not self.house.dictionary
            and self.match(row, limit=1, offensive=True) == self.match(row, limit=1)
            and self.referee.check(row, self.language, rules=rules, house=self.house).valid
        )
