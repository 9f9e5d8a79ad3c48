"""How common each spelling is, on the Zipf scale.

wordfreq counts strings, not words: *john* gets the count of the name, French *the* that of the English word, and
*Aber* that of *aber*. Searches list the commonest first, so such counts are cut down to what the word's other
forms make believable. A form that wordfreq lacks ranks by its lemma, below every everyday word.
"""

from typing import NamedTuple

from lexicon._model.letters import fold

from . import frequency
from .forms import Forms, collect, families, lemmas_of
from .recipe import Recipe, Spec

_RARE = 2.5  # a count this low does no harm, and is the most that a doubtful word gets with no other evidence
_ABOVE_FAMILY = 0.8  # a lemma is seldom much commoner than its commonest other form
_GRAMMAR_WORD = 5.7  # no name or quotation is this common
_PARTICLE = 5.2  # a word this common with one form is a preposition or the like
_NAME_MARGIN = 1.1  # a name is nearly as common in most other languages
_FOREIGN_MARGIN = 1.3  # quoted words are at least this much rarer than at home
_ACCENT_MARGIN = 0.7  # and so are words typed without their accent
_TWIN_GAP = 2.5  # the most that a spelling falls below the twin that takes its count
_UNSEEN_CEILING = 1.5


class Counts(NamedTuple):
    counted: dict[str, float]  # the corrected values of the words that wordfreq has
    named: set[str]  # those whose count may be a name's
    unmarked: set[str]  # those whose count may be that of a word typed without its accent

    def zipf(self, word: str, links: str) -> float:
        if word in self.counted:
            return self.counted[word]
        best = max((self.counted.get(lemma, 0) for lemma in lemmas_of(links)), default=0)
        return round(min(best / 4, _UNSEEN_CEILING), 2)


def rate(recipe: Recipe, words: Forms) -> Counts:
    settings = recipe.settings.get("commonness", {})
    counted = {word: zipf for word in words if (zipf := recipe.zipfs.get(word.casefold()))}
    seen = collect((word, words[word]) for word in counted)
    twins = _sharing(counted)
    shared = {word for group in twins for word in group}
    trusted = recipe.union(settings.get("trusted", ()))
    suspects = {word: zipf for word, zipf in counted.items() if zipf > _RARE and word not in trusted}
    named, unmarked = _named(recipe, suspects, settings), _unmarked(counted)
    doubtful = named | unmarked | _quoted(suspects, settings)
    kin = families(seen)
    evidence = _family_evidence(kin, counted, doubtful | shared)
    inflected = {word for members in kin.values() if len(members) > 1 for word in members}
    favoured = recipe.union(settings.get("favoured", ()))

    zipfs = dict(counted)
    for word in doubtful:
        zipfs[word] = min(zipfs[word], max(evidence.get(word, 0) + _ABOVE_FAMILY, _RARE))
    for group in twins:
        owner = _owner(group, counted[group[0]], evidence, inflected, favoured)
        for word in set(group) - {owner}:
            zipfs[word] = min(zipfs[owner] - 0.2, zipfs[word], max(evidence[word], counted[word] - _TWIN_GAP))
    for ceiling in settings.get("ceilings", ()):
        for word in zipfs.keys() & recipe[ceiling["list"]].keys() - trusted.keys():
            zipfs[word] = min(zipfs[word], ceiling["zipf"])
    return Counts({word: round(zipf, 2) for word, zipf in zipfs.items()}, named, unmarked)


def _sharing(counted: dict[str, float]) -> list[list[str]]:
    """The groups of spellings that wordfreq counts as one: *Essen* and *essen*, *Maße* and *Masse*."""
    groups: dict[str, list[str]] = {}
    for word in counted:
        groups.setdefault(word.casefold(), []).append(word)
    return [group for group in groups.values() if len(group) > 1]


def _named(recipe: Recipe, suspects: dict[str, float], settings: Spec) -> set[str]:
    names = {name.casefold() for name in recipe.union(settings.get("names", ()))}
    abroad = [frequency.zipfs(code) for code in settings.get("abroad", ())]

    def travels(key: str, zipf: float) -> bool:
        return key in names and sum(zipf - zipfs.get(key, 0) <= _NAME_MARGIN for zipfs in abroad) > len(abroad) / 2

    return {word for word, zipf in suspects.items() if zipf < _GRAMMAR_WORD and travels(word.casefold(), zipf)}


def _quoted(suspects: dict[str, float], settings: Spec) -> set[str]:
    quoted = [frequency.zipfs(code) for code in settings.get("quoted", ())]
    return {
        word
        for word, zipf in suspects.items()
        if any(zipfs.get(word.casefold(), 0) - zipf >= _FOREIGN_MARGIN for zipfs in quoted)
    }


def _unmarked(counted: dict[str, float]) -> set[str]:
    best_marked: dict[str | None, float] = {}
    for word, zipf in counted.items():
        if not word.isascii():
            row = fold(word.casefold())
            best_marked[row] = max(best_marked.get(row, 0), zipf)
    return {word for word, zipf in counted.items() if best_marked.get(word.casefold(), 0) - zipf >= _ACCENT_MARGIN}


def _family_evidence(kin: dict[str, list[str]], counted: dict[str, float], unsure: set[str]) -> dict[str, float]:
    """For each unsure word, the count of the commonest sure form of the same lemma."""
    evidence: dict[str, float] = {}
    for members in kin.values():
        best = max((counted[word] for word in members if word not in unsure), default=0)
        for word in unsure.intersection(members):
            evidence[word] = max(evidence.get(word, 0), best)
    return evidence


def _owner(group: list[str], zipf: float, evidence: dict[str, float], inflected: set[str], favoured: Forms) -> str:
    """The spelling that a shared count most likely belongs to."""

    def claim(word: str) -> tuple[bool | float | str, ...]:
        gap, is_noun = zipf - evidence[word], not word.islower()
        explains_it = gap <= 0.5  # *muss* beside *müssen*
        noun_explains_it = is_noun and gap <= 1.6  # a noun has fewer forms to show for itself: *Zeit* beside *Zeiten*
        is_grammar_word = not is_noun and zipf >= (_GRAMMAR_WORD if word in inflected else _PARTICLE)  # *trotz*
        is_likely = word in favoured or (not is_noun and zipf >= _GRAMMAR_WORD)
        return is_likely, explains_it, noun_explains_it, is_grammar_word, is_noun, evidence[word], word

    return max(group, key=claim)
