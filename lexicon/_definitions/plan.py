"""A language's `definitions.toml`: which packages to read, with which readers, and what to keep out of their text."""

import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from .._model.errors import PackError
from .meaning import PLAN_FILE

_NOTHING = re.compile("(?!)")


class Book(NamedTuple):
    """One dictionary: a reader, run on files of the pinned packages."""

    name: str
    reader: str
    files: Mapping[str, list[str]]  # globs, by package
    into: str = ""  # the language of its translations
    optional: bool = False
    gaps_only: bool = False  # only for the words that the books before it lack
    main_only: bool = False  # only the sense that it puts first
    skip: str = ""  # words, between spaces, for which it misleads


class Plan(NamedTuple):
    path: str
    books: tuple[Book, ...] = ()
    elisions: tuple[str, ...] = ()  # words that end in an apostrophe, which a book may have lost
    noise: re.Pattern[str] = _NOTHING
    unsuitable: re.Pattern[str] = _NOTHING
    placeholders: re.Pattern[str] = _NOTHING  # what Wiktionary shows where nobody has written a definition


@cache
def read_plan(folder: str) -> Plan:
    """A user's language has an empty one."""
    path = os.path.join(folder, PLAN_FILE)
    try:
        with open(path, "rb") as file:
            data = tomllib.load(file)
        return Plan(
            path=path,
            books=tuple(Book(**book) for book in data["senses"]),
            elisions=tuple(data.get("elisions", ())),
            noise=_any_of(data.get("noise")),
            unsuitable=_any_of(data.get("unsuitable"), before=r"\b"),
            placeholders=_any_of(data.get("placeholders")),
        )
    except FileNotFoundError:
        return Plan(path)
    except KeyError as error:
        raise PackError(f"{path} lacks the setting {error}.") from None
    except (OSError, ValueError, TypeError, re.error) as error:
        raise PackError(f"{path} cannot be read: {error}") from None


def _any_of(patterns: list[str] | None, before: str = "") -> re.Pattern[str]:
    return re.compile(f"{before}(?:{'|'.join(patterns)})") if patterns else _NOTHING
