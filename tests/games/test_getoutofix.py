"""Getoutofix's rules, sentence by sentence."""

import json
from collections import Counter
from random import Random

import pytest

from lexicon import House

from .tables import deck, getoutofix

WORD = "playground"
WRONG = "basketball"
STAR, FIRECRACKER = 10, 17


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_player_is_scribe_once_in_seat_order_from_the_chosen_seat(seats):
    table, scribes = getoutofix(seats=seats, first_scribe=1), []
    while not table.game.over:
        scribes.append(table.view()["scribe"])
        assert (table.game.waiting_on, table.view()["round"]) == ((scribes[-1],), len(scribes))
        table.choose(WORD)
        table.move(table.guessers[0], "turn", index=0)
        table.move(table.guessers[0], "guess", word=WORD)
    assert scribes == [*range(1, seats), 0]
    assert table.refused(0, "choose", word=WORD).code == "game_over"


def test_the_letters_are_shuffled_face_down_with_seven_stars_and_three_firecrackers():
    spreads = set()
    for seed in range(3):
        table = getoutofix(seats=2)
        table.rng = Random(seed)
        table.move(0, "choose", word=WORD)
        assert table.view(0)["spread"] == table.view(1)["spread"] == ["down"] * 20
        while table.game.phase == "turning":
            table.move(1, "turn", index=table.view()["spread"].index("down"))
            table.wait(20)
        assert Counter(table.view()["spread"]) == Counter(WORD.upper()) + Counter(star=7, firecracker=3)
        spreads.add(tuple(table.view()["spread"]))
    assert len(spreads) == 3


def test_only_the_scribe_chooses_and_sees_the_word():
    table = getoutofix()
    assert table.refused(1, "choose", word=WORD).code == "scribe_only"
    assert table.refused(1, "turn", index=0).code == "wrong_phase"
    assert table.refused(0, "choose", word="cat").verdict.reason == "too_short"
    assert table.refused(0, "choose", word="abcdefghij").verdict.reason == "unknown_word"
    table.choose(WORD)
    assert [table.view(seat)["word"] for seat in (0, 1, None)] == [WORD, None, None]
    assert table.refused(0, "turn", index=0).code == "guessers_only"


def test_with_the_dictionary_off_length_and_deck_still_hold():
    table = getoutofix(house=House(dictionary=False))
    assert table.refused(0, "choose", word="abcdefghi").verdict.reason == "too_short"
    assert table.refused(0, "choose", word="zzzzzzzzzz").verdict.reason == "not_in_deck"
    table.choose("abcdefghij")
    assert table.game.phase == "turning"


def test_a_house_deck_limits_the_word():
    table = getoutofix(house=deck("P1 L1 A1 Y1 G1 R1 O1 U1 N1 D1"))
    assert table.refused(0, "choose", word=WRONG).verdict.reason == "not_in_deck"


def test_a_star_goes_to_the_purse_and_a_firecracker_to_the_scribe():
    table = getoutofix(WORD)
    table.move(1, "turn", index=STAR)
    table.move(2, "turn", index=FIRECRACKER)
    view = table.view(1)
    assert (view["stars"]["purse"], view["firecrackers"], view["moves"]) == (1, 1, ["turn"])
    assert table.refused(1, "guess", word=WORD).code == "no_guess_left"
    assert table.refused(1, "turn", index=STAR).code == "not_face_down"


def test_after_a_letter_each_guesser_guesses_once_or_passes():
    table = getoutofix(WORD)
    table.move(1, "turn", index=0)
    table.move(1, "guess", word=WRONG)
    assert table.refused(1, "guess", word=WORD).code == "no_guess_left"
    assert table.refused(1, "turn", index=1).code == "guesses_pending"
    assert table.refused(0, "guess", word=WORD).code == "guessers_only"
    assert table.game.waiting_on == (2,)
    table.move(2, "pass")
    assert [seat["passed"] for seat in table.view()["seats"]] == [False, False, True]
    assert (table.game.waiting_on, table.game.deadline) == ((1, 2), None)
    table.move(2, "turn", index=1)


