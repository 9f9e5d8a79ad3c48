"""Draw ten-card words for the scribe of Getoutofix from a language's three lists."""

import hashlib
import os
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from ._arguments import check_number
from ._dictionary import Dictionary
from ._errors import BadCallError, PackError
from ._house import House
from ._letters import cards_of
from ._rules import GETOUTOFIX, LEVELS

_SHARED_START = 6  # cards: *basketball* and *basketwork*
_SHARED_END = 6  # *strawberry* and *gooseberry* share five, and pass
_FEW_EDITS = 2


def draw(dictionary: Dictionary, count: int, level: str, seed: int | None, house: House | None) -> list[str]:
    """The first `count` of `shuffled`. Asking for more than there are is an error, never a shorter list."""
    check_number(count, "The count")
    words = shuffled(dictionary, level, seed, house, count)
    if len(words) < count:
        raise BadCallError(f"Only {len(words)} {level} words can be drawn together with this deck and these lists.")
    return words


def shuffled(dictionary: Dictionary, level: str, seed: int | None, house: House | None, count: int) -> list[str]:
    """Up to `count` words that the table can play, no two alike. With one seed, a longer draw extends a shorter."""
    if level not in LEVELS:
        raise BadCallError(f"Unknown level. Choose from {', '.join(LEVELS)}.")
    if seed is not None and (not isinstance(seed, int) or isinstance(seed, bool)):
        raise BadCallError("The seed must be a whole number.")
    # Ordering by hash repeats on every Python version, which `random.shuffle` does not promise.
    salt = os.urandom(16) if seed is None else f"{seed:x} ".encode()
    listed = sorted(
        _listed(dictionary.language.folder, level),
        key=lambda w: hashlib.md5(salt + w.encode(), usedforsecurity=False).digest(),
    )
    judge = dictionary.judge(GETOUTOFIX, house)
    drawn: dict[str, str] = {}
    for word in listed:
        if len(drawn) == count:
            break
        row = cards_of(word)
        verdict = judge.check(word)
        if verdict.valid and (verdict.word or "").lower() == word.lower() and not _repeats(row, list(drawn)):
            drawn[row] = word
    return list(drawn.values())


def _repeats(row: str, drawn: list[str]) -> bool:
    start, end = row[:_SHARED_START], row[-_SHARED_END:]
    if any(other.startswith(start) or other.endswith(end) for other in drawn):
        return True
    return process.extractOne(row, drawn, scorer=Levenshtein.distance, score_cutoff=_FEW_EDITS) is not None


@cache
def _listed(folder: str, level: str) -> tuple[str, ...]:
    path = os.path.join(folder, f"scribe-{level}.txt")
    try:
        with open(path, encoding="utf-8") as file:
            return tuple(word for line in file if (word := line.partition("#")[0].strip()))
    except (OSError, ValueError):
        raise PackError(
            f"The scribe words in {path} are missing or damaged. Reinstall Lexicon to restore them."
        ) from None
