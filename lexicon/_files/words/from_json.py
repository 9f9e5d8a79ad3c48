"""Word lists in JSON or JSON Lines. They are read whole, so their size has a limit."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..._model.errors import BadCallError
from ..text import LARGEST_WHOLE, Line, Notify, called, fault
from .entries import Listed, count_reader, is_count_header, is_header

_START = re.compile(r'\s*(?:\[\s*["\[\]{]|\{\s*["}])')  # `[Animals]` is a heading
_SPACE = re.compile(r"\s*")
_DEEPEST = 4
_MOST_USES = 1e18
_count_in_text = count_reader(["0.5"])


def is_json(start: list[Line], name: str) -> bool:
    text = "".join(text[:1000] for _, text in start).lstrip()
    return bool(_START.match(text)) or (name.lower().endswith((".json", ".jsonl")) and text.startswith(("[", "{")))


def json_entries(lines: Iterable[Line], name: str, notify: Notify) -> Iterator[Listed]:
    values = _values(_text(lines, name), name)
    items = values if len(values) > 1 and not all(map(_is_words, values)) else _all_items(values, name)
    for number, item in enumerate(items, 1):
        word, count = _word_and_count(item)
        if word is None:
            if number == 1 and not isinstance(item, bool | None):
                raise BadCallError(f'{called(name)}, entry 1: it is neither a word nor like {{"word": "cat"}}.')
            notify(f"{called(name)}, entry {number}: passed over, as it names no word")
        elif word.strip():
            yield Listed(word.strip(), number, count, "entry")


def _text(lines: Iterable[Line], name: str) -> str:
    """With its blank lines, so that an error names the right one."""
    parts, size, last = [], 0, 1
    for number, text in lines:
        parts.append("\n" * (number - last) + text)
        size, last = size + len(parts[-1]), number
        if size > LARGEST_WHOLE:
            raise fault(
                name, number, f"JSON may have {LARGEST_WHOLE:,} characters. Save it with one word on each line."
            )
    return "".join(parts)


def _values(text: str, name: str) -> list[Any]:
    values, at, decoder = [], 0, json.JSONDecoder(parse_int=float)
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise fault(name, error.lineno, f"the JSON is broken at character {error.colno} ({error.msg}).") from None
        except RecursionError:
            raise fault(name, 1, "the JSON is nested too deeply for a word list.") from None
        values.append(value)
    return values


def _is_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _all_items(values: list[Any], name: str) -> list[Any]:
    return [item for value in values for item in _items(value, name, _DEEPEST)]


def _items(value: Any, name: str, depth: int) -> list[Any]:
    """A list's items, those of the list that an object wraps, or an object's words with their values."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or not depth:
        raise BadCallError(f"{called(name)} holds no list of words.")
    if _word_and_count(value)[0] is not None and all(map(_is_single, value.values())) and len(value) <= _DEEPEST:
        return [value]
    inner = {key: each for key, each in value.items() if not _is_single(each)}
    named = [key for key in inner if is_header(key)]
    is_by_word = len(inner) == len(value) > _DEEPEST  # `{"word": […], "cat": […], …}`
    if len(named) == 1 and not is_by_word:
        return _items(inner[named[0]], name, depth - 1)
    if len(inner) == 1:
        return _items(next(iter(inner.values())), name, depth - 1)
    if any(isinstance(each, list) for each in inner.values()):
        raise BadCallError(f'{called(name)} holds several lists. Name the one with the words "words", and no other.')
    return [[word, _count_among(each) if isinstance(each, dict) else each] for word, each in value.items()]


def _is_single(value: object) -> bool:
    return not isinstance(value, list | dict)


def _word_and_count(item: Any) -> tuple[str | None, float | None]:
    if isinstance(item, str):
        return item, None
    if isinstance(item, list) and item and isinstance(item[0], str):
        return item[0], _count(item[1]) if len(item) > 1 else None
    if isinstance(item, dict):
        texts = {key: value for key, value in item.items() if isinstance(value, str)}
        words = [value for key, value in texts.items() if is_header(key)]
        if len(words) == 1:
            return words[0], _count_among(item)
    return None, None


def _count_among(fields: dict[str, Any]) -> float | None:
    return next((_count(value) for key, value in fields.items() if is_count_header(key)), None)


def _count(value: object) -> float | None:
    if isinstance(value, str):
        return _count_in_text(value)
    return value if isinstance(value, float) and 0 <= value < _MOST_USES else None
