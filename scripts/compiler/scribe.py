"""The scribe's word lists. Easy is picked data; medium is the commonest base forms, and hard the next."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from lexicon._model.cards import DEFAULT_DECKS
from lexicon._model.letters import LONGEST_GAME_WORD, fold
from lexicon._model.words import Word
from lexicon._search.scribe import _unlike

from . import offensive
from .forms import RecipeError
from .labels import read_labels
from .recipe import Recipe

EASY_FILE = "scribe-easy.txt"
SKIP_FILE = "scribe-skip.txt"
GENERATED = {"medium": "the commonest", "hard": "less common"}
_MEDIUM_DRAW = 850  # a draw drops near-repeats, more or fewer by chance, and 800 must be left
_HARD_WORDS = 1520  # with no near-repeats among them, so that a draw of 1,500 need reach no rarer word
_PARTS = ("noun", "verb", "adjective", "adverb")
_PER_DICTIONARY = 0.25  # small dictionaries choose well-known words, where counts favour the news


def _is_fit(word: Word | None) -> bool:
    if word is None or word.offensive:
        return False
    row = fold(word.spelling.lower()) or ""
    return len(row) == LONGEST_GAME_WORD and DEFAULT_DECKS["getoutofix"].holds(row)


def _is_base_form(word: Word) -> bool:
    first = word.analyses[0]
    return first.lemma == word.spelling and first.part in _PARTS and not word.also_a_name


def unfit_easy_words(recipe: Recipe, words: Mapping[str, Word]) -> list[str]:
    """A draw passes over these."""
    return [word for word in read_labels(recipe.folder / EASY_FILE) if not _is_fit(words.get(word))]


def levels(recipe: Recipe, words: Mapping[str, Word], commonness: Callable[[str], float]) -> dict[str, list[str]]:
    """The medium and hard words, each in alphabetical order."""
    settings = recipe.settings.get("scribe", {})
    if not {"list", "min_zipf"} <= settings.keys():
        raise RecipeError(f"{recipe.path} needs a [scribe] table with the settings list and min_zipf.")
    skips = offensive.Marks(read_labels(recipe.folder / SKIP_FILE)).marks
    fit = (word for word in recipe[settings["list"]] if _is_fit(words.get(word)) and _is_base_form(words[word]))
    candidates = (word for word in fit if commonness(word) >= settings["min_zipf"] and not skips(word))
    lists = [recipe[name] for name in settings.get("known_by", ())]
    fame = {word: commonness(word) + _PER_DICTIONARY * sum(word in other for other in lists) for word in candidates}
    ranked = sorted(fame, key=lambda word: (-round(fame[word], 2), word))
    ranked = _one_for_a_row(ranked, read_labels(recipe.folder / EASY_FILE))
    beyond = next(islice(_unlike(iter(ranked)), _MEDIUM_DRAW, None), None)
    cut = len(ranked) // 2 if beyond is None else ranked.index(beyond)
    return {"medium": sorted(ranked[:cut]), "hard": sorted(islice(_unlike(iter(ranked[cut:])), _HARD_WORDS))}


def _one_for_a_row(words: list[str], taken: Iterable[str]) -> list[str]:
    by_row = {fold(word.lower()): "" for word in taken}
    return [word for word in words if by_row.setdefault(fold(word.lower()), word) == word]


def as_file(level: str, words: list[str]) -> bytes:
    header = f"# Written by scripts/compile: {GENERATED[level]} base forms. To drop one, edit {SKIP_FILE}."
    return "\n".join([header, *words, ""]).encode()
