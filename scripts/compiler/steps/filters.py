"""The steps that keep some of a list's forms."""

import re
from collections.abc import Callable, Sequence, Set
from functools import cache
from typing import TYPE_CHECKING, Any

from lexicon._build.speller import speller
from lexicon._model.letters import fold

from .. import frequency
from ..forms import Forms, link, roots_of, split_links
from .registry import step

if TYPE_CHECKING:
    from ..recipe import Recipe

_ROMAN = re.compile("m{0,4}(cm|cd|d?c{0,4})(xc|xl|l?x{0,4})(ix|iv|v?i{0,4})", re.IGNORECASE)


def _keep(forms: Forms, wanted: Callable[[str], object]) -> Forms:
    return {form: links for form, links in forms.items() if wanted(form)}


def _by_roots(forms: Forms, wanted: Callable[[list[str]], bool]) -> Forms:
    by_links = cache(lambda links: wanted(roots_of("", links)))
    return {form: links for form, links in forms.items() if (by_links(links) if links else wanted([form]))}


def _by_links(forms: Forms, wanted: Callable[[str, str, str], object]) -> Forms:
    """Keeps the wanted links of each form, and the forms that have one."""
    kept = (
        (form, " ".join(link(*one) for one in split_links(links) if wanted(form, *one)))
        for form, links in forms.items()
    )
    return {form: links for form, links in kept if links}


def _listed(recipe: "Recipe", names: Sequence[str]) -> Set[str]:
    return recipe[names[0]].keys() if len(names) == 1 else set[str]().union(*(recipe[name] for name in names))


@step
def in_(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    return _keep(forms, _listed(recipe, names).__contains__)


@step
def not_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    listed = _listed(recipe, names)
    return _keep(forms, lambda form: form not in listed)


@step
def folded_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    """For witnesses that do not keep case or ß."""
    listed = {form.casefold() for form in _listed(recipe, names)}
    return _keep(forms, lambda form: form.casefold() in listed)


@step
def folded_not_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    listed = {form.casefold() for form in _listed(recipe, names)}
    return _keep(forms, lambda form: form.casefold() not in listed)


@step
def cards_not_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    """Drops what may be a listed word with a lost or wrong accent."""
    rows = {fold(form.lower()) for form in _listed(recipe, names)}
    return _keep(forms, lambda form: fold(form.lower()) not in rows)


@step
def lemma_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    listed = _listed(recipe, names)
    return _by_roots(forms, lambda roots: not listed.isdisjoint(roots))


@step
def lemma_not_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    """Drops the forms that have no other lemma than a listed one."""
    listed = _listed(recipe, names)
    return _by_roots(forms, lambda roots: any(root not in listed for root in roots))


@step
def lemma_matching(recipe: "Recipe", forms: Forms, pattern: str) -> Forms:
    search = re.compile(pattern).search
    return _by_roots(forms, lambda roots: any(map(search, roots)))


@step
def pronounceable(recipe: "Recipe", forms: Forms, vowels: str) -> Forms:
    """Drops what has none of these vowels, with or without a mark, and Roman numerals."""
    has_vowel = re.compile(f"[{vowels}]").search
    return _keep(forms, lambda form: has_vowel(fold(form.lower()) or "") and not _ROMAN.fullmatch(form))


@step
def witnesses(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    lists, least = [recipe[name] for name in spec["of"]], spec["at_least"]
    return _keep(forms, lambda form: sum(form in other for other in lists) >= least)


@step
def matching(recipe: "Recipe", forms: Forms, pattern: str) -> Forms:
    return _keep(forms, re.compile(pattern).search)


@step
def not_matching(recipe: "Recipe", forms: Forms, pattern: str) -> Forms:
    search = re.compile(pattern).search
    return _keep(forms, lambda form: not search(form))


@step
def min_zipf(recipe: "Recipe", forms: Forms, least: float) -> Forms:
    zipfs = recipe.zipfs
    return _keep(forms, lambda form: zipfs.get(form.casefold(), 0) >= least)


@step
def native(recipe: "Recipe", forms: Forms, margins: dict[str, float]) -> Forms:
    """Drops words that another language uses more than this one does, by over that language's margin."""
    own, others = recipe.zipfs, [(frequency.zipfs(code), margin) for code, margin in margins.items()]

    def is_native(form: str) -> bool:
        key = form.casefold()
        return all(key not in zipfs or zipfs[key] - own.get(key, 1) <= margin for zipfs, margin in others)

    return _keep(forms, is_native)


@step
def spelled_by(recipe: "Recipe", forms: Forms, name: str) -> Forms:
    """Keeps what the Hunspell dictionary of a list accepts, compounds included."""
    read = recipe.specs[name]["read"]
    with speller(*recipe.files(read["source"], read["files"])) as confirms:
        return _keep(forms, confirms)


@step
def not_spelled_by(recipe: "Recipe", forms: Forms, name: str) -> Forms:
    spelled = spelled_by(recipe, forms, name)
    return _keep(forms, lambda form: form not in spelled)


@step
def of_lemmas(recipe: "Recipe", forms: Forms, name: str) -> Forms:
    """Keeps the forms of a list's lemmas, in the part of speech that they have there, and no other link."""
    wanted = {one for links in recipe[name].values() for one in links.split()}
    chosen = cache(lambda links: " ".join(one for one in links.split() if one in wanted))
    return {form: kept for form, links in forms.items() if (kept := chosen(links))}


@step
def of_part(recipe: "Recipe", forms: Forms, parts: Sequence[str]) -> Forms:
    return _by_links(forms, lambda form, lemma, part: part in parts)


@step
def pair_matching(recipe: "Recipe", forms: Forms, pattern: str) -> Forms:
    """The pattern is searched in `form lemma`."""
    search = re.compile(pattern).search
    return _by_links(forms, lambda form, lemma, part: search(f"{form} {lemma}"))


@step
def pair_not_matching(recipe: "Recipe", forms: Forms, pattern: str) -> Forms:
    search = re.compile(pattern).search
    return _by_links(forms, lambda form, lemma, part: not search(f"{form} {lemma}"))


@step
def slips(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    """Keeps what looks like a slip for a much commoner word of a list.

    A slip is what a rule of `mended_by` mends. With no rules, it is a letter dropped or added, or two swapped.
    """
    zipfs = recipe.zipfs
    common = {word: zipf for word in recipe[spec["of"]] if (zipf := zipfs.get(word.casefold(), 0)) >= spec["min_zipf"]}
    rules = [(re.compile(pattern), new) for pattern, *news in spec.get("mended_by", ()) for new in news]
    lengthened: dict[str, list[str]] = {}
    for word in () if rules else common:
        for short in _less_a_letter(word):
            lengthened.setdefault(short, []).append(word)

    def meant(form: str) -> list[str]:
        if rules:
            return [
                form[: at.start()] + at.expand(new) + form[at.end() :]
                for old, new in rules
                for at in old.finditer(form)
            ]
        swapped = (form[:at] + form[at + 1] + form[at] + form[at + 2 :] for at in range(1, len(form) - 3))
        return [*_less_a_letter(form), *lengthened.get(form, ()), *swapped]

    def is_a_slip(form: str) -> bool:
        least = zipfs.get(form.casefold(), 1) + spec["margin"]
        return any(common.get(word, 0) >= least for word in meant(form))

    return _keep(forms, is_a_slip)


def _less_a_letter(word: str) -> list[str]:
    """Neither the first letter nor the last two, which make other words and other forms."""
    return [word[:at] + word[at + 1 :] for at in range(1, len(word) - 2)]
