"""How a bot calls: weigh the words that still fit by how common they are, and call the letter most of them hide."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from ..._letters import cards_of
from .._vocabulary import RANKED, Vocabulary
from .state import turned_by
from .view import PasswordView

_CANDIDATES = 400
_EVERYDAY = 6000  # up to about this rank, words are equally likely to be someone's password
# What a missed vowel costs beyond the turn, in turns, by how many of the caller's own cards are face down.
_PENALTY = {1: 5.0, 2: 0.8, 3: 0.4}
_LEAST_PENALTY = 0.15


@dataclass(frozen=True)
class Caller:
    vocabulary: float
    daydreams: float  # how often it calls a common letter without thinking of a word
    focus: int | None  # a letter is drawn by its chance to this power; None takes the best


CALLERS = {
    "easy": Caller(vocabulary=2000, daydreams=0.35, focus=1),
    "medium": Caller(vocabulary=12_000, daydreams=0.05, focus=4),
    "hard": Caller(vocabulary=RANKED, daydreams=0.0, focus=None),
}


def likelihood(rank: float) -> float:
    return 1 / (1 + (rank / _EVERYDAY) ** 2) if rank < RANKED else 0.003


def choose_letter(level: str, view: PasswordView, words: Vocabulary, rng: Random) -> str:
    assert view["seat"] is not None
    assert view["target"] is not None
    caller, target, pairs = CALLERS[level], view["seats"][view["target"]], view["pairs"]
    pattern = "".join("?" if card is None else cards_of(card["letter"]) for card in target["shown"])
    ruled_out = {letter for called in target["called"] for letter in turned_by(called, pairs)}
    shelf = words.shelf(len(pattern))

    chances: dict[str, float] = {}
    if rng.random() >= caller.daydreams:
        fitting = words.match(pattern, absent="".join(sorted(ruled_out)), limit=_CANDIDATES, offensive=True)
        known = [
            (cards_of(word), likelihood(shelf.rank(word))) for word in fitting if shelf.rank(word) <= caller.vocabulary
        ]
        chances = hit_chances(known, [at for at, card in enumerate(pattern) if card == "?"], pairs)
    if not chances:
        counts = {letter: count for letter, count in shelf.letter_counts.items() if letter not in ruled_out}
        chances = {letter: count / (2 * max(counts.values())) for letter, count in counts.items()}

    penalty = _PENALTY.get(view["seats"][view["seat"]]["shown"].count(None), _LEAST_PENALTY)
    worth = {
        letter: chance / (1 + penalty * (1 - chance)) if letter in view["vowels"] else chance
        for letter, chance in sorted(chances.items())
        if letter in view["uncalled"]
    }
    if caller.focus is None:
        return max(worth, key=worth.__getitem__)
    return rng.choices(list(worth), [value**caller.focus for value in worth.values()])[0]


def hit_chances(rows: Iterable[tuple[str, float]], hidden: Sequence[int], pairs: Sequence[str]) -> dict[str, float]:
    """For each call that could hit, the weighted share of the rows that it would."""
    paired = {letter: turned_by(letter, pairs) for pair in pairs for letter in pair.split("=")}
    hits: dict[str, float] = {}
    total = 0.0
    for row, weight in rows:
        total += weight
        for call in {call for at in hidden for call in paired.get(row[at], row[at])}:
            hits[call] = hits.get(call, 0.0) + weight
    return {call: weight / total for call, weight in hits.items()}
