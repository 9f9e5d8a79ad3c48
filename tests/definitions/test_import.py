"""`lexicon define --import`. The lines look like wiktextract's; every sentence was written for these tests."""

import gzip
import json
import os
import threading
import tracemalloc
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexicon import House, LexiconError, Sense
from lexicon._cli import main
from lexicon._definitions import streams
from lexicon._definitions.wiktextract import BadLineError, read_article

from .conftest import install_in, texts
from .test_define import own_language


def line(word, *senses, pos="noun", code="es", **more):
    senses = [{"glosses": [sense]} if isinstance(sense, str) else sense for sense in senses]
    return json.dumps({"word": word, "lang_code": code, "pos": pos, "senses": senses, **more}, ensure_ascii=False)


def form_of(lemma):
    return {"glosses": [f"Forma de {lemma}."], "tags": ["form-of"], "form_of": [{"word": lemma}]}


CLOUD = "Vapor que flota allá arriba."
LINES = [
    line("nube", {"glosses": ["Velo de antaño."], "tags": ["obsolete"]}, CLOUD, lang="Español"),
    line("nubes", form_of("nube")),
    line("nuves", {"alt_of": [{"word": "nube"}]}, pos="unknown"),
    line("gato", "Felino de casa.", {"glosses": ["Algo muy feo."], "tags": ["vulgar"]}),
    line("gato", "Outra língua.", code="pt"),
    line("bollo", "Un apellido.", pos="name"),
    line("bollo", {"tags": ["no-gloss"]}),
    line("nube gris", "Dos palabras."),
    json.dumps({"title": "Nube", "redirect": "nube", "pos": "hard-redirect"}),
    line("nube", {"glosses": ["Muchos juntos:", "Montón de [[bicho|bichos]]\x1b."]}),
]
EXTRACT = "\n".join(LINES).encode()
CLOUDS = [CLOUD, "Montón de bichos.", "Velo de antaño."]


@pytest.fixture
def load(small, tmp_path):
    def run(content, code="es", referee=small, progress=lambda doing, share: None):
        if not isinstance(content, str):
            (tmp_path / "extract").write_bytes(content if isinstance(content, bytes) else "\n".join(content).encode())
            content = str(tmp_path / "extract")
        return referee._import_definitions(content, code, progress)

    return run


@pytest.fixture
def site(monkeypatch):
    """A server on loopback. `pages` has each path's status, headers and body."""

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = server.pages.get(self.path.partition("?")[0], (404, {}, b""))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.pages, server.url = {}, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    "content",
    [
        EXTRACT,
        gzip.compress(EXTRACT),
        gzip.compress(EXTRACT[:100]) + gzip.compress(EXTRACT[100:]),
        "\r\n\r\n".join(LINES).encode("utf-8-sig"),
        "\r\n".join(LINES).encode("utf-16"),
    ],
    ids=["plain", "gzip", "two gzips", "Windows", "PowerShell"],
)
def test_only_the_languages_real_senses_are_kept(load, small, content):
    done = load(content)
    assert (done.lemmas, done.lines, done.bad_lines) == (2, len(LINES), 0)
    assert texts(small.define("nubes", "es")) == texts(small.define("nuves", "es")) == CLOUDS
    assert small.define("gatitos", "es") == [Sense("gato", "Felino de casa.", "definition", "es", "Wiktionary", "noun")]
    assert small.define("bollo", "es") == []


def test_the_italian_placeholder_is_no_definition(load, small):
    load([line("lago", "Definizione mancante; se vuoi, aggiungila tu", "Acqua ferma.", code="it")], "it")
    assert texts(small.define("lago", "it")) == ["Acqua ferma."]


def test_a_sense_that_wiktionary_marks_is_kept_from_a_family(load, small):
    marked = {"glosses": ["Cosa de mayores."], "topics": ["sexuality"]}
    load([line("bollo", marked), line("nube", marked, CLOUD)])
    assert texts(small.define("nube", "es") + small.define("bollo", "es")) == [CLOUD, "Cosa de mayores."]
    assert small.define("bollo", "es", house=House(offensive=False)) == []


