"""wordfreq's counts on the Zipf scale. Its keys are case-folded, so ß is ss there."""

from functools import cache

import wordfreq

from .forms import RecipeError

Zipfs = dict[str, float]


@cache
def zipfs(language: str) -> Zipfs:
    if language not in wordfreq.available_languages():
        raise RecipeError(f"wordfreq has no counts for the language {language}.")
    # The list at index n holds the words that are n hundredths of a power of ten rarer than certainty.
    bands = wordfreq.get_frequency_list(language)
    return {word: (900 - n) / 100 for n, band in enumerate(bands) for word in band if word.isalpha()}