def test_after_twenty_seconds_the_next_card_may_be_turned_and_a_guess_stays_open_until_it_is():
    table = getoutofix(WORD)
    table.move(1, "turn", index=0)
    table.wait(19)
    assert table.view(1)["moves"] == ["guess", "pass"]
    table.wait(1)
    assert table.view(1)["moves"] == ["turn", "guess", "pass"]
    table.move(1, "guess", word=WRONG)
    table.move(1, "turn", index=STAR)
    assert table.refused(2, "guess", word=WORD).code == "no_guess_left"


def test_a_guess_is_any_ten_letters():
    table = getoutofix(WORD)
    table.move(1, "turn", index=0)
    for typed in ("cat", "", "playgrounds", "playgr0und", "x" * 300, "\ud800" * 10):
        assert table.refused(1, "guess", word=typed).code == "not_ten_letters"
    table.move(1, "guess", word="zzzzzzzzzz")
    assert table.view()["history"][-1]["word"] == "ZZZZZZZZZZ"


@pytest.mark.parametrize(
    ("language", "word", "guess", "right"),
    [
        ("en", "reductions", "introduces", False),
        ("en", WORD, " PlayGround ", True),
        ("fr", "téléphones", "TELEPHONES", True),
        ("fr", "téléphones", "téléphonés", True),
        ("fr", "manœuvres", "manoeuvres", True),
        ("de", "regelmäßig", "regelmaessig", True),
        ("de", "regelmäßig", "REGELMASIG", True),
        ("it", "università", "universita'", True),
    ],
)
def test_a_guess_is_right_if_it_takes_the_same_cards_in_order(language, word, guess, right):
    table = getoutofix(word, language=language)
    table.move(1, "turn", index=0)
    table.move(2, "guess", word=guess)
    result = {"round": 1, "scribe": 0, "word": word, "points": 0, "guessed_by": 2}
    assert table.view()["results"] == ([result] if right else [])


def test_a_marked_letter_is_announced_and_stays_bound_to_its_place():
    table = getoutofix("téléphones", language="fr")
    table.reach_buying(3)
    table.buy(2)
    assert table.view(1)["announcements"] == [{"index": 1, "position": None, "card": "E", "letter": "É"}]
    assert (table.view()["placed"][7:], table.view()["loose"]) == ([None, 8, 9], "TELPHON")
    table.buy(7)
    assert (table.row(), table.view()["announcements"][0]["position"]) == ("_EL!PHONES", 1)


def test_the_scribe_covers_a_face_up_letter_with_a_turned_firecracker():
    table = getoutofix(WORD)
    table.turn(0, STAR)
    assert table.refused(0, "cover", index=0).code == "no_firecracker"
    table.turn(FIRECRACKER, FIRECRACKER + 1)
    assert table.refused(1, "cover", index=0).code == "scribe_only"
    table.move(0, "cover", index=0)
    assert (table.view(1)["spread"][0], table.view()["firecrackers"]) == ("covered", 1)
    assert {table.refused(0, "cover", index=index).code for index in (0, 1, STAR)} == {"not_a_face_up_letter"}


def test_covering_hides_the_letter_and_its_turns_guesses_from_all_but_the_scribe():
    table = getoutofix(WORD)
    table.turn(FIRECRACKER)
    table.move(1, "turn", index=3)
    table.move(1, "guess", word="yesterdays")
    table.move(0, "cover", index=3)
    table.move(2, "guess", word="everywhere")
    table.move(1, "turn", index=1)
    table.move(1, "guess", word=WRONG)
    for seat in (1, 2, None):
        seen = json.dumps(table.view(seat))
        assert "Y" not in seen
        assert WRONG.upper() in seen
    assert "YESTERDAYS" in json.dumps(table.view(0))


def test_after_the_tenth_letters_guesses_all_is_turned_and_the_scribe_has_twenty_seconds():
    table = getoutofix(WORD)
    table.turn(*range(9))
    table.move(1, "turn", index=9)
    assert table.view()["spread"].count("down") == 10
    table.wait(25)
    view = table.view(0)
    assert (view["phase"], view["stars"]["purse"], view["seconds_left"]) == ("covering", 7, 15)
    assert (view["moves"], table.view(1)["moves"], table.game.waiting_on) == (["cover", "pass"], [], (0,))
    assert table.refused(1, "buy").code == "wrong_phase"
    table.wait(15)
    assert table.refused(0, "cover", index=0).code == "wrong_phase"
    assert table.game.phase == "buying"


