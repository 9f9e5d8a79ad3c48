"""A language's own short definitions: `glossary.txt`, a line a sense, as `lemma | part | Definition.`"""

import os
from collections.abc import Mapping
from functools import lru_cache

from .._model.errors import PackError
from .._model.language import Language
from .._model.words import PARTS
from . import Sense
from .meaning import DEFINITION

GLOSSARY_FILE = "glossary.txt"
SOURCE = "Lexicon glossary (model-written)"


def built_in_senses(language: Language, lemma: str) -> list[Sense]:
    """The usual one first."""
    lines = read_glossary(language.folder).get(lemma, ())
    return [Sense(lemma, text, DEFINITION, language.code, SOURCE, part) for part, text in lines]


@lru_cache(maxsize=32)
def read_glossary(folder: str) -> Mapping[str, list[tuple[str, str]]]:
    """Each lemma's parts and texts. A user's language has none."""
    path = os.path.join(folder, GLOSSARY_FILE)
    try:
        with open(path, encoding="utf-8-sig") as file:
            lines = file.read().split("\n")
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise PackError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise PackError(f"{path} cannot be read: it is not saved as UTF-8.") from None
    glossary: dict[str, list[tuple[str, str]]] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and line[0] != "#":
            fields = list(map(str.strip, line.split("|")))
            if len(fields) != 3 or not all(fields) or fields[1] not in PARTS:
                raise PackError(f"Line {number} of {path} is not like 'lemma | noun | Definition.'")
            glossary.setdefault(fields[0], []).append((fields[1], fields[2]))
    return glossary
