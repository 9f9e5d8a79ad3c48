"""What is known of a word."""

from dataclasses import dataclass
from typing import Any, NamedTuple

PARTS = ("noun", "verb", "adjective", "adverb", "other")
LEVELS = ("easy", "medium", "hard")


def level_by_commonness(zipf: float) -> str:
    """The level of a word of which nothing else is known."""
    return "easy" if zipf >= 4 else "medium" if zipf >= 2.5 else "hard"


class Analysis(NamedTuple):
    """One way to explain a spelling: *saw* is a verb from *see*, and a noun of its own."""

    lemma: str
    part: str | None
    level: str


class Word(NamedTuple):
    """A spelling with all that a pack keeps of it."""

    spelling: str
    zipf: float  # log10 of uses per billion words; a pack keeps one decimal
    offensive: bool = False
    analyses: tuple[Analysis, ...] = ()  # likeliest first
    rare: bool = False
    also_a_name: bool = False


class Form(NamedTuple):
    """A spelling with only what judging needs, which is quicker to read than a `Word`."""

    spelling: str
    zipf: float
    offensive: bool = False
    rare: bool = False
    also_a_name: bool = False
    everyday: bool = False


class NonWord(NamedTuple):
    """A string that people take for a word, and the note that says what it is."""

    spelling: str
    note: str
    modern: str = ""  # today's spelling of an old one


@dataclass(frozen=True)
class Entry:
    """A word as one lemma and part of speech: what `lookup` answers."""

    word: str
    lemma: str
    part: str | None
    zipf: float
    level: str
    offensive: bool

    def to_dict(self) -> dict[str, Any]:
        """The entry as JSON data, as the HTTP API gives it."""
        return dict(vars(self))
