"""What was a refused word meant to be?

Slips are undone on the typed row of cards, and each row so made is looked up, so marks cost nothing to get wrong
and no index is needed. A word scores its commonness less the cost of the slips that lead to it. Two slips are tried
widely only when fewer find nothing likely.
"""

from collections.abc import Iterator

from .._judging.word_list import WordList
from .._model.arguments import check_number, check_word
from .._model.letters import ALPHABET, LONGEST_WORD, fold, tidy

_LETTERS = ALPHABET.lower()
_UNREADABLE = "?"

# Costs are in Zipf points: a slip that is ten times rarer costs one more.
_DOUBLED = 1.6
_SOUND_ALIKE = 1.8
_SWAPPED = 2.2
_LEFT_OUT = 2.6
_WRONG_VOWEL = 3.0
_EXTRA = 3.4
_WRONG = 3.8
_FIRST_LETTER = 0.6  # people seldom get it wrong
_SAME_CARDS = 2.0  # a bonus: a word that differs only in its marks comes first, however rare
_MARK_KEPT = 0.5  # a bonus for each typed mark that the word has
_ROUNDING = 0.01
_LIKELY = 0.0  # a score at which a second slip is not worth the search


def suggest(vocabulary: WordList, typed: str, limit: int) -> list[str]:
    text = tidy(check_word(typed))
    if not check_number(limit, "The limit") or not 0 < len(text) <= LONGEST_WORD + 2:
        return []
    row = vocabulary.reader.row_of(text) or "".join(fold(sign) or _UNREADABLE for sign in text)
    if row.count(_UNREADABLE) > min(2, len(row) // 3):
        return []
    slips = _Slips(vocabulary)
    costs = {row: -_SAME_CARDS}
    for word in vocabulary.reader.read(text, row, in_game=True):
        costs[fold(word.spelling.lower()) or ""] = -_SAME_CARDS
    once = slips.undo({row: 0.0})
    costs = slips.twice(once, both_easy=True) | once | costs
    scores = _scores(vocabulary, text, costs)
    if len(row) > 3 and max(scores.values(), default=-99.0) < _LIKELY:
        scores = _scores(vocabulary, text, slips.twice(once, both_easy=False)) | scores
    return sorted(scores, key=lambda spelling: (-scores[spelling], spelling))[:limit]


def _scores(vocabulary: WordList, text: str, costs: dict[str, float]) -> dict[str, float]:
    marks = {sign for sign in text if not sign.isascii()}
    best: dict[str, tuple[float, str]] = {}
    for row in filter(vocabulary.has_row, costs):
        for word in vocabulary.forms(row):
            lower = word.spelling.lower()
            if (
                not word.offensive and lower != text and lower not in vocabulary.denied and lower not in best
            ):  # of *essen* and *Essen*, the commoner
                best[lower] = word.zipf - costs[row] + _MARK_KEPT * len(marks.intersection(lower)), word.spelling
    return {spelling: score for score, spelling in best.values()}


class _Slips:
    def __init__(self, vocabulary: WordList) -> None:
        self._vocabulary = vocabulary
        self._vowels = vocabulary.language.vowels.lower()
        groups = vocabulary.language.sound_alikes
        self._sounds = [(one, other) for group in groups for one in group for other in group if one != other]

    def undo(self, rows: dict[str, float], *, only_easy: bool = False) -> dict[str, float]:
        """The cheapest cost of each row that is one slip from one of these."""
        costs: dict[str, float] = {}
        for row, so_far in rows.items():
            for other, cost in self._easy(row) if only_easy else self._any(row):
                cost += so_far + _FIRST_LETTER * (other[:1] != row[:1])
                if cost < costs.get(other, 99.0):
                    costs[other] = cost
        return costs

    def twice(self, once: dict[str, float], *, both_easy: bool) -> dict[str, float]:
        """Two slips, of which at least one is of an easy kind: any two would be a hundred thousand rows."""
        most = _SOUND_ALIKE if both_easy else _SWAPPED
        return self.undo({row: cost for row, cost in once.items() if cost <= most + _ROUNDING}, only_easy=both_easy)

    def _easy(self, row: str) -> Iterator[tuple[str, float]]:
        for at, card in enumerate(row):
            before, after = row[:at], row[at + 1 :]
            if after[:1] == card:
                yield before + after, _DOUBLED
            else:
                yield before + card + card + after, _DOUBLED
                if after:
                    yield before + after[0] + card + after[1:], _SWAPPED
        for sound, other in self._sounds:
            at = row.find(sound)
            while at >= 0:
                yield row[:at] + other + row[at + len(sound) :], _SOUND_ALIKE - _FIRST_LETTER * (at == 0)
                at = row.find(sound, at + 1)

    def _any(self, row: str) -> Iterator[tuple[str, float]]:
        yield from self._easy(row)
        for at in range(len(row) + 1):
            before, card, after = row[:at], row[at : at + 1], row[at + 1 :]
            if at > 2 and not self._vocabulary.has_start(before):
                return  # no later change can mend this start
            for letter in _LETTERS:
                yield before + letter + card + after, _LEFT_OUT
                if card and letter != card:
                    yield before + letter + after, _WRONG_VOWEL if self._alike(card, letter) else _WRONG
            if card:
                yield before + after, _EXTRA

    def _alike(self, card: str, letter: str) -> bool:
        return card in self._vowels and letter in self._vowels
