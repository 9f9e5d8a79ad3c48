"""A table from one game to the next: joining, returning, the host's changes, names, and the tally."""

from random import Random

import pytest

from .players import Player, ok, play_out, refusal
from .test_live import at_once, wait_for

SMALL_DECK = {"decks": {"password": "Z20 O20"}, "allow": ["zo", "oz", "zz", "oo"]}


def seats(view, *fields):
    return [tuple(seat[field] for field in fields) for seat in view["seats"]]


def finished(site, **table):
    players = site.table(**table)
    return players, play_out(players, Random(1))


def test_people_join_and_leave_after_a_game_and_its_result_stays_true(site):
    (host, guest), end = finished(site, bots=["easy"])
    late = host.spectator().join("Cleo", language="fr")
    ok(guest.send("DELETE", "/seats/1"), 204)
    assert refusal(late.send("DELETE", "/seats/2")) == (403, "host_only")
    ok(host.send("DELETE", "/seats/2"), 204)
    view = late.view()
    assert (view["seat"], view["winners"], view["history"], view["hand"]) == (3, end["winners"], end["history"], "")
    assert seats(view, "name", "bot", "stand_in", "removed", "in_game", "language") == [
        ("Ana", None, False, False, True, "en"),
        ("Guest 1", "medium", True, False, True, "en"),
        ("Bot 1", "easy", False, True, True, "en"),
        ("Cleo", None, False, False, False, "fr"),
    ]
    assert view["seats"][3].keys() == view["seats"][0].keys()
    assert refusal(late.move("pass")) == (409, "wrong_phase")
    ok(host.send("POST", "/start"))
    assert (late.view()["seat"], late.view()["languages"]) == (2, ["en", "en", "fr"])


def test_a_replaced_player_returns_to_a_full_table_with_their_wins(site):
    (host, guest), end = finished(site)
    for _ in range(4):
        ok(host.send("POST", "/seats", {"bot": "easy"}), 201)
    ok(guest.send("DELETE", "/seats/1"), 204)
    assert refusal(host.spectator().send("POST", "/seats", {"name": "Cleo"})) == (409, "table_full")
    view = host.spectator().join("guest 1").view()
    assert (view["seat"], seats(view, "name", "bot", "wins")[1]) == (1, ("Guest 1", None, int(end["winners"] == [1])))


def test_a_player_whose_stand_in_was_removed_returns_under_their_own_name(site):
    (host, guest), _ = finished(site)
    for player in (guest, host):
        ok(player.send("DELETE", "/seats/1"), 204)
    assert seats(host.spectator().join("Guest 1").view(), "name", "removed") == [("Ana", False), ("Guest 1", False)]


def test_seats_that_come_and_go_do_not_pile_up(site):
    (host, _), _ = finished(site)
    for _ in range(3):
        assert ok(host.send("POST", "/seats", {"bot": "easy"}), 201)["seat"] == 2
        ok(host.send("DELETE", "/seats/2"), 204)
    assert refusal(host.send("DELETE", "/seats/2")) == (404, "no_such_seat")


def test_the_host_changes_the_game_and_wins_are_tallied(site):
    players, first = finished(site, least_length=3, clock=90)
    host, guest = players
    change = {"game": "getoutofix", "language": "French", "house": {"deny": ["pomme"]}, "options": {"first_scribe": 1}}
    assert refusal(guest.send("PATCH", "", change)) == (403, "host_only")
    view = ok(host.send("PATCH", "", change))
    assert (view["game"], view["language"], view["winners"]) == ("password", "en", first["winners"])
    assert (view["next_game"], view["next_language"], view["max_seats"]) == ("getoutofix", "fr", 8)
    assert (view["options"], view["house_version"]) == ({"bot_pace": 0, "first_scribe": 1}, 2)
    assert [ok(guest.send("GET", "/house"))["deny"] for _ in site.servers] == [["pomme"]] * 2
    assert ok(guest.send("PATCH", "/seats/1", {"language": "de"}))["seats"][1]["language"] == "de"
    assert refusal(guest.send("PATCH", "/seats/0", {"language": "de"})) == (403, "host_only")
    assert not ok(host.send("PATCH", "", {"house": None}))["has_house"]
    view = ok(host.send("POST", "/start"))
    assert (view["game"], view["languages"], view["scribe"]) == ("getoutofix", ["fr", "de"], 1)
    assert (
        refusal(host.send("PATCH", "", {})) == refusal(host.send("PATCH", "/seats/0", {})) == (409, "already_started")
    )
    second = play_out(players, Random(1))
    assert seats(second, "wins") == [((first["winners"] + second["winners"]).count(seat),) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("change", "refused"),
    [
        ({"game": "password"}, (409, "table_full")),
        ({"options": {"least_length": 3}}, (422, "bad_call")),
        ({"house": {"decks": {"getoutofix": "Q30"}}}, (422, "bad_call")),
        ({"language": "xx"}, (422, "unknown_language")),
        ({"name": "Eve"}, (422, "bad_call")),
    ],
)
def test_a_change_that_cannot_be_leaves_the_table_as_it_was(site, change, refused):
    (host,) = site.table("getoutofix", people=1, bots=["easy"] * 6, start=False)
    before = host.view()
    assert refusal(host.send("PATCH", "", change)) == refused
    assert host.view() == before


