import time
from contextlib import ExitStack

from ...servers import Server
from .players import Site, ok, refusal

TABLE = {"game": "password", "language": "en", "name": "Ana"}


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
