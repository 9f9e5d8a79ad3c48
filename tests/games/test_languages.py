"""A language for each seat, users' own languages, and referees that know less than ours."""

import time
from random import Random

import pytest

from lexicon import BadCallError, House, Referee, UnknownLanguageError, games
from lexicon._model.words import Word
from lexicon._pack import write_pack
from lexicon.games._bot_words import BotWords
from lexicon.games._simulation import simulate

from .tables import REFEREE, dealt, getoutofix

SPELLING_LIST = "cat dog bird horse mouse table chair garden window orange playground strawberry"


def own_language(folder, words=SPELLING_LIST, code="week-12"):
    (folder / code).mkdir(parents=True)
    (folder / code / "language.toml").write_text('name = "Week 12"\nnative_name = "Week 12"\nvowels = "AEIOUW"\n')
    write_pack(folder / code / "words.pack", [Word(word, 0.0) for word in words.split()])
    return Referee(folders=[folder])


class FourMethods:
    """A referee as a program written for the first release may have one. It calls English `klingon` too."""

    def __getattr__(self, name):
        if name not in ("check", "words_from", "match", "scribe_words"):
            raise AttributeError(name)
        return lambda *given, **rest: getattr(REFEREE, name)(*given[:-1], given[-1].replace("klingon", "en"), **rest)


def test_each_word_is_judged_in_its_own_language_and_a_call_follows_the_targets():
    table = dealt("GIRAFA", "CHIENY", "DOG", languages=["Spanish", "fr", None])
    assert table.view()["languages"] == ["es", "fr", "en"]
    assert "French" in str(table.refused(1, "compose", word="nicey"))
    for seat, word in enumerate(("jirafa", "chien", "dog")):
        table.move(seat, "compose", word=word)
    assert (table.view(0)["vowels"], table.view(0)["pairs"]) == ("AEIOUY", [])
    table.call(0, "Y")
    assert table.row(0) == "____FA"
    table.call(1, "Y")
    assert table.row(1) == "____N"
    table.call(2, "G")
    assert table.row(0) == "J___FA"


def test_a_letter_whose_pair_was_called_is_not_offered():
    table = dealt("CASA", "JIRAFA", language="es")
    table.move(0, "compose", word="casa")
    table.move(1, "compose", word="jirafa")
    table.call(0, "J")
    assert set(table.view(0)["uncalled"]) - set(table.view(0)["callable"]) == {"G"}


def test_a_round_is_in_its_scribes_language_and_so_are_house_lists():
    table = getoutofix(seats=2, languages=["fr", "en"], house=House(deny={"en": ["television"]}))
    table.refused(0, "choose", word="playground")
    table.choose("television")
    table.reach_buying()
    assert games.bot_move("hard", table.view(1), referee=REFEREE, rng=Random(1))["word"] == "télévision"
    table.move(1, "guess", word="television")
    table.refused(1, "choose", word="television")
    table.move(1, "choose", word="playground")


@pytest.mark.parametrize("game", games.SEATS)
def test_bots_finish_at_a_table_of_six_languages(game):
    options = {"languages": ["de", "en", "es", "fr", "it", "pt"]}
    (played,) = simulate(game, "en", games.LEVELS * 2, range(1), referee=REFEREE, seed=1, options=options)
    assert played.game.winners


@pytest.mark.parametrize("languages", [["fr"], "fr,en", ["fr", 3], ["fr", "xx"]])
def test_bad_languages_are_a_bad_call(languages):
    with pytest.raises(BadCallError, match="anguage"):
        dealt("CAT", "DOG", languages=languages)


def test_a_rare_twin_is_a_reading_that_cannot_be_picked():
    table = dealt("AGUA", "CASA", language="pt")
    assert "agua" in REFEREE.check("AGUA", "pt").readings
    table.move(0, "compose", word="agua")
    assert table.view(0)["word"] == "água"


@pytest.mark.parametrize(
    ("language", "secret", "guess"),
    [("de", "Großmutter", "grossmutter"), ("de", "Großwölkis", "GROSSWOELKIS"), ("it", "blorpicità", "blorpicita'")],
)
@pytest.mark.parametrize("rules", [{"house": House(dictionary=False)}, {"appeals": True}])
def test_a_keyboard_spelling_is_a_right_guess_with_or_without_the_dictionary(language, secret, guess, rules):
    table = getoutofix(language=language, **rules)
    table.choose(secret, insist=True)
    table.reach_buying()
    assert table.refused(1, "guess", word="blorpblorpb").code == "not_ten_letters"
    table.move(1, "guess", word=guess)
    assert table.view()["results"][0]["guessed_by"] == 1


@pytest.mark.parametrize("game", games.SEATS)
def test_bots_play_in_a_users_language_of_a_dozen_words(game, tmp_path):
    referee = own_language(tmp_path)
    for played in simulate(game, "week-12", games.LEVELS, range(3), referee=referee, seed=1):
        assert played.game.winners
        assert games.load(played.game.save()) == played.game
    assert played.game.view(now=0).get("vowels", "AEIOUW") == "AEIOUW"


def test_bots_follow_a_language_that_is_compiled_again(tmp_path):
    referee = own_language(tmp_path)
    for words in (SPELLING_LIST, "jazzy quick"):
        write_pack(tmp_path / "week-12" / "words.pack", [Word(word, 0.0) for word in words.split()])
        time.sleep(0.2)  # a referee looks at a user's files ten times a second
        assert set(BotWords(referee, "week-12", House()).shelf(5).ranks) == {w for w in words.split() if len(w) == 5}


@pytest.mark.parametrize(
    ("game", "options", "lacking"), [("getoutofix", {}, "10 letters"), ("password", {"least_length": 5}, "5 to 10")]
)
def test_a_language_with_too_few_words_says_so(game, options, lacking, tmp_path):
    with pytest.raises(BadCallError, match=f"Week 12 has too few words for this game: it has none of {lacking}"):
        games.start(game, "week-12", 2, referee=own_language(tmp_path, "cat dog"), rng=Random(1), options=options)


@pytest.mark.parametrize("language", ["es", "klingon"])
@pytest.mark.parametrize("game", games.SEATS)
def test_a_referee_with_only_the_four_methods_plays(game, language):
    (played,) = simulate(game, language, games.LEVELS, range(1), referee=FourMethods(), seed=1)
    assert played.game.winners
    assert bool(played.game.view(now=0).get("pairs")) == ((game, language) == ("password", "es"))
    with pytest.raises(UnknownLanguageError):
        games.start(game, "xx", 2, referee=FourMethods(), rng=Random(1))
