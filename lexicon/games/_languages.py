"""A language's vowels, pairs and keyboard spellings, from the referee where it can tell."""

from .._files.languages import built_in_language
from .._model.errors import UnknownLanguageError
from .._model.language import Language
from ._words import WordReferee


def language_of(referee: WordReferee, name: str) -> Language:
    """A program's own referee may have only the protocol's four methods. It gets the built-in rules."""
    ask = getattr(referee, "_language", None)
    if ask is not None:
        language: Language = ask(name)
        return language
    try:
        return built_in_language(name)
    except UnknownLanguageError:
        referee.check("", name)  # raises unless this referee has a language of its own by that name
        return Language(code=name, folder="", name=name, native_name=name, vowels="AEIOU")
