"""Making, joining, leaving and playing again."""

import time
from random import Random

import pytest

from .players import Player, ok, play_out, refusal


def names(player):
    return [seat["name"] for seat in player.view()["seats"]]


def test_the_lobby(site):
    host, guest = site.table(bots=["easy"], start=False, language="français", clock=None)
    view = guest.view()
    assert (view["phase"], view["language"], view["seat"], view["can_start"]) == ("lobby", "fr", 1, False)
    assert [(seat["host"], seat["bot"]) for seat in view["seats"]] == [(True, None), (False, None), (False, "easy")]
    assert host.spectator().view()["seat"] is None
    assert (
        refusal(guest.send("POST", "/start"))
        == refusal(guest.send("POST", "/seats", {"bot": "easy"}))
        == (403, "host_only")
    )
    assert refusal(host.move("pass")) == (409, "wrong_phase")
    assert ok(host.send("POST", "/start"))["clock"] is None
    assert refusal(host.send("POST", "/start")) == (409, "already_started")
    assert refusal(host.spectator().send("POST", "/seats", {"name": "Late"})) == (409, "already_started")


def test_too_few_and_too_many(site):
    assert refusal(site.table(people=1, start=False)[0].send("POST", "/start")) == (409, "too_few_players")
    host = site.table(people=6, start=False)[0]
    assert refusal(host.send("POST", "/seats", {"name": "Seventh"})) == (409, "table_full")


def test_only_a_seats_own_token_opens_it(site):
    host, other_host = site.table()[0], site.table()[0]
    stranger = Player(site, host.table, other_host.token)
    for answer in (
        stranger.send("GET"),
        stranger.send("GET", "/events"),
        stranger.move("pass"),
        host.spectator().move("pass"),
    ):
        assert refusal(answer) == (401, "no_seat")
    for table in ("A" * 22, "%00", "short"):
        assert refusal(Player(site, table, None).send("GET")) == (404, "no_such_table")


def test_leaving_the_lobby_moves_seats_up_and_hands_over_the_host(site):
    host, second, third = site.table(people=3, start=False)
    assert refusal(second.send("DELETE", "/seats/2")) == (403, "host_only")
    assert refusal(host.send("DELETE", "/seats/-1")) == (404, "no_such_seat")
    ok(host.send("DELETE", "/seats/0"), 204)
    assert (third.view()["seat"], second.view()["can_start"]) == (1, True)
    with third.stream() as views:
        next(views)
        ok(second.send("DELETE", "/seats/1"), 204)
        assert list(views) == []
    assert refusal(third.send("GET")) == (401, "no_seat")
    assert names(second) == ["Guest 1"]


def test_a_seat_that_the_game_has_long_waited_on_can_go_to_a_bot(impatient_site):
    host, away = impatient_site.table(clock=None)
    host.compose()
    assert refusal(away.send("DELETE", "/seats/0")) == (403, "too_soon")
    time.sleep(host.view()["seats"][1]["replaceable_in"] + 0.05)
    ok(host.send("DELETE", "/seats/1"), 204)
    assert refusal(away.send("GET")) == (401, "no_seat")
    assert play_out([host], Random(1))["seats"][1]["bot"] == "medium"


@pytest.mark.parametrize("game", ["password", "getoutofix"])
def test_a_whole_game_over_two_servers_and_then_another(site, game):
    players = site.table(game, bots=["hard"])
    end = play_out(players, Random(2))
    assert end["winners"]
    again = ok(players[0].send("POST", "/start"))
    assert (again["game_number"], again["winners"], again["version"]) == (2, [], end["version"] + 1)
    assert names(players[1]) == ["Ana", "Guest 1", "Bot 1"]


def test_house_rules_and_options_reach_the_game(site):
    house = {"decks": {"password": "Z30"}, "allow": ["zzz", "zz"]}
    host, _ = site.table(house=house, least_length=3, clock=90)
    assert ok(host.send("GET", "/house"))["allow"] == ["zz", "zzz"]
    assert refusal(host.move("compose", word="zz")) == (409, "below_least_length")
    refused = host.move("compose", word="cat")
    assert (refusal(refused), refused.json()["verdict"]["missing"]) == ((409, "word_refused"), "ACT")
    assert 80 < ok(host.move("compose", word="zzz"))["seconds_left"] <= 90
    assert site.table("getoutofix", first_scribe=1)[0].view()["scribe"] == 1


@pytest.mark.parametrize(
    "change",
    [
        {"name": "x" * 31},
        {"name": " \u200b"},
        {"name": "a\0"},
        {"name": "a\u202eb"},
        {"language": "xx"},
        {"seed": 1},
        {"options": {"seed": 1}},
        {"options": {"first_scribe": 1}},
        {"options": {"clock": 0}},
        {"house": {"decks": {"password": "A5"}}},
    ],
    ids=ascii,
)
def test_a_table_that_cannot_be_is_refused_at_once(site, change):
    body = {"game": "password", "language": "en", "name": "Ana"} | change
    assert refusal(site.http.post(site.url(""), json=body))[0] == 422


def test_a_name_is_kept_as_text(site):
    host = site.table(people=1, start=False)[0]
    host.join(" <b>Zoë</b> 👩‍🔬'; -- ")
    assert names(host)[1] == "<b>Zoë</b> 👩‍🔬'; --"
