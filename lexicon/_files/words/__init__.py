"""Word lists as people and other tools save them: plain, in columns, with counts, as JSON or as a speller's own.

The first lines show the layout. What is passed over as a title or header is reported, never lost in silence.
"""

import io
from collections.abc import Iterator
from itertools import chain, islice

from ..._model.errors import BadCallError
from ..._model.house import house_word
from ..text import LONGEST_LINE, Line, Notify, called, fault, open_bytes, read_lines
from .columns import column_entries, has_content, names_words
from .entries import Listed
from .from_json import is_json, json_entries
from .plain import plain_entries, run_on_entries
from .spellers import speller_entries

__all__ = ["Listed", "read_entries", "read_house_list", "read_words"]

_SAMPLE = 200
_MOST_NOTICES = 10
_SHOWN = 30  # characters of an entry


def read_house_list(path: str, notify: Notify, *, denied: bool) -> list[str]:
    """The entries that can be played. Any other is passed over with a notice."""
    words, passed = [], 0
    with open_bytes(path) as file:
        for entry in read_entries(file, path, notify):
            try:
                words.append(house_word(entry.word, denied=denied))
            except BadCallError as error:
                if (passed := passed + 1) <= _MOST_NOTICES:
                    shown = entry.word if len(entry.word) <= _SHOWN else f"{entry.word[:_SHOWN]}…"
                    notify(f'{called(path)}, {entry.unit} {entry.number}: passed over, as "{shown}" {error}')
    if not (words or passed):
        notify(f"{called(path)} lists no words")
    if passed > _MOST_NOTICES:
        notify(f"{called(path)}: {passed:,} entries in all are passed over, as they cannot be played")
    return words


def read_words(file: io.BufferedReader, name: str, notify: Notify) -> Iterator[Line]:
    """Each word with the number of its line or entry."""
    return ((entry.number, entry.word) for entry in read_entries(file, name, notify))


def read_entries(file: io.BufferedReader, name: str, notify: Notify) -> Iterator[Listed]:
    """Each entry as it is written, playable or not. Blank lines and `#` comments are passed over."""
    lines = (line for line in read_lines(file, name, long_start=True) if not _is_remark(line[1]))
    start = list(islice(lines, 2))
    if is_json(start, name):
        yield from json_entries(chain(start, lines), name, notify)
        return
    lines = (line for line in chain(start, lines) if has_content(line[1]))
    if not (sample := list(islice(lines, _SAMPLE))):
        return
    entries = run_on_entries(sample, name, notify)
    if entries is None and len(sample[0][1]) >= LONGEST_LINE:
        raise fault(name, sample[0][0], f"it is over {LONGEST_LINE:,} characters long. Put one entry on each line.")
    yield from (
        entries
        or speller_entries(sample, lines, name, notify)
        or column_entries(sample, lines, name, notify)
        or plain_entries(sample, lines, name, notify)
    )


def _is_remark(text: str) -> bool:
    """A blank line, a comment, or the fence around a list that was pasted from Markdown."""
    text = text.strip()
    return not text or (text.startswith(("#", "//", "```")) and not names_words(text))
