"""A user's language that was compiled `--like` a built-in one takes its meanings, if the words are that language's."""

from collections.abc import Sequence
from functools import lru_cache

from .._model.words import Entry
from .opened import Opened, Opener, analyses_of, word_spelled

_SAMPLE = 300
_SHARED = 2 / 3  # a week's French spellings pass; Catalan under Spanish letter rules must not get false friends


def lender_of(opened: Opened, opener: Opener) -> Opened | None:
    if not opened.language.like:
        return None
    lender = opener(opened.language.like)
    return lender if _shares_words(opened, lender) else None


@lru_cache(maxsize=8)
def _shares_words(opened: Opened, lender: Opened) -> bool:
    spellings = sorted(opened.pack.common_spellings())
    sample = spellings[:: len(spellings) // _SAMPLE + 1]
    return sum(bool(_spelled_in(lender, spelling)) for spelling in sample) >= _SHARED * len(sample)


def _spelled_in(lender: Opened, spelling: str) -> list[str]:
    """A user's list may have lost the capitals of its nouns."""
    twins = dict.fromkeys((spelling, spelling.lower(), spelling.capitalize()))
    return [twin for twin in twins if word_spelled(lender.pack, twin)]


def lent_entries(entries: Sequence[Entry], lender: Opened) -> list[Entry]:
    """The same words, with the lender's lemmas."""
    return [
        Entry(spelling, lemma, part, entry.zipf, level, entry.offensive)
        for entry in {entry.word: entry for entry in entries}.values()
        for spelling in _spelled_in(lender, entry.word)
        for lemma, part, level in analyses_of(lender.pack, spelling)
    ]
