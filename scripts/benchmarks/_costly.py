"""The costliest legal requests that we know of, one or more for each route that does work."""

import json
from collections.abc import Callable
from itertools import combinations, islice, product
from typing import Any, NamedTuple

PAIRS = [f"{a}={b}" for group in ("AEIOUY", "RSTNLM", "CDPBGV", "FHJKQZ") for a, b in combinations(group, 2)]
"""Every pair within four groups of six letters, the most that a house may link."""
FRESH = "qqqqqq"
"""It stands in every house. A client puts other letters there each time, so that no cache has seen the house."""
MOST = 10_000

_MANY_READINGS = ("carameloso", "carara", "rarara")
_MANY_RESPELLINGS = "saeraeraeraera"
_HAND = "AAEEIIOURSTNLCDMP???"


class Costly(NamedTuple):
    name: str
    route: str
    fields: dict[str, Any]
    grown: Callable[[int], dict[str, Any]] | None = None  # the fields that make it large; by default, house lists
    sizes: tuple[int, int] = (MOST // 10, MOST)  # between which its growth is measured

    def body(self, size: int) -> bytes:
        return json.dumps(self.fields | (self.grown or house_of)(size), ensure_ascii=False).encode()


def _ends(size: int) -> list[str]:
    return ["".join(end) for end in islice(product("abcdefghijklmnopqrtuvwxyz", repeat=3), size - 1)]


def house_of(size: int) -> dict[str, Any]:
    """Each denied word has 15 keyboard spellings, and every one of them starts some allowed word."""
    starts = ["".join(start) for start in product(("ä", "ae"), repeat=4)][:-1]
    allow = list(islice((start + end for end in _ends(size) for start in starts), size - 1))
    deny = ["ae" * 4 + end for end in _ends(size)]
    return {"house": {"pairs": PAIRS, "allow": [FRESH, *allow], "deny": deny}}


def _runs_of_s(size: int) -> dict[str, Any]:
    allow, deny = ([FRESH, *[run + end for end in _ends(size)]] for run in ("ß" * 12, "s" * 16))
    return {"house": {"allow": allow, "deny": deny}}


def _one_row(size: int) -> dict[str, Any]:
    """Words that differ only in their marks, and bans that each fit many of them."""
    allow, deny = (["".join(word) for word in islice(product(marks, repeat=9), size - 1)] for marks in ("áàâã", "aáà"))
    return {"house": {"allow": [FRESH, *(word + "é" for word in allow)], "deny": [word + "e" for word in deny]}}


def _with_pairs(size: int) -> dict[str, Any]:
    return {"words": [_MANY_READINGS[at % 3] for at in range(size)], "house": {"pairs": PAIRS}}


def _batch_and_house(size: int) -> dict[str, Any]:
    house = house_of(size)["house"] | {"pairs": None}
    return {"words": house["allow"], "house": house}


def _marks(size: int) -> dict[str, Any]:
    return {"word": "a" + "\u0301\u0316" * 25 * size}


_FIND = {"pattern": "*[AEIOU]*[^S]*?*[RSTN]*", "cards": _HAND + "BFGHJQUVXZ", "order": "random", "limit": 1000}
COSTLY = [
    Costly("`check`, a word of 1 MB", "check", {"language": "pt"}, _marks),
    Costly("`check`, many readings", "check", {"language": "it", "word": "carameloso"}),
    Costly("`check`, many respellings", "check", {"language": "de", "word": _MANY_RESPELLINGS}),
    Costly("`check`, runs of S", "check", {"language": "de", "word": "s" * 16 + "aaa"}, _runs_of_s),
    Costly("`check`, a house on one row", "check", {"language": "de", "word": "aaaaaaaaae"}, _one_row),
    Costly("`check/batch`, many readings", "check/batch", {"language": "pt"}, _with_pairs, (30, 300)),
    Costly("`check/batch`, a large house", "check/batch", {"language": "de"}, _batch_and_house),
    Costly("`is-word`", "is-word", {"language": "de", "word": _MANY_RESPELLINGS, "distinct": "ÄÖ"}),
    Costly("`lookup`", "lookup", {"language": "de", "word": _MANY_RESPELLINGS}),
    Costly("`define`", "define", {"language": "de", "word": "Schloss"}),
    Costly("`second-opinion`", "second-opinion", {"language": "de"}, _marks),
    Costly("`find`", "find", {"language": "pt", "distinct": "ÃÇÉÊÕ", **_FIND}),
    Costly("`has-prefix`", "has-prefix", {"language": "de", "prefix": "saessaess", "distinct": "Ö"}),
    Costly("`words-from`", "words-from", {"language": "pt", "cards": _HAND, "limit": 1000}),
    Costly("`match`", "match", {"language": "pt", "pattern": "?" * 11, "limit": 1000}),
    Costly("`scribe-words`", "scribe-words", {"language": "de", "level": "hard", "count": 1000}),
    Costly("`suggest`", "suggest", {"language": "de", "word": "schaussenstaerex", "limit": 1000}),
    Costly("A new table", "tables", {"language": "de", "game": "getoutofix", "name": "Ana"}),
]
