"""Which words are never offered unasked, by a language's `offensive.txt`.

    bastard      a lemma, with all its forms
    *shit*       every word that fits the pattern
    !shiitake*   an innocent word or pattern, which nothing marks

Case is ignored. A form that an innocent lemma shares is marked too, unless it is excepted: to hide one harmless
word costs less than to offer a child one foul one.
"""

import fnmatch
import re
from collections.abc import Iterable

from .forms import Forms


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)")


def _is_pattern(label: str) -> bool:
    return not label.isalpha()


def find(labels: Iterable[str], words: Forms) -> set[str]:
    lowered = [label.lower() for label in labels]
    marks = [label for label in lowered if not label.startswith("!")]
    innocent = _any_of(label[1:] for label in lowered if label.startswith("!")).match
    lemmas = {label for label in marks if not _is_pattern(label)}
    patterns = [label for label in marks if _is_pattern(label)]
    fits = _any_of(patterns).match
    # Matching millions of words against hundreds of patterns is slow, and nearly all lack any pattern's longest run.
    runs = (max(re.split(r"\[.*?\]|[*?]", pattern), key=len) for pattern in patterns)
    may_fit = re.compile("|".join(map(re.escape, runs)) or "(?!)").search

    def is_marked(word: str, of: str) -> bool:
        return word in lemmas or not lemmas.isdisjoint(of.split()) or bool(may_fit(word) and fits(word))

    return {word for word, of in words.items() if is_marked(word.lower(), of.lower()) and not innocent(word.lower())}
