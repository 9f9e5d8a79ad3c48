"""Appeals at an online table: who votes, who is never shown the phase, and what is kept."""

import time

from .players import AWAY, ok, refusal
from .test_live import wait_for
from .test_secrets import everything_shown_to

HOUSE = {"decks": {"password": "Z99"}, "allow": ["zz"]}


def to_the_vote(players):
    """The first player insists on zzzz, and puts the others out."""
    for seat, player in enumerate(players):
        ok(player.move("compose", word="zz" if seat else "zzzz", insist=not seat))
    view = wait_for(players[0], lambda view: view["phase"] == "guessing")
    while view["phase"] == "guessing":
        view = ok(players[0].move("call", letter="Z"))
    return view


def test_a_word_that_wins_its_vote_joins_the_tables_words(site):
    host, guest = players = site.table(house=HOUSE, appeals=True)
    assert host.move("compose", word="zzzz").json()["can_insist"] is True
    assert to_the_vote(players)["phase"] == "voting"
    assert refusal(host.move("vote", accept=True)) == (409, "cannot_vote")
    view = ok(guest.move("vote", accept=True))
    assert (view["winners"], view["house_version"], view["appeals"][0]["allowed"]) == ([0], 2, True)
    assert ok(guest.send("GET", "/house"))["allow"] == {"*": ["zz"], "en": ["zzzz"]}
    ok(host.send("POST", "/start"))
    assert not ok(guest.move("compose", word="zzzz"))["insisted"]


def test_without_the_option_nobody_can_insist(site):
    refused = site.table(house=HOUSE)[0].move("compose", word="zzzz", insist=True)
    assert (refusal(refused), refused.json()["can_insist"]) == ((409, "word_refused"), False)


def test_alone_against_bots_a_player_is_on_their_honour(site):
    players = site.table(people=1, bots=["easy"], house=HOUSE, appeals=True)
    ok(players[0].move("compose", word="zzzzzzzzzz", insist=True))
    with players[0].stream() as views:
        for view in views:
            assert view["phase"] != "voting"
            if view["phase"] == "over":
                break
            if view["moves"]:
                ok(players[0].move("call", letter="Z"))
    assert (view["winners"], view["appeals"][0]["stands"], view["house_version"]) == ([0], True, 1)


def test_a_released_front_end_abstains_and_never_meets_the_phase(site):
    players = site.table(house=HOUSE, appeals=True, start=False)
    released = players[0].spectator().join("Old")
    ok(players[0].send("POST", "/start"))
    assert to_the_vote([*players, released])["waiting_on"] == [1]
    view = released.view()
    assert (view["phase"], view["moves"], view["turn"], view["winners"]) == ("guessing", [], 0, [])
    assert ok(players[1].move("vote", accept=False))["winners"] == [2]


def test_a_voter_who_is_there_is_waited_for_and_one_who_is_away_abstains(impatient_site):
    players = impatient_site.table(house=HOUSE, appeals=True, clock=None)
    to_the_vote(players)
    with players[1].stream():
        time.sleep(1.5 * AWAY)
        assert players[0].view()["phase"] == "voting"
    view = wait_for(players[0].spectator(), lambda view: view["phase"] == "over")
    assert (view["winners"], view["appeals"][0]["allowed"]) == ([0], False)


def test_nothing_shown_to_others_tells_an_appeal_from_a_word(site):
    def shown(insists):
        house = HOUSE if insists else HOUSE | {"allow": ["zz", "zzzz"]}
        host, guest = site.table(house=house, appeals=True, clock=None)
        ok(host.move("compose", word="zzzz", insist=insists))
        ok(guest.move("compose", word="zz"))
        answers = everything_shown_to(guest) + everything_shown_to(guest.spectator())
        for view in (answer for answer in answers if "table" in answer):
            view["table"] = view["seats"][0]["replaceable_in"] = None
        return answers

    assert shown(insists=True) == shown(insists=False)
    assert "zzzz" not in "".join(server.log for server in site.servers).lower()
