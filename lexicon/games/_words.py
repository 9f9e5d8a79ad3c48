"""All that a game knows of words comes through this protocol."""

from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from .._model.errors import BadCallError
from .._model.house import House
from .._model.language import Language
from .._model.letters import ALPHABET, LONGEST_GAME_WORD, cards_of
from .._model.verdict import Verdict

_FIRST_LOOK = 200  # with any ordinary deck, one of the commonest words fits


class TooFewWordsError(BadCallError):
    """The language itself, whatever the deck and house, has no word for this game."""


class WordReferee(Protocol):
    """What games and bots ask of a referee. `Referee` and `RemoteReferee` both meet it."""

    def __hash__(self) -> int: ...  # bots keep each referee's commonest words

    def check(
        self, word: str, language: str, *, rules: str = ..., hand: str | None = ..., house: House | None = ...
    ) -> Verdict: ...

    def words_from(
        self, cards: str, language: str, *, rules: str = ..., limit: int | None = ..., house: House | None = ...
    ) -> list[str]: ...

    def match(
        self,
        pattern: str,
        language: str,
        *,
        absent: str = ...,
        containing: str = ...,
        limit: int | None = ...,
        house: House | None = ...,
        offensive: bool = ...,
    ) -> list[str]: ...

    def scribe_words(
        self, language: str, *, count: int = ..., level: str = ..., seed: int | None = ..., house: House | None = ...
    ) -> list[str]: ...


def letters_of(verdict: Verdict) -> str:
    """What each card of an accepted word stands for: `CRÊPES` for the cards `CREPES`."""
    letters = list(verdict.cards)
    for announcement in verdict.announcements:
        letters[announcement.position] = announcement.letter
    return "".join(letters)


def fits(row: str, stock: Mapping[str, int]) -> bool:
    return all(stock.get(card, 0) >= count for card, count in Counter(row).items())


def require_words(language: Language, least: int, referee: WordReferee) -> None:
    lengths = range(least, LONGEST_GAME_WORD + 1)
    if not any(referee.match("?" * length, language.code, limit=1) for length in lengths):
        wanted = f"{least} to {LONGEST_GAME_WORD}" if len(lengths) > 1 else least
        raise TooFewWordsError(
            f"{language.name} has too few words for this game: it has none of {wanted} letters. "
            "Add some to it, or play without the dictionary."
        )


def word_within(stock: Mapping[str, int], least: int, language: str, house: House, referee: WordReferee) -> str | None:
    """Some word of `least` to ten cards that the stock can lay without stand-ins."""
    absent = "".join(card for card in ALPHABET if not stock.get(card))
    for limit in (_FIRST_LOOK, None):
        for length in range(least, LONGEST_GAME_WORD + 1):
            for word in referee.match("?" * length, language, absent=absent, limit=limit, house=house):
                if fits(cards_of(word), stock):
                    return word
    return None
