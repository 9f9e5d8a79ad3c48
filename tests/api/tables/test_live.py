"""Streams, clocks, bots, and moves made at the same moment."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

from .players import ok, refusal


def test_a_move_reaches_the_streams_of_both_servers(site):
    host, guest = site.table()
    with guest.stream() as one, host.spectator().stream() as other:
        assert next(one)["hand"] != next(other)["hand"] == ""
        for _ in range(3):
            version = ok(host.swap())["version"]
            assert next(one)["version"] == next(other)["version"] == version


def test_a_stream_resumes_with_the_current_view(site):
    host, guest = site.table()
    with guest.stream() as views:
        next(views)
    for _ in range(3):
        ok(host.swap())
    with guest.stream() as views:
        assert next(views)["seats"][0]["swaps"] == 3


def wait_for(player, condition):
    """Plain reads only: they advance nothing, so what changes is the server's own doing."""
    deadline = time.monotonic() + 60
    while not condition(view := player.view()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return view


def test_the_clock_runs_with_nobody_connected(site):
    host, _ = site.table(clock=1)
    host.compose()
    assert wait_for(host, lambda view: view["phase"] == "over")["winners"] == [0]


def test_a_table_with_no_person_left_stands_still(site):
    (host,) = site.table(people=1, bots=["easy"], least_length=10)
    ok(host.send("DELETE", "/seats/0"), 204)
    left = host.spectator().view()
    time.sleep(1)
    assert host.spectator().view() == left
    assert left["phase"] == "composing"


def test_bots_do_not_rush_people(site):
    (composer,) = site.table(people=1, bots=["hard"])
    scribe, guesser = site.table("getoutofix", bots=["hard"], clock=None)
    ok(scribe.move("choose", word="strawberry"))
    time.sleep(1)
    assert composer.view()["seconds_left"] is None
    assert set(guesser.view()["spread"]) == {"down"}
    composer.compose()
    wait_for(composer, lambda view: view["seats"][1]["composed"])


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_simultaneous_moves_are_applied_in_one_order_each_once(site):
    players = site.table(people=6)
    first = players[0].view()["version"]
    batches = at_once(*(lambda p=player: [ok(p.swap())["version"] for _ in range(4)] for player in players))
    assert sorted(version for batch in batches for version in batch) == list(range(first + 1, first + 25))
    assert [seat["swaps"] for seat in players[0].view()["seats"]] == [4] * 6


def test_a_repeated_key_is_applied_once(site):
    host, guest = site.table()
    swap = {"card": host.view()["hand"][0], "source": "pile1"}
    for answer in at_once(*[lambda: host.move("swap", "key", **swap)] * 8):
        assert ok(answer)["seats"][0]["swaps"] == 1
    assert refusal(host.move("swap", "key", **swap | {"source": "pile2"})) == (422, "key_reused")
    assert ok(guest.swap("key"))["seats"][1]["swaps"] == 1


def test_a_refused_move_does_not_use_up_its_key(site):
    host, _ = site.table()
    assert refusal(host.move("swap", "key", card=host.view()["hand"][0], source="discards")) == (409, "empty_source")
    assert ok(host.swap("key"))["seats"][0]["swaps"] == 1


def test_two_peoples_buy_pays_once(site):
    scribe, *guessers = players = site.table("getoutofix", people=3, clock=None)
    ok(scribe.move("choose", word="strawberry"))
    while (view := scribe.view())["phase"] != "buying":
        mover = players[view["waiting_on"][0]]
        ok(
            mover.move("pass")
            if "pass" in mover.view()["moves"]
            else mover.move("turn", index=view["spread"].index("down"))
        )
    answers = at_once(*(lambda g=guesser: g.move("buy", version=view["version"]) for guesser in guessers))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert scribe.view()["seats"][0]["score"] == 1


def test_a_stream_that_is_never_read_holds_nobody_up(site):
    host, guest = site.table(people=2)
    dead = [socket.socket() for _ in site.servers]
    try:
        for connection, server in zip(dead, site.servers, strict=True):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            connection.connect(("127.0.0.1", server.port))
            connection.sendall(f"GET /v1/tables/{host.table}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        with guest.stream() as views:
            for _ in range(150):
                version = ok(host.swap())["version"]
                assert any(view["version"] == version for view in views)
    finally:
        for connection in dead:
            connection.close()
