"""From a source's own tags to our parts of speech."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from lexicon._model.words import PARTS

from ..forms import RecipeError, link

Parts = Mapping[str, str]  # for each part of speech, a pattern that is searched in the source's tags


def tagger(parts: Parts | None) -> Callable[[str], tuple[str, ...]]:
    """A function from a source's tags to the parts whose patterns they match."""
    if unknown := set(parts or ()) - set(PARTS):
        raise RecipeError(f"{min(unknown)} is no part of speech. Choose from {', '.join(PARTS)}.")
    patterns = [(part, re.compile(pattern)) for part, pattern in sorted((parts or {}).items())]
    return cache(lambda tags: tuple(part for part, pattern in patterns if pattern.search(tags)))


def links(lemma: str, parts: tuple[str, ...]) -> str:
    return " ".join(link(lemma, part) for part in parts) or lemma
