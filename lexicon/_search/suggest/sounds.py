"""How spellings sound, by the `sounds` rules of a language. With none, a word sounds as its cards do."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from ..._model.errors import PackError
from ..._model.language import Language
from ..._model.letters import fold

_A_SOUND = 0.35
_A_CONSONANT = 0.2  # on top of that
_SAME_SOUND = -0.6
_MARKED = re.compile("[^\0-\x7f]")
_REPEATED = re.compile(r"(.)(?=\1)")


class Sound(NamedTuple):
    whole: str
    skeleton: str  # its consonants

    def cost(self, other: "Sound") -> float:
        if self.whole == other.whole:
            return _SAME_SOUND
        sounds, consonants = OSA.distance(self.whole, other.whole), OSA.distance(self.skeleton, other.skeleton)
        return _A_SOUND * sounds + _A_CONSONANT * consonants


def rule_fault(language: Language, setting: str, why: object) -> PackError:
    return PackError(f"A rule of {setting} in the language.toml of {language.folder} is wrong: {why}.")


class Sounds:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._named = "".join(spelling for spelling, _ in language.sounds)
        vowels = language.vowels + language.vowels.lower()
        self._first_vowel = re.compile(f"\n[{vowels}]")
        self._no_vowels = dict.fromkeys(map(ord, vowels))
        try:
            self._rules = [(re.compile(spelling, re.MULTILINE), sound) for spelling, sound in language.sounds]
            for spelling, sound in self._rules:
                spelling.sub(sound, "")
        except (re.error, IndexError) as error:
            raise rule_fault(language, "sounds", error) from None

    def of(self, spellings: Sequence[str]) -> list[Sound]:
        """Each rule runs once over all the words, a word a line."""
        text = "\n".join(["", *spellings, ""]).lower()
        text = _MARKED.sub(lambda mark: mark[0] if mark[0] in self._named else fold(mark[0]) or "?", text)
        for spelling, sound in self._rules:
            text = spelling.sub(sound, text)
        text = _REPEATED.sub("", text)
        wholes = text.split("\n")[1:-1]
        if len(wholes) != len(spellings):
            raise rule_fault(self._language, "sounds", "it runs from one word into the next")
        skeletons = self._first_vowel.sub("\n'", text).translate(self._no_vowels).split("\n")[1:-1]
        return list(map(Sound, wholes, skeletons))
