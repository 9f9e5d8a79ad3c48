"""Merges the sources' meanings into one entry a lemma, fit for a family to read.

An innocent word loses the senses that a source marks as vulgar, that hold an offensive word, or that touch its
language's `unsuitable` subjects, unless that subject is what the word is about. An offensive word also keeps
its first sense, whatever that is.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable

from .._files.languages import built_in_language
from .._model.language import Language
from .._model.letters import fold
from .._model.words import Word
from .._pack import PACK_FILE, Pack
from ._meaning import DEFINITION, FUNCTION_WORD, KINDS, SYNONYMS, TRANSLATION, Meaning
from ._recipe import Step, read_recipe
from ._store import StoredSense
from ._text import plain

_CLEAN, _DELICATE, _VULGAR = range(3)
_KEPT_OF_A_PART = {DEFINITION: 5, TRANSLATION: 3, SYNONYMS: 2}
_LEADING_SENSES = 3
_WORDS_IN_A_LIST = 6
_SHORTEST_TEXT = 3  # less is a symbol, or the "or" between two lost links
_VOWEL = re.compile("[aeiou]..")
_LETTERS = re.compile(r"[^\W\d_]+")


class Vocabulary:
    """What a language's pack and recipe say of words and of text."""

    def __init__(self, language: Language) -> None:
        self.code = language.code
        self.recipe = read_recipe(language.folder)
        self._pack = Pack(os.path.join(language.folder, PACK_FILE))
        self._offensive: dict[str, bool] = {}

    def find(self, spelling: str) -> Word | None:
        row = fold(spelling.lower())
        return next((word for word in self._pack.words(row) if word.spelling == spelling), None) if row else None

    def is_offensive(self, spelling: str) -> bool:
        if spelling not in self._offensive:
            word = self.find(spelling) or self.find(spelling.lower())
            self._offensive[spelling] = bool(word and word.offensive)
        return self._offensive[spelling]

    def has_offensive(self, text: str) -> bool:
        return any(map(self.is_offensive, _LETTERS.findall(text)))

    def is_delicate(self, text: str) -> bool:
        return bool(self.recipe.unsuitable.search(text.lower()))

    def mended(self, text: str) -> str:
        """Plain text, up to the sentence in which noise starts, with lost apostrophes put back."""
        if noise := self.recipe.noise.search(text):
            text = text[: text.rfind(". ", 0, noise.start() + 1) + 1]
        text = plain(text)
        return _LETTERS.sub(lambda word: self._elided(word[0]), text) if self.recipe.elisions else text

    def _elided(self, word: str) -> str:
        for start in filter(word.startswith, self.recipe.elisions):
            rest = word.removeprefix(start)
            if _VOWEL.match(rest) and self.find(rest) and not self.find(word):
                return f"{start}'{rest}"
        return word

    def may_be_word(self, spelling: str) -> bool:
        """Not a phrase, name or abbreviation."""
        if not (spelling.islower() or (self.recipe.capitals and spelling.istitle())):
            return False
        return len(spelling) > 1 and fold(spelling.lower()) is not None


class Entries:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._own = vocabulary
        self._graded: dict[str, list[tuple[int, StoredSense]]] = {}

    def add(self, step: Step, meanings: Iterable[Meaning]) -> None:
        other = Vocabulary(built_in_language(step.into)) if step.into else self._own
        skipped = {*step.skip.split(), *(self._graded if step.gaps_only else ())}
        for meaning in meanings:
            if meaning.lemma in skipped or not self._own.may_be_word(meaning.lemma):
                continue
            if step.main_only and not meaning.main:
                continue
            vocabulary = other if meaning.kind == TRANSLATION else self._own
            meaning = self._trimmed(meaning, vocabulary)
            text = vocabulary.mended(meaning.text)
            if len(text) >= (1 if meaning.kind == TRANSLATION else _SHORTEST_TEXT):
                sense = StoredSense(text, meaning.kind, vocabulary.code, step.name, meaning.part)
                self._graded.setdefault(meaning.lemma, []).append((_grade(meaning, vocabulary), sense))

    def _trimmed(self, meaning: Meaning, vocabulary: Vocabulary) -> Meaning:
        if not meaning.words:
            return meaning
        words = list(dict.fromkeys(meaning.words))
        vulgar = meaning.vulgar
        if meaning.kind == SYNONYMS:  # one offensive synonym gives the whole group away
            words = [word for word in words if word != meaning.lemma]
            vulgar = vulgar or any(map(vocabulary.has_offensive, words))
        else:  # "cock, rooster" is an innocent sense
            words = [word for word in words if not vocabulary.has_offensive(word)] or words
        return meaning._replace(words=tuple(words[:_WORDS_IN_A_LIST]), vulgar=vulgar)

    def finished(self) -> dict[str, list[StoredSense]]:
        entries = {lemma: _ranked(self._suitable(lemma, graded)) for lemma, graded in self._graded.items()}
        return {lemma: senses for lemma, senses in entries.items() if senses}

    def _suitable(self, lemma: str, graded: list[tuple[int, StoredSense]]) -> list[StoredSense]:
        clean = [sense for grade, sense in graded if grade == _CLEAN]
        if len(clean) == len(graded):
            return clean
        if self._own.is_offensive(lemma):
            return [graded[0][1], *clean]
        if clean and not self._own.is_delicate(lemma):
            return clean
        return [sense for grade, sense in graded if grade != _VULGAR]


def _grade(meaning: Meaning, vocabulary: Vocabulary) -> int:
    if meaning.vulgar or any(map(vocabulary.has_offensive, meaning.words)):
        return _VULGAR
    if meaning.main:  # without it, a word would lead with some obscure sense
        return _CLEAN
    return _DELICATE if vocabulary.is_delicate(meaning.text) or vocabulary.has_offensive(meaning.gloss) else _CLEAN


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
