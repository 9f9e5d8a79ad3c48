"""What was a refused word meant to be?

Candidates come from three places: the rows a slip or two away (slips.py), the familiar words that look or sound most
like it (familiar.py), and the real forms of a word that was made by rule (irregular.py). Each scores its familiarity,
less the cost of the misspelling (costs.py) and of the difference in sound (sounds.py). All are in Zipf points: what is
ten times rarer costs one more. Rows of cards are compared, so a wrong mark costs nothing.
"""

from collections.abc import Iterable

from ..._judging.non_words import non_words
from ..._judging.word_list import WordList
from ..._model.arguments import check_number, check_word
from ..._model.language import Language
from ..._model.letters import LONGEST_WORD, MAX_TYPED, fold, tidy
from ..._model.words import NonWord
from ..._pack import Pack
from .costs import Misspelling
from .familiar import Familiar, familiarity
from .irregular import Irregular
from .slips import Slips
from .sounds import Sounds

_UNREADABLE = "?"
_SAME_CARDS = -4.0  # a word that differs only in its marks comes first, however rare
_MADE_BY_RULE = 0.3
_RULE_SHARE = 0.1  # of its plain cost, so that the nearest of a lemma's forms wins
_MARK_KEPT = 0.5  # a bonus for each typed mark that the word has
_LIKELY = 0.5  # a score at which any second slip is not worth the search
_DEAREST, _DEARER_A_CARD = 3.5, 0.65  # a word that costs more is like it only by chance


class Suggester:
    """For one language."""

    def __init__(self, language: Language, pack: Pack) -> None:
        self._sounds = Sounds(language)
        self._slips = Slips(language)
        self._familiar = Familiar(pack, self._sounds, self._slips)
        self._irregular = Irregular(language, pack)

    def suggest(self, words: WordList, typed: str, limit: int) -> list[str]:
        text = tidy(typed) if len(check_word(typed)) <= MAX_TYPED else ""
        if not check_number(limit, "The limit") or not 0 < len(text) <= LONGEST_WORD + 2:
            return []
        row = words.reader.row_of(text) or "".join(fold(sign) or _UNREADABLE for sign in text)
        if row.count(_UNREADABLE) > min(2, len(row) // 3):
            return []
        is_word = words.reader.read(text, row, in_game=False)
        known = [] if is_word else non_words(words.pack, words.reader, text, row)
        dearest = _DEAREST if known else _DEAREST + _DEARER_A_CARD * len(row)  # a name was hardly misspelt at all
        scores = self._scored(words, text, row, dearest)
        ranked = sorted(scores, key=lambda spelling: (-scores[spelling], spelling))
        return list(dict.fromkeys([*_todays_spellings(words, known), *ranked]))[:limit]

    def _scored(self, words: WordList, text: str, row: str, dearest: float) -> dict[str, float]:
        misspelling, sound = Misspelling(row, self._slips), self._sounds.of([text])[0]
        read = words.reader.read(text, row, in_game=True)
        same = {row, *[fold(form.spelling.lower()) or "" for form in read]}
        is_near = read or any(form.everyday for form in words.forms(row))
        made = set() if is_near else self._irregular.meant_by(row)
        marks = {sign for sign in text if not sign.isascii()}

        def scored(rows: Iterable[str]) -> dict[str, float]:
            found = [(other, word) for other in rows for word in words.words(other) if not word.offensive]
            found = [(other, word) for other, word in found if word.spelling.lower() not in words.denied]
            best: dict[str, tuple[float, str]] = {}  # of *essen* and *Essen*, one
            costs = {other: misspelling.cost(other) for other in {other for other, _ in found} - same}
            for (other, word), heard in zip(found, self._sounds.of([w.spelling for _, w in found]), strict=True):
                cost = _SAME_CARDS if other in same else costs[other] + sound.cost(heard)
                if word.spelling in made:
                    cost = min(cost, _MADE_BY_RULE + _RULE_SHARE * cost)
                if cost <= dearest and (lower := word.spelling.lower()) != text:
                    score = familiarity(word) - cost + _MARK_KEPT * len(marks.intersection(lower))
                    best[lower] = max(best.get(lower, (score, word.spelling)), (score, word.spelling))
            return {spelling: score for score, spelling in best.values()}

        rows = {*same, *self._slips.near(row, words), *self._familiar.nearest(row, sound)}
        rows.update(fold(spelling.lower()) or "" for spelling in made)
        scores = scored(rows)
        if len(row) > 3 and max(scores.values(), default=-99.0) < _LIKELY:
            scores |= scored(self._slips.further(row, words) - rows)
        return scores


def _todays_spellings(words: WordList, known: list[NonWord]) -> list[str]:
    modern = {each.modern.lower() for each in known} - words.denied
    forms = (form for spelling in sorted(modern) for form in words.forms(fold(spelling) or ""))
    innocent = [form.spelling for form in forms if form.spelling.lower() in modern and not form.offensive]
    return [spelling for at, spelling in enumerate(innocent) if spelling.lower() not in map(str.lower, innocent[:at])]
