"""The compiler's one data structure: a list of forms, each with the lemmas that it belongs to."""

from collections.abc import Iterable, Iterator

from lexicon._model.errors import LexiconError
from lexicon._model.letters import LONGEST_WORD, SHORTEST_WORD, fold

# A spelling's lemmas, sorted and joined by spaces: millions of sets would not fit in memory. Empty when unknown.
Forms = dict[str, str]
Pairs = Iterator[tuple[str, str]]


class RecipeError(LexiconError):
    """A language's recipe or labels are malformed."""


def is_playable(spelling: str) -> bool:
    """2 to 15 Latin letters, with no capital but the first."""
    row = fold(spelling.lower())
    return row is not None and SHORTEST_WORD <= len(row) <= LONGEST_WORD and spelling[1:].islower()


def collect(pairs: Iterable[tuple[str, str]]) -> Forms:
    forms: Forms = {}
    for form, lemmas in pairs:
        known = forms.get(form)
        if not known:
            forms[form] = lemmas
        elif lemmas and known != lemmas:
            forms[form] = " ".join(sorted({*known.split(), *lemmas.split()}))
    return forms


def families(forms: Forms) -> dict[str, list[str]]:
    """Each lemma's forms."""
    members: dict[str, list[str]] = {}
    for form, lemmas in forms.items():
        for lemma in lemmas.split() or (form,):
            members.setdefault(lemma, []).append(form)
    return members
