"""Who is waited for, who is away, and two people's taps at human speed."""

import time
from random import Random

import pytest

from .players import AWAY, ok, play_out, refusal


def buying(site, people=3):
    scribe, *guessers = players = site.table("getoutofix", people=people, clock=None)
    view = ok(scribe.move("choose", word="strawberry"))
    while view["phase"] != "buying":
        mover = players[view["waiting_on"][0]]
        turns = view["phase"] == "turning" and not any(seat["guesses_left"] for seat in view["seats"])
        view = ok(mover.move("turn", index=view["spread"].index("down")) if turns else mover.move("pass"))
    return scribe, *guessers


def hosts(view):
    return [seat["host"] for seat in view["seats"]]


@pytest.mark.parametrize("apart", [0.05, 0.3])
def test_two_buys_a_moment_apart_buy_one_step(site, apart):
    scribe, one, other = buying(site)
    view = ok(one.move("buy"))
    time.sleep(apart)
    assert refusal(other.move("buy", version=view["version"], step=2)) == (409, "stale_version")
    assert refusal(one.move("buy", step=1)) == (409, "stale_version")
    assert scribe.view()["steps"] == 1
    time.sleep(1)
    assert ok(other.move("buy", step=2))["steps"] == 2
    ok(one.move("pass"))
    assert ok(one.move("buy"))["steps"] == 3


def test_a_thinker_is_not_away_while_the_game_moves(impatient_site):
    scribe, buyer, thinker = buying(impatient_site)
    for _ in range(6):
        time.sleep(AWAY / 4)
        ok(buyer.move("buy"))
    assert refusal(scribe.send("DELETE", "/seats/2")) == (403, "too_soon")
    ok(buyer.move("pass"))
    waits = [seat["replaceable_in"] for seat in thinker.view()["seats"]]
    assert waits[:2] == [None, None]
    assert 0 < waits[2] <= AWAY
    time.sleep(AWAY)
    ok(scribe.send("DELETE", "/seats/2"), 204)


@pytest.mark.parametrize("after_a_game", [False, True])
def test_an_absent_hosts_role_passes_to_someone_who_is_there(impatient_site, after_a_game):
    host, _, present = players = impatient_site.table(people=3, start=after_a_game)
    if after_a_game:
        play_out(players, Random(1))
    host.view()
    assert refusal(present.send("POST", "/start")) == (403, "host_only")
    time.sleep(AWAY + 0.1)
    assert hosts(host.spectator().view()) == [True, False, False]
    assert hosts(ok(present.send("POST", "/start"))) == [False, False, True]


def test_polling_or_a_stream_keeps_the_host_and_a_stream_is_told_when_the_role_passes(impatient_site):
    host, guest = impatient_site.table(start=False)
    with guest.stream() as views:
        first = next(views)
        for _ in range(10):
            assert host.view()["version"] == first["version"]
            time.sleep(AWAY / 8)
        with host.stream():
            time.sleep(1.25 * AWAY)
            assert hosts(guest.view()) == [True, False]
        assert next(views)["can_start"]
    assert hosts(host.view()) == [False, True]
