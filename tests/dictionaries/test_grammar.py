"""What the committed packs say of a word: its lemmas, its level and its notes."""

import pytest

from lexicon._model.letters import fold
from lexicon._model.words import LEVELS
from tests.support import LANGUAGES

from .test_words import entry, pack

LIKELIEST = {
    "en": "children child noun, went go verb, happiest happy adjective, announced announce verb, mice mouse noun, "
    "milk milk noun, wants want verb",
    "fr": "yeux œil noun, est être verb, belles beau adjective, carrière carrière noun, présenter présenter verb",
    "es": "casa casa noun, es ser verb, préstamelo prestar verb, osito oso noun, podés poder verb, amigas amigo noun",
    "it": "uova uovo noun, accendilo accendere verb, stanchissime stanco adjective, andremo andare verb",
    "de": "Bäume Baum noun, liest lesen verb, größte groß adjective, muss müssen verb, Pflanzen Pflanze noun",
    "pt": "pães pão noun, coubéssemos caber verb, rapidamente rapidamente adverb, macaquinhas macaco noun",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_likeliest_lemma_comes_first(language):
    expected = [tuple(case.split()) for case in LIKELIEST[language].split(",")]
    assert [(form, *entry(language, form).analyses[0][:2]) for form, _, _ in expected] == expected


@pytest.mark.parametrize(
    ("language", "form", "lemmas"),
    [
        ("en", "leaves", "leaf leave"),
        ("fr", "suis", "être suivre"),
        ("fr", "ouvertes", "ouvert ouvrir"),
        ("fr", "plantes", "plante planter"),
        ("es", "fue", "ser ir"),
        ("es", "rodillas", "rodilla"),
        ("it", "bottoni", "bottone"),
        ("it", "casette", "casetta casa"),
        ("pt", "escolas", "escola"),
        ("de", "liest", "lesen"),
        ("de", "Blümchen", "Blümchen Blume"),
    ],
)
def test_a_form_has_all_its_lemmas_and_no_other(language, form, lemmas):
    assert {analysis.lemma for analysis in entry(language, form).analyses} == set(lemmas.split())


@pytest.mark.parametrize(
    ("language", "easy", "medium", "hard"),
    [
        ("en", "puppies", "inflation", "zymurgy"),
        ("fr", "chantons", "hypothèque", "taclerions"),
        ("es", "perros", "hipoteca", "cupiereis"),
        ("it", "gatti", "ipoteca", "cuocessimo"),
        ("de", "Hunde", "Hypothek", "schwömmet"),
        ("pt", "gatos", "hipoteca", "coubésseis"),
    ],
)
def test_levels(language, easy, medium, hard):
    assert tuple(entry(language, word).analyses[0].level for word in (easy, medium, hard)) == LEVELS


@pytest.mark.parametrize("language", LANGUAGES)
def test_nearly_every_word_has_a_part_and_no_form_is_easier_than_its_lemma(language):
    words = [word for start in ("ca", "pe") for row in pack(language).rows(start) for word in pack(language).words(row)]
    used = [word for word in words if word.zipf >= 2.5]
    assert sum(word.analyses[0].part is None for word in used) < len(used) / 25
    for word in used:
        for lemma, part, level in word.analyses:
            base = entry(language, lemma)
            for own in base.analyses if base else ():
                assert own[:2] != (lemma, part) or LEVELS.index(level) >= LEVELS.index(own.level), word


@pytest.mark.parametrize(
    ("language", "rare", "ordinary"),
    [
        ("pt", "agua musica", "água pais secretaria"),
        ("fr", "age coltineras", "cote mur tache"),
        ("es", "cupiereis", "ano papa"),
    ],
)
def test_rarity_is_not_fooled_by_careless_typing(language, rare, ordinary):
    assert {word for word in f"{rare} {ordinary}".split() if entry(language, word).rare} == set(rare.split())


def test_a_word_that_is_better_known_as_a_name():
    assert [entry("en", word).also_a_name for word in ("harry", "john", "rose", "spoon")] == [True, True, False, False]


@pytest.mark.parametrize(
    ("language", "string", "note", "modern"),
    [
        ("en", "london", "name", ""),
        ("en", "pdf", "abbreviation", ""),
        ("de", "mußte", "old_spelling", "musste"),
        ("de", "schiffahrt", "old_spelling", "Schifffahrt"),
        ("pt", "heróico", "old_spelling", "heroico"),
    ],
)
def test_non_words(language, string, note, modern):
    assert (string, note, modern) in pack(language).non_words(fold(string))
