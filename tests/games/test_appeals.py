"""Insisting on a word that the dictionary lacks, and family mode."""

from random import Random

import pytest

from lexicon import House, games
from lexicon.games._simulation import steps

from .tables import REFEREE, dealt, getoutofix

FAMILY = House(offensive=False)


def insisting(*words, **options):
    """Password in which each word is laid, by insisting where need be."""
    table = dealt(*map(str.upper, words), appeals=True, **options)
    for seat, word in enumerate(words):
        table.move(seat, "compose", word=word, insist=True)
    return table


def test_a_refusal_says_whether_to_insist_and_only_a_table_with_appeals_allows_it():
    assert dealt("ZORP", "CAT", appeals=True).refused(0, "compose", word="zorp").can_insist
    error = dealt("ZORP", "CAT").refused(0, "compose", word="zorp", insist=True)
    assert (error.code, error.can_insist) == ("word_refused", False)


@pytest.mark.parametrize(
    ("word", "rules", "why"),
    [
        ("zorb", {}, "not_in_hand"),
        ("zorp", {"house": House(deny=["zorp"])}, "unknown_word"),
        ("hit", {"house": House(deny=["hit"])}, "unknown_word"),
        ("shit", {"house": FAMILY}, "offensive"),
        ("z0rp", {}, "not_letters"),
        ("z", {}, "too_short"),
        ("zorp", {"least_length": 5}, None),
    ],
)
def test_what_cannot_be_insisted_on(word, rules, why):
    table = dealt("ZORPSHIT", "CAT", appeals=True, **rules)
    assert not table.refused(0, "compose", word=word).can_insist
    assert table.refused(0, "compose", word=word, insist=True).verdict.reason == why


def test_nobody_else_learns_of_an_appeal_until_the_word_shows():
    appealed, plain = insisting("zorp", "cat", "dog"), insisting("harp", "cat", "dog")
    for seat in (None, 1, 2):
        assert appealed.view(seat) == plain.view(seat)
    assert (appealed.view(0)["insisted"], plain.view(0)["insisted"]) == (True, False)
    appealed.call(0, "X")
    appealed.call(1, "X")
    appealed.call(2, "ZOR")
    assert appealed.view()["seats"][0]["insisted"]


def test_a_losing_word_is_not_voted_on():
    table = insisting("cat", "zorp")
    table.call(0, "ZOR")
    assert (table.game.winners, table.view()["appeals"]) == ((0,), [])


@pytest.mark.parametrize(
    ("votes", "winner", "allowed"),
    [
        ((True, True), 0, True),
        ((True, False), 0, True),
        ((None, None), 0, False),
        ((None, False), 2, False),
        ((False, False), 2, False),
    ],
)
def test_a_winning_word_stands_unless_more_refuse_than_accept(votes, winner, allowed):
    table = insisting("zorp", "cat", "dog")
    table.call(0, "CADO")
    view = table.view(1)
    assert (view["phase"], view["moves"], view["winners"], view["seconds_left"]) == ("voting", ["vote"], [], 30)
    assert view["vote"] == {"seat": 0, "word": "zorp", "language": "en", "voted": []}
    assert table.refused(0, "vote", accept=True).code == "cannot_vote"
    table.move(1, "vote", accept=votes[0])
    assert table.refused(1, "vote", accept=True).code == "cannot_vote"
    table.move(2, "vote", accept=votes[1])
    assert (table.game.phase, table.game.winners) == ("over", (winner,))
    assert [REFEREE.is_word("zorp", code, house=table.game.house) for code in ("en", "fr")] == [allowed, False]


def test_the_win_passes_down_the_players_put_out_and_may_go_to_nobody():
    table = insisting("zorp", "vlim", "qux")
    table.call(0, "VLIQU")
    for owner in (0, 2, 1):
        assert table.view()["vote"]["seat"] == owner
        table.move(table.game.waiting_on[0], "vote", accept=False)
        table.wait(30)
    assert (table.game.over, table.game.winners) == (True, ())
    assert [appeal["stands"] for appeal in table.view()["appeals"]] == [False] * 3


