"""How unlikely it is that someone who meant a word wrote this row: the cheapest series of slips between them.

Children leave letters out far more often than they add them, and get vowels wrong more often than consonants.
"""

from typing import NamedTuple

from .slips import Slips


class _Costs(NamedTuple):
    doubled: float
    last_e: float
    vowel: float
    faint: float
    other: float


_LEFT_OUT = _Costs(doubled=0.5, last_e=0.4, vowel=0.8, faint=1.1, other=1.3)
_ADDED = _Costs(doubled=1.3, last_e=1.0, vowel=1.7, faint=1.9, other=2.4)
_SOUND_ALIKE = 1.0
_SWAPPED = 1.0
_MOVED = 2.0  # by two places
_WRONG_VOWEL = 1.4
_NEAR = 1.7
_WRONG = 2.5
_FIRST_CARD = 1.0  # people seldom get it wrong
_FIRST_ALIKE = 0.3
_STRANGER = 0.4  # for each typed letter that is nowhere in the word

_FAINT = "hlnrw"  # inside a word these are hard to hear
_NEAR_PAIRS = ("bd", "bp", "dt", "fv", "gj", "gk", "lr", "mn", "pq", "rw", "sz", "uw")  # by shape or by sound


class Misspelling:
    def __init__(self, row: str, slips: Slips) -> None:
        self._row, self._vowels = row, slips.vowels + "y"
        self._added = self._gaps(row, _ADDED)
        self._replaced = [self._replacements(card) for card in row]
        self._starts = tuple(other for _, other in slips.alike(row, 0))
        self._runs: list[dict[str, list[tuple[int, str, float]]]] = []
        """At each place, by the word's next card: how many typed cards may stand for which of the word's."""
        for at in range(len(row)):
            runs = [(size, other, _SOUND_ALIKE) for size, other in slips.alike(row, at)]
            if len(two := row[at : at + 2]) == 2:
                runs.append((2, two[::-1], _SWAPPED))
            if len(three := row[at : at + 3]) == 3:
                runs += [(3, moved, _MOVED) for moved in (three[1:] + three[0], three[2] + three[:2], three[::-1])]
            self._runs.append({})
            for run in runs:
                self._runs[at].setdefault(run[1][0], []).append(run)

    def cost(self, word: str) -> float:
        first = 0.0 if word[0] == self._row[0] else _FIRST_ALIKE if word.startswith(self._starts) else _FIRST_CARD
        return self._cheapest(word) + first + _STRANGER * len(set(self._row).difference(word))

    def _cheapest(self, word: str) -> float:
        """`table[i][j]` is the cost of the row's first i cards for the word's first j."""
        left_out, size = self._gaps(word, _LEFT_OUT), len(word)
        table = [[99.0] * (size + 1) for _ in range(len(self._row) + 1)]
        table[0][0] = 0.0
        for i, (added, replaced, runs) in enumerate(zip(self._added, self._replaced, self._runs, strict=True)):
            line, below = table[i], table[i + 1]
            for j, card in enumerate(word):
                here = line[j]
                if (cost := here + left_out[j]) < line[j + 1]:
                    line[j + 1] = cost
                if (cost := here + added) < below[j]:
                    below[j] = cost
                if (cost := here + replaced.get(card, _WRONG)) < below[j + 1]:
                    below[j + 1] = cost
                if card in runs:
                    for typed, cards, cost in runs[card]:
                        if word.startswith(cards, j) and here + cost < table[i + typed][j + len(cards)]:
                            table[i + typed][j + len(cards)] = here + cost
            below[size] = min(below[size], line[size] + added)
        total = table[-1][0]
        for j in range(size):
            total = min(total + left_out[j], table[-1][j + 1])
        return total

    def _gaps(self, row: str, costs: _Costs) -> list[float]:
        """The cost of each card's having no partner."""
        gaps = [costs.vowel if card in self._vowels else costs.other for card in row]
        for at in range(1, len(row)):
            if row[at] == row[at - 1]:
                gaps[at] = costs.doubled
            elif row[at] in _FAINT:
                gaps[at] = costs.faint
        if row.endswith("e"):
            gaps[-1] = min(gaps[-1], costs.last_e)
        return gaps

    def _replacements(self, card: str) -> dict[str, float]:
        near = {other: _NEAR for pair in _NEAR_PAIRS if card in pair for other in pair}
        return near | dict.fromkeys(self._vowels if card in self._vowels else "", _WRONG_VOWEL) | {card: 0.0}
