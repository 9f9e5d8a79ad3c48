"""A progress bar for a file that is being read."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import BinaryIO, TypeVar

from rich.console import Console
from rich.progress import Progress

_Item = TypeVar("_Item")
_ITEMS_A_STEP = 2_000


def with_progress(items: Iterator[_Item], file: BinaryIO) -> Iterator[_Item]:
    """Yield the items. What is printed meanwhile goes out a step at a time, with the bar taken down and redrawn."""
    bar = Progress(
        console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False, redirect_stderr=False
    )
    task = bar.add_task("Checking", total=os.fstat(file.fileno()).st_size)
    real, held = sys.stdout, _Held(sys.stdout.encoding)

    def release() -> None:
        if real.isatty():
            bar.stop()
        real.write(held.take())
        real.flush()

    try:
        with redirect_stdout(held):
            bar.start()
            for number, item in enumerate(items, 1):
                yield item
                if number % _ITEMS_A_STEP == 0:
                    release()
                    bar.update(task, completed=file.tell())
                    bar.start()
                    bar.refresh()
    finally:
        bar.stop()
        release()


class _Held(io.StringIO):
    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._encoding

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text
