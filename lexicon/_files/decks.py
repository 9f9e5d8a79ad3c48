"""Card counts from a file: `A7 B2 …` on any number of lines, or a spreadsheet with letters down or across."""

import re

from .._model.cards import Cards, add_count
from .._model.errors import BadCallError
from .text import TOTALS, Line, Notify, fault, open_bytes, read_lines

_MOST_LINES = 1_000
_TOKEN = re.compile(r"[0-9]+(?:[.,]0+(?![0-9]))?|[^\W\d]+|[^\s,;|=:×\"']")
_CELL_BREAK = re.compile(r"[,;\t|]")


def read_deck(path: str, notify: Notify) -> str:
    """The counts, as `A7 B2 …`."""
    counts: dict[str, int] = {}
    letters: list[str] = []  # a row of letters that awaits its row of counts
    number = 0
    for number, line in _content(path):
        tokens = _TOKEN.findall(line)
        try:
            if letters:
                _add(counts, _under(letters, tokens))
                letters = []
            elif entries := _entries(tokens) or _entries(_beside_notes(line)):
                _add(counts, entries)
            elif len(tokens) > 2 and all(map(_is_letter, tokens[1:])):
                letters = [token for token in tokens if _is_letter(token)]
            elif counts and len(tokens) == 2 and tokens[0].lower() in TOTALS and _is_count(tokens[1]):
                if _count(tokens[1]) != sum(counts.values()):
                    raise BadCallError(f"the counts above it add up to {sum(counts.values())}, not to this total.")
            elif counts or _looks_like_entries(tokens):
                raise BadCallError("it is not letters A to Z, each with its count, such as A7 or A,7.")
            else:
                notify(f"{path}, line {number}: taken as a title or header")
        except BadCallError as error:
            raise fault(path, number, str(error)) from None
    if letters:
        raise fault(path, number, "these letters have no counts under them.")
    if not any(counts.values()):
        raise BadCallError(f"{path} gives no card counts. Write them as 'A7 B2 C3', or a letter and its count a line.")
    return str(Cards(counts))


def _content(path: str) -> list[Line]:
    lines = []
    with open_bytes(path) as file:
        for number, line in read_lines(file, path):
            if _TOKEN.search(content := line.partition("#")[0]) and not line.startswith("```"):
                lines.append((number, content))
            if len(lines) > _MOST_LINES:
                raise fault(path, number, "the file is far too long for a deck.")
    return lines


def _is_letter(token: str) -> bool:
    return len(token) == 1 and token.isascii() and token.isalpha()


def _is_count(token: str) -> bool:
    return token[0] in "0123456789" and len(token) < 10


def _count(token: str) -> int:
    return int(re.split("[.,]", token)[0])  # a spreadsheet may write 7.0


def _entries(tokens: list[str]) -> list[tuple[str, str]]:
    """Letter and count, or count and letter, throughout the line."""
    for letters, counts in ((tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2])):
        if len(letters) == len(counts) and all(map(_is_letter, letters)) and all(map(_is_count, counts)):
            return list(zip(letters, counts, strict=True))
    return []


def _beside_notes(line: str) -> list[str]:
    """A spreadsheet row's letter and count, where its other cells are plainly notes."""
    cells = [cell.strip(' "') for cell in _CELL_BREAK.split(line)]
    kept = [cell for cell in cells if cell and not re.search(r"[^\W\d]{3}", cell)]
    return kept if len(kept) == 2 and all(map(_TOKEN.fullmatch, kept)) else []


def _looks_like_entries(tokens: list[str]) -> bool:
    """A first entry that is wrong must not pass for a title."""
    has_entry = any(_entries(tokens[at : at + 2]) for at in range(len(tokens) - 1))
    is_prose = sum(len(token) > 1 and token.isalpha() for token in tokens) > 1
    return (has_entry and not is_prose) or (len(tokens[0]) == 1 and tokens[0].isalpha() and not is_prose)


def _under(letters: list[str], tokens: list[str]) -> list[tuple[str, str]]:
    counts = tokens if _is_count(tokens[0]) else tokens[1:]
    if len(counts) != len(letters) or not all(map(_is_count, counts)):
        raise BadCallError(f"it does not give one count for each of the {len(letters)} letters above it.")
    return list(zip(letters, counts, strict=True))


def _add(counts: dict[str, int], entries: list[tuple[str, str]]) -> None:
    for letter, count in entries:
        add_count(counts, letter, _count(count))
