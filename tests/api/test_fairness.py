"""One client's work does not hold up another's. A referee that blocks stands in for long work, so nothing is timed."""

import json
import threading
import time
from contextlib import ExitStack

import httpx
import pytest
from lexicon.api._rate_limit import Allowances

import lexicon
from lexicon import Referee, RemoteError, RemoteReferee
from lexicon._referee import dictionary
from scripts.benchmarks._costly import PAIRS

from .serving import coming_from, eventually, raw_post, sent, serving

CAT = {"word": "cat", "language": "en"}
WORD_ROUTES = {
    "check": ("check", CAT),
    "check/batch": ("check", {"words": ["cat"], "language": "en"}),
    "is-word": ("is_word", CAT),
    "lookup": ("lookup", CAT),
    "define": ("define", CAT),
    "second-opinion": ("second_opinion", CAT),
    "suggest": ("suggest", CAT),
    "find": ("find", {"language": "en"}),
    "has-prefix": ("has_prefix", {"prefix": "ca", "language": "en"}),
    "words-from": ("words_from", {"cards": "CAT", "language": "en"}),
    "match": ("match", {"pattern": "C?T", "language": "en"}),
    "scribe-words": ("scribe_words", {"language": "en"}),
}


class Held(Referee):
    """Judging the word `hold` waits until it is let go."""

    def __init__(self):
        super().__init__()
        self.let_go, self.judged = threading.Event(), []

    def check(self, word, language, **options):
        self.judged.append(word)
        if word == "hold":
            assert self.let_go.wait(60)
        if word == "slow":
            time.sleep(0.02)
        return super().check(word, language, **options)


@pytest.fixture
def held(tmp_path):
    referee = Held()
    with serving(referee, tmp_path) as http:
        yield referee, http
        referee.let_go.set()


def test_every_word_route_asks_the_given_referee_and_never_on_the_event_loop(tmp_path):
    def refusing(name):
        def method(self, *_, **__):
            raise lexicon.BadCallError(f"{name} in {threading.current_thread().name}")

        return method

    own = type("Own", (Referee,), {name: refusing(name) for name, _ in WORD_ROUTES.values()})()
    with serving(own, tmp_path) as http:
        paths = http.get("/openapi.json").json()["paths"]
        listed = {path for path, methods in paths.items() if methods.get("post", {}).get("tags") == ["words"]}
        assert listed == {f"/v1/{route}" for route in WORD_ROUTES}
        for route, (name, body) in WORD_ROUTES.items():
            detail = http.post(f"/v1/{route}", json=body).json()["detail"]
            assert detail.startswith(tuple(f"{name} in {lane}_" for lane in ("word", "search", "batch")))


def test_a_users_language_is_opened_off_the_event_loop(tmp_path, monkeypatch, own_language):
    threads, open_pack = [], dictionary.Pack
    folder = tmp_path / "languages"
    folder.mkdir()
    with serving(Referee(folders=[folder]), tmp_path) as http:
        monkeypatch.setattr(
            dictionary, "Pack", lambda path: threads.append(threading.current_thread()) or open_pack(path)
        )
        own_language(folder)
        assert http.post("/v1/check", json={"word": "kat", "language": "own"}).json()["valid"]
        assert "own" in [language["code"] for language in http.get("/v1/languages").json()["languages"]]
    assert [thread.name.partition("_")[0] for thread in threads] == ["word"]


def test_one_client_cannot_take_every_thread(held):
    referee, http = held
    large, batch = {"deny": ["aa"] * 1000}, {"words": ["cat"], "language": "en"}
    hogs = [
        ("check", {"word": "hold"}),
        ("check", {"word": "hold", "house": large}),
        ("check/batch", {"words": ["hold"]}),
    ]
    with ExitStack() as connections:
        for route, body in hogs * 10:
            connections.enter_context(sent(http.base_url.port, raw_post(route, json.dumps(body | {"language": "en"}))))
        eventually(lambda: referee.judged.count("hold") == 4)
        for route, body in [("check", CAT), ("check", CAT | {"house": large}), ("check/batch", batch)]:
            assert http.post(f"/v1/{route}", json=body, headers=coming_from("192.0.2.1")).status_code == 200
        assert http.post("/v1/match", json=WORD_ROUTES["match"][1]).status_code == 200
        assert referee.judged.count("hold") == 4


