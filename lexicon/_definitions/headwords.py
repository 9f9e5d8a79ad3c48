"""Under which headwords a dictionary has a word, and which of their senses fit it. The pack says so."""

from collections.abc import Callable, Sequence

from .._model.words import Analysis
from .._pack import Pack
from . import Sense
from .opened import analyses_of

SensesOf = Callable[[str], list[Sense]]  # one dictionary: a headword's senses
Spellings = dict[str, list[Analysis]]  # one word, with and without a capital


def by_headword(spelling: str, analyses: Sequence[Analysis], pack: Pack, senses_of: SensesOf) -> list[list[Sense]]:
    """The senses under each of the word's lemmas, likeliest first."""
    found = []
    for lemma in dict.fromkeys(analysis.lemma for analysis in analyses):
        parts = [analysis.part for analysis in analyses if analysis.lemma == lemma]
        senses = senses_of(lemma)
        if lemma == spelling:
            found.append(senses)
        elif senses:
            found.append(_fitting(senses, parts))
        else:
            found += [_fitting(senses_of(base.lemma), [base.part]) for base in _bases(lemma, parts, pack)]
    return [senses for senses in found if senses]


def _fitting(senses: list[Sense], parts: Sequence[str | None]) -> list[Sense]:
    """Those of a form's own parts of speech: *ducked* is no bird.

    Dictionaries disagree on what is a noun, an adjective or a pronoun, but hardly on what is a verb.
    """
    if None in parts:
        return senses
    exact = [sense for sense in senses if sense.part is None or sense.part in parts]
    return exact or [sense for sense in senses if sense.part != "verb" and parts != ["verb"]]


def _bases(lemma: str, parts: Sequence[str | None], pack: Pack) -> list[Analysis]:
    """What a lemma is itself made from: *gatito* from *gato*, and *cansado* from *cansar*.

    A verb is made from nothing, whatever it looks like: *founded* has nothing to do with *find*.
    """
    wanted = {*parts} - {"verb"} | ({"verb"} if "adjective" in parts else set())
    return [base for base in analyses_of(pack, lemma) if base.lemma != lemma and base.part in wanted]


def verbs_behind(headword: str, pack: Pack) -> list[str]:
    """The pack's lemma for a verb that a dictionary heads with its pronoun: *quejar* for *quejarse*."""
    verbs = [analysis.lemma for analysis in analyses_of(pack, headword) if analysis.part == "verb"]
    return [verb for verb in verbs if len(headword) > len(verb) and headword.startswith(verb[:-1])]
