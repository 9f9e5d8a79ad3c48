"""The steps that make new forms, or say more of the ones there are."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from lexicon._build.affixes import encoding_of
from lexicon._build.hunspell import Dictionary

from ..explain import Explainer
from ..forms import STEM, Forms, Pairs, collect, families, link, playable, split_links
from ..readers.tagging import tagger
from .registry import step

if TYPE_CHECKING:
    from ..recipe import Recipe


@step
def lemmas(recipe: "Recipe", forms: Forms, least_forms: int) -> Forms:
    """The lemmas that have at least so many forms in the list, with their parts."""
    kept = {lemma for lemma, members in families(forms).items() if len(members) >= least_forms}
    found = {one for form, text in forms.items() for one in split_links(text or form) if one[1] != STEM}
    return playable((lemma, link(lemma, part)) for lemma, part in sorted(found) if lemma in kept)


@step
def own_lemma(recipe: "Recipe", forms: Forms, part: str) -> Forms:
    """Makes each form a lemma, of this part of speech if one is given."""
    return {form: link(form, part) for form in forms}


@step
def no_lemma(recipe: "Recipe", forms: Forms, _: bool) -> Forms:
    """For forms that are right, made by a rule that cannot tell what they are."""
    return dict.fromkeys(forms, "")


@step
def part(recipe: "Recipe", forms: Forms, name: str) -> Forms:
    """Gives this part of speech to each form's lemmas."""
    pairs = ((form, lemma) for form, text in forms.items() for lemma, old in split_links(text or form) if old != STEM)
    return collect((form, link(lemma, name)) for form, lemma in pairs)


@step
def rewrite(recipe: "Recipe", forms: Forms, rules: Sequence[Sequence[str]]) -> Forms:
    """A rule is a pattern and its replacements. A form gives way to those of the first rule that matches it."""
    compiled = [(re.compile(pattern), replacements) for pattern, *replacements in rules]

    def rewritten() -> Pairs:
        for form, text in forms.items():
            for pattern, replacements in compiled:
                if pattern.search(form):
                    yield from ((pattern.sub(replacement, form), text or form) for replacement in replacements)
                    break

    return playable(rewritten())


@step
def case(recipe: "Recipe", forms: Forms, wanted: str) -> Forms:
    change = {"lower": str.lower, "capital": str.capitalize}[wanted]
    return playable((change(form), text) for form, text in forms.items())


@step
def inflect(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    """Gives new stems the flags of a Hunspell dictionary."""
    read = recipe.specs[spec["like"]]["read"]
    aff, _ = recipe.files(read["source"], read["files"])
    dic = "\n".join([str(len(forms)), *(f"{stem}/{spec['flags']}" for stem in forms)])
    dictionary = Dictionary(aff, dic.encode(encoding_of(aff), "replace"))
    return playable((form, entry.text) for entry in dictionary.entries for form, _, _ in dictionary.forms(entry))


@step
def compounds(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    """Keeps a word of the list `first` joined to one of `last`, which lends the compound its lemma and part."""
    firsts, lasts = {form.lower() for form in recipe[spec["first"]]}, recipe[spec["last"]]
    by_lower = {form.lower(): text or form for form, text in sorted(lasts.items())}

    def split() -> Pairs:
        for form in forms:
            for at in range(1, len(form)):
                if form[at:] in by_lower and form[:at].lower() in firsts:
                    found = (one for one in split_links(by_lower[form[at:]]) if one[1] != STEM)
                    yield from ((form, link(form[:at] + lemma.lower(), part)) for lemma, part in found)
                    break

    return collect(split())


@step
def explained(recipe: "Recipe", forms: Forms, spec: dict[str, Any]) -> Forms:
    """Gives each form its lemmas and parts of speech: see explain.py."""
    rules = [(re.compile(pattern), replacements) for pattern, *replacements in spec.get("endings", ())]

    def endings(form: str) -> Iterator[str]:
        return (pattern.sub(new, form) for pattern, news in rules if pattern.search(form) for new in news)

    sources, otherwise = [recipe[name] for name in spec["by"]], recipe.union(spec.get("otherwise", ()))
    explainer = Explainer(forms, sources, otherwise, tagger(spec.get("guesses")), spec.get("infinitives", ""))
    return explainer.explained(recipe.union(spec.get("hints", ())), endings)
