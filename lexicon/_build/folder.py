"""A user's language on disk: a folder named by its code, with its rules and its pack."""

import json
import os
import re
import tempfile
import tomllib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .._files.languages import RULES_FILE, built_in_folders, built_in_languages, own_languages_folder, read_language
from .._model.errors import BadCallError
from .._model.language import MAX_NAME, Language, language_from, plain_name
from .._pack import PACK_FILE

Settings = dict[str, Any]
_CODE = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_LONGEST_CODE = 32
_NAMING = ("name", "native_name", "aliases")


def folder_for(code: str, parent: str | None) -> str:
    """Where a language of this code goes. `pt_AO` is `pt-ao`, as everywhere."""
    plain = code.strip().lower().replace("_", "-")
    if not _CODE.fullmatch(plain) or len(plain) > _LONGEST_CODE:
        raise BadCallError(
            f"A language's code is up to {_LONGEST_CODE} letters from a to z, digits and hyphens, and starts with a "
            "letter: nl, en-kids or week-12."
        )
    folder = os.path.join(os.path.abspath(os.path.expanduser(parent or own_languages_folder())), plain)
    for language in built_in_languages() if parent is None else ():
        if plain in map(plain_name, (language.code, language.name, language.native_name, *language.aliases)):
            fixed = f"{plain} names the built-in {language.name}, which cannot be replaced or removed."
            raise BadCallError(f"{fixed} Your own needs a code such as {language.code}-own.")
    if os.path.realpath(folder) in map(os.path.realpath, built_in_folders().values()):
        raise BadCallError(f"{folder} is one of Lexicon's own languages. Choose another folder.")
    return folder


def settings_for(folder: str, name: str | None, like: Language | None) -> Settings:
    """The rules of the language that it is like, else the folder's own, which a user may have edited."""
    code = os.path.basename(folder)
    old = _read_settings(folder) if os.path.isfile(os.path.join(folder, RULES_FILE)) else {}
    settings = {"name": code, "native_name": code, "vowels": "AEIOU"} | old
    if like:
        rules = {key: value for key, value in _read_settings(like.folder).items() if key not in _NAMING}
        settings = {key: value for key, value in settings.items() if key in _NAMING} | {"like": like.code} | rules
    if name is not None:
        if not (name := name.strip()) or not name.isprintable() or len(name) > MAX_NAME:
            raise BadCallError(f"A language's name is 1 to {MAX_NAME} characters that can be printed.")
        settings |= {"name": name, "native_name": name}
    language_from(code, folder, settings)
    return settings


def _read_settings(folder: str) -> Settings:
    read_language(folder)  # it names any fault
    with open(os.path.join(folder, RULES_FILE), encoding="utf-8-sig") as file:
        return tomllib.loads(file.read())


def _as_toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_as_toml(key)} = {_as_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def write(folder: str, settings: Settings, write_pack_to: Callable[[str], None]) -> None:
    """Both files are made aside and then moved in, the rules last: a folder with none is not yet a language."""
    rules = os.path.join(folder, RULES_FILE)
    try:
        os.makedirs(os.path.dirname(folder), exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=os.path.dirname(folder)) as aside:
            write_pack_to(os.path.join(aside, PACK_FILE))
            with open(os.path.join(aside, RULES_FILE), "w", encoding="utf-8") as file:
                file.writelines(f"{key} = {_as_toml(value)}\n" for key, value in settings.items())
            is_unchanged = os.path.isfile(rules) and _read_settings(folder) == settings  # its comments then stay
            os.makedirs(folder, exist_ok=True)
            for name in (PACK_FILE,) if is_unchanged else (PACK_FILE, RULES_FILE):
                os.replace(os.path.join(aside, name), os.path.join(folder, name))
    except OSError as error:
        raise BadCallError(f"The language cannot be written to {folder}: {error.strerror}.") from None


def remove(folder: str) -> bool:
    """Delete the language's two files. Says whether the folder went too: any other file in it is the user's."""
    paths = [path for name in (RULES_FILE, PACK_FILE) if os.path.isfile(path := os.path.join(folder, name))]
    if not paths:
        raise BadCallError(f"There is no language {os.path.basename(folder)} in {os.path.dirname(folder)}.")
    try:
        for path in paths:
            os.remove(path)
    except OSError as error:
        raise BadCallError(f"{folder} cannot be removed: {error.strerror}.") from None
    with suppress(OSError):
        os.rmdir(folder)
    return not os.path.exists(folder)
