"""Players' names: each can be seen, and told from the others."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from lexicon.games._names import look_of

from .._problems import ProblemError

LONGEST_NAME = 30
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def tidy_name(name: str) -> str:
    if any(
        unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") or unicodedata.bidirectional(sign) in _DIRECTION_CONTROLS
        for sign in name
    ):
        raise ValueError("a name may hold no control characters")
    if all(unicodedata.category(sign) in ("Zs", "Cf") for sign in name):
        raise ValueError("a name may not be blank")
    return name.strip()


def require_visible(name: str) -> None:
    if not look_of(name):
        raise ProblemError(422, "invisible_name", "A name needs a letter or sign that can be seen.")


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The second Ana is `Ana 2`."""
    taken = list(taken)
    return name if look_of(name) not in map(look_of, taken) else numbered(name, taken, first=2)


def numbered(name: str, taken: Iterable[str], first: int = 1) -> str:
    looks = set(map(look_of, taken))
    choices = (f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}" for number in count(first))
    return next(choice for choice in choices if look_of(choice) not in looks)
