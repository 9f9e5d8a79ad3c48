"""How common words are, on the Zipf scale: the base-10 logarithm of uses per billion words."""

import math
from collections.abc import Mapping

Zipfs = dict[str, float]
_COMMONEST = 7.5  # no word of any language is much commoner


def from_wordfreq(language: str) -> Zipfs:
    """wordfreq's values, or none where it is not installed or lacks the language. Its keys have ss for ß."""
    try:
        import wordfreq
    except ImportError:
        return {}
    if language not in wordfreq.available_languages():
        return {}
    # The list at index n holds the words that are n hundredths of a power of ten rarer than certainty.
    bands = wordfreq.get_frequency_list(language)
    return {word: (900 - n) / 100 for n, band in enumerate(bands) for word in band if word.isalpha()}


def from_counts(counts: Mapping[str, float]) -> Zipfs:
    """A short list is not a whole language, so its commonest word is put no higher than *the*.

    >>> from_counts({"the": 1_000_000, "cat": 1_000})
    {'the': 7.5, 'cat': 4.5}
    """
    if not counts:
        return {}
    most = max(counts.values())
    top = min(9 - math.log10(math.fsum(count / most for count in counts.values())), _COMMONEST)
    return {word: round(max(top + math.log10(count) - math.log10(most), 0), 2) for word, count in counts.items()}
