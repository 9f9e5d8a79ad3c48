"""Links each form to the lemmas that have an entry, likeliest first.

Lemma tables list whatever is possible (Portuguese *filha*, daughter, from the rare verb *filhar*). A wrong lemma
is worse than none, so the pack's commonness weeds out and orders them.
"""

from collections.abc import Iterable, Mapping, Sequence

from ._entries import Vocabulary
from ._meaning import FUNCTION_WORD, NOUN
from ._recipe import Step
from ._store import StoredSense

# In Zipf units, by which a form may be commoner than its lemma.
_BELIEVABLE = 2.0
_BELIEVABLE_BESIDE_OWN_ENTRY = 1.3
_AHEAD_OF_OWN_ENTRY = 0.3

_RARE = 1.0
_VERY_COMMON = 5.7


class Lemmas:
    def __init__(self, vocabulary: Vocabulary, entries: Mapping[str, Sequence[StoredSense]]) -> None:
        self._vocabulary = vocabulary
        self._entries = entries
        self._fillers = {step.name for step in vocabulary.recipe.senses if step.gaps_only}
        self._listed: dict[str, tuple[str, ...]] = {}

    def add(self, step: Step, pairs: Iterable[tuple[str, str]]) -> None:
        settled = {form for form, lemmas in self._listed.items() if step.gaps_only and any(map(self._headword, lemmas))}
        settled.update(step.skip.split())
        for form, lemma in pairs:
            if form not in settled and self._vocabulary.may_be_word(form):
                self._listed[form] = (*self._listed.get(form, ()), lemma)

    def finished(self) -> dict[str, list[str]]:
        forms = {form: self._of(form) for form in self._listed.keys() | self._entries.keys()}
        return {form: lemmas for form, lemmas in forms.items() if lemmas}

    def _of(self, form: str) -> list[str]:
        listed = self._listed.get(form, ())
        lemmas = [lemma for lemma in dict.fromkeys(map(self._headword, listed)) if lemma]
        if not lemmas or lemmas == [form]:
            return [form] if form in self._entries else []
        lemmas = [lemma for lemma in lemmas if lemma == form or self._is_believable(form, lemma)]
        if self._stands_alone(form) and form not in lemmas:
            lemmas.insert(1 if lemmas and self._is_likelier(form, lemmas[0]) else 0, form)
        if len(lemmas) > 1 and not self._vocabulary.is_offensive(form) and not self._vocabulary.is_delicate(form):
            lemmas = list(filter(self._is_innocent, lemmas)) or lemmas
        return lemmas or ([form] if form in self._entries else [])

    def _stands_alone(self, form: str) -> bool:
        """Whether its own entry counts beside a lemma. A mere gap-filler's does not: *went* was once a path."""
        if form not in self._entries:
            return False
        return self._entries[form][0].source not in self._fillers or FUNCTION_WORD in self._parts(form)

    def _headword(self, lemma: str) -> str | None:
        """A table's lemma may itself be a form to the dictionary: a participle, or a verb without its pronoun."""
        if lemma in self._entries:
            return lemma
        return next((further for further in self._listed.get(lemma, ()) if further in self._entries), None)

    def _is_believable(self, form: str, lemma: str) -> bool:
        if self._vocabulary.recipe.agreement.fullmatch(f"{form} {lemma}") and self._parts(lemma) == {NOUN}:
            return False
        return self._excess(form, lemma) <= (_BELIEVABLE_BESIDE_OWN_ENTRY if self._stands_alone(form) else _BELIEVABLE)

    def _is_likelier(self, form: str, lemma: str) -> bool:
        """Than the form's own entry: French *peut* is from *pouvoir*, whatever else it may be."""
        if FUNCTION_WORD in self._parts(form):
            return False
        return self._zipf(form) >= _VERY_COMMON or self._excess(form, lemma) <= _AHEAD_OF_OWN_ENTRY

    def _is_innocent(self, lemma: str) -> bool:
        return not (self._vocabulary.is_offensive(lemma) or self._vocabulary.is_delicate(self._entries[lemma][0].text))

    def _parts(self, lemma: str) -> set[str]:
        return {sense.part for sense in self._entries[lemma] if sense.part}

    def _excess(self, form: str, lemma: str) -> float:
        return self._zipf(form) - self._zipf(lemma)

    def _zipf(self, spelling: str) -> float:
        word = self._vocabulary.find(spelling)
        return max(word.zipf if word else 0, _RARE)
