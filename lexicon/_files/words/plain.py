"""Lists with no columns: a word a line, perhaps with a bullet or a count, or all the words on one line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ..text import Line, Notify, called
from .entries import (
    DELIMITERS,
    TOP,
    Listed,
    are_counts,
    count_reader,
    is_header,
    is_number,
    is_spreadsheet,
    is_word,
    report_titles,
    unquoted,
)

_BULLET = re.compile(r"(?:[-*•–]|[0-9]{1,9}[.)])\s+(?:\[[ xX]\]\s+)?")
_LONGEST_PHRASE = 5  # words; more than that with only spaces between are a list
_JUDGED = 200  # cells of a long line that show what it is


def run_on_entries(sample: list[Line], name: str, notify: Notify) -> Iterator[Listed] | None:
    """The words of a file whose only line, under any titles, lists them all."""
    *titles, (number, text) = sample
    if len(titles) >= TOP or not all(_is_title(title) for _, title in titles):
        return None
    cells = [cell for part in text.split(max(DELIMITERS, key=text.count)) if (cell := unquoted(part))]
    if len(cells) == 1 and len(spaced := text.split()) > _LONGEST_PHRASE:
        cells = spaced
    judged = cells[:_JUDGED]
    if len(cells) < 2 or 2 * sum(map(is_word, judged)) <= len(judged) or any(map(is_number, judged)):
        return None
    if any(map(is_header, judged)) and is_spreadsheet(name):
        return None
    report_titles(sample, number, name, notify)
    return (Listed(cell, number) for cell in cells)


def _is_title(text: str) -> bool:
    """In a spreadsheet a title is filled up with empty cells."""
    title = text.strip().rstrip(DELIMITERS)
    return title.endswith(":") or (" " in title and not any(mark in title for mark in DELIMITERS))


def plain_entries(sample: list[Line], rest: Iterable[Line], name: str, notify: Notify) -> Iterator[Listed]:
    top = [(number, _bare(text)) for number, text in sample]
    lines = chain(top, ((number, _bare(text)) for number, text in rest))
    if 2 * sum(bool(_BULLET.match(text)) for _, text in top) > len(top):
        top = [(number, _without_bullet(text)) for number, text in top]
        lines = chain(top, ((number, _without_bullet(_bare(text))) for number, text in rest))
    counted = [(number, _numbers_apart(text)) for number, text in top]
    numbered = [(number, numbers) for number, (word, numbers) in counted if numbers and is_word(word)]
    if 2 * len(numbered) > len(top) or (numbered and len(numbered) == len(top) - 1 and _heads(top[0][1])):
        titles = [number for number, text in top[:TOP] if number < numbered[0][0] and " " in text]
        first_line = max(titles, default=0) + 1
        report_titles(sample, first_line, name, notify)
        return _counted((line for line in lines if line[0] >= first_line), [numbers for _, numbers in numbered])
    first_line = _first_of_list(top[:TOP], name, notify)
    report_titles(sample, first_line, name, notify)
    return (Listed(text, number) for number, text in lines if number >= first_line)


def _bare(text: str) -> str:
    return unquoted(text.strip().strip(DELIMITERS))


def _without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _heads(text: str) -> bool:
    return " " in text and any(map(is_header, text.split()))


def _numbers_apart(text: str) -> tuple[str, list[str]]:
    """`12 ice cream 455` as its entry and the numbers around it."""
    parts = text.split()
    words = [at for at, part in enumerate(parts) if not is_number(part)]
    if not words:
        return text, []
    return " ".join(parts[words[0] : words[-1] + 1]), parts[: words[0]] + parts[words[-1] + 1 :]


def _counted(lines: Iterable[Line], sample: list[list[str]]) -> Iterator[Listed]:
    columns = [[numbers[at] for numbers in sample if at < len(numbers)] for at in range(max(map(len, sample)))]
    column = next((at for at, cells in enumerate(columns) if are_counts(cells)), len(columns))
    count_of = count_reader(columns[column] if column < len(columns) else [])
    for number, text in lines:
        word, numbers = _numbers_apart(text)
        yield Listed(word, number, count_of(numbers[column]) if column < len(numbers) else None)


def _first_of_list(top: list[Line], name: str, notify: Notify) -> int:
    """Where the words start in a single column."""
    titles = next((at for at, (_, text) in enumerate(top) if " " not in text and not text.endswith(":")), len(top))
    if titles == len(top):
        return top[0][0]
    number, first = top[titles]
    if is_header(first):
        if is_spreadsheet(name) or titles:
            return number + 1
        advice = "If it is a header, start it with # or name the file .csv"
        notify(f"{called(name)}, line {number}: taken as a word. {advice}")
    if titles and (is_spreadsheet(name) or number > top[titles - 1][0] + 1 or top[titles - 1][1].endswith(":")):
        return number
    return top[0][0]
