"""Stored files: the sample of each format, and damage."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lexicon import House, LexiconError, Sense

from .conftest import FRENCH, install_in, texts

SAMPLES = Path(__file__).parents[1] / "samples"


def use_sample(data, version, name="fr.sqlite"):
    data.mkdir(parents=True, exist_ok=True)
    return shutil.copy(SAMPLES / f"definitions-{version}.sqlite", data / name)


def test_the_sample_of_format_1_opens_whole(small, data):
    use_sample(data, 1)
    found = small.define("crêpes", "fr") + small.define("suis", "fr", house=House(offensive=False))
    assert [(sense.lemma, sense.text, sense.kind, sense.language, sense.source) for sense in found] == [
        ("crêpe", "Galette très fine.", "definition", "fr", "Sample"),
        ("crêpe", "pancake: a thin cake from a pan", "translation", "en", "Sample"),
        ("crêpe", "galette", "synonyms", "fr", "Sample"),
        ("être", "Se trouver là.", "definition", "fr", "Sample"),
        ("suivre", "Aller derrière.", "definition", "fr", "Sample"),
    ]


def test_format_1_still_decides_whether_a_forms_own_entry_shows(small, data):
    with closing(sqlite3.connect(use_sample(data, 1))) as database:
        database.execute("INSERT INTO senses VALUES ('suis', 0, 'Un vieux mot.', 'definition', 'fr', 'Sample', '')")
        database.commit()
        assert "Un vieux mot." not in texts(small.define("suis", "fr"))
        database.execute("UPDATE forms SET lemmas = lemmas || ' suis' WHERE form = 'suis'")
        database.commit()
        assert texts(small.define("suis", "fr"))[-1] == "Un vieux mot."


def test_a_files_own_links_serve_where_the_pack_has_no_lemma(small, data, languages):
    shutil.copytree(languages / "pt", languages / "xx")
    use_sample(data, 1, "xx.sqlite")
    assert texts(small.define("suis", "xx", house=House(allow=["suis"]))) == ["Se trouver là.", "Aller derrière."]


@pytest.mark.parametrize("name", ["fr.sqlite", "fr.imported.sqlite"])
def test_the_sample_of_format_2_opens_whole(small, data, name):
    use_sample(data, 2, name)
    assert small.define("crêpes", "fr") == [
        Sense("crêpe", "Galette très fine.", "definition", "fr", "Wiktionary", "noun")
    ]
    assert texts(small.define("crespe", "fr", house=House(allow=["crespe"]))) == ["Galette très fine."]
    assert texts(small.define("galipette", "fr")) == ["Jeu de grandes personnes."]
    assert small.define("galipette", "fr", house=House(offensive=False)) == []


def test_a_later_format_is_refused_by_name(small, data):
    with closing(sqlite3.connect(use_sample(data, 2))) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(LexiconError, match="format 3"):
        small.define("crêpes", "fr")


@pytest.mark.parametrize(("name", "repair"), [("fr.sqlite", "--install"), ("fr.imported.sqlite", "--import FILE")])
@pytest.mark.parametrize("keep", [0, 10, 5000])
def test_a_damaged_file_gives_a_clear_error(small, data, name, repair, keep):
    path = Path(use_sample(data, 2, name))
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(LexiconError, match=rf"damaged.*lexicon define {repair} -l fr") as caught:
        small.define("crêpes", "fr")
    assert "crêpe" not in str(caught.value)


def test_no_flipped_bit_raises_anything_but_our_error(small):
    path = Path(install_in(small, "fr").path)
    whole, rng, refused = path.read_bytes(), random.Random(1), 0
    for at in rng.choices([at for at, byte in enumerate(whole) if byte], k=200):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :])
        try:
            for word in FRENCH:
                small.define(word, "fr", house=rng.choice([None, House(offensive=False)]))
        except LexiconError:
            refused += 1
    assert refused
