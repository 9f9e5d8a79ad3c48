"""The lines of a file or URL, plain or gzipped, read in a fixed amount of memory."""

import codecs
import gzip
import io
import os
import re
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from .._model.errors import BadCallError, LexiconError

LONGEST_LINE = 4_000_000  # characters; parsed, a line may take forty times its size
_CHUNK = 1 << 18
_WAIT_SECONDS = 60
_GZIP = b"\x1f\x8b"
_URL = re.compile(r"(?i)([a-z][a-z0-9+.-]+://)(?:[^/]*@)?([^?#]*)")

Share = Callable[[float | None], None]  # is told how much has been read, where the size is known


def public_name(origin: str) -> str:
    """A URL without its password and query, which may be secret."""
    url = _URL.match(origin)
    return url[1] + url[2] if url else origin


def read_lines(origin: str, tell: Share) -> Generator[str | None, None, None]:
    """None stands for a line that is too long. Bytes that are not text come as lone surrogates."""
    try:
        with (_download if _URL.match(origin) else _file)(origin) as (chunks, size), ExitStack() as stack:
            data: io.BufferedReader = stack.enter_context(io.BufferedReader(_Counted(chunks, size, tell), _CHUNK))
            for _ in range(2):  # a server may compress a .gz again
                if data.peek(2).startswith(_GZIP):
                    data = stack.enter_context(io.BufferedReader(gzip.GzipFile(fileobj=data, mode="rb"), _CHUNK))
            is_wide = data.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as PowerShell saves
            text = stack.enter_context(io.TextIOWrapper(data, "utf-16" if is_wide else "utf-8-sig", "surrogateescape"))
            yield from _bounded(text)
    except (EOFError, gzip.BadGzipFile, zlib.error, UnicodeError):
        raise LexiconError(f"{public_name(origin)} is cut short or damaged. Download it again.") from None
    except OSError as error:
        raise BadCallError(f"{public_name(origin)} cannot be read: {error.strerror or error}.") from None


def _bounded(text: io.TextIOWrapper) -> Iterator[str | None]:
    while line := text.readline(LONGEST_LINE):
        if len(line) < LONGEST_LINE:
            yield line
            continue
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)
        yield None


@contextmanager
def _file(path: str) -> Iterator[tuple[Iterator[bytes], int]]:
    with open(os.path.expanduser(path), "rb") as file:
        yield iter(partial(file.read, _CHUNK), b""), os.fstat(file.fileno()).st_size


@contextmanager
def _download(url: str) -> Iterator[tuple[Iterator[bytes], int]]:
    import httpx

    name = public_name(url)
    if not url.lower().startswith(("http://", "https://")):
        raise BadCallError(f"{name} is neither a file's path nor an http or https address.")
    headers = {"Accept-Encoding": "gzip"}  # httpx would unpack a chunk whole, so the raw bytes are taken
    try:
        with httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=_WAIT_SECONDS) as response:
            if response.status_code != httpx.codes.OK:
                said = f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()
                raise LexiconError(f"{name} could not be downloaded: the server answered {said}.")
            yield response.iter_raw(_CHUNK), int(response.headers.get("Content-Length", 0))
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise LexiconError(f"{name} could not be downloaded: {str(error).rstrip('.') or 'no answer'}.") from None


class _Counted(io.RawIOBase):
    """Chunks as a file."""

    def __init__(self, chunks: Iterator[bytes], size: int, tell: Share) -> None:
        self._chunks, self._size, self._tell = chunks, size, tell
        self._held = memoryview(b"")
        self._done = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if not self._held:
            self._held = memoryview(next(self._chunks, b""))
            self._done += len(self._held)
            self._tell(self._done / self._size if self._size else None)
        count = min(len(buffer), len(self._held))
        buffer[:count], self._held = self._held[:count], self._held[count:]
        return count
