"""Named arrays, in memory or in a mapped file that processes share.

    magic (8 bytes) | CRC-32 of the contents (u32) | their size (u32) | contents (JSON) | padding | arrays

The contents hold a CRC-32 for each 64 KB of the arrays. A chunk is checked when it is first read, so a first search
pays only for what it uses.
"""

import json
import mmap
import os
import struct
import sys
import weakref
import zlib
from collections.abc import Iterator, Mapping
from io import BufferedIOBase
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MAGIC = b"LEXIDX1" + sys.byteorder[0].encode()
_HEADER = struct.Struct("<8sII")
_CHUNK_BITS = 16
_CHUNK = 1 << _CHUNK_BITS
_ALIGNMENT = 64  # a line's size divides it, so no line lies in two chunks


class DamagedError(Exception):
    """The file is not as it was written."""


class Arrays:
    """Arrays in memory, with some facts about them."""

    is_mapped = False

    def __init__(self, facts: dict[str, Any], arrays: dict[str, NDArray[Any]]) -> None:
        self.facts = facts
        self._ready = arrays

    def whole(self, name: str) -> NDArray[Any]:
        return self._ready[name]

    def lines(self, name: str, places: NDArray[np.intp]) -> NDArray[Any]:
        return self._ready[name].take(places, axis=0)

    def span(self, name: str, start: int, stop: int) -> NDArray[Any]:
        return self._ready[name][start:stop]

    def has_changed(self) -> bool:
        return False

    def write(self, file: BufferedIOBase) -> None:
        listing, size = {}, 0
        for name, array in self._ready.items():
            listing[name] = array.dtype.str, array.shape, size
            size += _aligned(array.nbytes)
        contents = json.dumps({"facts": self.facts, "arrays": listing, "size": size, "sums": self._sums()}).encode()
        start = _HEADER.pack(_MAGIC, zlib.crc32(contents), len(contents)) + contents
        file.write(start.ljust(_aligned(len(start)), b"\0"))
        file.writelines(self._pieces())

    def _pieces(self) -> Iterator[memoryview]:
        for array in self._ready.values():
            yield array.reshape(-1).view(np.uint8).data
            yield memoryview(bytes(-array.nbytes % _ALIGNMENT))

    def _sums(self) -> list[int]:
        sums, room = [], 0
        for piece in self._pieces():
            while piece:
                if not room:
                    sums.append(0)
                    room = _CHUNK
                part, piece = piece[:room], piece[room:]
                sums[-1], room = zlib.crc32(part, sums[-1]), room - len(part)
        return sums


class MappedArrays(Arrays):
    """Raises `OSError` or `DamagedError` on opening, and `DamagedError` on any reading."""

    is_mapped = True

    def __init__(self, path: str) -> None:
        self._file = os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0))  # a pipe in its place must not block
        weakref.finalize(self, os.close, self._file)
        self._stamp = self._stamp_now()
        if self._stamp[0] < _HEADER.size:
            raise DamagedError
        data = memoryview(mmap.mmap(self._file, 0, access=mmap.ACCESS_READ))
        magic, checksum, size = _HEADER.unpack_from(data)
        packed = data[_HEADER.size : _HEADER.size + size]
        if magic != _MAGIC or not size or zlib.crc32(packed) != checksum:
            raise DamagedError
        contents = json.loads(bytes(packed))
        self._body = data[_aligned(_HEADER.size + size) :]
        if len(self._body) != contents["size"]:
            raise DamagedError
        super().__init__(contents["facts"], {})
        self._listing: Mapping[str, tuple[str, list[int], int]] = contents["arrays"]
        self._chunk_sums: list[int] = contents["sums"]
        self._unchecked = np.ones(len(self._chunk_sums), np.bool_)
        self._views: dict[str, tuple[NDArray[Any], int]] = {}

    def whole(self, name: str) -> NDArray[Any]:
        if (array := self._ready.get(name)) is None:
            array = self._ready[name] = self.span(name, 0, self._listing[name][1][0])
        return array

    def lines(self, name: str, places: NDArray[np.intp]) -> NDArray[Any]:
        array, offset = self._view(name)
        chunks = places * array.strides[0] + offset >> _CHUNK_BITS
        if np.count_nonzero(self._unchecked.take(chunks)):
            for chunk in np.bincount(chunks).nonzero()[0].tolist():
                self._check(chunk)
        return array.take(places, axis=0)

    def span(self, name: str, start: int, stop: int) -> NDArray[Any]:
        array, offset = self._view(name)
        first, end = offset + start * array.strides[0], offset + stop * array.strides[0]
        for chunk in range(first >> _CHUNK_BITS, end + _CHUNK - 1 >> _CHUNK_BITS):
            self._check(chunk)
        return array[start:stop]

    def has_changed(self) -> bool:
        """Whether something wrote to the file. To read a mapped file that was cut short would kill the process."""
        try:
            return self._stamp_now() != self._stamp
        except OSError:
            return True

    def _stamp_now(self) -> tuple[int, int]:
        status = os.fstat(self._file)
        return status.st_size, status.st_mtime_ns

    def _view(self, name: str) -> tuple[NDArray[Any], int]:
        if name not in self._views:
            kind, shape, offset = self._listing[name]
            self._views[name] = np.ndarray(shape, kind, self._body, offset), offset
        return self._views[name]

    def _check(self, chunk: int) -> None:
        if self._unchecked[chunk]:
            if zlib.crc32(self._body[chunk * _CHUNK : (chunk + 1) * _CHUNK]) != self._chunk_sums[chunk]:
                raise DamagedError
            self._unchecked[chunk] = False


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT
