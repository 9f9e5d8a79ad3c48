"""What a recipe can do to a list. Each step is a key of the list's table, applied in the order written."""

import re
from collections.abc import Callable, Sequence, Set
from typing import TYPE_CHECKING, Any

from lexicon._model.letters import fold

from . import frequency
from .forms import Forms, Pairs, collect, families, is_playable
from .hunspell import Dictionary, encoding_of, speller

if TYPE_CHECKING:
    from .recipe import Recipe

Step = Callable[["Recipe", Forms, Any], Forms]
STEPS: dict[str, Step] = {}
_ROMAN = re.compile("m{0,4}(cm|cd|d?c{0,4})(xc|xl|l?x{0,4})(ix|iv|v?i{0,4})", re.IGNORECASE)


def step(function: Step) -> Step:
    STEPS[function.__name__.rstrip("_")] = function
    return function


def _keep(forms: Forms, wanted: Callable[[str], object]) -> Forms:
    return {form: lemmas for form, lemmas in forms.items() if wanted(form)}


def _playable(pairs: Pairs) -> Forms:
    return collect(pair for pair in pairs if is_playable(pair[0]))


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
    return _keep(forms, lambda form: not listed.isdisjoint(forms[form].split() or (form,)))


@step
def lemma_not_in(recipe: "Recipe", forms: Forms, names: Sequence[str]) -> Forms:
    """Drops the forms that have no other lemma than a listed one."""
    listed = _listed(recipe, names)
    return _keep(forms, lambda form: any(lemma not in listed for lemma in forms[form].split() or (form,)))


@step
def lemma_matching(recipe: "Recipe", forms: Forms, pattern: str) -> Forms:
    search = re.compile(pattern).search
    return _keep(forms, lambda form: any(map(search, forms[form].split() or (form,))))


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
def lemmas(recipe: "Recipe", forms: Forms, least_forms: int) -> Forms:
    """The lemmas that have at least so many forms in the list."""
    return _playable((lemma, lemma) for lemma, members in families(forms).items() if len(members) >= least_forms)


@step
def rewrite(recipe: "Recipe", forms: Forms, rules: Sequence[Sequence[str]]) -> Forms:
    """A rule is a pattern and its replacements. A form gives way to those of the first rule that matches it."""
    compiled = [(re.compile(pattern), replacements) for pattern, *replacements in rules]

    def rewritten() -> Pairs:
        for form, lemmas in forms.items():
            for pattern, replacements in compiled:
                if pattern.search(form):
                    yield from ((pattern.sub(replacement, form), lemmas or form) for replacement in replacements)
                    break

    return _playable(rewritten())


@step
def case(recipe: "Recipe", forms: Forms, wanted: str) -> Forms:
    change = {"lower": str.lower, "capital": str.capitalize}[wanted]
    return _playable((change(form), lemmas) for form, lemmas in forms.items())


@step
def inflect(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    """Gives new stems the flags of a Hunspell dictionary, and has Hunspell confirm the forms."""
    read = recipe.specs[spec["like"]]["read"]
    aff, _ = recipe.files(read["source"], read["files"])
    dic = "\n".join([str(len(forms) + 1), *(f"{stem}/{spec['flags']}" for stem in forms), ""])
    data = dic.encode(encoding_of(aff), "replace")
    dictionary = Dictionary(aff, data)
    pairs = ((form, stem) for stem, flags, _ in dictionary.entries() for form in dictionary.forms(stem, flags))
    with speller(aff, data) as confirms:
        return _keep(_playable(pairs), confirms)


@step
def compounds(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    """Keeps a word of the list `first` joined to one of `last`, which lends the compound its lemma."""
    firsts, lasts = {form.lower() for form in recipe[spec["first"]]}, recipe[spec["last"]]
    by_lower = {form.lower(): lemmas or form for form, lemmas in sorted(lasts.items())}

    def split() -> Pairs:
        for form in forms:
            for at in range(1, len(form)):
                if form[at:] in by_lower and form[:at].lower() in firsts:
                    yield from ((form, form[:at] + lemma.lower()) for lemma in by_lower[form[at:]].split())
                    break

    return collect(split())
