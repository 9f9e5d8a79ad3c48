"""The strings that people take for words, and the common ones that nobody has classed yet."""

import re
from collections.abc import Iterator, Set

from lexicon._files.languages import read_language
from lexicon._model.letters import fold
from lexicon._model.words import NonWord

from . import labels
from .forms import Forms, is_playable, lemmas_of
from .recipe import Recipe

OLD_SPELLING = "old_spelling"
_NOTES = ("name", "abbreviation", OLD_SPELLING)
COMMON = 3.0


def classed(recipe: Recipe, words: Forms) -> list[NonWord]:
    """One note for a string: the labels' if they have one, else that of the first of the recipe's lists."""
    spellings = {word.lower() for word in words}
    found: dict[str, NonWord] = {}
    for string in _candidates(recipe):
        key = string.spelling.lower()
        if is_playable(key) and key not in spellings and (string.note != OLD_SPELLING or string.modern in words):
            found.setdefault(key, string)
    return [string for string in found.values() if string.note in _NOTES]


def _candidates(recipe: Recipe) -> Iterator[NonWord]:
    for note, strings in labels.read_sections(recipe.folder / labels.NOT_WORDS_FILE).items():
        yield from (NonWord(string.partition("=")[0], note, string.partition("=")[2]) for string in strings)
    for note, names in recipe.settings.get("non_words", {}).items():
        for string, links in sorted(recipe.union(names).items()):
            yield NonWord(string, note, lemmas_of(links)[0] if note == OLD_SPELLING else "")


def unclassed(recipe: Recipe, words: Forms, known: Set[str]) -> list[str]:
    """The common strings that are refused however they are read, and that no list explains. Commonest first."""
    common = [string for string, zipf in recipe.zipfs.items() if zipf >= COMMON and is_playable(string)]
    rows = {fold(word.casefold()) for word in words}
    sections = labels.read_sections(recipe.folder / labels.NOT_WORDS_FILE).values()
    listed = [*known, *labels.read_labels(recipe.folder / labels.REFUSED_FILE), *(s for part in sections for s in part)]
    explained = {string.partition("=")[0].casefold() for string in listed}
    keyboard = read_language(str(recipe.folder)).keyboard

    def is_a_word(string: str) -> bool:
        marked = re.sub("|".join(keyboard) or "(?!)", lambda found: keyboard[found[0]], string)
        return fold(string) in rows or fold(marked.casefold()) in rows

    return [string for string in common if string not in explained and not is_a_word(string)]
