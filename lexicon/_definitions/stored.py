"""A word's senses from the imported and the installed file."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from .._model.words import Analysis
from .._pack import Pack
from . import Sense, imported_path, installed_path
from .headwords import Spellings, by_headword
from .meaning import DEFINITION, KINDS, SYNONYMS, TRANSLATION
from .opened import Opened, Opener
from .screen import screen_for
from .store import Reading

_SHOWN_OF_A_LEMMA = {DEFINITION: 5, TRANSLATION: 3, SYNONYMS: 2}
_SHOWN_OF_A_FURTHER_LEMMA = 3


def stored_senses(words: Sequence[Spellings], opened: Opened, opener: Opener, *, family: bool) -> list[list[Sense]]:
    """A list for each word."""
    language = opened.language
    repairs = {imported_path(language): "--import FILE", installed_path(language): "--install"}

    def is_shown(sense: Sense) -> bool:
        if not family:
            return True
        text_in = opened if sense.language == language.code else opener(sense.language)
        return screen_for(opened).is_fit(sense.lemma) and screen_for(text_in).is_fit(sense.text)

    with ExitStack() as stack:
        files = [
            stack.enter_context(Reading(path, language, fix)) for path, fix in repairs.items() if os.path.isfile(path)
        ]
        found = [
            [group for spelled in word.items() for group in _under_headwords(*spelled, opened.pack, files)]
            for word in words
        ]
    return [_shown(groups, is_shown, leads=at == 0) for at, groups in enumerate(found)]


def _under_headwords(
    spelling: str, analyses: Sequence[Analysis], pack: Pack, files: Sequence[Reading]
) -> list[list[Sense]]:
    def senses_of(headword: str) -> list[Sense]:
        return [sense for file in files for sense in file.senses(headword)]

    lemmas = dict.fromkeys(analysis.lemma for analysis in analyses)
    groups = by_headword(spelling, analyses, pack, senses_of)
    if spelling not in lemmas and (own := senses_of(spelling)):
        groups.append(own)
    if groups:
        return groups
    linked = (headword for form in (spelling, *lemmas) for file in files for headword in file.links(form))
    return [senses_of(headword) for headword in dict.fromkeys(linked)]


def _shown(groups: list[list[Sense]], is_shown: Callable[[Sense], bool], *, leads: bool) -> list[Sense]:
    shown: list[Sense] = []
    for group in groups:
        senses = _best(list(filter(is_shown, group)))
        shown += senses if leads and not shown else senses[:_SHOWN_OF_A_FURTHER_LEMMA]
    return shown


def _best(senses: list[Sense]) -> list[Sense]:
    """A few of each kind, definitions first. Both files may hold the same text."""
    best: dict[str, Sense] = {}
    counts: Counter[str] = Counter()
    for sense in sorted(senses, key=lambda sense: KINDS.index(sense.kind)):
        text = sense.text.lower().rstrip(".")
        if text not in best and counts[sense.kind] < _SHOWN_OF_A_LEMMA[sense.kind]:
            best[text] = sense
            counts[sense.kind] += 1
    return list(best.values())
