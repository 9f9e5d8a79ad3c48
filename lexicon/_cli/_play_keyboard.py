"""Read a line while a clock ticks on the screen. Letters show as dots when they may be a secret."""

import codecs
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .._model.letters import MAX_TYPED

_TICK = 0.1
_ERASE = "\x7f\b"
_ERASE_LINE = "\x15\x17"
_END_OF_INPUT = "\x04\x1a"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:[\[O][0-9;]*[@-~]?)?")  # arrows and the like

Redraw = Callable[[str, float | None], None]

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _without_echo() -> Iterator[None]:
        yield

    def _typed_within(seconds: float, decode: Callable[[bytes], str]) -> str:
        if not msvcrt.kbhit():
            time.sleep(seconds / 5)
            return ""
        key = msvcrt.getwch()
        if key == "\x03":
            raise KeyboardInterrupt
        if key == "\x00" or (key == "\xe0" and msvcrt.kbhit()):  # a function key, in two parts; alone, \xe0 is à
            msvcrt.getwch()
            return ""
        return key

else:
    import select
    import termios
    import tty

    @contextmanager
    def _without_echo() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)  # drops a half-typed secret

    def _typed_within(seconds: float, decode: Callable[[bytes], str]) -> str:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        data = os.read(sys.stdin.fileno(), 1024)
        if not data:
            raise EOFError
        return _ESCAPE_SEQUENCE.sub("", decode(data))


class Keyboard:
    """Key by key from a terminal; line by line, with no clock, from a pipe or file."""

    def __init__(self) -> None:
        self.is_terminal = sys.stdin.isatty()
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding or "utf-8")(errors="replace")
        self._ahead = ""

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Echo stays off for the whole game, so that a word typed early is not shown either."""
        if self.is_terminal:
            with _without_echo():
                yield
        else:
            yield

    def read(self, redraw: Redraw, *, secret: bool, until: float | None) -> str | None:
        """The line, or None once `time.monotonic()` reaches `until`. Raises `EOFError` when input ends."""
        if not self.is_terminal:
            redraw("", None)
            data = sys.stdin.buffer.readline()
            if not data:
                raise EOFError
            return self._decoder.decode(data).lstrip("\ufeff").strip()
        line = ""
        while True:
            left = None if until is None else until - time.monotonic()
            if left is not None and left <= 0:
                return None
            redraw(_masked(line) if secret else line, left)
            keys, self._ahead = self._ahead or _typed_within(_TICK, self._decoder.decode), ""
            for at, key in enumerate(keys):
                if key in "\r\n":
                    self._ahead = keys[at + 1 :]
                    return line.strip()
                if key in _END_OF_INPUT and not line:
                    raise EOFError
                line = _edited(line, key)


def _edited(line: str, key: str) -> str:
    if key in _ERASE:
        return line[:-1]
    if key in _ERASE_LINE:
        return ""
    return line + key if key.isprintable() and len(line) <= MAX_TYPED else line


def _masked(line: str) -> str:
    """A swap (`-E 1`), a request for a hint or an appeal stays readable."""
    return line if re.fullmatch(r"[?!]|-\w?( \w?)?|/p?a?s?s?", line) else "•" * len(line)
