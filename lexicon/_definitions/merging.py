"""Merges the sources' meanings into one entry a lemma, fit for a family to read.

An innocent word loses the senses that a source marks as vulgar, that hold an offensive word, or that touch its
language's `unsuitable` subjects, unless that subject is what the word is about. An offensive word also keeps
its first sense, whatever that is.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .meaning import DEFINITION, FUNCTION_WORD, KINDS, SYNONYMS, TRANSLATION, Meaning
from .screen import Screen
from .store import StoredSense

_CLEAN, _DELICATE, _VULGAR = range(3)
_KEPT_OF_A_PART = {DEFINITION: 5, TRANSLATION: 3, SYNONYMS: 2}
_LEADING_SENSES = 3
_WORDS_IN_A_LIST = 6
_SHORTEST_TEXT = 3  # less is a symbol, or the "or" between two lost links


class Graded(NamedTuple):
    grade: int
    sense: StoredSense


def trimmed(meaning: Meaning, screen: Screen) -> Meaning:
    """With its list of translations or synonyms cut to a few fit ones."""
    if not meaning.words:
        return meaning
    words = list(dict.fromkeys(meaning.words))
    vulgar = meaning.vulgar
    if meaning.kind == SYNONYMS:  # one offensive synonym gives the whole group away
        words = [word for word in words if word != meaning.lemma]
        vulgar = vulgar or any(map(screen.has_offensive, words))
    else:  # "cock, rooster" is an innocent sense
        words = [word for word in words if not screen.has_offensive(word)] or words
    return meaning._replace(words=tuple(words[:_WORDS_IN_A_LIST]), vulgar=vulgar)


def graded(meaning: Meaning, text: str, source: str, screen: Screen) -> Graded | None:
    """`text` is the meaning's, made plain, and `screen` is that of its language. None if too little is left."""
    if len(text) < (1 if meaning.kind == TRANSLATION else _SHORTEST_TEXT):
        return None
    marked = meaning.vulgar or meaning.adult
    sense = StoredSense(text, meaning.kind, screen.language.code, source, meaning.part, marked)
    return Graded(_grade(meaning, screen), sense)


def _grade(meaning: Meaning, screen: Screen) -> int:
    if meaning.vulgar or any(map(screen.has_offensive, meaning.words)):
        return _VULGAR
    if meaning.adult:
        return _DELICATE
    if meaning.main:  # without it, a word would lead with some obscure sense
        return _CLEAN
    return _DELICATE if screen.is_delicate(meaning.text) or screen.has_offensive(meaning.gloss) else _CLEAN


def merged(lemma: str, senses: Sequence[Graded], screen: Screen) -> list[StoredSense]:
    """What is stored of a lemma. It may be nothing."""
    return _ranked(_suitable(lemma, senses, screen))


def _suitable(lemma: str, senses: Sequence[Graded], screen: Screen) -> list[StoredSense]:
    clean = [sense for grade, sense in senses if grade == _CLEAN]
    if len(clean) == len(senses):
        return clean
    if screen.is_offensive(lemma):
        return [senses[0].sense, *clean]
    if clean and not screen.is_delicate(lemma):
        return clean
    return [sense for grade, sense in senses if grade != _VULGAR]


def _ranked(senses: list[StoredSense]) -> list[StoredSense]:
    """By kind, without repeats. After the leading senses comes the first of each other part of speech."""
    if len(senses) == 1:
        return senses
    of_kind: Counter[str] = Counter()
    of_part: Counter[tuple[str, str]] = Counter()
    placed, texts = [], set()
    for sense in sorted(senses, key=lambda sense: sense.part != FUNCTION_WORD):
        if sense.text.lower() not in texts and of_part[sense.kind, sense.part] < _KEPT_OF_A_PART[sense.kind]:
            late = of_kind[sense.kind] >= _LEADING_SENSES and of_part[sense.kind, sense.part] > 0
            placed.append(((KINDS.index(sense.kind), late), sense))
            texts.add(sense.text.lower())
            of_kind[sense.kind] += 1
            of_part[sense.kind, sense.part] += 1
    return [sense for _, sense in sorted(placed, key=lambda pair: pair[0])]