def test_bad_lines_are_skipped_and_counted(load, small, monkeypatch):
    monkeypatch.setattr(streams, "LONGEST_LINE", 50_000)
    bad = [b"{", b"[]", b"7", b"\xff\xfe", b"[" * 40_000, b'{"word": 1}', line("nube", "a" * 200_000).encode()]
    bad += [line("nube", {"glosses": "texto"}).encode(), line("nube", "año").encode("latin-1")]
    bad += [line("nube", "SUR").replace("SUR", r"\ud800").encode()]
    done = load(b"\n".join([LINES[3].encode(), b"", *bad, EXTRACT]))
    assert (done.bad_lines, done.first_bad_line) == (len(bad), 3)
    assert texts(small.define("nube", "es")) == CLOUDS


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "not a Wiktionary extract"),
        (gzip.compress(EXTRACT)[:-12], "cut short"),
        (gzip.compress(EXTRACT)[:-8] + bytes(8), "damaged"),
        ([line("chat", "Animal.", code="fr")], r"no word of the language es.*fr \(1\)"),
        ("no such file", "no such file cannot be read"),
        (".", "cannot be read"),
        ("ftp://127.0.0.1/extract", "neither a file"),
        ("http://", "could not be downloaded"),
    ],
    ids=range(9),
)
def test_a_failure_is_explained_and_keeps_the_old_file(load, data, content, said):
    load(EXTRACT)
    before = {path: path.read_bytes() for path in data.iterdir()}
    with pytest.raises(LexiconError, match=said):
        load(content)
    assert {path: path.read_bytes() for path in data.iterdir()} == before


@pytest.mark.parametrize("step", ["reading", "saving"])
def test_an_interruption_keeps_the_old_file(load, small, data, step):
    def interrupt(doing, share):
        if doing == step:
            raise KeyboardInterrupt

    load(EXTRACT)
    with pytest.raises(KeyboardInterrupt):
        load([line("nube", "Otra cosa.")], progress=interrupt)
    assert [path.name for path in data.iterdir()] == ["es.imported.sqlite"]
    assert texts(small.define("nube", "es")) == CLOUDS


def test_import_and_install_keep_each_other_and_definitions_come_first(load, small):
    both = ["Felino de casa.", "cat: a pet that purrs"]
    install_in(small, "es")
    load(EXTRACT)
    assert texts(small.define("gato", "es")) == both
    install_in(small, "es")
    assert texts(small.define("gato", "es")) == both
    load([line("nube", CLOUD)])
    assert texts(small.define("gato", "es")) == both[1:]


def test_the_english_editions_glosses_are_translations(load, referee):
    assert load([line("zeugma", "a way to join two parts", lang="Spanish")], referee=referee).explained_in == "en"
    assert [(sense.kind, sense.language) for sense in referee.define("zeugma", "es")] == [("translation", "en")]
    assert load([line("zeugma", "Modo de unir dos partes.", lang="Spanish")], referee=referee).explained_in == "es"


def test_a_users_language_takes_an_import_with_its_lemmas(load, tmp_path):
    dutch = own_language(tmp_path / "nl-kids", "wolk wolken")
    load(
        [line("wolken", form_of("wolk"), code="nl"), line("wolk", "Damp hoog in de lucht.", code="nl")],
        "nl-kids",
        dutch,
    )
    assert dutch.define("wolken", "nl-kids") == [
        Sense("wolk", "Damp hoog in de lucht.", "definition", "nl-kids", "Wiktionary", "noun")
    ]
    assert dutch._catalogue()["languages"][-1]["definitions"]


