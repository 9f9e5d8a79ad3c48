"""How a bot guesses: the commonest word not yet tried that holds the letters on show.

A view never shows a covered letter, so to a bot it is a blank, even one that it saw before.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from random import Random

from ..._model.letters import cards_of, laid_letters
from .._bot_words import RANKED, BotWords
from .state import LETTERS
from .view import GetoutofixView

_CANDIDATES = 60
_GLANCE = 2  # letters that a guess without insight takes in


@dataclass(frozen=True)
class Guesser:
    vocabulary: float
    insight: float  # the chance, at each guess, that it takes in every letter on show
    unscrambles: int  # with this few letters not yet in place, it always does
    sounds_out: int  # with this few, it also reads words that it does not know


GUESSERS = {
    "easy": Guesser(vocabulary=4000, insight=0.04, unscrambles=4, sounds_out=2),
    "medium": Guesser(vocabulary=20_000, insight=0.2, unscrambles=6, sounds_out=4),
    "hard": Guesser(vocabulary=RANKED, insight=1.0, unscrambles=LETTERS, sounds_out=LETTERS),
}


def choose_guess(level: str, view: GetoutofixView, words: BotWords, rng: Random) -> str | None:
    guesser, shelf = GUESSERS[level], words.shelf(LETTERS)
    pattern = "".join(card if card is not None and len(card) == 1 else "?" for card in view["row"])
    marks = {announcement["index"]: announcement["letter"] for announcement in view["announcements"]}
    seen = [marks.get(index, card) for index, card in enumerate(view["spread"]) if len(card) == 1]
    unplaced = pattern.count("?")
    if unplaced > guesser.unscrambles and rng.random() >= guesser.insight:
        if view["phase"] == "buying":
            return None
        seen = rng.sample(seen, min(_GLANCE, len(seen)))

    tried = {event["word"] for event in view["history"] if event["type"] == "guess"}
    letters, cards = Counter(seen), "".join(map(cards_of, seen))
    fitting = [
        word
        for word in words.match(pattern, containing=cards, limit=len(tried) + _CANDIDATES)
        if cards_of(word) not in tried and (unplaced <= guesser.sounds_out or shelf.rank(word) <= guesser.vocabulary)
    ]
    # Marks are announced, so a word with the same marks goes first. The others still take the same cards.
    same_marks = (word for word in fitting if letters <= Counter(laid_letters(word)))
    return next(chain(same_marks, fitting), None)
