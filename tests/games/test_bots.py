from collections import Counter
from random import Random

import pytest

from lexicon import BadCallError, House, games
from lexicon._model.letters import cards_of
from lexicon.games._bot_words import BotWords, bag_of
from lexicon.games._password.composing import hint_words
from lexicon.games._simulation import simulate
from lexicon.games._words import fits
from tests.support import LANGUAGES

from .tables import REFEREE, dealt, deck, getoutofix, guessing

each_level = pytest.mark.parametrize("level", games.LEVELS)


def ask(table, seat, level="hard", people=(), seed=1):
    view = table.view(seat)
    return games.bot_move(level, view, referee=REFEREE, rng=Random(seed), people=people, house=table.game.house)


def play(game, levels, count=1, language="en", **rules):
    return list(simulate(game, language, levels, range(count), referee=REFEREE, seed=1, **rules))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", games.SEATS)
def test_bots_finish_at_every_table_and_say_nothing_offensive(game, language):
    said = set()

    def noting(*arguments, **rest):
        move = games.bot_move(*arguments, **rest)
        said.add(move and move.get("word"))
        return move

    for seats in games.SEATS[game]:
        (played,) = play(game, (games.LEVELS * 3)[-seats:], language=language, bot=noting)
        assert played.game.over
    assert all(word in REFEREE.match(cards_of(word), language) for word in said - {None})


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("password", {"options": {"least_length": 9, "clock": None}}),
        ("password", {"house": deck("A10 T10 S10")}),
        ("password", {"house": deck("Q30 Z10", dictionary=False)}),
        ("password", {"house": deck("Q30 Z10", allow=["zzq"])}),
        ("password", {"house": deck("Q37 C1 A1 T1"), "options": {"clock": None}}),
        ("password", {"house": House(pairs=["A=E", "S=Z", "S=T"])}),
        ("getoutofix", {"house": deck("P1 L1 A1 Y1 G1 R1 O1 U1 N1 D1")}),
        ("getoutofix", {"house": deck("Q30 Z10", dictionary=False)}),
        ("getoutofix", {"house": deck("Q30 Z10", allow=["zzzzzqqqqq"]), "options": {"clock": None}}),
    ],
)
def test_bots_finish_under_odd_house_rules(game, rules):
    assert all(played.game.over for played in play(game, games.LEVELS, 2, **rules))


def test_bots_that_can_find_no_word_stop_swapping():
    house = deck("A10 B10 C10 D10 Q99 X99 Z99 J99 E1 R1 S1 T1 I1 N1 O1")
    (played,) = play("password", ["easy", "easy"], house=house, options={"least_length": 10})
    assert played.moves <= 2000


def test_a_seed_repeats_a_game():
    assert play("password", games.LEVELS, 3) == play("password", games.LEVELS, 3)


@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "medium"), ("medium", "easy")])
@pytest.mark.parametrize("game", games.SEATS)
def test_the_levels_are_in_order(game, stronger, weaker):
    played = play(game, [stronger, weaker], 100 if game == "password" else 20)
    winners = [each.bots[seat] for each in played for seat in each.game.winners]
    assert winners.count(0) > 1.3 * winners.count(1)


def test_an_unknown_level_is_a_bad_call_and_a_spectator_has_no_move():
    table = guessing("cat", "dog")
    with pytest.raises(BadCallError, match="easy, medium, hard"):
        ask(table, 0, "expert")
    assert ask(table, None) is None
    assert ask(table, 1) is None


@each_level
@pytest.mark.parametrize("hand", ["HOUSEMATCR", "QQQQQQQQQQ"])
def test_a_bot_composes_only_after_a_person_has(level, hand):
    table = dealt("CAT", hand)
    for seed in range(200):
        if (move := ask(table, 1, level, people={0}, seed=seed)) is None:
            break
        assert move["move"] == "swap"
        table.move(1, **move)
    assert move is None
    table.move(0, "compose", word="cat")
    assert ask(table, 1, level, people={0})["move"] == "compose"


