"""Words to a pack's bytes."""

import os
import sys
import zlib
from collections.abc import Iterable
from heapq import nsmallest
from itertools import chain
from typing import Any

import marisa_trie

from .._model.letters import LONGEST_WORD, SHARP_S, SHORTEST_WORD, fold
from .._model.words import Analysis, NonWord, Word, level_by_commonness
from .container import write_container
from .grammar import describe_grammar
from .records import record_sections
from .shapes import describe_shape

_COMMON = 30_000  # spellings; as a set they take 3 MB


def write_pack(path: str | os.PathLike[str], words: Iterable[Word], non_words: Iterable[NonWord] = ()) -> None:
    """Write a pack. The same words, in any order, give the same bytes."""
    by_row: dict[str, list[Word]] = {}
    for word in words:
        by_row.setdefault(_row_of(word.spelling), []).append(word)
    rows = _trie(by_row, marisa_trie.HUGE_CACHE)
    shapes, grammars = [""] * len(rows), [""] * len(rows)
    sharp_rows, letters = set(), set[str]()
    for row, found in by_row.items():
        found.sort(key=_commonest_first)
        row_id = rows[row]
        shapes[row_id] = sys.intern(";".join([describe_shape(word, row) for word in found]))
        grammars[row_id] = sys.intern(";".join([describe_grammar(w.spelling, row, _analyses(w)) for w in found]))
        for word in found:
            if not (lower := word.spelling.lower()).isascii():
                letters.update(lower)
                if SHARP_S in lower:
                    sharp_rows.add(row)
    common = nsmallest(_COMMON, chain.from_iterable(by_row.values()), key=_commonest_first)
    sections = {
        "rows": rows.tobytes(),
        "common": zlib.compress("\n".join(sorted(word.spelling for word in common)).encode(), 9),
        "sharp_rows": _trie(sharp_rows).tobytes(),
        **record_sections("shapes", shapes),
        **record_sections("grammar", grammars),
        **_non_word_sections(non_words),
    }
    facts = {"words": sum(map(len, by_row.values())), "letters": "".join(sorted(c for c in letters if not c.isascii()))}
    write_container(os.fspath(path), facts, sections)


def _row_of(spelling: str) -> str:
    row = fold(spelling.lower())
    if row is None or not SHORTEST_WORD <= len(row) <= LONGEST_WORD:
        raise ValueError(f"{spelling!r} is not {SHORTEST_WORD} to {LONGEST_WORD} Latin letters")
    return row


def _trie(keys: Iterable[str], cache_size: int = marisa_trie.NORMAL_CACHE) -> Any:
    return marisa_trie.Trie(sorted(keys), num_tries=1, cache_size=cache_size)


def _commonest_first(word: Word) -> tuple[float, bool, bool, str]:
    return -round(word.zipf, 1), word.offensive, not word.spelling.islower(), word.spelling


def _analyses(word: Word) -> tuple[Analysis, ...]:
    return word.analyses or (Analysis(word.spelling, None, level_by_commonness(word.zipf)),)


def _non_word_sections(non_words: Iterable[NonWord]) -> dict[str, bytes]:
    """A record is `note,spelling,modern`, with no spelling where that is the row."""
    by_row: dict[str, set[str]] = {}
    for spelling, note, modern in non_words:
        row, lower = _row_of(spelling), spelling.lower()
        by_row.setdefault(row, set()).add(f"{note},{'' if lower == row else lower},{modern}")
    rows = _trie(by_row, marisa_trie.LARGE_CACHE)
    records = [";".join(sorted(by_row[rows.restore_key(row_id)])) for row_id in range(len(rows))]
    return {"non_word_rows": rows.tobytes(), **record_sections("non_words", records)}
