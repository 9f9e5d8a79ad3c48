"""Lines of text from a file in any usual encoding, in constant memory."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .._model.errors import BadCallError

Notify = Callable[[str], None]
Line = tuple[int, str]

TOTALS = {"total", "totale", "totaux", "sum", "summe", "gesamt", "somme", "suma", "soma"}
_LONGEST_LINE = 100_000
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


def fault(name: str, line: int, problem: str) -> BadCallError:
    return BadCallError(f"{'Standard input' if name == '-' else name}, line {line}: {problem}")


@contextmanager
def open_bytes(path: str) -> Iterator[io.BufferedReader]:
    """`-` is standard input."""
    try:
        file = open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    except (OSError, ValueError) as error:
        raise BadCallError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    with file:
        yield file


def read_lines(file: io.BufferedReader, name: str) -> Iterator[Line]:
    """Each line with its number, without its line end."""
    encoding = _encoding(file.peek(1024)[:1024], name)
    text = io.TextIOWrapper(file, encoding, _OR_WINDOWS if encoding == "utf-8" else "replace")
    number = 0
    try:
        while line := text.readline(_LONGEST_LINE):
            number += 1
            if len(line) == _LONGEST_LINE:
                raise fault(name, number, f"it is over {_LONGEST_LINE:,} characters long. Put one entry on each line.")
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
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) * 0.7:
            return encoding
    return "utf-8"
