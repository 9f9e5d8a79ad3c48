"""One column of a spreadsheet.

A header names the word column. Without one, the only column that holds words is taken, and two such are an error.
"""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ..text import TOTALS, Line, Notify, called, fault
from .entries import (
    DELIMITERS,
    TOP,
    Listed,
    are_counts,
    count_reader,
    is_count_header,
    is_header,
    is_number,
    is_word,
    report_titles,
)

_MOST_COLUMNS = 100  # that are looked at

_Row = tuple[int, list[str]]


class _Layout(NamedTuple):
    first_line: int
    delimiter: str
    column: int
    width: int
    header: list[str]


def column_entries(sample: list[Line], rest: Iterable[Line], name: str, notify: Notify) -> Iterator[Listed] | None:
    if (layout := _layout(sample, name)) is None:
        return None
    report_titles(sample, layout.first_line, name, notify)
    body = [line for line in sample if line[0] >= layout.first_line]
    return _entries(chain(body, rest), layout, _counts(_split(body, layout.delimiter), layout), name, notify)


def _entries(
    lines: Iterable[Line], layout: _Layout, counts: tuple[int, list[str]], name: str, notify: Notify
) -> Iterator[Listed]:
    count_column, count_of = counts[0], count_reader(counts[1])
    for (number, cells), following in pairwise(chain(_rows(lines, layout.delimiter, name), [(0, [])])):
        if not following[0] and cells[0].lower().rstrip(":") in TOTALS and any(map(is_number, cells)):
            notify(f"{called(name)}, line {number}: taken as a row of totals, not as a word")
        elif any(cells[layout.width :]):
            raise fault(name, number, f"it has more than the {layout.width} columns of the lines above it.")
        elif len(cells) > layout.column and cells[layout.column]:
            count = count_of(cells[count_column]) if count_column < len(cells) else None
            yield Listed(cells[layout.column], number, count)
        elif any(cells):
            notify(f"{called(name)}, line {number}: passed over, as its word column is empty")


def _counts(rows: list[_Row], layout: _Layout) -> tuple[int, list[str]]:
    """The column of counts, with its first cells: one so headed, or with no header the first that holds counts."""
    for at in range(min(layout.width, _MOST_COLUMNS)):
        cells = [cells[at] for _, cells in rows if at < len(cells) and cells[at]]
        is_named = any(map(is_count_header, layout.header[at : at + 1]))
        if at != layout.column and (is_named or not layout.header) and are_counts(cells):
            return at, cells
    return layout.width, []


def has_content(text: str) -> bool:
    content = text.strip().strip(f'{DELIMITERS} "')
    return bool(content) and (not content.startswith("#") or names_words(content))


def names_words(text: str) -> bool:
    """`#,word` is a header, not a comment."""
    return len(text) > 2 and text[1] in DELIMITERS and any(map(is_header, text.split(text[1])))


def _rows(lines: Iterable[Line], delimiter: str, name: str) -> Iterator[_Row]:
    started: list[int] = []

    def texts() -> Iterator[str]:
        for number, text in lines:
            started.append(number)
            yield text + "\n"

    try:
        for cells in csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True):
            yield started[0], [cell.strip() for cell in cells]
            started.clear()
    except csv.Error:
        raise fault(name, started[0], "a quotation mark is out of place or never closed.") from None


def _layout(sample: list[Line], name: str) -> _Layout | None:
    if sample[0][1].lower().startswith("sep=") and len(sample) > 1:  # Excel's own hint
        sample = sample[1:]
    splits = {delimiter: _split(sample, delimiter) for delimiter in DELIMITERS}
    delimiter = max(splits, key=lambda mark: _filled(splits[mark]))
    rows = splits[delimiter]
    several = [row for row in rows if sum(map(bool, row[1])) > 1]
    if several and several[0] in rows[:TOP]:
        number, cells = next((row for row in several[:TOP] if any(map(is_header, row[1]))), several[0])
        named = [column for column, cell in enumerate(cells) if is_header(cell)]
        if len(named) > 1:
            raise fault(name, number, f"columns {named[0] + 1} and {named[1] + 1} are both headed as words. Keep one.")
        if named and not _is_data(cells, [row for row in several if row[0] > number]):
            return _Layout(number + 1, delimiter, named[0], max(len(cells) for _, cells in several), cells)
        if 2 * len(several) >= len([row for row in rows if row[0] >= several[0][0]]):
            return _unnamed_column(rows, several, delimiter, name)
    return None


def _split(sample: list[Line], delimiter: str) -> list[_Row]:
    lenient = (next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), []) for _, text in sample)
    return [(number, [cell.strip() for cell in cells]) for (number, _), cells in zip(sample, lenient, strict=True)]


def _filled(rows: list[_Row]) -> tuple[int, int]:
    return sum(sum(map(bool, cells)) > 1 for _, cells in rows), sum(is_word(c) for _, cells in rows for c in cells)


def _is_data(cells: list[str], later: list[_Row]) -> bool:
    """`word,12` over `cat,7` is a row about the word *word*."""
    return any(map(is_number, cells)) and bool(later)


def _unnamed_column(rows: list[_Row], several: list[_Row], delimiter: str, name: str) -> _Layout:
    width = max(len(cells) for _, cells in several)
    first, *later = several
    evidence = later or several
    wordy = [
        column
        for column in range(min(width, _MOST_COLUMNS))
        if 2 * sum(column < len(cells) and is_word(cells[column]) for _, cells in evidence) > len(evidence)
    ]
    if len(wordy) != 1:
        found = "several columns" if wordy else "no column"
        raise fault(name, first[0], f"{found} may hold the words. Head theirs 'word', or put one word on each line.")
    has_header = sum(map(is_word, first[1])) > 1 or not any(map(is_word, first[1][wordy[0] : wordy[0] + 1]))
    if has_header:
        return _Layout(first[0] + 1, delimiter, wordy[0], width, first[1])
    lone_words = (number for number, cells in rows if any(map(is_word, cells[wordy[0] : wordy[0] + 1])))
    return _Layout(next(lone_words), delimiter, wordy[0], width, [])
