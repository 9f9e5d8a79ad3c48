"""wordfreq's counts on the Zipf scale. Its keys are case-folded, so ß is ss there."""

from functools import cache

from lexicon._build.counts import Zipfs, from_wordfreq

from .forms import RecipeError


@cache
def zipfs(language: str) -> Zipfs:
    if not (found := from_wordfreq(language)):
        raise RecipeError(f"wordfreq is not installed, or has no counts for the language {language}.")
    return found
