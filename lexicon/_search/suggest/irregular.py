"""The real forms behind one that a learner made by rule: *runned* for *ran*, *chevals* for *chevaux*.

A language's `regular_forms` lead from the typed row to a lemma. A pack cannot list a lemma's forms, but irregular
ones are common, so they are found among its commonest words.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..._model.language import Language
from ..._model.letters import fold
from ..._model.words import Word
from ..._pack import Pack
from .sounds import rule_fault

_FAMILIAR_ZIPF = 3.0  # nobody makes forms of a word that they do not know
_SHORTEST_TYPED = 4
_FORMS_A_LEMMA = 2


class Irregular:
    def __init__(self, language: Language, pack: Pack) -> None:
        self._pack = pack
        self._forms: dict[tuple[str, str | None], list[Word]] | None = None
        try:
            self._rules = [(rule, re.compile(rule.typed), re.compile(rule.meant)) for rule in language.regular_forms]
            for rule, typed, _ in self._rules:
                for lemma in rule.lemmas:
                    typed.sub(lemma, "")
        except (re.error, IndexError) as error:
            raise rule_fault(language, "regular_forms", error) from None

    def meant_by(self, row: str) -> set[str]:
        """Spellings."""
        found: set[str] = set()
        for rule, typed, meant in self._rules:
            if len(row) >= _SHORTEST_TYPED and (parts := typed.fullmatch(row)):
                for lemma in self._lemmas(map(parts.expand, rule.lemmas), rule.part):
                    # A bare stem is an imperative. With no other form, the lemma serves: *sheep*, *hit*.
                    forms = [word for word in self._forms_of(lemma, rule.part) if word.spelling not in lemma.spelling]
                    forms = [word for word in (*forms, lemma) if meant.fullmatch(_row_of(word))]
                    others = [word for word in forms if word is not lemma]
                    found.update([word.spelling for word in (others or forms)[:_FORMS_A_LEMMA]])
        return found

    def _lemmas(self, rows: Iterable[str], part: str) -> list[Word]:
        words = [word for row in set(rows) for word in self._pack.words(row) if word.zipf >= _FAMILIAR_ZIPF]
        return [word for word in words if any(each[:2] == (word.spelling, part) for each in word.analyses)]

    def _forms_of(self, lemma: Word, part: str) -> list[Word]:
        """Its other forms, commonest first."""
        if self._forms is None:
            forms = defaultdict(list)
            rows = {fold(spelling.lower()) or "" for spelling in self._pack.common_spellings()}
            for word in (word for row in sorted(rows) for word in self._pack.words(row)):
                for analysis in word.analyses:
                    if analysis.lemma != word.spelling:
                        forms[analysis.lemma, analysis.part].append(word)
            self._forms = {key: sorted(words, key=lambda word: -word.zipf) for key, words in forms.items()}
        return self._forms.get((lemma.spelling, part), [])


def _row_of(word: Word) -> str:
    return fold(word.spelling.lower()) or ""
