"""What `lexicon languages` and `GET /v1/languages` tell."""

from typing import Any

from .._definitions import is_installed
from .._model.cards import DECK_NOTE, DEFAULT_DECKS
from .._model.language import language_codes
from .local import open_dictionary


def catalogue() -> dict[str, Any]:
    return {
        "languages": [_describe(code) for code in language_codes()],
        "decks": {game: str(deck) for game, deck in DEFAULT_DECKS.items()},
        "decks_note": DECK_NOTE,
    }


def _describe(code: str) -> dict[str, Any]:
    dictionary = open_dictionary(code)
    language = dictionary.language
    return {
        "code": code,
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
