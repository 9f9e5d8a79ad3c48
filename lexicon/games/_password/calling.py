"""How a bot calls: weigh the words that still fit by how common they are, and call a letter that most of them hide."""

from dataclasses import dataclass
from random import Random

from ..._model.letters import cards_of
from .._bot_words import RANKED, BotWords
from .odds import hit_chances, likelihood, misses
from .state import turned_by
from .view import PasswordView

_CANDIDATES = 400
_LOOKS_AHEAD = 120  # with this few words left, the best few calls are played out against each
_CALLS_PLAYED_OUT = 4
# What a missed vowel costs beyond the turn, in turns, by how many of the caller's own cards are face down.
_PENALTY = {1: 5.0, 2: 0.8, 3: 0.4}
_LEAST_PENALTY = 0.15


@dataclass(frozen=True)
class Caller:
    vocabulary: float
    daydreams: float  # how often it calls a common letter without thinking of a word
    focus: int | None  # a letter is drawn by its chance to this power; None looks for the best


CALLERS = {
    "easy": Caller(vocabulary=2000, daydreams=0.35, focus=1),
    "medium": Caller(vocabulary=12_000, daydreams=0.05, focus=4),
    "hard": Caller(vocabulary=RANKED, daydreams=0.0, focus=None),
}


def choose_letter(level: str, view: PasswordView, words: BotWords, rng: Random) -> str:
    assert view["seat"] is not None
    assert view["target"] is not None
    caller, target, pairs = CALLERS[level], view["seats"][view["target"]], tuple(view["pairs"])
    pattern = "".join("?" if card is None else cards_of(card["letter"]) for card in target["shown"])
    hidden = [at for at, card in enumerate(pattern) if card == "?"]
    ruled_out = {letter for called in target["called"] for letter in turned_by(called, pairs)}
    shelf = words.shelf(len(pattern))

    rows: dict[str, float] = {}
    if rng.random() >= caller.daydreams:
        for word in words.match(pattern, absent="".join(sorted(ruled_out)), limit=_CANDIDATES, offensive=True):
            if shelf.rank(word) <= caller.vocabulary:
                rows.setdefault(cards_of(word), likelihood(shelf.rank(word)))
    chances = hit_chances(rows, hidden, pairs)
    if not chances:
        counts = {letter: count for letter, count in shelf.letter_counts.items() if letter not in ruled_out}
        chances = {letter: count / (2 * max(counts.values())) for letter, count in counts.items()}

    penalty = _PENALTY.get(view["seats"][view["seat"]]["shown"].count(None), _LEAST_PENALTY)
    risk = {letter: penalty * (1 - chance) * (letter in view["vowels"]) for letter, chance in chances.items()}
    worth = {letter: chance / (1 + risk[letter]) for letter, chance in chances.items() if letter in view["uncalled"]}
    if caller.focus is not None:
        return rng.choices(list(worth), [value**caller.focus for value in worth.values()])[0]

    def cost(letter: str) -> float:
        missed = sum(rows[row] * count for row, count in misses(rows, hidden, pairs, letter))
        return missed / sum(rows.values()) + risk[letter]

    best = sorted(worth, key=worth.__getitem__, reverse=True)[:_CALLS_PLAYED_OUT]
    return min(best, key=cost) if 1 < len(rows) <= _LOOKS_AHEAD else best[0]