def test_start_takes_no_field(site):
    host, _ = site.table(start=False)
    assert refusal(host.send("POST", "/start", {"house": {}})) == (422, "bad_call")
    ok(host.send("POST", "/start", {}))


def test_a_repeated_join_gives_the_same_seat_and_a_working_token(site):
    (host,) = site.table(people=1, start=False)
    answers = at_once(*[lambda: host.spectator().send("POST", "/seats", {"name": "Ben"}, "key")] * 4)
    bots = [ok(host.send("POST", "/seats", {"bot": "easy"}, "key"), 201)["seat"] for _ in range(2)]
    assert refusal(host.spectator().send("POST", "/seats", {"name": "Eve"}, "key")) == (422, "key_reused")
    assert (bots, len(ok(host.send("POST", "/start"))["seats"])) == ([2, 2], 3)
    for answer in (*answers, host.spectator().send("POST", "/seats", {"name": "Ben"}, "key")):
        assert Player(site, host.table, ok(answer, 201)["token"]).view()["seat"] == answer.json()["seat"] == 1


def test_a_repeated_creation_gives_the_same_table(site):
    def create(**more):
        body = {"game": "password", "language": "en", "name": "Ana", "seat_language": "it"} | more
        return site.http.post(site.url(""), json=body, headers={"Idempotency-Key": "a table"})

    first, *others = (ok(answer, 201) for answer in at_once(*[create] * 4))
    assert others == [first] * 3
    assert seats(Player(site, first["table"], first["token"]).view(), "language") == [("it",)]
    assert refusal(create(name="Eve")) == (422, "key_reused")


def test_names_that_look_alike_are_told_apart_and_invisible_ones_refused(site):
    (host,) = site.table("getoutofix", people=1, start=False)
    for name in ("Ana", "ANA\u200b", "x" * 30, "x" * 30):
        host.join(name)
    assert seats(host.view(), "name") == [("Ana",), ("Ana 2",), ("ANA\u200b 3",), ("x" * 30,), ("x" * 28 + " 2",)]
    for name in ("\u3164", "\u2800 \u2800", "\ufe0f", "\uffa0\u0301"):
        assert refusal(host.send("POST", "/seats", {"name": name})) == (422, "invisible_name")


def test_family_mode_holds_for_names(site):
    (host,) = site.table(people=1, start=False)
    host.join("Mr Shit")
    assert ok(host.send("PATCH", "", {"house": {"offensive": False}}))["seats"][1]["name"] == "Player 2"
    for name in ("shit", "BigShit99", "s h i t", "sh\u200bit"):
        assert refusal(host.send("POST", "/seats", {"name": name})) == (422, "offensive_name")
    assert refusal(host.send("POST", "/seats", {"name": "Putain", "language": "fr"})) == (422, "offensive_name")
    host.join("Dickens")
    host.join("Salope")
    host.join("Luc", language="fr")
    assert seats(host.view(), "name")[2:] == [("Dickens",), ("Player 4",), ("Luc",)]


def test_a_removal_or_a_start_that_is_sent_again_is_made_once(site):
    host, *_ = site.table(people=4, start=False)
    for _ in range(2):
        ok(host.send("DELETE", "/seats/1", key="remove"), 204)
    for _ in range(2):
        view = ok(host.send("POST", "/start", key="start"))
        assert (view["game_number"], seats(view, "name")) == (1, [("Ana",), ("Guest 2",), ("Guest 3",)])


def test_a_table_cannot_start_until_its_first_scribe_is_seated(site):
    host, _ = site.table("getoutofix", start=False, first_scribe=2)
    assert not host.view()["can_start"]
    host.join("Cy")
    assert host.view()["can_start"]


def test_a_player_who_is_out_can_skip_the_bots_remaining_play(site):
    (host,) = site.table(people=1, bots=["hard", "hard"], bot_pace=0.5, clock=None, house=SMALL_DECK)
    assert refusal(host.send("POST", "/skip")) == (409, "cannot_skip")
    ok(host.move("compose", word=host.view()["hand"][:2]))
    wait_for(host, lambda view: view["phase"] == "guessing")
    assert ok(host.move("call", letter="E"))["can_skip"]
    assert not host.spectator().view()["can_skip"]
    skipped = ok(host.send("POST", "/skip"))
    assert wait_for(host, lambda view: view["phase"] == "over")["version"] <= skipped["version"] + 2


def test_a_proxys_basic_authentication_is_not_taken_for_a_token(site):
    (host,) = site.table(people=1, start=False)
    url, basic = site.url(f"/{host.table}"), ("family", "made-up")
    assert ok(site.http.post(f"{url}/seats", json={"name": "Ben"}, auth=basic), 201)["seat"] == 1
    assert ok(site.http.get(url, auth=basic))["seat"] is None
    assert refusal(site.http.get(url, headers={"Authorization": host.token})) == (401, "no_seat")
