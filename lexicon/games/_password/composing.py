"""How a bot composes: swap spare cards for a while, then lay a known word that takes many calls to find."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import perm, prod
from random import Random

from ..._model.house import deck_for
from ..._model.letters import LONGEST_GAME_WORD, cards_of
from .._bot_words import RANKED, BotWords, Shelf, bag_of
from .odds import likelihood, misses
from .state import HAND
from .view import PasswordView

_LONGEST_TRIED = 6  # a longer word gives more away with each hit
_HURRY = 0.4  # of the clock left: from then on any word will do
_PATIENCE = 25  # swaps in search of a known word before any word will do
_GIVE_UP = 400
_MOST_OFTEN = 0.01  # the share of hands in which a bot thinks of any one word
_MOST_SWAPS = 1000  # where it may not give up, it stops here


@dataclass(frozen=True)
class Composer:
    level: str  # of the words that it knows
    vocabulary: int  # and their rank at most
    shortest: int
    swaps: int  # spent on bettering a word that it already has
    content: int  # a word that costs this many misses is as good as any
    compares: int | None  # how many of its words it weighs, None for all


COMPOSERS = {
    "easy": Composer("easy", vocabulary=6000, shortest=4, swaps=0, content=0, compares=1),
    "medium": Composer("medium", vocabulary=6000, shortest=3, swaps=2, content=3, compares=4),
    "hard": Composer("medium", vocabulary=20_000, shortest=4, swaps=12, content=5, compares=None),
}
_UNGRADED_EASY = 2000  # the rank up to which a word is easy, where the referee knows no levels


def compose_or_swap(
    level: str, view: PasswordView, words: BotWords, rng: Random, *, may_compose: bool
) -> dict[str, object] | None:
    assert view["seat"] is not None
    composer, swaps, least = COMPOSERS[level], view["seats"][view["seat"]]["swaps"], view["least_length"]
    clock, left = view["clock"], view["seconds_left"]
    hurried = "swap" not in view["moves"] or (clock is not None and left is not None and left < _HURRY * clock)
    playable = playable_words(view, words)
    known = known_words(playable, composer, least, words)

    if known:
        known = _called_to_mind(known, words, rng)
        cost = {word: _misses(word, view["pairs"], words) for word in known}
        best = max(known, key=cost.__getitem__)
        if not hurried and swaps < composer.swaps and cost[best] < composer.content:
            spare = _spare_card(view, cards_of(best), rng)
            if spare is not None:
                return _swap(view, spare, rng)
        weighed = rng.sample(known, min(composer.compares or len(known), len(known)))
        enough = min(max(cost[each] for each in weighed) - 1, composer.content)
        word: str | None = rng.choice([each for each in weighed if cost[each] >= enough])
    elif hurried or swaps >= _PATIENCE:
        shorter = known_words(playable, replace(composer, shortest=3), least, words)
        word = min(shorter or playable, key=lambda each: words.shelf(len(cards_of(each))).rank(each), default=None)
        if word is None and words.invented(row := "".join(rng.sample(view["hand"], least)), "password"):
            word = row
    else:
        word = None

    if word is not None:
        return {"move": "compose", "word": word} if may_compose else None
    if "pass" in view["moves"] and (swaps >= _GIVE_UP or "swap" not in view["moves"]):
        return {"move": "pass"}
    if "swap" not in view["moves"] or swaps >= (_MOST_SWAPS if may_compose else 4 * _PATIENCE):
        return None
    if swaps % 50 >= 45:  # two bots may each hold the card that the other lacks
        return _swap(view, rng.choice(sorted(set(view["hand"]))), rng)
    spare = _spare_card(view, _nearest_row(view, composer, swaps, words), rng)
    return _swap(view, spare or rng.choice(view["hand"]), rng)


def hint_words(view: PasswordView, words: BotWords) -> list[str]:
    """The most familiar kind of word that the hand holds."""
    playable = playable_words(view, words)
    known = (known_words(playable, composer, view["least_length"], words) for composer in COMPOSERS.values())
    return next(filter(None, known), playable)


def playable_words(view: PasswordView, words: BotWords) -> list[str]:
    found = words.referee.words_from(view["hand"], words.language, rules="password", house=words.house)
    return [word for word in found if len(cards_of(word)) >= view["least_length"]]


def known_words(playable: Sequence[str], composer: Composer, least: int, words: BotWords) -> list[str]:
    shelves = {length: _known_shelf(composer, length, words) for length in _lengths(composer, least)}
    sized = ((word, shelves.get(len(cards_of(word)))) for word in playable)
    return [word for word, known in sized if known and known[0].rank(word) <= known[1]]


def _known_shelf(composer: Composer, length: int, words: BotWords) -> tuple[Shelf, int]:
    """A shelf, and up to which rank the composer knows it."""
    if shelf := words.familiar(length, composer.level):
        return shelf, composer.vocabulary
    return words.shelf(length), _UNGRADED_EASY if composer.level == "easy" else composer.vocabulary


def _lengths(composer: Composer, least: int) -> range:
    """Two cards are too few: one is turned at once, and a single missed vowel turns the other."""
    return range(max(least, composer.shortest), min(max(_LONGEST_TRIED, least + 1), LONGEST_GAME_WORD) + 1)


def _called_to_mind(known: list[str], words: BotWords, rng: Random) -> list[str]:
    """A word that many hands can lay is often overlooked, or people would learn the bot's favourites."""
    deck = deck_for("password", words.house).counts
    return [word for word in known if rng.random() * _chance_of_holding(cards_of(word), deck) < _MOST_OFTEN] or known


