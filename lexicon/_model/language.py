"""The installed languages: one folder each under `dictionaries/`, with its rules in `language.toml`."""

import os
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from .cards import normal_pairs
from .errors import PackError, UnknownLanguageError

_RULES_FILE = "language.toml"


class Language(NamedTuple):
    code: str
    folder: str
    name: str
    native_name: str
    aliases: tuple[str, ...]
    vowels: str
    pairs: tuple[str, ...]
    capitalises_nouns: bool
    keyboard: Mapping[str, str]
    keyboard_endings: Mapping[str, str]
    sound_alikes: tuple[tuple[str, ...], ...]
    word_headers: tuple[str, ...]
    enchant: tuple[str, ...]
    install_hint: str


def dictionaries_folder() -> str:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    inside = os.path.join(package, "dictionaries")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "dictionaries")


@cache
def language_codes() -> tuple[str, ...]:
    folder = dictionaries_folder()
    if not os.path.isdir(folder):
        raise PackError(f"The dictionaries are missing from {folder}. Reinstall Lexicon to restore them.")
    return tuple(sorted(code for code in os.listdir(folder) if os.path.isfile(os.path.join(folder, code, _RULES_FILE))))


def find_language(name: str) -> Language:
    """The language called `fr`, `FR`, `fr-CA`, `fr_FR.UTF-8`, `French` or `français`."""
    if isinstance(name, str) and len(name) <= 64:
        plain = _plain(name)
        code = plain.replace("_", "-").partition("-")[0]
        if code in language_codes():
            return _load(code)
        for language in map(_load, language_codes()):
            if plain in map(_plain, (language.name, language.native_name, *language.aliases)):
                return language
    shown = f" {name[:30]!r}" if isinstance(name, str) else ""
    raise UnknownLanguageError(f"Unknown language{shown}. {language_choices()}")


def language_choices() -> str:
    return f"Choose from {', '.join(f'{code} ({_load(code).name})' for code in language_codes())}."


def _plain(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name.strip().lower()) if not unicodedata.combining(c))


@cache
def _load(code: str) -> Language:
    folder = os.path.join(dictionaries_folder(), code)
    path = os.path.join(folder, _RULES_FILE)
    try:
        with open(path, "rb") as file:
            data = tomllib.load(file)
        return Language(
            code=code,
            folder=folder,
            name=data["name"],
            native_name=data["native_name"],
            aliases=tuple(data.get("aliases", ())),
            vowels=data["vowels"],
            pairs=normal_pairs(data.get("pairs", ())),
            capitalises_nouns=data.get("capitalises_nouns", False),
            keyboard=data.get("keyboard", {}),
            keyboard_endings=data.get("keyboard_endings", {}),
            sound_alikes=tuple(tuple(group.split()) for group in data.get("sound_alikes", ())),
            word_headers=tuple(data.get("word_headers", ())),
            enchant=tuple(data.get("enchant", (code,))),
            install_hint=data.get("install_hint", f"hunspell-{code}"),
        )
    except KeyError as error:
        raise PackError(f"{path} lacks the setting {error}.") from None
    except (OSError, ValueError) as error:
        raise PackError(f"{path} cannot be read: {error}") from None
