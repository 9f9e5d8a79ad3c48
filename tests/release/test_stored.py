"""What the release stored opens whole, and plays on."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import httpx
import pytest

from lexicon import House, Referee, games

from ..servers import Server
from .samples import RELEASE, cut_to, recorded

GAMES, TABLES = recorded("games"), recorded("tables")
PHASES = {"password": {"composing", "guessing"}, "getoutofix": {"choosing", "turning", "covering", "buying"}}


def test_each_phase_of_each_game_has_a_sample():
    assert set(GAMES) == {f"{game}-{phase}" for game, phases in PHASES.items() for phase in (*phases, "over")}


@pytest.mark.parametrize("name", GAMES)
def test_a_released_game_shows_the_same_and_plays_to_its_end(name, referee):
    sample, rng = GAMES[name], Random(1)
    game, now = games.load(sample["saved"]), sample["now"]
    assert cut_to(game.view(1, now=now), sample["view"]) == sample["view"]
    assert game.house == House.from_dict(sample["saved"]["house"])
    while not game.over:
        assert game.phase in PHASES[game.name]
        assert now < sample["now"] + 2000
        for seat in range(game.seats):
            if move := games.bot_move("medium", game.view(seat, now=now), referee=referee, rng=rng, house=game.house):
                game = game.apply(seat, move, referee=referee, rng=rng, now=now)
        now += 1
        game = game.advance(now)
    assert game.winners
    assert games.load(json.loads(json.dumps(game.save()))) == game


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with closing(sqlite3.connect(folder / "tables.sqlite")) as database:
        database.executescript((RELEASE / "tables.sql").read_text(encoding="utf-8"))
    with Server(folder, "--idle-hours", 1e6) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        yield client
    assert "Traceback" not in server.log


@pytest.mark.parametrize("name", TABLES)
def test_a_released_table_opens_and_plays_to_its_end(name, http, referee):
    sample, rng = TABLES[name], Random(1)
    path, house = f"/v1/tables/{sample['table']}", House.from_dict(sample["house"])
    seats = [{"Authorization": f"Bearer {token}"} for token in sample["tokens"]]
    view = http.get(path, headers=seats[1]).json()
    assert (view["seat"], [seat["name"] for seat in view["seats"]]) == (1, ["Ana", "Zoë", "Bot 1"])
    assert (view["phase"] in ("lobby", "over")) == name.endswith(("lobby", "over"))
    assert http.get(f"{path}/house").json() == sample["house"]
    if view["phase"] in ("lobby", "over"):
        assert http.post(f"{path}/start", headers=seats[0]).json()["game_number"] == view["game_number"] + 1
    while (view := http.get(path, headers=(seat := rng.choice(seats))).json())["phase"] != "over":
        assert view["phase"] in PHASES[view["game"]]
        if move := games.bot_move("hard", view, referee=referee, rng=rng, house=house):
            answer = http.post(f"{path}/moves", json=move | {"version": view["version"]}, headers=seat)
            assert answer.is_success or answer.json()["code"] == "stale_version"
    assert view["winners"]


def test_released_definitions_open(tmp_path, monkeypatch):
    (tmp_path / "definitions").mkdir()
    shutil.copy(RELEASE / "definitions-fr.sqlite", tmp_path / "definitions" / "fr.sqlite")
    monkeypatch.setenv("LEXICON_DATA_DIR", str(tmp_path))
    senses = {(sense.lemma, sense.text, sense.kind, sense.source) for sense in Referee().define("crêpes", "fr")}
    assert ("crêpe", "Galette très fine.", "definition", "Sample") in senses
    assert ("crêpe", "pancake: a thin cake from a pan", "translation", "Sample") in senses
