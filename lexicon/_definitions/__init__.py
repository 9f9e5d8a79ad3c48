"""What a word means. Definitions are others' text, so they are installed on demand: one SQLite file a language."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from .._model.errors import NotInstalledError
from .._model.language import Language

__all__ = ["Sense", "is_installed", "senses"]


@dataclass(frozen=True)
class Sense:
    """One meaning of `lemma`. `kind` is definition, translation or synonyms; `language` is that of `text`."""

    lemma: str
    text: str
    kind: str
    language: str
    source: str


def senses(spellings: Sequence[str], language: Language) -> list[Sense]:
    """The senses of these spellings, through their lemmas, best first."""
    if not is_installed(language):
        raise NotInstalledError(
            f"No {language.name} definitions are installed. Run: lexicon define --install -l {language.code}"
        )
    from ._store import look_up  # loads sqlite3, which a mere check does not need

    return look_up(stored_path(language), spellings, language)


def is_installed(language: Language) -> bool:
    return os.path.isfile(stored_path(language))


def stored_path(language: Language) -> str:
    from .._files.folders import data_folder

    return os.path.join(data_folder(), "definitions", f"{language.code}.sqlite")
