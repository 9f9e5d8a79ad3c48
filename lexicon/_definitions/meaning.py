"""What a reader yields: one sense of one headword, before it is cleaned, judged and ranked."""

from collections.abc import Callable
from typing import NamedTuple

Progress = Callable[[str, float | None], None]  # what is being done, and the share that is done, if known

PLAN_FILE = "definitions.toml"

DEFINITION = "definition"
TRANSLATION = "translation"
SYNONYMS = "synonyms"
KINDS = (DEFINITION, TRANSLATION, SYNONYMS)  # in the order shown

FUNCTION_WORD = "f"  # article, pronoun, preposition and the like
PART_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", FUNCTION_WORD: "other", "o": "other"}


class Meaning(NamedTuple):
    lemma: str
    kind: str
    words: tuple[str, ...] = ()  # translations or synonyms
    gloss: str = ""
    part: str = ""  # of speech: a key of PART_NAMES; empty if the source does not say
    main: bool = False  # the source's editors put it first
    vulgar: bool = False  # the source marks it as an obscenity or a slur
    adult: bool = False  # the source marks it as sexual or scornful

    @property
    def text(self) -> str:
        return ": ".join(filter(None, (", ".join(self.words), self.gloss)))