def test_a_long_file_is_streamed_with_rising_progress(load, tmp_path):
    with open(tmp_path / "long", "w", encoding="utf-8") as file:
        file.writelines(line("nube", CLOUD, examples=["x" * 20_000]) + "\n" for _ in range(2_000))
    shares = []
    tracemalloc.start()
    try:
        load(str(tmp_path / "long"), progress=lambda doing, share: shares.append(share))
        assert tracemalloc.get_traced_memory()[1] < os.path.getsize(tmp_path / "long") / 4
    finally:
        tracemalloc.stop()
    assert len(shares) > 100
    assert shares == sorted(shares)
    assert shares[-1] <= 1


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ({"Content-Length": len(EXTRACT)}, EXTRACT),
        ({}, gzip.compress(EXTRACT)),
        ({"Content-Encoding": "gzip"}, gzip.compress(gzip.compress(EXTRACT))),
    ],
    ids=["plain", "gzip of unknown size", "gzip twice"],
)
def test_a_url_is_followed(load, small, site, headers, body):
    site.pages = {"/old": (302, {"Location": "/new"}, b""), "/new": (200, headers, body)}
    load(f"{site.url}/old")
    assert texts(small.define("nube", "es")) == CLOUDS


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ((403, {}, EXTRACT), "answered 403 Forbidden"),
        ((200, {"Content-Length": len(EXTRACT) + 99}, EXTRACT), "could not be downloaded"),
        ((302, {"Location": "/es"}, b""), "redirects"),
    ],
    ids=["refused", "cut off", "a loop"],
)
def test_a_failed_download_stores_nothing_and_tells_no_secret(load, site, data, page, said):
    site.pages = {"/es": page}
    with pytest.raises(LexiconError, match=said) as caught:
        load(site.url.replace("//", "//me:secret@") + "/es?key=secret")
    assert "secret" not in str(caught.value)
    assert not list(data.iterdir())


def test_the_command_reports_what_it_did(tmp_path, capsys):
    (tmp_path / "es.jsonl").write_bytes(EXTRACT + b"\n{")
    arguments = ["define", "--import", str(tmp_path / "es.jsonl"), "-l"]
    assert main([*arguments, "Spanish"]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert first.startswith("Spanish: 2 lemmas from 11 lines, in ")
    assert second == "  Skipped 1 bad line; the first is line 11."
    assert main([*arguments, "es", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["bad_lines"] == 1
    assert main([*arguments, "it"]) == 2
    assert "nothing was changed" in capsys.readouterr().err


TEXT = st.sampled_from(["nube", "es", "verb", "vulgar", "form-of", CLOUD]) | st.text(st.characters(), max_size=20)
JUNK = st.recursive(
    st.none() | st.integers() | TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=4
)
LINKS = st.lists(st.fixed_dictionaries({"word": TEXT | JUNK}), max_size=2)
SENSE = st.fixed_dictionaries(
    {}, optional=dict.fromkeys(("glosses", "tags", "raw_tags"), st.lists(TEXT, max_size=2) | JUNK) | {"form_of": LINKS}
)
ARTICLE = st.fixed_dictionaries(
    {"word": st.just("nube") | TEXT, "lang_code": st.just("es"), "senses": st.lists(SENSE, max_size=3) | JUNK},
    optional={"pos": TEXT | JUNK, "lang": TEXT | JUNK, "tags": JUNK},
).map(json.dumps)


@pytest.mark.fuzz
@given(ARTICLE | JUNK.map(json.dumps) | st.text())
def test_any_line_is_read_as_storable_text_or_called_bad(text):
    try:
        article = read_article(text)
    except BadLineError:
        return
    fields = [article.word, *article.lemmas, *(gloss.text for gloss in article.glosses)] if article else []
    assert all(field.encode().decode() == field for field in fields)


@pytest.mark.fuzz
@settings(suppress_health_check=list(HealthCheck))
@given(st.lists(ARTICLE.map(str.encode) | st.binary(max_size=30), max_size=4), st.booleans(), st.integers(0, 40))
def test_any_file_is_imported_or_refused_and_leaves_readable_senses(load, small, data, lines, packed, lost):
    load([line("nube", CLOUD)])
    content = b"\n".join([*lines, line("nube", CLOUD).encode()])
    content = gzip.compress(content) if packed else content
    try:
        load(content[: len(content) - lost // 2 * (lost % 2)])
    except LexiconError:
        assert texts(small.define("nube", "es")) == [CLOUD]
    assert all(sense.text.isprintable() for sense in small.define("nube", "es"))
    assert [path.name for path in data.iterdir()] == ["es.imported.sqlite"]
