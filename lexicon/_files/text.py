"""Lines of text from a file in any usual encoding, in constant memory."""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from .._model.errors import BadCallError

Notify = Callable[[str], None]
Line = tuple[int, str]

TOTALS = {"total", "totale", "totaux", "sum", "summe", "gesamt", "somme", "suma", "soma"}
LONGEST_LINE = 100_000
LARGEST_WHOLE = 20_000_000  # characters of a file that must be read whole
_ASPELL_ENCODING = re.compile(rb"personal_ws-\S+ \S+ [0-9]+ (iso-?8859-[0-9]+|cp125[0-9])\s", re.IGNORECASE)
_NOT_TEXT = {
    b"PK\x03\x04": "an Excel, Word or zip file",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "compressed",
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OR_WINDOWS = "lexicon-windows-1252"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Deciding byte by byte needs no look ahead: the first Windows letter may be on the millionth line."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_OR_WINDOWS, _as_windows)


def called(name: str) -> str:
    return "Standard input" if name == "-" else name


def fault(name: str, line: int, problem: str) -> BadCallError:
    return BadCallError(f"{called(name)}, line {line}: {problem}")


@contextmanager
def open_bytes(path: str) -> Iterator[io.BufferedReader]:
    """`-` is standard input."""
    try:
        file = open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    except (OSError, ValueError) as error:
        raise BadCallError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    with file:
        yield file


def read_lines(file: io.BufferedReader, name: str, *, long_start: bool = False) -> Iterator[Line]:
    """Each line with its number, without its line end. With `long_start`, the first line may hold a whole file."""
    encoding = _encoding(file.peek(1024)[:1024], name)
    text = io.TextIOWrapper(file, encoding, _OR_WINDOWS if encoding == "utf-8" else "replace")
    number, longest = 0, LARGEST_WHOLE if long_start else LONGEST_LINE
    try:
        while line := text.readline(longest):
            number += 1
            if len(line) == longest:
                raise fault(name, number, f"it is over {longest:,} characters long. Put one entry on each line.")
            longest = LONGEST_LINE
            # A mark starts any line at which two files were joined; old DOS tools end a file with Ctrl-Z.
            yield number, line.strip("\n\ufeff\x1a")
    finally:
        if not file.closed:
            text.detach()  # the file is the caller's to close


def _encoding(start: bytes, name: str) -> str:
    for magic, kind in _NOT_TEXT.items():
        if start.startswith(magic):
            raise fault(name, 1, f"the file is {kind}. Save it as CSV or plain text.")
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    if bytes(8) in start:
        raise fault(name, 1, "the file is not text. Save it as CSV or plain text.")
    wide = {"utf-32-le": start[2::4] + start[3::4], "utf-32-be": start[::4] + start[1::4]}
    for encoding, high_bytes in (wide | {"utf-16-le": start[1::2], "utf-16-be": start[::2]}).items():
        if high_bytes.count(0) > len(high_bytes) * 0.7:
            return encoding
    if named := _ASPELL_ENCODING.match(start):
        with suppress(LookupError):
            return codecs.lookup(named[1].decode()).name
    return "utf-8"
