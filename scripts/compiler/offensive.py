"""Which words a list of labels marks, as `offensive.txt` and `scribe-skip.txt` are written.

    bastard      a lemma, with all its forms and the words derived from it
    *shit*       every word or lemma that fits the pattern
    !shiitake*   an innocent word or pattern, which nothing marks

Case is ignored.
"""

import fnmatch
import re
from collections.abc import Iterable
from functools import cache

from .forms import STEM, split_links


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)")


def _finder(patterns: list[str]) -> re.Pattern[str]:
    """Hundreds of patterns are slow on millions of words, and nearly all words lack any pattern's longest run."""
    runs = (max(re.split(r"\[.*?\]|[*?]", pattern), key=len) for pattern in patterns)
    return re.compile("|".join(map(re.escape, runs)) or "(?!)")


class Marks:
    def __init__(self, labels: Iterable[str]) -> None:
        lowered = [label.lower() for label in labels]
        marks = [label for label in lowered if not label.startswith("!")]
        patterns = [label for label in marks if not label.isalpha()]
        self._words = {label for label in marks if label.isalpha()}
        self._is_innocent = _any_of(label[1:] for label in lowered if label.startswith("!")).match
        self._fits, self._may_fit = _any_of(patterns).match, _finder(patterns).search
        self._by_links = cache(self._marks_a_link)

    def marks(self, word: str, links: str = "") -> bool:
        """Whether the word itself is marked, or one of these lemmas or stems of it."""
        lower = word.lower()
        return (self._names(lower) or self._by_links(links.lower())) and not self._is_innocent(lower)

    def _names(self, word: str) -> bool:
        return word in self._words or bool(self._may_fit(word) and self._fits(word))

    def _marks_a_link(self, links: str) -> bool:
        """An innocent lemma clears its stem."""
        found = split_links(links)
        cleared = any(part != STEM and self._is_innocent(lemma) for lemma, part in found)
        return any(
            self._names(lemma) and not (cleared if part == STEM else self._is_innocent(lemma)) for lemma, part in found
        )
