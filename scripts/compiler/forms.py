"""The compiler's one data structure: a list of forms, each with the lemmas that it belongs to.

    {"saw": "saw:noun see:verb", "saws": "saw", "sawyer": "saw:stem sawyer:noun", "sawdust": ""}

A form's links are sorted and joined by spaces, as millions of sets would not fit in memory. A link is a lemma, with its
part of speech where the source gives one. `stem` in place of a part marks the word that the form was derived from.
"""

from collections.abc import Iterable, Iterator
from sys import intern

from lexicon._model.errors import LexiconError
from lexicon._model.letters import LONGEST_WORD, SHORTEST_WORD, fold

Forms = dict[str, str]
Pairs = Iterator[tuple[str, str]]
STEM = "stem"


class RecipeError(LexiconError):
    """A language's recipe or labels are malformed."""


def is_playable(spelling: str) -> bool:
    """2 to 15 Latin letters, with no capital but the first."""
    row = fold(spelling.lower())
    return row is not None and SHORTEST_WORD <= len(row) <= LONGEST_WORD and spelling[1:].islower()


def link(lemma: str, part: str = "") -> str:
    return f"{lemma}:{part}" if part else lemma


def split_links(links: str) -> list[tuple[str, str]]:
    """Each link's lemma and part, which is empty if unknown."""
    return [one.partition(":")[::2] for one in links.split()]


def lemmas_of(links: str) -> list[str]:
    return [lemma for lemma, part in split_links(links) if part != STEM]


def roots_of(form: str, links: str) -> list[str]:
    """The entries that a form was made from: its stems if it has any, else its lemmas, else itself."""
    found = split_links(links)
    return [lemma for lemma, part in found if part == STEM] or [lemma for lemma, _ in found] or [form]


def collect(pairs: Iterable[tuple[str, str]]) -> Forms:
    forms: Forms = {}
    for form, links in pairs:
        known = forms.get(form)
        if not known:
            forms[form] = intern(links)
        elif links and known != links:
            forms[form] = intern(" ".join(sorted({*known.split(), *links.split()})))
    return forms


def playable(pairs: Iterable[tuple[str, str]]) -> Forms:
    return collect(pair for pair in pairs if is_playable(pair[0]))


def families(forms: Forms) -> dict[str, list[str]]:
    """Each lemma's forms."""
    members: dict[str, list[str]] = {}
    for form, links in forms.items():
        for lemma in dict.fromkeys(lemmas_of(links)) or (form,):
            members.setdefault(lemma, []).append(form)
    return members


def change(lemma: str, form: str) -> tuple[str, str]:
    """What is taken off a lemma and put on to make a form: *y* and *ies*, for *berry* and *berries*."""
    if form.startswith(lemma):
        return "", form[len(lemma) :]
    at = min(len(lemma) - 1, len(form))
    while not form.startswith(lemma[:at]):
        at -= 1
    return lemma[at:], form[at:]
