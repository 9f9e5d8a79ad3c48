"""Gather a language from a word list."""

import math
from collections.abc import Iterable
from itertools import islice

from .._files.words import Listed
from .._model.letters import fold, tidy
from .._pack import Pack
from . import harvest as limits
from .harvest import Harvest

_REPEATED = "repeated"
_A_STYLE = 0.9  # where this share of a list has capitals, they do not mark names


def spellings(listed: Iterable[Listed], harvest: Harvest, model: Pack | None) -> list[str]:
    """The list's playable words, each once. Their counts go to the harvest.

    A capitalised entry is a name, unless the whole list is written so or the model language has it as a word.
    """
    entries = [(entry.word, entry.uses) for entry in islice(listed, limits.MOST_FORMS + 1)]
    if len(entries) > limits.MOST_FORMS:
        raise limits.too_many()
    harvest.entries += len(entries)
    least = _A_STYLE * len(entries)
    in_capitals = sum(text.isupper() for text, _ in entries) >= least
    titled = not harvest.sieve.capitalises_nouns and sum(text[:1].isupper() for text, _ in entries) >= least
    if entries and (in_capitals or titled):
        harvest.remarks.append("The list is written with capitals, so no entry was taken for a name.")

    found: dict[str, None] = {}
    for text, count in entries:
        if not text.islower():
            text = _as_in_model(text, model) or (tidy(text) if in_capitals or titled else text)
        if (spelling := harvest.sieve.sift(text)) is None:
            continue
        if spelling in found:
            harvest.sieve.leave_out(text, _REPEATED)
        found[spelling] = None
        if count is not None and 0 < count < math.inf:
            harvest.counts[spelling] = harvest.counts.get(spelling, 0) + count
    return list(found)


def _as_in_model(text: str, model: Pack | None) -> str | None:
    lower = tidy(text)
    forms = model.forms(fold(lower) or "") if model else []
    known = [form.spelling for form in forms if form.spelling.lower() == lower and not form.also_a_name]
    return text if text in known else next(iter(known), None)
