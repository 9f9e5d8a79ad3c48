"""A pack's index is built once and kept in a folder, under the pack's hash. A search works without the folder."""

import os
import time
from contextlib import suppress

from .._pack import Pack
from .index import WordIndex
from .store import Arrays, DamagedError, MappedArrays

_LAYOUT = 2  # raise it with any change to what `build` makes
_SUFFIX, _UNFINISHED = ".index", ".unfinished"
_DAY = 24 * 60 * 60
_UNUSED_DAYS = 60
_LONGEST_WRITING = 10 * 60  # seconds


class IndexCache:
    def __init__(self, pack: Pack, pack_path: str, folder: str | None) -> None:
        self._pack, self._pack_path, self._folder = pack, os.path.abspath(pack_path), folder

    def stored_or_built(self, ligatures: str) -> WordIndex:
        if stored := self.stored(ligatures):
            return stored
        built = self.built(ligatures)
        return self.stored(ligatures) or built  # the file's pages are shared with other processes

    def built(self, ligatures: str) -> WordIndex:
        """An index in memory, made afresh and stored if that can be done."""
        from .._pack.columns import columns_of_pack
        from .building import build

        arrays = build(columns_of_pack(self._pack), ligatures)
        arrays.facts |= {"name": self._name(ligatures), "pack": self._pack_path}
        if self._folder is not None:
            with suppress(OSError):
                os.makedirs(self._folder, exist_ok=True)
                self._clear_old(self._folder)
                _write(arrays, os.path.join(self._folder, self._name(ligatures)))
        return WordIndex(arrays)

    def _name(self, ligatures: str) -> str:
        return "-".join([self._pack.digest[:32], str(_LAYOUT), *[f"{ord(sign):x}" for sign in ligatures]]) + _SUFFIX

    def stored(self, ligatures: str) -> WordIndex | None:
        if self._folder is None:
            return None
        path = os.path.join(self._folder, self._name(ligatures))
        with suppress(OSError):
            if _age(path) > _DAY:
                os.utime(path)  # it is in use
        try:
            arrays = MappedArrays(path)
        except (OSError, DamagedError):
            return None
        return WordIndex(arrays) if arrays.facts.get("name") == self._name(ligatures) else None

    def _clear_old(self, folder: str) -> None:
        for name in os.listdir(folder):
            path = os.path.join(folder, name)
            with suppress(OSError):
                if self._is_old(path) if name.endswith(_SUFFIX) else _is_abandoned(path):
                    os.remove(path)

    def _is_old(self, path: str) -> bool:
        """Whether its pack is gone or replaced, or it is long unused. Another installation may share the folder."""
        if _age(path) > _UNUSED_DAYS * _DAY:
            return True
        try:
            facts = MappedArrays(path).facts
        except DamagedError:
            return True
        if facts["pack"] == self._pack_path:
            return not os.path.basename(path).startswith(self._name("").removesuffix(_SUFFIX))
        return not os.path.exists(facts["pack"])


def _age(path: str) -> float:
    return time.time() - os.stat(path).st_mtime


def _is_abandoned(path: str) -> bool:
    return path.endswith(_UNFINISHED) and _age(path) > _LONGEST_WRITING


def _write(arrays: Arrays, path: str) -> None:
    """Beside, then renamed: others may have the old file mapped. What a power cut tears, the checksums catch."""
    beside = f"{path}.{os.urandom(8).hex()}{_UNFINISHED}"
    try:
        with open(beside, "xb") as file:
            arrays.write(file)
        os.replace(beside, path)
    finally:
        with suppress(OSError):
            os.remove(beside)
