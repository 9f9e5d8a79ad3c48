"""Lemmas, parts of speech and their order, from sources that each know a little."""

import math

import pytest

from scripts.compiler import usage
from scripts.compiler.explain import Explainer
from scripts.compiler.forms import change
from scripts.compiler.labels import by_analogy
from scripts.compiler.offensive import Marks
from scripts.compiler.steps.links import decline_adjectives, only_look_derived

STEMS = [f"{first}{last}" for first in "bcdf" for last in ("al", "ol", "ul", "il", "el")]


def explained(forms, tags, hints=None):
    """Beside enough regular nouns and verbs to show what each part's endings are."""
    regular = {f"n{stem}{end}": f"n{stem}:noun" for stem in STEMS for end in ("", "s")}
    regular |= {f"v{stem}{end}": f"v{stem}:verb" for stem in STEMS for end in ("", "ed")}
    explainer = Explainer(regular | forms, [tags], {}, lambda lemma: ("adverb",) if lemma.endswith("ly") else ())
    found = explainer.explained(hints or {}, lambda form: [form.removesuffix("s")])
    return {form: found[form] for form in forms}


def test_a_form_takes_the_part_whose_lemmas_change_so():
    found = explained({"walk": "", "walks": "walk", "walked": "walk"}, {"walk": "walk:noun walk:verb"})
    assert found == {"walk": "walk:noun walk:verb", "walks": "walk:noun", "walked": "walk:verb"}


def test_a_lemmatiser_only_fills_gaps():
    forms = dict.fromkeys(("go", "went", "sofa", "couch", "Go"), "")
    tags = {"go": "go:verb", "sofa": "sofa:noun", "couch": "couch:noun"}
    found = explained(forms, tags, {"went": "go", "sofa": "couch", "Go": "go"})
    assert (found["went"], found["sofa"], found["Go"]) == ("go:verb", "sofa:noun", "Go")


def test_an_irregular_form_that_is_listed_as_an_entry_is_no_lemma():
    assert explained({"mouse": "mouse:noun", "mice": "mice:noun"}, {"mice": "mouse:noun"})["mice"] == "mouse:noun"


def test_looks_decide_only_where_no_source_does():
    found = explained(dict.fromkeys(("oddly", "jelly", "zorbl", "zorbls"), ""), {"jelly": "jelly:noun"})
    assert found == {"oddly": "oddly:adverb", "jelly": "jelly:noun", "zorbl": "zorbl", "zorbls": "zorbl"}


def test_an_adjective_gets_the_forms_of_its_verb_but_not_those_of_a_stranger():
    forms = {f"{stem}{end}": f"{stem}:adjective" for stem in STEMS for end in ("", "e")}
    forms |= {"ouvert": "ouvert:adjective ouvrir:verb", "ouverte": "ouvrir:verb"}
    forms |= {"long": "long:adjective", "longe": "longer:verb"}
    assert decline_adjectives(None, forms, True) == forms | {"ouverte": "ouvert:adjective ouvrir:verb"}


def test_false_bases_are_unlinked_from_a_lemma_and_its_forms():
    forms = {"bottone": "botta:noun bottone:noun", "bottoni": "botta:noun bottone:noun", "botta": "botta:noun"}
    forms |= {"casa": "casa:noun casare:verb caso:noun", "gattino": "gatta:noun gattino:noun gatto:noun"}
    mended = {"bottone": "bottone:noun", "bottoni": "bottone:noun", "casa": "casa:noun casare:verb"}
    mended["gattino"] = "gattino:noun gatto:noun"
    assert only_look_derived({"listed": {"bottone": "", "casa": ""}}, forms, "listed") == forms | mended


@pytest.mark.parametrize(("other_form", "likeliest"), [(2, "casa"), (5, "casar")])
def test_a_shared_count_goes_to_the_verb_as_far_as_its_other_forms_bear_it_out(other_form, likeliest):
    words = {f"{stem}{end}": f"{stem}ar:verb" for stem in STEMS for end in ("a", "ó")}
    words |= {f"{stem}o{end}": f"{stem}o:noun" for stem in STEMS for end in ("", "s")}
    zipfs = dict.fromkeys(words, 4.0) | {"casa": 5.0, "casó": other_form, "casas": 3.0}
    words |= {"casa": "casa:noun casar:verb", "casó": "casar:verb", "casas": "casa:noun"}
    uses = usage.fit(words, zipfs, set())["casa"]
    assert max(uses, key=lambda use: use.zipf).lemma == likeliest
    assert math.log10(sum(10**use.zipf for use in uses)) == pytest.approx(5, abs=0.01)


@pytest.mark.parametrize(
    ("model", "form", "lemma", "expected"),
    [
        ("machen", "gemacht", "liken", "gelikt"),
        ("tocar", "toqué", "picar", "piqué"),
        ("cantar", "cántalo", "chatear", ""),
        ("parlare", "parlare", "googlare", "googlare"),
    ],
)
def test_analogy(model, form, lemma, expected):
    assert by_analogy(model, form, lemma) == expected


def test_a_change_is_the_least_that_makes_the_form():
    assert [change("berry", "berries"), change("go", "went"), change("cantar", "canta")] == [
        ("y", "ies"),
        ("go", "went"),
        ("r", ""),
    ]


def test_marks_are_lemmas_stems_patterns_and_exceptions():
    words = {"Darn": "", "darned": "darn:verb", "darning": "darn:verb", "oheck": "", "check": "", "hack": ""}
    words |= {"darnel": "darnel", "darner": "darn:stem darner:noun", "ohecks": "oheck", "darnings": "darn:stem darning"}
    marks = Marks(["darn", "*h[eo]ck", "!check*", "!darning"]).marks
    assert {word for word, links in words.items() if marks(word, links)} == {
        "Darn",
        "darned",
        "darner",
        "oheck",
        "ohecks",
    }
    assert not Marks([]).marks("darn")
