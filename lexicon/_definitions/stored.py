"""A word's senses from the imported and the installed file."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack

from .._model.words import Analysis
from . import Sense, imported_path, installed_path
from .headwords import Spellings, by_headword
from .meaning import DEFINITION, KINDS, SYNONYMS, TRANSLATION
from .opened import Opened, Opener
from .screen import screen_for
from .store import Reading

_SHOWN_OF_A_LEMMA = {DEFINITION: 5, TRANSLATION: 3, SYNONYMS: 2}
_SHOWN_OF_A_FURTHER_LEMMA = 3


def stored_senses(words: Sequence[Spellings], opened: Opened, opener: Opener, *, for_child: bool) -> list[list[Sense]]:
    """A list for each word."""
    language = opened.language
    repairs = {imported_path(language): "--import FILE", installed_path(language): "--install"}

    def is_fit(sense: Sense) -> bool:
        text_in = opened if sense.language == language.code else opener(sense.language)
        return screen_for(opened).is_fit(sense.lemma) and screen_for(text_in).is_fit(sense.text)

    with ExitStack() as stack:
        files = [
            stack.enter_context(Reading(path, language, fix)) for path, fix in repairs.items() if os.path.isfile(path)
        ]

        def senses_of(headword: str) -> list[Sense]:
            senses = (sense for file in files for sense in file.senses(headword, for_child=for_child))
            return [sense for sense in senses if not for_child or is_fit(sense)]

        def groups_of(spelling: str, analyses: Sequence[Analysis]) -> list[list[Sense]]:
            groups = by_headword(spelling, analyses, opened.pack, senses_of)
            lemmas = [analysis.lemma for analysis in analyses]
            if spelling not in lemmas and any(file.stands_alone(spelling) for file in files):
                groups += filter(None, [senses_of(spelling)])
            return groups or list(map(senses_of, _linked([spelling, *lemmas], files)))

        found = [[group for spelled in word.items() for group in groups_of(*spelled)] for word in words]
    return [_shown(groups, leads=at == 0) for at, groups in enumerate(found)]


def _linked(forms: Sequence[str], files: Sequence[Reading]) -> list[str]:
    return list(dict.fromkeys(headword for form in forms for file in files for headword in file.links(form)))


def _shown(groups: list[list[Sense]], *, leads: bool) -> list[Sense]:
    shown: list[Sense] = []
    for senses in map(_best, groups):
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
