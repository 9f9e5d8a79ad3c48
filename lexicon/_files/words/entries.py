"""What all layouts of a word list share: an entry, and telling words, headers and counts apart."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..._model.letters import APOSTROPHES, MAX_TYPED, fold, tidy
from ..languages import built_in_languages
from ..text import Line, Notify, called

DELIMITERS = "\t;,|"
TOP = 10  # a header is among the first lines
_SPREADSHEETS = (".csv", ".tsv", ".tab")
_COUNT_HEADER = re.compile(r"\b(counts?|fr[eé][qc]\w*|oc+o?u?r+[eê]n\w*|anzahl|häufigkeit|conteggio|recuento|uses|n)\b")
_GROUPED = re.compile(r"[0-9]+|[1-9][0-9]{0,2}(?:[.,'’ \xa0\u202f][0-9]{3})+")
_DECIMAL = re.compile(r"[0-9][0-9.,'’ \xa0\u202f]*(?:[eE][-+]?[0-9]{1,3})?")
_LONGEST_NUMBER = 40


class Listed(NamedTuple):
    word: str
    number: int
    uses: float | None = None  # its count, where the list gives one
    unit: str = "line"  # what `number` counts


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] == '"' else text


def is_word(cell: str) -> bool:
    text = tidy(cell[: MAX_TYPED + 1])
    return len(text) <= MAX_TYPED and fold(text[:-1] if text.endswith(APOSTROPHES) else text) is not None


def is_header(cell: str) -> bool:
    heading = tidy(unquoted(cell)).rstrip(": ")
    return any(heading in language.word_headers for language in built_in_languages())


def is_count_header(cell: str) -> bool:
    return bool(_COUNT_HEADER.search(tidy(cell[:MAX_TYPED]).replace("_", " "))) and "°" not in cell


def is_spreadsheet(name: str) -> bool:
    return name.lower().endswith(_SPREADSHEETS)


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST_NUMBER and bool(_DECIMAL.fullmatch(cell))


def are_counts(cells: Sequence[str]) -> bool:
    """Whether a column holds numbers, and not ones that merely number its lines."""
    numbers = [cell for cell in cells if is_number(cell)]
    if 2 * len(numbers) <= len(cells):
        return False
    places = [int(cell) for cell in (number.removesuffix(".") for number in numbers) if cell.isdigit()]
    return len(places) < len(numbers) or places[0] > 1 or any(b != a + 1 for a, b in pairwise(places))


def count_reader(cells: Sequence[str]) -> Callable[[str], float | None]:
    """`9.120` is a whole number in a column whose numbers can all be so, and else a fraction."""
    is_whole = all(_GROUPED.fullmatch(cell) for cell in cells if is_number(cell))

    def read(cell: str) -> float | None:
        if not is_number(cell):
            return None
        if is_whole and _GROUPED.fullmatch(cell):
            return float(cell if cell.isdigit() else re.sub("[^0-9]", "", cell))
        *whole, last = re.split("[.,]", re.sub(r"['’\s]", "", cell))
        count = float(f"{''.join(whole)}.{last}" if whole else last)
        return count if math.isfinite(count) else None

    return read


def report_titles(sample: Sequence[Line], first_line: int, name: str, notify: Notify) -> None:
    for number, _ in sample:
        if number < first_line:
            notify(f"{called(name)}, line {number}: taken as a title or header, not as a word")