def test_a_bot_stops_swapping_when_time_is_short():
    table = dealt("CAT", "THEKKKKKKK")
    table.move(0, "compose", word="cat")
    assert ask(table, 1)["move"] == "swap"
    table.wait(50)
    assert ask(table, 1) == {"move": "compose", "word": "the"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_easy_lays_easy_nouns_verbs_and_adjectives(language):
    played = play("password", ["easy"] * 4, 8, language)
    words = [seat["word"] for each in played for seat in each.game.view(now=0)["seats"]]
    kinds = [{(entry.level, entry.part) for entry in REFEREE.lookup(word, language)} for word in words]
    assert sum(not kind & {("easy", "noun"), ("easy", "verb"), ("easy", "adjective")} for kind in kinds) <= 1
    assert sum(len(word) < 4 for word in words) <= 2


def test_hard_has_no_favourite_word():
    laid = Counter()

    def noting(*arguments, **rest):
        move = games.bot_move(*arguments, **rest)
        laid[move and move.get("word")] += 1
        return None if arguments[1]["phase"] == "guessing" else move

    play("password", ["hard"] * 4, 100, bot=noting)
    del laid[None]
    assert max(laid.values()) <= 0.03 * laid.total()


def test_a_hint_offers_familiar_words_before_small_ones():
    view = dealt("THEHORSAND", "CAT").view(0)
    hints = hint_words(view, BotWords(REFEREE, "en", House()))
    assert "horse" in hints
    assert not {"the", "and", "those"} & set(hints)


def test_hard_calls_from_the_words_that_still_fit_offensive_ones_too():
    for word, called, last in (("rhythm", "RHY", "T"), ("bullshit", "BULSH", "I")):
        table = guessing("playground", word)
        table.call(0, called)
        assert ask(table, 0) == {"move": "call", "letter": last}


def test_hard_weighs_the_vowel_penalty():
    def vowel_calls(own):
        tables = (guessing(own, word) for word in ("cat", "dog", "house", "river", "milk", "garden", "sun", "apple"))
        return sum(ask(table, 0)["letter"] in "AEIOU" for table in tables)

    assert vowel_calls("at") + 3 <= vowel_calls("playground")


@each_level
def test_a_bot_finds_a_word_that_no_dictionary_has(level):
    table = guessing("playground", "qzxj", house=House(dictionary=False))
    while table.row(1) != "QZXJ":
        table.move(0, **ask(table, 0, level, seed=len(table.view()["history"])))
        if not table.game.over:
            table.rig(
                turn=0, players=(guessing("playground", "cat").game._state.players[0], table.game._state.players[1])
            )
    assert table.game.winners == (0,)


@each_level
def test_turning_and_buying_are_left_to_a_person_who_is_guessing(level):
    table = getoutofix("playground")
    assert ask(table, 2, level, people={1}) is None
    assert ask(table, 2, level, people={0})["move"] == "turn"
    table.reach_buying()
    table.move(2, "pass")
    assert ask(table, 2, level) is None
    table.move(1, "pass")
    assert ask(table, 2, level, people={1}) is None
    assert ask(table, 2, level, people={0}) == {"move": "buy"}


def test_hard_tries_each_anagram_once():
    table, guesses = getoutofix("reductions"), []
    table.reach_buying()
    while table.game.phase == "buying":
        guesses.append(ask(table, 1)["word"])
        table.move(1, "guess", word=guesses[-1])
    assert len(set(guesses)) == len(guesses)
    assert {"".join(sorted(guess)) for guess in guesses} == {"".join(sorted("reductions"))}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_scribe_covers_telling_letters_and_keeps_a_firecracker_for_them(level):
    table = getoutofix("equivalent")
    table.turn(17, 0)
    assert ask(table, 0, level) is None
    table.turn(*range(1, 10))
    while table.game.phase == "covering":
        table.move(0, **ask(table, 0, level))
    assert table.view()["spread"].count("covered") == 3
    assert "Q" not in table.view()["loose"]


def test_bags_agree_with_counting():
    rng = Random(1)
    for _ in range(2000):
        row, hand = ("".join(rng.choices("ABEZ", k=rng.randint(1, most))) for most in (10, 30))
        assert (not bag_of(row) & ~bag_of(hand)) == fits(row, {card: hand.count(card) for card in hand})
