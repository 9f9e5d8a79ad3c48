"""The dictionaries that Aspell, LibreOffice and Hunspell save."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ..text import Line, Notify, called, fault
from .entries import DELIMITERS, TOP, Listed, report_titles

_FLAGGED = re.compile(r"[^\s/]+/\S")
_HUNSPELL_FIELDS = re.compile(r"(?<!\\)/|\t| [a-z]{2}:")
_BREAKS = re.compile(r"=|\[[^\]]{0,9}\]")  # where and how LibreOffice may hyphenate


def speller_entries(sample: list[Line], rest: Iterable[Line], name: str, notify: Notify) -> Iterator[Listed] | None:
    texts = [text.strip().rstrip(DELIMITERS) for _, text in sample]

    def after(header: int, word_of: Callable[[str], str]) -> Iterator[Listed]:
        lines = chain(sample[header:], rest)
        return (Listed(word, number) for number, text in lines if (word := word_of(text).strip()))

    for at, text in enumerate(texts[:TOP]):
        if text.startswith(("personal_ws-", "OOoUserDict")) or _is_hunspell_size(texts[at:], name):
            report_titles(sample, sample[at][0], name, notify)
        if text.startswith("personal_ws-"):
            return after(at + 1, str)
        if text.startswith("OOoUserDict"):
            if "---" not in (header := texts[at : at + TOP]):
                raise fault(name, sample[at][0], "this LibreOffice dictionary has no line --- above its words.")
            if "type: negative" in header:
                notify(
                    f"{called(name)}: this LibreOffice dictionary lists words to avoid; their replacements are unread"
                )
            return after(at + header.index("---") + 1, lambda text: _BREAKS.sub("", text.partition("==")[0]))
        if _is_hunspell_size(texts[at:], name):
            if any(map(_FLAGGED.match, texts)):
                notify(f"{called(name)}: only the stems of this Hunspell dictionary are read, not their other forms")
            indents_notes = not all(text[0].isspace() for _, text in sample[at + 1 :])
            return after(at + 1, _stem_unless_note if indents_notes else _stem)
        if " " not in text:  # only a title may stand above
            break
    return after(0, _stem) if name.lower().endswith(".dic") and any(map(_FLAGGED.match, texts)) else None


def _is_hunspell_size(texts: list[str], name: str) -> bool:
    size, *words = texts
    return size.isdigit() and (name.lower().endswith(".dic") or any(map(_FLAGGED.match, words)))


def _stem(text: str) -> str:
    return _HUNSPELL_FIELDS.split(text.strip(), 1)[0].replace("\\/", "/")


def _stem_unless_note(text: str) -> str:
    """Licences and notes are indented, and are sentences."""
    stem = _stem(text)
    return "" if text[0] == "\t" or (text[0].isspace() and " " in stem.strip()) else stem
