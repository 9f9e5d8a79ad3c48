"""Killed servers, a database that goes away, and tables stored by earlier releases."""

import json
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import httpx
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from lexicon.api._tables.database import DatabaseDownError, database_url, migrate, open_engine
from lexicon.api._tables.houses import NO_HOUSE
from lexicon.api._tables.schema import SCHEMA
from lexicon.api._tables.store import Store
from lexicon.api._tables.table import RequestKey, Table

from ...release.samples import cut_to
from ...servers import Server
from .players import Player, Site, next_move, ok, play_out, refusal
from .test_live import wait_for

SAMPLES = Path(__file__).parents[2] / "samples" / "tables"


def test_twenty_kills_lose_no_acknowledged_move_and_apply_none_twice(new_database, tmp_path):
    """Players swap without pause, so kills land in mid-move. Each resends its move, with its key, until answered."""
    flags = "--database", new_database(), "--moves-per-minute", 1_000_000
    site, rng, done = Site(Server(tmp_path, *flags)), Random(1), threading.Event()
    acknowledged, cut_off = [0] * 4, []

    def keep_swapping(seat, player, view):
        for number in count():
            swap = {"card": view["hand"][0], "source": max(view["piles"], key=view["piles"].get)}
            while True:
                try:
                    answer = player.move("swap", f"move {number}", **swap)
                    break
                except httpx.ConnectError:
                    time.sleep(0.1)
                except httpx.TransportError:
                    cut_off.append(number)
            if answer.status_code == 409:
                assert refusal(answer) == (409, "empty_source")
                view["piles"][swap["source"]] = 0
                continue
            view = ok(answer)
            acknowledged[seat] += 1
            assert view["seats"][seat]["swaps"] == acknowledged[seat]
            if done.is_set():
                return

    with site, ThreadPoolExecutor(4) as threads:
        try:
            players = site.table(people=4)
            swapping = [threads.submit(keep_swapping, seat, p, p.view()) for seat, p in enumerate(players)]
            for _ in range(20):
                enough = sum(acknowledged) + rng.randint(3, 20)
                while sum(acknowledged) < enough and not any(future.done() for future in swapping):
                    time.sleep(0.003)
                site.servers[0].kill()
                site.servers[0] = Server(tmp_path, *flags)
            done.set()
            for future in swapping:
                future.result()
            assert [seat["swaps"] for seat in players[0].view()["seats"]] == acknowledged
            assert len(cut_off) >= 20
            assert play_out(players, rng)["winners"]
        finally:
            done.set()
            site.servers[0].stop()


def test_clocks_and_bots_go_on_after_a_restart(new_database, tmp_path):
    flags = "--database", new_database()
    with Server(tmp_path, *flags) as first, Site(first) as site:
        host, _ = site.table(clock=2, bots=["easy"], bot_pace=0.2)
        host.compose()
        ok(host.send("DELETE", "/seats/0"), 204)
        first.kill()
        with Server(tmp_path, *flags) as site.servers[0]:
            assert wait_for(host.spectator(), lambda view: view["phase"] == "over")["seats"][1]["out"]


@pytest.mark.parametrize("game", ["password", "getoutofix"])
def test_a_game_goes_on_when_one_of_two_servers_is_killed(postgres, tmp_path, game):
    flags, rng = ("--database", postgres.new_database()), Random(3)
    with Server(tmp_path, *flags, "--workers", 2) as kept, Server(tmp_path, *flags) as lost, Site(kept, lost) as site:
        players = site.table(game, people=3, bots=["easy"])
        for _ in range(4):
            player, move = next_move(players, rng)
            player.send("POST", "/moves", move)
        assert players[0].view()["phase"] != "over"
        lost.kill()
        site.servers.remove(lost)
        assert play_out(players, rng)["winners"]


