"""What is particular to HTTP. The routes' answers are tested through `RemoteReferee`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from ..servers import Server
from ..support import LANGUAGES

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def http(server_url):
    with httpx.Client(base_url=server_url, timeout=60) as client:
        yield client


def test_a_batch_keeps_its_order(http, referee):
    words = ["jirafa", "", "cheque", "xq"]
    answer = http.post("/v1/check/batch", json={"words": words, "language": "es", "hand": "GIRAFACZHEUE"})
    assert answer.json() == {"verdicts": [referee.check(w, "es", hand="GIRAFACZHEUE").to_dict() for w in words]}
    assert http.post("/v1/check/batch", json={"words": ["cat"] * 10_000, "language": "en"}).status_code == 200


def test_pages(http, referee):
    everything = referee.match("???", "en")
    query = {"pattern": "???", "language": "en"}
    assert http.post("/v1/match", json=query).json() == {"words": everything[:100], "total": len(everything)}
    assert http.post("/v1/match", json=query | {"offset": 98, "limit": 5}).json()["words"] == everything[98:103]
    assert http.post("/v1/match", json=query | {"offset": 10**30}).json()["words"] == []


def test_languages_and_health(http):
    answer = http.get("/v1/languages").json()
    assert tuple(language["code"] for language in answer["languages"]) == LANGUAGES
    assert answer["languages"][2]["pairs"] == ["C=Q", "C=Z", "G=J"]
    assert [sum(map(int, re.findall(r"\d+", deck))) for deck in answer["decks"].values()] == [80, 90]
    assert http.get("/healthz").json() == {"status": "ok"}


BAD_BODIES = {
    "no language": ("check", '{"word": "secret"}', 422),
    "swapped fields": ("check", '{"word": "en", "language": "secret"}', 422),
    "word as a field": ("check", '{"word": "a", "language": "en", "secret": 1}', 422),
    "word as a deck": ("check", '{"word": "a", "language": "en", "house": {"decks": {"secret": "A1"}}}', 422),
    "word as the rules": ("check", '{"word": "a", "language": "en", "rules": "secret"}', 422),
    "bad house": ("check", '{"word": "a", "language": "en", "house": {"allow": ["secret!"]}}', 422),
    "a list": ("check", '{"word": ["secret"], "language": "en"}', 422),
    "not a number": ("check", '{"word": NaN, "language": "secret"}', 422),
    "surrogate in a field": ("check", '{"word": "secret", "language": "en", "\\ud800": 1}', 422),
    "surrogate in the rules": ("check", '{"word": "secret", "language": "en", "rules": "\\ud800"}', 422),
    "surrogate in the language": ("check", '{"word": "secret", "language": "e\\ud800"}', 422),
    "surrogate in a name": ("tables", '{"game": "password", "language": "en", "name": "secret\\ud800"}', 422),
    "word as a move": ("tables/x/moves", '{"move": "secret"}', 422),
    "cut short": ("check", '{"word": "secret', 400),
    "not UTF-8": ("check", b'{"word": "secret\xff"}', 400),
    "too deep": ("check", "[" * 100_000, 400),
    "too many digits": ("match", '{"limit": ' + "9" * 5000 + "}", 400),
    "empty": ("check", "", 422),
    "too large": ("check", '{"word": "' + "secret" * 200_000 + '"}', 413),
    "too many words": ("check/batch", '{"language": "en", "words": [' + '"secret",' * 10_000 + '"a"]}', 422),
    "no words, bad language": ("check/batch", '{"language": "xx", "words": []}', 422),
    "too large a page": ("match", '{"language": "en", "pattern": "secret", "limit": 1001}', 422),
    "no definitions": ("define", '{"language": "en", "word": "secretion"}', 424),
    "no route": ("secret", "{}", 404),
    "no such method": ("languages", "{}", 405),
}


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_bad_request_gets_a_problem_that_does_not_echo_the_word(http, server, name):
    route, body, status = BAD_BODIES[name]
    answer = http.post(f"/v1/{route}", content=body, headers=JSON)
    assert answer.status_code == answer.json()["status"] == status
    assert answer.headers["content-type"] == "application/problem+json"
    assert answer.json()["detail"]
    assert "secret" not in answer.text + server.log


def test_a_chunked_body_is_limited_too(http):
    assert http.post("/v1/check", content=(b" " * 100_000 for _ in range(11)), headers=JSON).status_code == 413


def test_a_form_is_told_to_be_json(http):
    assert "application/json" in http.post("/v1/check", data={"word": "cat"}).json()["detail"]


def test_the_docs_load_nothing_from_elsewhere(http):
    links = re.findall(r'(?:src|href)="([^"]+)"', http.get("/docs").text)
    assert links
    assert all("//" not in link and http.get(link).is_success for link in links)


def test_cors_is_off_unless_set(http, tmp_path):
    def allowed(url, origin):
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization,content-type",
        }
        answer = httpx.options(f"{url}/v1/check", headers={"Origin": origin, **asking})
        return answer.is_success and answer.headers["access-control-allow-origin"] == origin

    assert not allowed(str(http.base_url).rstrip("/"), "https://games.example")
    with Server(tmp_path, env={"LEXICON_CORS_ORIGINS": "https://games.example/, https://other.example"}) as server:
        assert allowed(server.url, "https://games.example")
        assert not allowed(server.url, "https://stranger.example")


def test_a_damaged_pack_fails_its_language_and_readiness_only(tmp_path, monkeypatch):
    root = Path(__file__).parents[2]
    shutil.copytree(root / "lexicon", tmp_path / "lexicon")
    for code in ("en", "fr"):
        shutil.copytree(root / "dictionaries" / code, tmp_path / "dictionaries" / code)
    (tmp_path / "dictionaries/fr/words.pack").write_bytes((root / "dictionaries/fr/words.pack").read_bytes()[:-1])
    monkeypatch.chdir(tmp_path)
    with Server(tmp_path) as server, httpx.Client(base_url=server.url) as http:
        assert http.post("/v1/check", json={"word": "cat", "language": "en"}).json()["valid"]
        assert http.post("/v1/check", json={"word": "chat", "language": "fr"}).json()["code"] == "damaged_pack"
        assert http.get("/healthz").status_code == 503
        assert "its hash is wrong" in server.log


def test_schemathesis_finds_no_500_and_no_mismatch(tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    with Server(tmp_path) as server:
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
            "--checks",
            checks,
        ]
        command += [
            "--exclude-path-regex",
            "/events$",
            "--max-examples",
            "30",
            "--seed",
            "1",
            "--request-timeout",
            "60",
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout[-6000:]
    assert re.search(r"\d{3,} generated", done.stdout)
    assert "Traceback" not in server.log
