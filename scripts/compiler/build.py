"""From one language's folder to the bytes of its compiled files."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lexicon._pack import PACK_FILE, write_pack

from . import labels, non_words, scribe
from .forms import RecipeError, is_playable
from .rating import Rater
from .recipe import Recipe

LATE_STEPS = ("commonness", "levels", "scribe lists", "pack")


class Compiled(NamedTuple):
    files: dict[str, bytes]  # by name
    doubts: dict[str, list[str]]  # strings that a maintainer should read, by what is odd about them


def compile_language(recipe: Recipe, on_step: Callable[[str], None]) -> Compiled:
    forms = recipe["words"]
    if unplayable := [form for form in forms if not is_playable(form)]:
        raise RecipeError(f"The words of {recipe.path} must be 2 to 15 Latin letters, unlike: {unplayable[0]}.")
    rater = Rater(recipe, forms)
    on_step("commonness")
    words = {form: rater.word(form) for form in forms}
    on_step("levels")
    levels = scribe.levels(recipe, words, rater.lemma_zipf)
    files = {f"scribe-{level}.txt": scribe.as_file(level, listed) for level, listed in levels.items()}
    on_step("scribe lists")
    others = non_words.classed(recipe, forms)
    doubts = {
        "common strings are refused and unclassed": non_words.unclassed(recipe, forms, {s.spelling for s in others}),
        "family words are refused": [
            w for w in labels.read_labels(recipe.folder / labels.FAMILY_FILE) if w not in words
        ],
        "easy scribe words cannot be drawn": scribe.unfit_easy_words(recipe, words),
    }
    del rater
    recipe.forget()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, PACK_FILE)
        write_pack(path, words.values(), others)
        files[PACK_FILE] = path.read_bytes()
    on_step("pack")
    return Compiled(files, doubts)