def test_a_player_with_no_word_cannot_inherit_the_win():
    table = dealt("ZORP", "CAT", appeals=True)
    table.move(0, "compose", word="zorp", insist=True)
    table.wait(70)
    assert table.view()["seconds_left"] == 20
    table.move(1, "vote", accept=False)
    assert (table.game.over, table.game.winners) == (True, ())


def test_with_no_clock_the_vote_waits():
    table = insisting("zorp", "cat", clock=None)
    table.call(0, "CA")
    table.wait(10**6)
    assert table.game.waiting_on == (1,)


@pytest.mark.parametrize(("accept", "points"), [(True, 3), (False, 0)])
def test_a_scribe_scores_only_if_the_word_stands(accept, points):
    table = getoutofix(seats=2, appeals=True)
    table.choose("blorptangs", insist=True)
    table.reach_buying()
    table.buy(3)
    assert (table.view(1)["insisted"], table.view(1)["word"]) == (False, None)
    table.move(1, "guess", word="blorptangs")
    assert (table.game.phase, table.row(), table.view()["results"]) == ("voting", "BLORPTANGS", [])
    table.move(1, "vote", accept=accept)
    view = table.view()
    assert (view["phase"], view["seats"][0]["score"], view["results"][0]["guessed_by"]) == ("choosing", points, 1)
    if accept:
        table.move(1, "choose", word="blorptangs")


def test_a_word_that_falls_in_the_last_round_scores_nothing():
    table = getoutofix("playground", seats=2, appeals=True)
    table.reach_buying()
    table.buy()
    table.move(1, "guess", word="playground")
    table.choose("blorptangs", insist=True)
    table.reach_buying()
    table.buy(10)
    table.move(0, "vote", accept=False)
    assert ([seat["score"] for seat in table.view()["seats"]], table.game.winners) == ([1, 0], (0,))


def test_a_word_that_scores_nothing_is_not_voted_on():
    table = getoutofix(appeals=True)
    table.choose("blorptangs", insist=True)
    table.reach_buying()
    table.move(1, "guess", word="blorptangs")
    assert table.game.phase == "choosing"


@pytest.mark.parametrize("level", games.LEVELS)
def test_bots_cope_with_a_word_that_they_do_not_know_and_abstain(level):
    table = getoutofix(appeals=True)
    table.choose("blorptangs", insist=True)
    for game in (table.game, insisting("zorp", "qux", "vlim").game):
        end = [*steps(game, [level] * 3, REFEREE, Random(1))][-1]
        (appeal,) = end.view(now=0)["appeals"]
        assert (end.over, appeal["stands"], appeal["allowed"]) == (True, True, False)


@pytest.mark.parametrize("dictionary", [True, False])
def test_family_mode_refuses_secrets_and_guesses_at_no_cost(dictionary):
    house = House(offensive=False, dictionary=dictionary)
    assert dealt("SHIT", "CAT", house=house).refused(0, "compose", word="shit").verdict.reason == "offensive"
    table = getoutofix(house=house)
    assert table.refused(0, "choose", word="cocksucker").verdict.reason == "offensive"
    table.choose("playground")
    table.reach_buying()
    for guess in ("COCKSUCKER", "cocksuckér"):
        assert table.refused(1, "guess", word=guess).verdict.reason == "offensive"
    table.move(1, "guess", word="zzzzzzzzzz")


def test_family_mode_refuses_an_appeal_that_offends_in_a_neighbours_language():
    table = dealt("PUTAIN", "CAT", house=FAMILY, appeals=True, languages=["en", "fr"])
    assert table.refused(0, "compose", word="putain", insist=True).verdict.reason == "offensive"


@pytest.mark.parametrize(("typed", "note"), [("shít", "offensive"), ("shıt", "offensive"), ("hìts", "denied")])
def test_a_stray_accent_lifts_neither_family_mode_nor_a_ban(typed, note):
    table = dealt("SHIT", "CAT", house=House(offensive=False, deny=["hits"]), appeals=True)
    error = table.refused(0, "compose", word=typed, insist=True)
    assert (error.verdict.notes, error.can_insist) == ((note,), False)
