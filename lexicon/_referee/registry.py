"""Which languages a referee has, and where."""

import os
import time
from collections.abc import Iterable
from functools import lru_cache

from .._files.languages import (
    RULES_FILE,
    built_in_folders,
    language_folders,
    own_languages_folder,
    read_language,
    readable_languages,
)
from .._model.errors import BadCallError
from .._model.language import Language, code_meant
from .._model.locks import ForkSafeLock
from .._pack import PACK_FILE
from .dictionary import Dictionary

_MOST_NAMES = 256  # `fr-anything` names French, so a server must not remember every name that it is sent
_TRUSTED_SECONDS = 0.1  # how long a user's language is used before its files are looked at again
_FOR_GOOD = float("inf")
_OPENING = ForkSafeLock()


class Registry:
    """The languages in the given folders, then the built-in ones, then those in the user's data folder.

    The first with a code hides any later one. A user's language may be compiled, changed or removed at any time.
    """

    def __init__(self, folders: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.folders = _checked(folders)
        self._opened: dict[str, tuple[Dictionary, float]] = {}

    def unopened(self) -> "Registry":
        copy = Registry()
        copy.folders = self.folders
        return copy

    def codes(self) -> list[str]:
        """The built-in languages first."""
        return sorted(self._all_folders(), key=lambda code: (code not in built_in_folders(), code))

    def language(self, name: str) -> Language:
        """A language's rules. Its pack stays closed."""
        dictionary = self._still_open(name)
        return dictionary.language if dictionary else read_language(self._folder_of(name))

    def dictionary(self, name: str) -> Dictionary:
        if dictionary := self._still_open(name):
            return dictionary
        folder = self._folder_of(name)
        with _OPENING:
            dictionary = _open(folder, _stamp(folder))
        is_fixed = folder in built_in_folders().values() and dictionary.language.is_called(name)
        if len(self._opened) < _MOST_NAMES or name in self._opened:
            self._opened[name] = dictionary, _FOR_GOOD if is_fixed else time.monotonic() + _TRUSTED_SECONDS
        return dictionary

    def is_fixed(self, name: str) -> bool:
        """Whether this name will always give the dictionary that it gave last."""
        return name in self._opened and self._opened[name][1] == _FOR_GOOD

    def _still_open(self, name: str) -> Dictionary | None:
        known = self._opened.get(name) if isinstance(name, str) else None
        return known[0] if known and time.monotonic() < known[1] else None

    def _folder_of(self, name: str) -> str:
        if not self.folders and isinstance(name, str) and name in built_in_folders():
            return built_in_folders()[name]  # a cold check does not look for the data folder
        folders = self._all_folders()
        return folders[code_meant(name, folders, lambda: readable_languages(folders.values()))]

    def _all_folders(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for folders in (
            *map(_languages_at, self.folders),
            built_in_folders(),
            language_folders(own_languages_folder()),
        ):
            found |= {code: folder for code, folder in folders.items() if code not in found}
        return found


def _languages_at(folder: str) -> dict[str, str]:
    is_language = os.path.isfile(os.path.join(folder, RULES_FILE))
    return {os.path.basename(folder): folder} if is_language else language_folders(folder)


def _checked(folders: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    listed = list(folders) if isinstance(folders, Iterable) and not isinstance(folders, str | bytes) else [0]
    paths = [os.path.abspath(os.path.expanduser(path)) for path in listed if isinstance(path, str | os.PathLike)]
    if len(paths) < len(listed):
        raise BadCallError("The folders must be a list of paths.")
    for path in paths:
        if not os.path.isdir(path):
            raise BadCallError(f"There is no folder {path}.")
    return tuple(paths)


def _stamp(folder: str) -> tuple[tuple[int, int, int], ...]:
    """What changes when a language's files do. Opening them names any that is missing."""
    try:
        files = [os.stat(os.path.join(folder, name)) for name in (RULES_FILE, PACK_FILE)]
    except OSError:
        return ()
    return tuple((file.st_ino, file.st_size, file.st_mtime_ns) for file in files)


@lru_cache(maxsize=32)
def _open(folder: str, stamp: object) -> Dictionary:
    """Packs are read-only and large, so the referees of a process share those that are the same on disk."""
    return Dictionary(read_language(folder))