def test_one_advance_passes_both_clocks():
    table = getoutofix(WORD)
    table.turn(*range(9))
    table.move(1, "turn", index=9)
    table.wait(40)
    assert table.game.phase == "buying"


def test_a_scribe_with_no_firecracker_left_is_not_waited_for():
    table = getoutofix(WORD)
    table.turn(17, 18, 19, 0, 1, 2)
    for index in range(3):
        table.move(0, "cover", index=index)
    table.turn(*range(3, 10))
    assert table.game.phase == "buying"


def test_each_guesser_has_three_guesses_a_step_and_any_may_buy():
    table = getoutofix(WORD)
    table.reach_buying()
    for buyer in (1, 2):
        for _ in range(3):
            table.move(1, "guess", word=WRONG)
        assert table.refused(1, "guess", word=WORD).code == "no_guess_left"
        assert [seat["guesses_left"] for seat in table.view()["seats"]] == [0, 0, 3]
        table.move(buyer, "buy")
    assert table.refused(0, "buy").code == "guessers_only"
    table.move(2, "pass")
    assert table.view(2)["moves"] == ["buy"]
    table.move(1, "guess", word=WORD)
    assert [seat["score"] for seat in table.view()["seats"]] == [2, 0, 0]


def test_with_nothing_covered_a_round_is_worth_ten_points_at_most():
    table = getoutofix(WORD)
    table.reach_buying()
    table.buy(9)
    assert table.row() == "_LAYGROUND"
    table.buy()
    assert table.view()["results"] == [{"round": 1, "scribe": 0, "word": WORD, "points": 10, "guessed_by": None}]


def test_the_thirteen_point_round():
    table = getoutofix(WORD)
    table.reach_buying(4, 9, 0)
    seen = []
    for _ in range(12):
        table.buy()
        stars = table.view()["stars"]
        assert table.view()["seats"][0]["score"] == stars["face_up"] + 2 * stars["face_down"] == len(seen) + 1
        seen.append((table.row(), stars["purse"], stars["face_up"], stars["face_down"]))
    assert seen[0] == ("_________!", 6, 1, 0)
    assert seen[6:] == [
        ("___Y!ROUN!", 0, 7, 0),
        ("__AY!ROUN!", 0, 6, 1),
        ("_LAY!ROUN!", 0, 5, 2),
        ("!LAY!ROUN!", 0, 4, 3),
        ("!LAY!ROUND", 0, 3, 4),
        ("!LAYGROUND", 0, 2, 5),
    ]
    assert table.view()["next_step"] == "uncover"
    table.buy()
    assert (table.game.phase, table.view()["seats"][0]["score"]) == ("choosing", 13)


@pytest.mark.parametrize(("points", "winners"), [((1, 3, 2), (1,)), ((2, 0, 2), (0, 2))])
def test_most_points_win_and_ties_share_the_win(points, winners):
    table = getoutofix()
    for steps in points:
        assert table.game.winners == ()
        table.choose(WORD)
        table.reach_buying(0)
        table.buy(steps)
        table.move(table.guessers[0], "guess", word=WORD)
    assert (table.game.winners, table.game.waiting_on, table.row()) == (winners, (), WORD.upper())
    assert [event["type"] for event in table.view()["history"]] == ["round_over"] * 3


@pytest.mark.parametrize("clock", [None, 90])
def test_a_table_may_lengthen_or_switch_off_the_clocks(clock):
    table = getoutofix(WORD, clock=clock)
    table.turn(*range(9))
    table.move(1, "turn", index=9)
    assert table.view()["seconds_left"] == clock
    table.move(1, "pass")
    table.move(2, "pass")
    assert (table.game.phase, table.view()["seconds_left"]) == ("covering", clock)


def test_a_guess_made_once_is_refused_at_no_cost_unless_it_is_covered():
    table = getoutofix("playground")
    table.turn(17)
    table.move(1, "turn", index=0)
    table.move(1, "guess", word="strawberry")
    assert table.refused(2, "guess", word="STRAWBERRY", once=True).code == "already_guessed"
    table.move(0, "cover", index=0)
    table.move(2, "guess", word="strawberry", once=True)


def test_a_purchase_says_whether_it_placed_or_uncovered():
    table = getoutofix("playground")
    table.reach_buying(0, 1)
    table.buy(11)
    assert [event["kind"] for event in table.view()["history"][-2:]] == ["place", "uncover"]
