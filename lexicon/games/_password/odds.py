"""The arithmetic of calling, over rows of cards that each have a weight."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from .._bot_words import RANKED
from .state import turned_by

Rows = Mapping[str, float]

_FAMILIAR = 12_000  # up to about this rank, words are equally likely to be someone's password


def likelihood(rank: float) -> float:
    return 1 / (1 + (rank / _FAMILIAR) ** 2) if rank < RANKED else 0.01


@lru_cache(maxsize=64)
def _paired(pairs: tuple[str, ...]) -> dict[str, str]:
    return {letter: turned_by(letter, pairs) for pair in pairs for letter in pair.split("=")}


def hit_chances(rows: Rows, hidden: Sequence[int], pairs: tuple[str, ...]) -> dict[str, float]:
    """For each call that could hit, the weighted share of the rows that it would, in alphabetical order."""
    paired, total = _paired(pairs), sum(rows.values())
    hits: dict[str, float] = {}
    for row, weight in rows.items():
        for call in {call for at in hidden for call in paired.get(row[at], row[at])}:
            hits[call] = hits.get(call, 0.0) + weight
    return {call: hits[call] / total for call in sorted(hits)}


def misses(rows: Rows, hidden: Sequence[int], pairs: tuple[str, ...], first: str = "") -> Iterator[tuple[str, int]]:
    """How often each row is missed by a caller who, after `first`, always calls the likeliest letter."""
    branches = [(rows, hidden, 0)]
    while branches:
        rows, hidden, missed = branches.pop()
        if not hidden or (len(rows) == 1 and not first):
            yield from ((row, missed) for row in rows)
            continue
        if not first:
            chances = hit_chances(rows, hidden, pairs)
            first = max(chances, key=chances.__getitem__)
        turned, first = turned_by(first, pairs), ""
        outcomes: dict[str, dict[str, float]] = defaultdict(dict)
        for row, weight in rows.items():
            outcomes["".join([row[at] if row[at] in turned else "?" for at in hidden])][row] = weight
        for outcome, alike in outcomes.items():
            still_hidden = [at for at, card in zip(hidden, outcome, strict=True) if card == "?"]
            branches.append((alike, still_hidden, missed + (len(still_hidden) == len(hidden))))
