"""Words from a plain list or from one column of a spreadsheet.

The first lines show the layout. A header names the word column. Without one, the only column that holds words is
taken, and two such columns are an error. Lines that are passed over as a title or header are reported, never lost
in silence.
"""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from .._model.errors import BadCallError
from .._model.house import house_word
from .._model.letters import APOSTROPHES, fold, tidy
from .languages import built_in_languages
from .text import TOTALS, Line, Notify, fault, open_bytes, read_lines

_SAMPLE = 200
_TOP = 10  # a header is among the first lines
_DELIMITERS = "\t;,|"
_SPREADSHEETS = (".csv", ".tsv", ".tab")

_Row = tuple[int, list[str]]


class _Layout(NamedTuple):
    first_line: int
    delimiter: str = ""
    column: int = 0
    width: int = 1


def read_house_list(path: str, notify: Notify, *, denied: bool) -> list[str]:
    words = []
    with open_bytes(path) as file:
        for number, word in read_words(file, path, notify):
            try:
                words.append(house_word(word, denied=denied))
            except BadCallError as error:
                raise fault(path, number, f"the entry {error}.") from None
    return words


def read_words(file: io.BufferedReader, name: str, notify: Notify) -> Iterator[Line]:
    """Each word with its line number. Blank lines and `#` comments are passed over."""
    lines = (line for line in read_lines(file, name) if _has_content(line[1]))
    sample = list(islice(lines, _SAMPLE))
    if not sample:
        return
    layout = _layout(sample, name, notify)
    for number, _ in sample:
        if number < layout.first_line:
            notify(f"{name}, line {number}: taken as a title or header, not as a word")
    body = chain((line for line in sample if line[0] >= layout.first_line), lines)
    if not layout.delimiter:
        yield from ((number, _cell(text.strip(_DELIMITERS))) for number, text in body)
        return
    for (number, cells), following in pairwise(chain(_rows(body, layout.delimiter, name), [(0, [])])):
        if not following[0] and cells[0].lower().rstrip(":") in TOTALS and any(map(_is_number, cells)):
            notify(f"{name}, line {number}: taken as a row of totals, not as a word")
        elif any(cells[layout.width :]):
            raise fault(name, number, f"it has more than the {layout.width} columns of the lines above it.")
        elif len(cells) > layout.column and cells[layout.column]:
            yield number, cells[layout.column]
        elif any(cells):
            notify(f"{name}, line {number}: passed over, as its word column is empty")


def _has_content(text: str) -> bool:
    content = text.strip().strip(f'{_DELIMITERS} "')
    return bool(content) and (not content.startswith("#") or _names_words(content))


def _names_words(text: str) -> bool:
    """`#,word` is a header, not a comment."""
    return len(text) > 2 and text[1] in _DELIMITERS and any(map(_is_header, text.split(text[1])))


def _cell(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] == '"' else text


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


def _is_word(cell: str) -> bool:
    text = tidy(cell)
    return fold(text[:-1] if text.endswith(APOSTROPHES) else text) is not None


def _is_header(cell: str) -> bool:
    heading = tidy(_cell(cell)).rstrip(": ")
    return any(heading in language.word_headers for language in built_in_languages())


def _layout(sample: list[Line], name: str, notify: Notify) -> _Layout:
    if sample[0][1].lower().startswith("sep=") and len(sample) > 1:  # Excel's own hint
        sample = sample[1:]
    splits = {delimiter: _split(sample, delimiter) for delimiter in _DELIMITERS}
    delimiter = max(splits, key=lambda mark: _filled(splits[mark]))
    rows = splits[delimiter]
    several = [row for row in rows if sum(map(bool, row[1])) > 1]
    if several and several[0] in rows[:_TOP]:
        number, cells = next((row for row in several[:_TOP] if any(map(_is_header, row[1]))), several[0])
        named = [column for column, cell in enumerate(cells) if _is_header(cell)]
        if len(named) > 1:
            raise fault(name, number, f"columns {named[0] + 1} and {named[1] + 1} are both headed as words. Keep one.")
        if named and not _is_data(cells, [row for row in several if row[0] > number]):
            return _Layout(number + 1, delimiter, named[0], max(len(cells) for _, cells in several))
        if 2 * len(several) >= len([row for row in rows if row[0] >= several[0][0]]):
            return _unnamed_column(rows, several, delimiter, name)
    return _Layout(_first_of_list(sample, name, notify))


def _split(sample: list[Line], delimiter: str) -> list[_Row]:
    lenient = (next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), []) for _, text in sample)
    return [(number, [cell.strip() for cell in cells]) for (number, _), cells in zip(sample, lenient, strict=True)]


def _filled(rows: list[_Row]) -> tuple[int, int]:
    return sum(sum(map(bool, cells)) > 1 for _, cells in rows), sum(_is_word(c) for _, cells in rows for c in cells)


def _is_data(cells: list[str], later: list[_Row]) -> bool:
    """`word,12` over `cat,7` is a row about the word *word*."""
    return any(map(_is_number, cells)) and bool(later)


def _is_number(cell: str) -> bool:
    return cell.replace(".", "").replace(",", "").isdigit()


def _unnamed_column(rows: list[_Row], several: list[_Row], delimiter: str, name: str) -> _Layout:
    width = max(len(cells) for _, cells in several)
    first, *later = several
    evidence = later or several
    wordy = [
        column
        for column in range(width)
        if 2 * sum(column < len(cells) and _is_word(cells[column]) for _, cells in evidence) > len(evidence)
    ]
    if len(wordy) != 1:
        found = "several columns" if wordy else "no column"
        raise fault(name, first[0], f"{found} may hold the words. Head theirs 'word', or put one word on each line.")
    has_header = sum(map(_is_word, first[1])) > 1 or not any(map(_is_word, first[1][wordy[0] : wordy[0] + 1]))
    if has_header:
        return _Layout(first[0] + 1, delimiter, wordy[0], width)
    lone_words = (number for number, cells in rows if any(map(_is_word, cells[wordy[0] : wordy[0] + 1])))
    return _Layout(next(lone_words), delimiter, wordy[0], width)


def _first_of_list(sample: list[Line], name: str, notify: Notify) -> int:
    """Where the words start in a single column."""
    top = [(number, _cell(text.strip(_DELIMITERS))) for number, text in sample[:_TOP]]
    titles = next((at for at, (_, text) in enumerate(top) if " " not in text and not text.endswith(":")), len(top))
    if titles == len(top):
        return sample[0][0]
    number, first = top[titles]
    is_spreadsheet = name.lower().endswith(_SPREADSHEETS)
    if _is_header(first):
        if is_spreadsheet or titles:
            return number + 1
        notify(f"{name}, line {number}: taken as a word. If it is a header, start it with # or name the file .csv")
    if titles and (is_spreadsheet or number > top[titles - 1][0] + 1 or top[titles - 1][1].endswith(":")):
        return number
    return sample[0][0]
