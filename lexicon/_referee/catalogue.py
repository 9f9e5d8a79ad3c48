"""What `lexicon languages` and `GET /v1/languages` tell."""

from typing import Any

from .._definitions import is_installed
from .._model.cards import DECK_NOTE, DEFAULT_DECKS
from .._model.errors import PackError
from .dictionary import Dictionary
from .registry import Registry


def catalogue(registry: Registry) -> dict[str, Any]:
    languages, damaged = [], []
    for code in registry.codes():
        try:
            languages.append(_describe(registry.dictionary(code)))
        except PackError:
            damaged.append(code)
    return {
        "languages": languages,
        "damaged": damaged,
        "decks": {game: str(deck) for game, deck in DEFAULT_DECKS.items()},
        "decks_note": DECK_NOTE,
    }


def _describe(dictionary: Dictionary) -> dict[str, Any]:
    language = dictionary.language
    return {
        "code": language.code,
        "name": language.name,
        "native_name": language.native_name,
        "words": dictionary.pack.word_count,
        "pack_version": dictionary.pack.version,
        "vowels": language.vowels,
        "marks": dictionary.pack.marks(),
        "pairs": list(language.pairs),
        "keyboard": {**language.keyboard, **language.keyboard_endings},
        "definitions": is_installed(language),
    }
