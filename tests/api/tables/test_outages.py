"""Time during which no server could take a move is given back, and no other time is."""

import signal
import sys
import time

import pytest

from ...servers import Server
from .players import Site, ok
from .test_live import wait_for

CLOCK = 5


def with_a_clock_running(site):
    host, guest = site.table(clock=CLOCK)
    guest.compose()
    return host


def test_a_restart_costs_no_player_their_time_or_their_seat(new_database, tmp_path):
    flags = "--database", new_database(), "--away-seconds", CLOCK
    with Server(tmp_path, *flags) as first, Site(first) as site:
        host = with_a_clock_running(site)
        first.kill()
        time.sleep(CLOCK)
        with Server(tmp_path, *flags) as site.servers[0]:
            view = host.view()
            assert view["phase"] == "composing"
            assert 1 < view["seconds_left"] <= CLOCK + 1
            assert view["seats"][0]["replaceable_in"] > 1
            assert wait_for(host, lambda view: view["phase"] == "over")["winners"] == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a process by a signal")
def test_with_two_servers_time_is_given_back_once_and_only_if_both_were_gone(new_database, tmp_path):
    def suspend(servers, seconds):
        try:
            for server in servers:
                server.process.send_signal(signal.SIGSTOP)
            time.sleep(seconds)
        finally:
            for server in servers:
                server.process.send_signal(signal.SIGCONT)

    flags = "--database", new_database()
    with Server(tmp_path, *flags) as one, Server(tmp_path, *flags) as other, Site(one, other) as site:
        host, guest = site.table(clock=60)
        guest.compose()
        suspend([one, other], 4)
        assert all(57.5 < host.view()["seconds_left"] < 61 for _ in site.servers)
        # SQLite's one writer may be suspended with the lock held, and that is an outage for all.
        one.kill()
        site.servers.remove(one)
        before = host.view()["seconds_left"]
        time.sleep(4)
        assert host.view()["seconds_left"] < before - 2


def test_a_stream_is_told_of_the_time_that_a_database_outage_gives_back(postgres, tmp_path):
    with Server(tmp_path, "--database", postgres.new_database()) as server, Site(server) as site:
        host = with_a_clock_running(site)
        with host.stream() as views:
            before = next(views)
            postgres.stop()
            time.sleep(CLOCK)
            postgres.start()
            after = next(views)
        assert (after["version"], after["seconds_left"] > 2) == (before["version"], True)
        ok(host.swap())