def test_tables_move_while_every_word_thread_is_taken(held):
    referee, http = held
    with ExitStack() as connections:
        for client in range(6):
            request = raw_post("check", json.dumps(CAT | {"word": "hold"}), f"X-Forwarded-For: 192.0.2.{client}")
            connections.enter_context(sent(http.base_url.port, request))
        eventually(lambda: referee.judged.count("hold") == 3)
        made = http.post("/v1/tables", json={"game": "password", "language": "en", "name": "Ana"}).json()
        table, seat = f"/v1/tables/{made['table']}", {"Authorization": f"Bearer {made['token']}"}
        http.post(f"{table}/seats", json={"name": "Ben"}).raise_for_status()
        http.post(f"{table}/start", headers=seat).raise_for_status()
        answer = http.post(f"{table}/moves", json={"move": "compose", "word": "xqzt"}, headers=seat)
        assert answer.json()["code"] == "word_refused"


def test_work_stops_when_its_client_has_gone(held, caplog):
    referee, http = held
    port, other = http.base_url.port, {"words": ["cat"], "language": "en"}
    with sent(port, raw_post("check/batch", json.dumps({"words": ["hold", *["slow"] * 500], "language": "en"}))):
        eventually(lambda: "hold" in referee.judged)
        with sent(port, raw_post("check/batch", json.dumps(other | {"words": ["queued"]}))):
            http.get("/healthz")
    time.sleep(0.1)  # the word in hand has now outlasted its turn
    http.get("/healthz")
    referee.let_go.set()
    for _ in range(5):  # each takes turns with any batch that is still going
        http.post("/v1/check/batch", json=other).raise_for_status()
    assert not {"slow", "queued"} & set(referee.judged)
    assert not caplog.get_records("call")


def test_a_batch_too_large_to_hold_is_streamed_whole(server_url, referee):
    words, house = ["carara", "rarara"] * 200, {"pairs": PAIRS}
    answer = httpx.post(
        f"{server_url}/v1/check/batch", json={"words": words, "language": "es", "house": house}, timeout=300
    )
    assert answer.headers["transfer-encoding"] == "chunked"
    two = [referee.check(word, "es", house=lexicon.House(**house)).to_dict() for word in words[:2]]
    assert answer.json() == {"verdicts": two * 200}


def test_allowances_come_back_evenly_and_idle_clients_are_forgotten():
    allowances = Allowances(per_minute=6)
    assert [allowances.take("ana", 0) for _ in range(8)] == [0] * 6 + [10, 10]
    assert allowances.take("ben", 0) == 0
    assert [allowances.take("ana", at) for at in (4, 10, 10)] == [6, 0, 10]
    assert [allowances.take("ana", 1000) for _ in range(7)] == [0] * 6 + [10]
    assert list(allowances._whole_at) == ["ana"]


def test_the_rate_limit_holds_one_clients_word_routes_only(tmp_path, referee):
    with serving(referee, tmp_path, word_requests_per_minute=1, cors_origins="*") as http:
        assert http.post("/v1/check", json=CAT).status_code == 200
        for route, (_, body) in WORD_ROUTES.items():
            answer = http.post(f"/v1/{route}", json=body, headers={"Origin": "https://games.example"})
            assert (answer.status_code, answer.json()["code"]) == (429, "too_many_requests")
            assert 1 <= int(answer.headers["retry-after"]) <= 60
            assert answer.headers["access-control-expose-headers"] == "Retry-After"
        assert http.post("/v1/check", json=CAT, headers=coming_from("192.0.2.1")).status_code == 200
        assert http.post("/v1/tables", json={"game": "password", "language": "en", "name": "Ana"}).status_code == 201
        assert http.get("/").status_code == http.get("/healthz").status_code == 200
        with RemoteReferee(str(http.base_url), timeout=5) as remote, pytest.raises(RemoteError, match="429: A client"):
            remote.check("cat", "en")


def test_a_remote_referee_waits_out_the_rate_limit(tmp_path, referee):
    with serving(referee, tmp_path, word_requests_per_minute=30, metrics=True) as http:
        with RemoteReferee(str(http.base_url)) as remote:
            assert all(remote.check("cat", "en") for _ in range(32))
        assert 'lexicon_refused_requests_total{reason="too_many_requests"}' in http.get("/metrics").text
