"""What a word means: the built-in glossary, then what the user has imported or installed.

A word is found through its pack's lemmas (`headwords`). Others' definitions are never shipped: `install` and
`importing` put them into one SQLite file each (`store`).
"""

import os
from dataclasses import dataclass

from .._model.language import Language

__all__ = ["Sense", "is_installed"]


@dataclass(frozen=True)
class Sense:
    """One meaning of `lemma`. `kind` is definition, translation or synonyms; `language` is that of `text`.

    `part` is noun, verb, adjective, adverb or other, or None where the source does not say.
    """

    lemma: str
    text: str
    kind: str
    language: str
    source: str
    part: str | None = None


def is_installed(language: Language) -> bool:
    """Whether it has more than its glossary."""
    return os.path.isfile(installed_path(language)) or os.path.isfile(imported_path(language))


def installed_path(language: Language) -> str:
    return _in_data_folder(f"{language.code}.sqlite")


def imported_path(language: Language) -> str:
    return _in_data_folder(f"{language.code}.imported.sqlite")


def _in_data_folder(name: str) -> str:
    from .._files.folders import data_folder

    return os.path.join(data_folder(), "definitions", name)
