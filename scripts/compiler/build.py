"""From one language's folder to the bytes of its compiled files."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from lexicon._model.words import Word
from lexicon._pack import PACK_FILE, write_pack

from . import cache, commonness, offensive, scribe
from .forms import Forms, Pairs, RecipeError, collect, is_playable
from .recipe import Recipe, read_labels

OFFENSIVE_FILE = "offensive.txt"
LATE_STEPS = ("commonness", "offensive words", "scribe lists", "pack")


def rated_words(recipe: Recipe, on_step: Callable[[str], None]) -> dict[str, Word]:
    forms = recipe["words"]
    if unplayable := [form for form in forms if not is_playable(form)]:
        raise RecipeError(f"The words of {recipe.path} must be 2 to 15 Latin letters, unlike: {unplayable[0]}.")
    forms = _with_lemmas(forms, recipe.union(recipe.settings.get("lemmas", ())))
    zipfs = commonness.rate(recipe, forms)
    on_step("commonness")
    marked = offensive.find(read_labels(recipe.folder / OFFENSIVE_FILE), forms)
    on_step("offensive words")
    return {form: Word(form, zipfs[form], form in marked) for form in forms}


def _with_lemmas(forms: Forms, known: Forms) -> Forms:
    """Plain word lists name no lemmas, and Hunspell lists irregular forms as stems of their own."""

    def pairs() -> Pairs:
        yield from forms.items()
        for form in filter(known.__contains__, forms):
            # A lemmatiser takes *frau* for *Frau*, but here they are two words.
            yield from ((form, lemma) for lemma in known[form].split() if lemma.islower() == form.islower())

    return collect(pairs())


def compile_language(recipe: Recipe, derived: Path, on_step: Callable[[str], None]) -> dict[str, bytes]:
    """The contents of each compiled file, by its name."""
    files: dict[str, bytes] = {}

    def derive() -> Forms:
        words = rated_words(recipe, on_step)
        level_of = {word: level for level, listed in scribe.levels(recipe, words).items() for word in listed}
        on_step("scribe lists")
        return {word: f"{zipf} {int(is_foul)} {level_of.get(word, '-')}" for word, zipf, is_foul, *_ in words.values()}

    # A change to the pack's format alone then costs only the last step.
    outputs = {PACK_FILE, *(f"scribe-{level}.txt" for level in scribe.GENERATED)}
    data = [recipe.path, *(path for path in sorted(recipe.folder.glob("*.txt")) if path.name not in outputs)]
    data += [recipe.folder / spec["file"] for spec in recipe.specs.values() if "file" in spec]
    key = cache.digest([*map(Path.read_bytes, data), *cache.code_of("*.py")])
    table = cache.cached(derived, f"{recipe.folder.name}-rated", key, derive)

    for level in scribe.GENERATED:
        listed = sorted(word for word, facts in table.items() if facts.endswith(level))
        files[f"scribe-{level}.txt"] = scribe.as_file(level, listed)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, PACK_FILE)
        rows = ((word, facts.split()) for word, facts in table.items())
        write_pack(path, (Word(word, float(zipf), is_foul == "1") for word, (zipf, is_foul, _) in rows))
        files[PACK_FILE] = path.read_bytes()
    on_step("pack")
    return files
