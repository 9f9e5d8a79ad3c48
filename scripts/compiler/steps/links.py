"""The steps that keep every form, and mend which lemmas it belongs to."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from sys import intern
from typing import TYPE_CHECKING

from ..forms import Forms, Pairs, change, collect, lemmas_of, link, split_links
from .registry import step

if TYPE_CHECKING:
    from ..recipe import Recipe

_USUAL = 0.1  # the share of declined adjectives that must take an ending


@step
def decline_adjectives(recipe: "Recipe", forms: Forms, _: bool) -> Forms:
    """A source may call *ouvert* an adjective, and yet make *ouvertes* only from *ouvrir*."""
    pairs = {(lemma, form) for form, links in forms.items() for lemma in _lemmas(links, "adjective")}
    changes = Counter(change(lemma, form) for lemma, form in pairs if lemma != form)
    declined = len({lemma for lemma, form in pairs if lemma != form})
    usual = [made for made, count in changes.items() if count >= _USUAL * declined]

    def found() -> Pairs:
        for lemma in (lemma for lemma, form in pairs if lemma == form):
            kin = {lemma, *_lemmas(forms[lemma], "verb")}
            for form in (lemma.removesuffix(cut) + added for cut, added in usual if lemma.endswith(cut)):
                if not kin.isdisjoint(lemmas_of(forms.get(form, ""))):
                    yield from ((form, forms[form]), (form, link(lemma, "adjective")))

    return forms | collect(found())


@step
def only_look_derived(recipe: "Recipe", forms: Forms, name: str) -> Forms:
    """Unlinks a lemma and its forms from a word that they are not made from.

    If the list has *bottone*, it is no big *botta*, and if it has *casa*, that is no feminine of *caso*. And as
    *gattino* is a little *gatto*, it is no little *gatta*.
    """
    listed = recipe[name]

    @cache
    def false_bases(lemma: str) -> set[tuple[str, str]]:
        others = {one for one in split_links(forms.get(lemma, "")) if one[0] != lemma}
        shorter = {one for one in others if one[1] in ("noun", "adjective") and len(one[0]) < len(lemma) - 1}
        if lemma in listed:
            return shorter | {one for one in others if one[1] == "noun"}
        agreeing = {one for one in shorter if one[0][-1] == lemma[-1]}
        return shorter - agreeing if agreeing else set()

    @cache
    def mended(links: str) -> str:
        false = {one for lemma in lemmas_of(links) for one in false_bases(lemma)}
        return intern(" ".join(link(*one) for one in split_links(links) if one not in false))

    return {form: mended(links) for form, links in forms.items()}


def _lemmas(links: str, wanted: str) -> Iterator[str]:
    return (lemma for lemma, part in split_links(links) if part == wanted)
