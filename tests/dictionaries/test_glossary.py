"""Each built-in glossary against its language's pack. A failure lists the lines to mend."""

import re
from functools import cache
from pathlib import Path

import pytest

from lexicon import Referee
from lexicon._definitions.glossary import SOURCE, read_glossary
from lexicon._definitions.opened import analyses_of
from lexicon._definitions.screen import Screen
from lexicon._definitions.text import LONGEST_TEXT

from ..support import LANGUAGES

pytestmark = pytest.mark.parametrize("code", LANGUAGES)

OTHER_WORDS = Path(__file__).with_name("glossary-other-words.txt")
WORD = re.compile(r"[^\W\d_]+(?:'(?:s\b|t\b)?)?")


@cache
def screen(code):
    return Screen(Referee()._dictionary(code))


def glossary(code):
    return read_glossary(screen(code).language.folder)


def senses(code):
    return [(lemma, part, text) for lemma, lines in glossary(code).items() for part, text in lines]


def words_of(text):
    return WORD.findall(text.replace("’", "'"))


def other_words(code):
    lines = OTHER_WORDS.read_text(encoding="utf-8").splitlines()
    return {word for line in lines if line.startswith(f"{code}:") for word in line.split()[1:]}


def is_in_pack(word, code):
    """Spelled exactly so, but for a capital. German adjectives and verbs take one as nouns."""
    return screen(code).form(word.removesuffix("'s").removesuffix("'")) is not None


def test_it_has_at_least_4000_lemmas(code):
    assert len(glossary(code)) >= 4_000


def test_a_text_is_one_plain_sentence_that_stands_once(code):
    def is_plain(text):
        return text.isprintable() and len(text) <= LONGEST_TEXT and not text[0].islower() and text[-1] in ".!?»“”"

    assert [sense for sense in senses(code) if not is_plain(sense[2])] == []
    assert [lemma for lemma, lines in glossary(code).items() if len(set(lines)) < len(lines)] == []


def test_every_headword_is_in_the_pack_with_its_part(code):
    def parts(lemma):
        return {analysis.part for analysis in analyses_of(screen(code).pack, lemma)}

    assert [(lemma, part) for lemma, part, _ in senses(code) if part not in parts(lemma)] == []


def test_no_headword_or_text_is_offensive(code):
    assert [(lemma, text) for lemma, _, text in senses(code) if screen(code).has_offensive(f"{lemma} {text}")] == []


def test_no_text_holds_a_misspelt_word(code):
    """A single letter is the name of one. What else a pack never holds is listed, a word at a time."""
    used = {word: lemma for lemma, _, text in senses(code) for word in words_of(text)}
    listed = other_words(code)
    unknown = {word for word in used if len(word) > 1 and not is_in_pack(word, code)}
    assert {word: used[word] for word in unknown if not {word, word.lower()} & listed} == {}


def test_no_text_holds_its_headword(code):
    held = [
        (lemma, text)
        for lemma, _, text in senses(code)
        if lemma.lower() in (word.lower().removesuffix("'s") for word in words_of(text))
    ]
    assert held == []


def test_every_easy_scribe_word_has_a_built_in_sense(code, referee):
    def is_defined(word):
        own = {each for entry in referee.lookup(word, code) if entry.word == word for each in (word, entry.lemma)}
        return own & glossary(code).keys() and referee.define(word, code)[0].source == SOURCE

    words = referee.scribe_words(code, level="easy", count=10_000, seed=1)
    lines = (Path(screen(code).language.folder) / "scribe-easy.txt").read_text(encoding="utf-8").splitlines()
    words += [word for line in lines for word in line.partition("#")[0].split()]
    assert len(words) > 250
    assert sorted(word for word in set(words) if not is_defined(word)) == []
