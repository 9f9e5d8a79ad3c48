import asyncio
import threading
import time
from contextlib import ExitStack, closing
from random import Random

from lexicon.api._settings import Settings
from lexicon.api._tables import store
from lexicon.api._tables.codec import house_from
from lexicon.api._tables.database import database_url
from lexicon.api._tables.houses import TableHouse
from lexicon.api._tables.service import Tables
from lexicon.api._tables.store import Store
from lexicon.api._tables.table import Moment, Seat, Table
from lexicon.api._tables.views import view_of

from lexicon import House

from ...games.test_languages import own_language
from ...servers import Server
from .players import REFEREE, Site, ok, refusal

TABLE = {"game": "password", "language": "en", "name": "Ana"}
NO_LONG_WORDS = {"decks": {"password": "A10 B10 C10 D10 Q99 X99 Z99 J99 E1 R1 S1 T1 I1 N1 O1"}}
OTHER_WORK = [("deal", 100), ("bots", 100), ("deal", 200_000), ("bots", 200_000), ("move", 200_000)]


def test_each_limit_refuses_and_says_when_to_try_again(new_database, tmp_path):
    limits = "--max-tables", 3, "--tables-per-client", 2, "--moves-per-minute", 2, "--streams-per-table", 2

    def refused(answer):
        assert int(answer.headers["Retry-After"]) > 0
        assert answer.status_code == 429
        return refusal(answer)[1]

    def create_as(client):
        """The server trusts loopback as its proxy, so this header names the client. It is only a label."""
        return site.http.post(site.url(""), json=TABLE, headers={"X-Forwarded-For": client})

    with (
        Server(tmp_path, "--database", new_database(), *limits) as server,
        Site(server) as site,
        ExitStack() as streams,
    ):
        host, guest = site.table()
        ok(create_as("127.0.0.1"), 201)
        assert refused(create_as("127.0.0.1")) == "too_many_new_tables"
        ok(create_as("127.0.0.2"), 201)
        assert refused(create_as("127.0.0.3")) == "too_many_tables"

        ok(host.swap())
        ok(host.swap())
        assert refused(host.swap()) == "too_many_moves"
        ok(guest.swap())

        spectator = host.spectator()
        held = [streams.enter_context(spectator.stream()) for _ in range(2)]
        assert refused(spectator.send("GET", "/events")) == "too_many_streams"
        held += [streams.enter_context(guest.stream()) for _ in range(3)]
        assert refused(guest.send("GET", "/events")) == "too_many_streams"
        streams.close()
        time.sleep(0.5)
        with spectator.stream() as views:
            assert next(views)["phase"] == "composing"


def test_an_idle_table_expires_and_frees_its_place(new_database, tmp_path):
    flags = "--database", new_database(), "--idle-hours", 3 / 3600, "--max-tables", 1
    with Server(tmp_path, *flags) as server, Site(server) as site:
        (host,) = site.table(people=1, start=False)
        with host.stream() as views:
            assert len(list(views)) == 1
        assert refusal(host.send("GET")) == (404, "no_such_table")
        ok(site.http.post(site.url(""), json=TABLE), 201)


def test_bots_do_not_keep_a_table_from_expiring(tmp_path):
    with Server(tmp_path, "--idle-hours", 3 / 3600) as server, Site(server) as site:
        (host,) = site.table(people=1, bots=["easy"], bot_pace=0.3, house=NO_LONG_WORDS, least_length=10)
        with host.stream() as views:
            assert 3 < len(list(views)) < 30
        assert refusal(host.send("GET")) == (404, "no_such_table")


def test_a_language_with_too_few_words_has_a_code_of_its_own(tmp_path):
    own_language(tmp_path / "languages", "cat dog")
    with Server(tmp_path, env={"LEXICON_DATA_DIR": str(tmp_path)}) as server, Site(server) as site:
        assert site.table(language="Week 12")[0].view()["languages"] == ["week-12"] * 2
        (host,) = site.table("getoutofix", people=1, start=False)
        assert refusal(host.send("POST", "/seats", {"name": "Ben", "language": "week-12"})) == (422, "too_few_words")


def test_stuck_work_under_large_houses_takes_no_thread_from_a_move(tmp_path):
    async def move_meanwhile(tables, release):
        stuck = [asyncio.create_task(tables.work_out(kind, size, release.wait)) for kind, size in OTHER_WORK * 20]
        try:
            await asyncio.sleep(0.1)
            return await asyncio.wait_for(tables.work_out("move", 100, lambda: "moved"), 10)
        finally:
            release.set()
            await asyncio.gather(*stuck)

    with closing(Tables(Settings(database=f"sqlite:///{tmp_path}/tables.sqlite"), REFEREE)) as tables:
        assert asyncio.run(move_meanwhile(tables, threading.Event())) == "moved"


def test_a_table_is_shown_without_its_house_being_parsed_and_a_move_parses_it_once(tmp_path, monkeypatch):
    url, house = database_url(f"sqlite:///{tmp_path}/tables.sqlite"), House(deny=["pomme"])
    with closing(Store(url)) as first:
        first.add(Table("id", "password", "en", TableHouse.of(house), {}, (Seat("Ana"),), active_at=1), "client")
    parsed = []
    monkeypatch.setattr(store, "house_from", lambda text: parsed.append(text) or house_from(text))
    with closing(Store(url)) as second:
        assert view_of(second.read("id", 0)[0], 0, Moment(1, 120, REFEREE, Random(1)))["has_house"]
        assert parsed == []
        assert [second.read("id", 0)[0].house.rules() for _ in range(3)] == [house] * 3
    assert len(parsed) == 1
