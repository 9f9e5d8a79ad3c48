"""Password's rules, sentence by sentence."""

from collections import Counter
from random import Random

import pytest

from lexicon import House, games

from .tables import dealt, guessing


@pytest.mark.parametrize("seats", range(2, 7))
def test_each_gets_ten_cards_and_the_rest_form_two_piles(referee, seats):
    game = games.start("password", "en", seats, referee=referee, rng=Random(seats))
    views = [game.view(seat, now=0) for seat in range(seats)]
    assert [len(view["hand"]) for view in views] == [10] * seats
    assert views[0]["piles"] == {"pile1": 40 - 5 * seats, "pile2": 40 - 5 * seats, "discards": 0}
    assert views[0]["moves"] == ["swap", "compose"]
    assert game.waiting_on == tuple(range(seats))
    assert (game.view(now=0)["hand"], game.view(now=0)["moves"]) == ("", [])


@pytest.mark.parametrize(("source", "drawn"), [("pile1", "B"), ("pile2", "D")])
def test_a_swap_draws_the_top_of_either_pile(source, drawn):
    table = dealt("CAT", "DOG")
    table.rig(piles=("AB", "CD"))
    table.move(0, "swap", card="t", source=source)
    assert table.view(0)["hand"] == f"CA{drawn}KKKKKKK"
    assert table.view()["piles"] == {"pile1": 2, "pile2": 2, "discards": 1} | {source: 1}


def test_a_swap_draws_a_random_discard_but_never_its_own():
    drawn = Counter()
    for seed in range(60):
        table = dealt("CAT", "DOG")
        table.rig(discards="XYZ")
        table.rng = Random(seed)
        table.move(0, "swap", card="C", source="discards")
        drawn[table.view(0)["hand"][0]] += 1
    assert set(drawn) == set("XYZ")


def test_a_swap_needs_the_card_and_a_source_that_is_not_empty():
    table = dealt("CAT", "DOG")
    table.rig(piles=("", "A"))
    assert table.refused(0, "swap", card="C", source="pile1").code == "empty_source"
    assert table.refused(0, "swap", card="C", source="discards").code == "empty_source"
    assert table.refused(0, "swap", card="D", source="pile2").code == "card_not_in_hand"


def test_swapping_ends_with_composing():
    table = dealt("CAT", "DOG")
    table.move(0, "compose", word="cat")
    assert table.refused(0, "swap", card="C", source="pile1").code == "already_composed"
    assert table.refused(0, "compose", word="act").code == "already_composed"
    table.move(1, "swap", card="K", source="pile1")


def test_swaps_do_not_lengthen_a_view():
    table = dealt("CAT", "DOG")
    table.rig(discards="A")
    for _ in range(200):
        table.move(0, "swap", card=table.view(0)["hand"][0], source="discards")
    assert table.view()["history"] == []
    assert table.view()["seats"][0]["swaps"] == 200


def test_the_first_valid_word_starts_the_clock_and_unused_cards_are_discarded():
    table = dealt("CAT", "DOG", "PIG")
    table.wait(500)
    assert table.view()["seconds_left"] is None
    table.move(1, "compose", word="dog")
    assert (table.view()["seconds_left"], table.view()["piles"]["discards"], table.view(1)["hand"]) == (60, 7, "")
    table.wait(25)
    table.move(0, "compose", word="cat")
    assert (table.view()["seconds_left"], table.game.deadline, table.game.waiting_on) == (35, 1560, (2,))


@pytest.mark.parametrize(("word", "reason"), [("tca", "unknown_word"), ("dog", "not_in_hand"), ("c4t", "not_letters")])
def test_a_refused_word_costs_nothing(word, reason):
    table = dealt("CAT", "DOG")
    error = table.refused(0, "compose", word=word)
    assert (error.code, error.verdict.reason) == ("word_refused", reason)
    assert word not in f"{error} {error!r}".lower()
    assert table.game.deadline is None


def test_whoever_has_no_word_when_the_clock_runs_out_is_out():
    table = dealt("CAT", "DOG", "PIG")
    table.move(2, "compose", word="pig")
    table.move(1, "compose", word="dog")
    table.wait(59.9)
    assert table.game.phase == "composing"
    table.now += 0.1
    assert table.refused(0, "compose", word="cat").code == "player_out"
    table.wait(0)
    assert [seat["out"] for seat in table.view()["seats"]] == [True, False, False]
    assert (table.game.phase, table.view()["target"], table.view()["piles"]["discards"]) == ("guessing", 1, 24)


def test_the_only_player_with_a_word_wins():
    table = dealt("CAT", "DOG")
    table.move(1, "compose", word="dog")
    table.wait(60)
    assert (table.game.over, table.game.winners, table.game.waiting_on) == (True, (1,), ())


def test_only_the_last_card_is_turned_and_the_first_to_compose_calls_first():
    table = dealt("PANDA", "LEVEL")
    table.move(1, "compose", word="level")
    assert table.row(1) == "_____"
    assert table.refused(1, "call", letter="A").code == "wrong_phase"
    table.move(0, "compose", word="panda")
    assert (table.row(0), table.row(1), table.view()["turn"], table.game.deadline) == ("____A", "____L", 1, None)
    assert (table.view(0)["moves"], table.view(1)["moves"]) == ([], ["call"])
    assert table.refused(0, "call", letter="E").code == "not_your_turn"
    assert table.refused(1, "swap", card="L", source="pile1").code == "wrong_phase"


