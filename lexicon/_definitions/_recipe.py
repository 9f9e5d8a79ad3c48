"""A language's `definitions.toml`: which sources to read, with which readers, and its rules of inflection."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from .._model.errors import PackError

RECIPE_FILE = "definitions.toml"
_NOTHING = "(?!)"


class Step(NamedTuple):
    """One reader, run on files of the pinned sources."""

    name: str
    reader: str
    files: Mapping[str, list[str]]  # globs, by source
    into: str = ""  # the language of its translations
    optional: bool = False
    gaps_only: bool = False  # only for the words that the steps before it lack
    main_only: bool = False  # only the sense that the source puts first
    skip: str = ""  # words, between spaces, for which this source misleads


class Ending(NamedTuple):
    """A regular inflection: `form` is replaced by `base`, which must be a lemma, or lead to one like `lemma`."""

    form: re.Pattern[str]
    base: str
    lemma: re.Pattern[str] | None


class Recipe(NamedTuple):
    path: str
    senses: tuple[Step, ...]
    lemmas: tuple[Step, ...]
    capitals: bool  # whether ordinary words may start with one
    elisions: tuple[str, ...]  # words that end in an apostrophe, which a source may have lost
    noise: re.Pattern[str]
    unsuitable: re.Pattern[str]
    endings: tuple[Ending, ...]
    particles: tuple[str, ...]  # that join a verb in all its forms
    parts: Mapping[str, re.Pattern[str]]  # the part of speech that a `form lemma` pair shows
    agreement: re.Pattern[str]  # `form lemma` pairs that change gender, which a noun does not

    def bases(self, word: str) -> Iterator[tuple[str, re.Pattern[str] | None]]:
        """What `word` would be without a regular ending, each with the pattern that its lemma must match."""
        for ending in self.endings:
            base, found = ending.form.subn(ending.base, word, count=1)
            if found:
                for spelling in dict.fromkeys((base, _unstressed(base))):
                    yield spelling, ending.lemma
        if self.capitals and not word.islower():  # a verb or adjective used as a noun
            yield word.lower(), re.compile("")

    def part_shown_by(self, form: str, lemma: str) -> str | None:
        if form == lemma:
            return None
        return next((part for part, pair in self.parts.items() if pair.fullmatch(f"{form} {lemma}")), None)


def _unstressed(word: str) -> str:
    """An ending can bring a stress mark with it: dámelo, from da."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).replace("\u0301", ""))


@cache
def read_recipe(folder: str) -> Recipe:
    path = os.path.join(folder, RECIPE_FILE)
    try:
        with open(path, "rb") as file:
            data = tomllib.load(file)
        return Recipe(
            path=path,
            senses=tuple(Step(**step) for step in data["senses"]),
            lemmas=tuple(Step(**step) for step in data.get("lemmas", ())),
            capitals=data.get("capitals", False),
            elisions=tuple(data.get("elisions", ())),
            noise=re.compile("|".join(data.get("noise", ())) or _NOTHING),
            unsuitable=re.compile(rf"\b(?:{'|'.join(data.get('unsuitable', ())) or _NOTHING})"),
            endings=tuple(_ending(*ending) for ending in data.get("endings", ())),
            particles=tuple(data.get("particles", "").split()),
            parts={part: re.compile(pair) for part, pair in data.get("parts", {}).items()},
            agreement=re.compile(data.get("agreement", _NOTHING)),
        )
    except KeyError as error:
        raise PackError(f"{path} lacks the setting {error}.") from None
    except (OSError, ValueError, TypeError, re.error) as error:
        raise PackError(f"{path} cannot be read: {error}") from None


def _ending(form: str, base: str, lemma: str = "") -> Ending:
    return Ending(re.compile(f"(?:{form})$"), base, re.compile(f"(?:{lemma})$") if lemma else None)
