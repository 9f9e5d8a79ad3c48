"""What bots know of words: the commonest of each length, in the referee's order.

A referee ranks words only within a length, so a word's rank in the whole language is estimated from the share that
its length has among common words. The shares of the shortest are set low, as their lists soon turn obscure.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .._model.house import House
from .._model.letters import ALPHABET, LONGEST_GAME_WORD, cards_of
from ._words import WordReferee

RANKED = 40_000  # any rarer word counts as equally rare
_SHARE = {2: 0.0015, 3: 0.012, 4: 0.04, 5: 0.08, 6: 0.11, 7: 0.13, 8: 0.13, 9: 0.11, 10: 0.09}


class Shelf:
    """The commonest words of one length."""

    def __init__(self, length: int, words: Iterable[str]) -> None:
        self.ranks = {word: place / _SHARE[length] for place, word in enumerate(words)}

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


@lru_cache(maxsize=64)
def _shelf(referee: WordReferee, language: str, length: int) -> Shelf:
    return Shelf(length, referee.match("?" * length, language, limit=round(RANKED * _SHARE[length]), offensive=True))


@dataclass(frozen=True)
class BotWords:
    """A table's words. Shelves only rank them, offensive ones too: what a bot says comes from a search."""

    referee: WordReferee
    language: str
    house: House

    def shelf(self, length: int) -> Shelf:
        return _shelf(self.referee, self.language, length)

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