@pytest.mark.parametrize(
    ("language", "own", "word", "letter", "row"),
    [
        ("en", "dog", "animal", "A", "A___AL"),
        ("it", "cane", "animale", "A", "A___A_E"),
        ("fr", "chat", "crêpes", "E", "__Ê_ES"),
        ("fr", "chat", "crêpes", "ê", "__Ê_ES"),
        ("de", "Hund", "Panda", "A", "_A__A"),
        ("de", "Hund", "Straße", "S", "S___ßE"),
        ("de", "Hund", "Straße", "ß", "S___ßE"),
        ("pt", "gato", "câmara", "A", "_Â_A_A"),
        ("fr", "chat", "œuf", "E", "_E_F"),
        ("es", "pan", "juego", "G", "J__GO"),
        ("es", "pan", "juego", "J", "J__GO"),
        ("es", "pan", "cerveza", "Z", "C____ZA"),
        ("es", "pan", "quizá", "C", "Q__ZÁ"),
        ("es", "pan", "quizá", "Z", "___ZÁ"),
        ("es", "pan", "quizá", "Q", "Q___Á"),
        ("en", "dog", "jug", "J", "J_G"),
        ("en", "dog", "judge", "G", "___GE"),
    ],
)
def test_a_call_turns_the_letter_its_marked_forms_and_its_pairs_and_keeps_the_turn(language, own, word, letter, row):
    table = guessing(own, word, language=language)
    table.call(0, letter)
    assert (table.row(1), table.view()["turn"]) == (row, 0)


def test_a_turned_card_is_announced():
    table = guessing("chat", "crêpes", language="fr")
    table.call(0, "E")
    assert table.view(0)["history"][-1]["turned"] == [
        {"position": 2, "card": "E", "letter": "Ê"},
        {"position": 4, "card": "E", "letter": "E"},
    ]


def test_a_stand_in_answers_to_its_letter_not_its_card():
    table = dealt("PAN", "CUESO", language="es")
    table.move(0, "compose", word="pan")
    table.move(1, "compose", word="queso")
    table.call(0, "Z")
    assert table.row(1) == "____O"
    table.call(1, "B")
    table.call(0, "C")
    assert table.view()["seats"][1]["shown"][0] == {"card": "C", "letter": "Q"}


@pytest.mark.parametrize(("pairs", "letter", "row"), [(["B=V"], "B", "V___O"), ([], "G", "___GO")])
def test_a_house_sets_its_own_pairs(pairs, letter, row):
    table = guessing("pan", "vuelo" if pairs else "juego", language="es", house=House(pairs=pairs))
    table.call(0, letter)
    assert table.row(1) == row


def test_a_letter_is_called_once_against_each_word():
    table = guessing("panda", "animal", "house")
    table.call(0, "AZ")
    table.call(1, "Z")
    table.call(2, "Z")
    assert [table.refused(0, "call", letter=letter).code for letter in "AZà"] == ["already_called"] * 3
    assert (table.view()["seats"][1]["called"], table.view()["uncalled"]) == ("AZ", "BCDEFGHIJKLMNOPQRSTUVWXY")


def test_a_miss_passes_the_turn_left_even_on_the_face_up_last_card():
    table = guessing("panda", "animal", "house")
    table.call(0, "L")
    assert (table.view()["turn"], table.view()["target"], table.row(0)) == (1, 2, "____A")


def test_a_missed_vowel_turns_the_callers_rightmost_face_down_card():
    table = guessing("panda", "animal")
    table.call(0, "E")
    assert (table.row(0), table.view()["turn"]) == ("___DA", 1)
    table.call(1, "NZ")
    table.call(0, "O")
    assert table.row(0) == "_ANDA"


@pytest.mark.parametrize(("language", "row"), [("en", "____E"), ("fr", "___LE")])
def test_y_is_a_vowel_in_french_only(language, row):
    table = guessing("table", "train", language=language)
    table.call(0, "Y")
    assert table.row(0) == row


def test_a_penalty_can_put_the_caller_out():
    table = guessing("at", "animal", "house")
    table.call(0, "E")
    assert table.view()["history"][-1] | {"number": 0} == {"type": "out", "number": 0, "seat": 0, "cause": "penalty"}
    table.call(1, "Z")
    assert (table.view()["turn"], table.view()["target"]) == (2, 1)
    assert table.refused(0, "call", letter="B").code == "player_out"


def test_a_caller_who_puts_someone_out_goes_on_to_the_left_and_the_last_player_in_wins():
    table = guessing("panda", "cat", "dog")
    table.call(0, "CA")
    assert (table.view()["turn"], table.view()["target"]) == (0, 2)
    assert [seat["word"] for seat in table.view()["seats"]] == [None, "cat", None]
    table.call(0, "DO")
    assert (table.game.winners, table.view()["turn"]) == ((0,), None)
    assert [seat["word"] for seat in table.view()["seats"]] == ["panda", "cat", "dog"]
    assert table.refused(0, "call", letter="B").code == "game_over"


def test_a_table_may_lengthen_the_clock_and_set_a_least_length():
    table = dealt("CATS", "DOG", clock=300, least_length=4)
    assert table.refused(0, "compose", word="cat").code == "below_least_length"
    table.move(0, "compose", word="cats")
    assert table.view()["seconds_left"] == 300
    assert table.refused(1, "pass").code == "cannot_give_up"


def test_with_no_clock_a_player_may_give_up_once_someone_has_a_word():
    table = dealt("CAT", "DOG", clock=None)
    assert table.refused(1, "pass").code == "cannot_give_up"
    table.move(0, "compose", word="cat")
    table.wait(10**6)
    assert table.view(1)["moves"] == ["swap", "compose", "pass"]
    table.move(1, "pass")
    assert table.game.winners == (0,)


def test_house_lists_bear_on_composing():
    table = dealt("CATZORP", "DOG", house=House(allow=["zorp"], deny=["cat"]))
    assert table.refused(0, "compose", word="cat").code == "word_refused"
    table.move(0, "compose", word="zorp")
    assert table.view(0)["word"] == "zorp"