def _chance_of_holding(row: str, deck: Mapping[str, int]) -> float:
    """Roughly. A card that the deck lacks, and a pair stands in for, counts as its rarest."""
    return perm(HAND, len(row)) * prod(deck.get(card, 1) / sum(deck.values()) for card in row)


def _nearest_row(view: PasswordView, composer: Composer, swaps: int, words: BotWords) -> str:
    """The word to collect cards for."""
    hand, deck = bag_of(view["hand"]), bag_of(deck_for("password", words.house).elements())
    if swaps < _PATIENCE:
        shelves = [_known_shelf(composer, length, words) for length in _lengths(composer, view["least_length"])]
    else:
        lengths = range(view["least_length"], LONGEST_GAME_WORD + 1)
        shelves = [(words.shelf(length), RANKED) for length in lengths]
    lacking = (
        ((bag & ~hand).bit_count(), rank, row)
        for shelf, within in shelves
        for bag, row, rank in shelf.bags
        if rank <= within and bag & ~hand and not bag & ~deck
    )
    return min(lacking, default=(0, 0, ""))[2]


def _spare_card(view: PasswordView, kept: str, rng: Random) -> str | None:
    """A card that the kept row does not need: a double if there is one."""
    spare = list((Counter(view["hand"]) - Counter(kept)).elements())
    doubles = [card for card in spare if view["hand"].count(card) > 1]
    return rng.choice(doubles or spare) if spare else None


def _swap(view: PasswordView, card: str, rng: Random) -> dict[str, object]:
    piles = view["piles"]
    source = rng.choices(("pile1", "pile2", "discards"), (piles["pile1"], piles["pile2"], piles["discards"]))[0]
    return {"move": "swap", "card": card, "source": source}


def _misses(word: str, pairs: Sequence[str], words: BotWords) -> int:
    row = cards_of(word)
    return _misses_by_row(words.shelf(len(row)), row[-1], tuple(pairs))[row]


@lru_cache(maxsize=1024)
def _misses_by_row(shelf: Shelf, last: str, pairs: tuple[str, ...]) -> dict[str, int]:
    """How often a caller who always takes the likeliest letter misses each word with this last letter."""
    rows = {row: likelihood(rank) for row, rank in shelf.rows.items() if row[-1] == last}
    return dict(misses(rows, range(len(next(iter(rows))) - 1), pairs))