def test_words_are_judged_while_the_database_is_down(postgres, tmp_path):
    def words_work_but_tables_do_not(server):
        assert httpx.post(f"{server.url}/v1/check", json={"word": "cat", "language": "en"}).json()["valid"]
        assert httpx.get(f"{server.url}/healthz").is_success
        assert refusal(httpx.get(f"{server.url}/v1/tables/{host.table}", timeout=30)) == (503, "database_down")

    flags = "--database", postgres.new_database()
    with Server(tmp_path, *flags) as server, Site(server) as site:
        host, guest = site.table()
        with guest.stream() as views:
            next(views)
            postgres.stop()
            try:
                words_work_but_tables_do_not(server)
                assert refusal(host.move("compose", word="secret")) == (503, "database_down")
                late = Server(tmp_path, *flags)
            finally:
                postgres.start()
            with late:
                site.servers[0] = late
                assert ok(host.swap())["version"] == next(views)["version"]
    assert "table routes answer 503" in server.log
    assert "table routes answer 503" in late.log
    assert not any(text in server.log + late.log for text in ("secret", "unused-password", "Traceback"))


def test_a_damaged_sqlite_file_is_left_as_it_is(tmp_path):
    (tmp_path / "tables.sqlite").write_bytes(b"not a database" * 100)
    with Server(tmp_path) as server:
        assert httpx.post(f"{server.url}/v1/check", json={"word": "cat", "language": "en"}).is_success
        assert refusal(httpx.get(f"{server.url}/v1/tables/{'A' * 22}")) == (503, "database_down")
    assert (tmp_path / "tables.sqlite").read_bytes() == b"not a database" * 100


def test_with_no_set_up_tables_go_to_the_data_folder(tmp_path):
    env = {"LEXICON_DATABASE": "", "LEXICON_DATA_DIR": str(tmp_path / "new")}
    with Server(tmp_path, env=env) as server, Site(server) as site, site.table()[0].stream() as views:
        next(views)
        server.stop()
        assert list(views) == []
    assert (tmp_path / "new" / "tables.sqlite").stat().st_mode & 0o077 == 0
    assert "ERROR" not in server.log


def test_the_migrations_make_the_schema_that_the_store_uses(new_database):
    engine = open_engine(database_url(new_database()))
    migrate(engine)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "lexicon_schema"})
        assert compare_metadata(context, SCHEMA) == []
    engine.dispose()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.stem)
def test_tables_stored_by_each_release_open_whole(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript(sample.read_text("utf-8"))
    seats = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    with Server(tmp_path, "--idle-hours", 10**8) as server, Site(server) as site:
        for seat in seats:
            view = Player(site, seat["view"]["table"], seat["token"]).view()
            assert cut_to(view, seat["view"]) == seat["view"]
            for sitter, stored in zip(view["seats"], seat["seats"], strict=True):
                assert {name: sitter[name] for name in stored} == stored


def test_one_unreadable_table_harms_no_other(tmp_path):
    with Server(tmp_path) as server, Site(server) as site:
        broken, sound = site.table()[0], site.table(bots=["hard"], people=1)[0]
        engine = sa.create_engine(f"sqlite:///{tmp_path / 'tables.sqlite'}")
        with engine.begin() as connection:
            damage = sa.text("UPDATE lexicon_tables SET state = '{', due_at = 1 WHERE id = :id")
            connection.execute(damage, {"id": broken.table})
        engine.dispose()
        assert refusal(broken.send("GET")) == (503, "unreadable_table")
        assert play_out([sound], Random(1))["winners"]


def test_a_move_is_not_stored_if_its_key_cannot_be(new_database):
    store, key = Store(database_url(new_database())), RequestKey("key", "move")
    table = Table("id", "password", "en", NO_HOUSE, {}, (), active_at=1)
    store.add(table, "client")
    assert store.replace(replace(table, revision=2), 1, key)
    assert not store.replace(replace(table, revision=2), 1, None)
    with pytest.raises(DatabaseDownError):
        store.replace(replace(table, revision=3), 2, key)
    assert [store.read("id", 0)[0].revision for _ in range(10)] == [2] * 10
    store.close()
