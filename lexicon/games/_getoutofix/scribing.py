"""How a bot plays the scribe: draw a word of its level, and cover the letters that tell it from most others."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

from ..._model.errors import BadCallError, PackError
from ..._model.house import deck_for
from ..._model.letters import cards_of
from .._bot_words import BotWords, Shelf, bag_of
from .._words import fits, word_within
from .state import FIRECRACKERS, LETTERS
from .view import GetoutofixView

_DRAWN = 10
_COMMONEST = 500


def choose_word(level: str, view: GetoutofixView, words: BotWords, rng: Random) -> str | None:
    deck, played = deck_for("getoutofix", words.house), {result["word"] for result in view["results"]}
    choices: list[str] = []
    with suppress(BadCallError, PackError):  # too few listed words fit the house, or the language has no lists
        seed = rng.getrandbits(31)
        choices = words.referee.scribe_words(words.language, count=_DRAWN, level=level, seed=seed, house=words.house)
    if not choices:
        choices = [word for word in words.match("?" * LETTERS, limit=_COMMONEST) if fits(cards_of(word), deck.counts)]
    if choices:
        return rng.choice([word for word in choices if word not in played] or choices)
    row = "".join(rng.sample(deck.elements(), LETTERS))
    word = word_within(deck.counts, LETTERS, words.language, words.house, words.referee)
    return word or (row if words.invented(row, "getoutofix") else None)


def choose_cover(level: str, view: GetoutofixView, words: BotWords, rng: Random) -> int | None:
    """The card to cover now. While cards are being turned, a firecracker is kept for a letter worth it."""
    assert view["word"] is not None
    face_up = {index: card for index, card in enumerate(view["spread"]) if len(card) == 1}
    last_chance = view["phase"] == "covering"
    if level == "easy":
        return rng.choice(list(face_up)) if last_chance else None

    row, shelf = cards_of(view["word"]), words.shelf(LETTERS)
    rarest_first = sorted(row, key=lambda card: (shelf.letter_counts[card], card))
    plan = Counter(_most_telling(rarest_first, shelf) if level == "hard" else rarest_first[:FIRECRACKERS])
    plan -= Counter(event["card"] for event in view["history"] if event["type"] == "cover")
    wanted = [index for index, card in face_up.items() if card in plan] or (list(face_up) if last_chance else [])
    return min(wanted, key=lambda index: shelf.letter_counts[face_up[index]], default=None)


def _most_telling(cards: list[str], shelf: Shelf) -> tuple[str, ...]:
    """The three cards without which the most words, common ones above all, fit the other seven."""
    whole = bag_of("".join(cards))
    rivals: dict[int, float] = {}
    for bag, _, rank in shelf.bags:
        lacking = whole & ~bag
        if lacking.bit_count() <= FIRECRACKERS:
            rivals[lacking] = rivals.get(lacking, 0.0) + 1 / (rank + 5000)

    def confusion(covered: tuple[str, ...]) -> float:
        shown = bag_of("".join((Counter(cards) - Counter(covered)).elements()))
        return sum(weight for lacking, weight in rivals.items() if not lacking & shown)

    return max(dict.fromkeys(combinations(cards, FIRECRACKERS)), key=confusion)
