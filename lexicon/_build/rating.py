"""From a user's spellings to a pack's words."""

from collections.abc import Callable, Iterator
from functools import cache

from .._model.letters import fold
from .._model.words import LEVELS, Analysis, Word, level_by_commonness
from .._pack import Pack
from .harvest import Origin

_RARE = 2.0
_ALLOWANCE = 1.0  # a form may be this much rarer than its level asks, since a lemma's uses are spread over its forms


def rated_words(
    origins: dict[str, tuple[Origin, ...]], zipf_of: Callable[[str], float] | None, model: Pack | None
) -> Iterator[Word]:
    """Empties `origins` as it goes, to save memory. With no commonness, every word is easy.

    A word that the model language has too is offensive if it is there, and takes its lemmas if it has none.
    """
    offensive = _borrow(origins, model) if model else set()
    lemma_zipfs: dict[str, float] = {}
    for spelling, found in origins.items() if zipf_of else ():
        if zipf_of and (zipf := zipf_of(spelling)):
            for lemma, _ in found or ((spelling, None),):
                lemma_zipfs[lemma] = max(lemma_zipfs.get(lemma, 0), zipf)

    @cache
    def analyses(found: tuple[Origin, ...], own: str | None, form_level: str) -> tuple[Analysis, ...]:
        def level(lemma: str) -> str:
            of_lemma = level_by_commonness(lemma_zipfs.get(lemma, 0)) if zipf_of else LEVELS[0]
            return of_lemma if lemma == own else max(of_lemma, form_level, key=LEVELS.index)

        ranked = found if model else sorted(found, key=lambda one: (-lemma_zipfs.get(one[0], 0), one[0] != own))
        return tuple(Analysis(lemma, part, level(lemma)) for lemma, part in ranked)

    while origins:
        spelling, found = origins.popitem()
        found = found or ((spelling, None),)
        zipf = zipf_of(spelling) if zipf_of else 0.0
        own = spelling if any(lemma == spelling for lemma, _ in found) else None
        form_level = level_by_commonness(zipf + _ALLOWANCE) if zipf_of else LEVELS[0]
        rare = zipf_of is not None and zipf < _RARE and all(lemma_zipfs.get(lemma, 0) < _RARE for lemma, _ in found)
        yield Word(spelling, zipf, spelling in offensive, analyses(found, own, form_level), rare)


def _borrow(origins: dict[str, tuple[Origin, ...]], model: Pack) -> set[str]:
    offensive = set()
    for spelling, found in origins.items():
        for word in model.words(fold(spelling.lower()) or ""):
            if word.spelling.lower() == spelling.lower():
                if word.offensive:
                    offensive.add(spelling)
                if not found and word.spelling == spelling:
                    origins[spelling] = tuple((lemma, part) for lemma, part, _ in word.analyses)
    return offensive
