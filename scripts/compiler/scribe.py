"""The scribe's word lists. Easy is picked data, which is checked here; medium and hard are cut from base forms."""

from collections.abc import Mapping

from lexicon._model.cards import DEFAULT_DECKS
from lexicon._model.letters import LONGEST_GAME_WORD, fold
from lexicon._model.words import Word

from . import offensive
from .forms import RecipeError
from .recipe import Recipe, read_labels

EASY_FILE = "scribe-easy.txt"
SKIP_FILE = "scribe-skip.txt"
GENERATED = {"medium": "the commoner", "hard": "the rarer"}


def _is_fit(word: Word | None) -> bool:
    if word is None or word.offensive:
        return False
    row = fold(word.spelling.lower()) or ""
    return len(row) == LONGEST_GAME_WORD and DEFAULT_DECKS["getoutofix"].holds(row)


def levels(recipe: Recipe, words: Mapping[str, Word]) -> dict[str, list[str]]:
    """The medium and hard words, each in alphabetical order."""
    easy = read_labels(recipe.folder / EASY_FILE)
    if unfit := [word for word in easy if not _is_fit(words.get(word))]:
        raise RecipeError(
            f"{recipe.folder / EASY_FILE} may hold only inoffensive ten-card words of the pack that fit the deck, "
            f"unlike: {', '.join(unfit)}."
        )
    settings = recipe.settings.get("scribe", {})
    if not {"list", "min_zipf"} <= settings.keys():
        raise RecipeError(f"{recipe.path} needs a [scribe] table with the settings list and min_zipf.")
    candidates = {word: "" for word in recipe[settings["list"]] if _is_fit(words.get(word))}
    skipped = offensive.find(read_labels(recipe.folder / SKIP_FILE), candidates)
    taken = {fold(word.lower()) for word in easy}
    ranked = []
    for word in sorted(candidates.keys() - skipped, key=lambda word: (-words[word].zipf, word)):
        if words[word].zipf >= settings["min_zipf"] and (row := fold(word.lower())) not in taken:
            taken.add(row)
            ranked.append(word)
    middle = len(ranked) // 2
    return {"medium": sorted(ranked[:middle]), "hard": sorted(ranked[middle:])}


def as_file(level: str, words: list[str]) -> bytes:
    header = f"# Written by scripts/compile: {GENERATED[level]} half of the base forms. To drop one, edit {SKIP_FILE}."
    return "\n".join([header, *words, ""]).encode()
