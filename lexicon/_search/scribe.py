"""Draw ten-card words for the scribe of Getoutofix from a language's three lists."""

import os
from collections.abc import Iterator
from functools import cache
from hashlib import sha256

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne

from .._judging.judge import Judge
from .._model.errors import BadCallError, PackError
from .._model.language import Language
from .._model.letters import cards_of
from .._model.words import LEVELS

_SHARED_START = 6  # cards: *basketball* and *basketwork* are near-repeats
_SHARED_END = 7  # with six, so would be any two German words in -ierung
_FEW_EDITS = 2


def draw(language: Language, judge: Judge, level: str, seed: int | None) -> Iterator[str]:
    """The level's words that the table can play, shuffled, less any that is much like an earlier one."""
    if level not in LEVELS:
        raise BadCallError(f"Unknown level. Choose from {', '.join(LEVELS)}.")
    if seed is not None and (not isinstance(seed, int) or isinstance(seed, bool)):
        raise BadCallError("The seed must be a whole number.")
    salt = os.urandom(16) if seed is None else f"{seed:x} ".encode()
    # Ordering by hash repeats on every Python version, which `random.shuffle` does not promise.
    listed = sorted(_listed(language.folder, level), key=lambda w: sha256(salt + w.encode()).digest())
    check = judge.check
    return _unlike(word for word in listed if (found := check(word)) and (found.word or "").lower() == word.lower())


def _unlike(words: Iterator[str]) -> Iterator[str]:
    rows: list[str] = []
    parts: set[str] = set()
    for word in words:
        row = cards_of(word)
        ends = (row[:_SHARED_START], row[-_SHARED_END:])
        if parts.isdisjoint(ends) and not extractOne(row, rows, scorer=Levenshtein.distance, score_cutoff=_FEW_EDITS):
            rows.append(row)
            parts.update(ends)
            yield word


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
