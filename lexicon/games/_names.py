"""How a player's name reads: what of it can be seen, and whether family mode allows it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from .._model.house import House
from .._model.verdict import Reason
from ._words import WordReferee

# Unicode classes these as letters or symbols, but they draw nothing: Hangul fillers, blank Braille, a null notehead.
_BLANK_SIGNS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def _visible(name: str) -> str:
    """Without what draws nothing. A mark that no letter has taken up is left out too."""
    signs = unicodedata.normalize("NFKC", name)
    return "".join(s for s in signs if s not in _BLANK_SIGNS and unicodedata.category(s) not in ("Cf", "Mn", "Me"))


def look_of(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return "".join(_visible(name).casefold().split())


def is_offensive_name(name: str, languages: Iterable[str], house: House, referee: WordReferee) -> bool:
    """Under family mode: whether a word of the name offends in a language of the table."""
    return not house.offensive and any(
        referee.check(word, language, rules="spelling", house=house).reason == Reason.OFFENSIVE
        for language in languages
        for word in set(_words_in(_visible(name)))
    )


def _words_in(name: str) -> Iterator[str]:
    """`Big_RudeWord 2` gives its runs of letters, their parts, and all of them joined, but no chance substring."""
    runs = re.findall(r"[^\W\d_]+", name)
    yield from (*runs, "".join(runs))
    for run in runs:
        yield from "".join(f" {letter}" if letter.isupper() else letter for letter in run).split()
