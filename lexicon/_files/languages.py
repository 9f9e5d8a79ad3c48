"""Languages on disk: one folder each, with its rules in `language.toml`."""

import os
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from .._model.errors import PackError
from .._model.language import Language, code_meant, language_from

RULES_FILE = "language.toml"


def dictionaries_folder() -> str:
    """The built-in languages: inside the package when installed from a wheel, beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    inside = os.path.join(package, "dictionaries")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "dictionaries")


def own_languages_folder() -> str:
    """Where `lexicon compile` puts a user's languages. It may not exist yet."""
    from .folders import data_folder

    return os.path.join(data_folder(), "languages")


def language_folders(parent: str) -> dict[str, str]:
    """The languages in a folder, by code. A hidden one is still being written."""
    try:
        codes = sorted(code for code in os.listdir(parent) if not code.startswith("."))
    except OSError:
        return {}
    folders = {code: os.path.join(parent, code) for code in codes}
    return {code: folder for code, folder in folders.items() if os.path.isfile(os.path.join(folder, RULES_FILE))}


def read_language(folder: str) -> Language:
    path = os.path.join(folder, RULES_FILE)
    try:
        with open(path, encoding="utf-8-sig") as file:
            return language_from(os.path.basename(folder), folder, tomllib.loads(file.read()))
    except OSError as error:
        raise PackError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise PackError(f"{path} cannot be read: {error}.") from None


def readable_languages(folders: Iterable[str]) -> Iterator[Language]:
    """One language's fault is told only to those who ask for that language."""
    for folder in folders:
        with suppress(PackError):
            yield read_language(folder)


@cache
def built_in_folders() -> dict[str, str]:
    if not (folders := language_folders(dictionaries_folder())):
        raise PackError(
            f"The dictionaries are missing from {dictionaries_folder()}. Reinstall Lexicon to restore them."
        )
    return folders


@cache
def built_in_languages() -> tuple[Language, ...]:
    return tuple(readable_languages(built_in_folders().values()))


def built_in_language(name: str) -> Language:
    """For what has no referee to ask, such as a game that was handed a referee of its player's own making."""
    code = code_meant(name, built_in_folders(), built_in_languages)
    known = (language for language in built_in_languages() if language.code == code)
    return next(known, None) or read_language(built_in_folders()[code])
