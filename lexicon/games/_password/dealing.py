"""Dealing Password. No clock runs before the first word, so every seat must be able to reach one by swapping."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from ..._model.errors import BadCallError
from ..._model.house import deck_for
from ..._model.language import Language
from ..._model.letters import LONGEST_GAME_WORD, SHORTEST_WORD, cards_of
from .._engine import Context
from .._options import whole_number
from .._words import fits, require_words, word_within
from .state import HAND, Password, Player

_DEALS = 20


def deal(
    shared: dict[str, Any], languages: Sequence[Language], options: Mapping[str, object], context: Context
) -> Password:
    house, seats = context.house, len(languages)
    least = whole_number(options.get("least_length", SHORTEST_WORD), "`least_length`", SHORTEST_WORD, LONGEST_GAME_WORD)
    deck = deck_for("password", house).elements()
    if len(deck) < seats * HAND:
        raise BadCallError(f"The deck has {len(deck)} cards, and {seats} players need {seats * HAND}.")
    cards = _playable_shuffle(deck, languages, least, context) if house.dictionary else _shuffled(deck, context.rng)
    hands, rest = _split(cards, seats)
    return Password(
        **shared,
        phase="composing",
        vowels=tuple(language.vowels for language in languages),
        pairs=tuple(language.pairs if house.pairs is None else house.pairs for language in languages),
        least_length=least,
        players=tuple(map(Player, hands)),
        piles=(rest[::2], rest[1::2]),
    )


def _playable_shuffle(deck: str, languages: Sequence[Language], least: int, context: Context) -> str:
    seats, rng = len(languages), context.rng

    def word_in(cards: str, language: Language) -> str | None:
        return word_within(Counter(cards), least, language.code, context.house, context.referee)

    def impossible(language: Language) -> BadCallError:
        return BadCallError(
            f"With this deck and these house rules, {seats} players cannot each make a word of {least} or more cards "
            f"in {language.name}."
        )

    rows: dict[str, str] = {}
    for language in languages:
        if language.code not in rows:
            if (word := word_in(deck, language)) is None:
                require_words(language, least, context.referee)
                raise impossible(language)
            rows[language.code] = cards_of(word)
    for _ in range(_DEALS):
        cards = _shuffled(deck, rng)
        hands, rest = _split(cards, seats)
        if all(
            fits(rows[language.code], Counter(rest)) or word_in(hand + rest, language)
            for hand, language in zip(hands, languages, strict=True)
        ):
            return cards
    # So poor a deck is dealt with the cards of one word in each language kept back for the piles.
    kept: Counter[str] = Counter()
    for row in rows.values():
        kept |= Counter(row)
    hands, rest = _split(_shuffled("".join((Counter(deck) - kept).elements()), rng), seats)
    if len(hands[-1]) < HAND:
        raise impossible(languages[0])
    return "".join(hands) + _shuffled(rest + "".join(kept.elements()), rng)


def _shuffled(cards: str, rng: Random) -> str:
    return "".join(rng.sample(cards, len(cards)))


def _split(cards: str, seats: int) -> tuple[list[str], str]:
    return [cards[seat * HAND : (seat + 1) * HAND] for seat in range(seats)], cards[seats * HAND :]
