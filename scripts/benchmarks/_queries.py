"""Each kind of query, as `find` takes it and as a compiled regular expression or a comprehension would do it."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from lexicon._model.letters import ALPHABET, LIGATURES, LONGEST_WORD, cards_of
from lexicon._model.words import LEVELS
from lexicon._pack.columns import columns_of_pack, trait

from ._shared import REFEREE, everyday_words


class PlainWords:
    """A language's words as a programmer would hold them, with all that can be prepared already done."""

    def __init__(self, language: str) -> None:
        columns = columns_of_pack(REFEREE._dictionary(language).pack)
        self.rows = [row.decode().upper() for row in columns.rows.view(f"S{LONGEST_WORD}").ravel().tolist()]
        self.traits: list[int] = columns.traits.tolist()
        self.joined = "\n" + "\n".join(self.rows) + "\n"
        lines = columns.spellings.astype("<u4").view(f"<U{LONGEST_WORD}").ravel().tolist()
        self.spellings = ("\n" + "\n".join(lines) + "\n").lower()
        for ligature, letters in LIGATURES.items():
            self.spellings = self.spellings.replace(ligature, letters)


Contest = tuple[Callable[[int | None], int], Callable[[], int]]
"""Ours, given a limit, and the plain way. Each gives how many words it found."""


def half_played(row: str, rng: Random) -> tuple[str, str, re.Pattern[str]]:
    """A pattern in mid-game, with its absent cards: a word's last card and two more letters shown, three missed."""
    shown = "".join(rng.sample(row, 2))
    pattern = "".join(card if card in shown else "?" for card in row[:-1]) + row[-1]
    absent = shown + "".join(rng.sample([card for card in ALPHABET if card not in row], 3))
    return pattern, absent, re.compile("\n(" + pattern.replace("?", f"[^\n{absent}]") + ")(?=\n)")


def _find(language: str, **query: Any) -> Callable[[int | None], int]:
    return lambda limit: REFEREE.find(language, **query, offensive=True, limit=limit).total


def _by_expression(expression: str, query: dict[str, Any], language: str, words: PlainWords) -> Contest:
    findall = re.compile(f"\n({expression})(?=\n)").findall
    return _find(language, **query), lambda: len(findall(words.joined))


def _cards(language: str, words: PlainWords) -> Contest:
    cards = "AEIORSTNLMCDAE"
    within = re.compile(f"\n([{cards}]+)(?=\n)").findall
    return _find(language, cards=cards), lambda: len(
        [row for row in within(words.joined) if all(row.count(card) <= cards.count(card) for card in row)]
    )


def _containing(language: str, words: PlainWords) -> Contest:
    return _find(language, containing="BMU"), lambda: len([r for r in words.rows if "B" in r and "M" in r and "U" in r])


def _length(language: str, words: PlainWords) -> Contest:
    return _find(language, length=5), lambda: len([row for row in words.rows if len(row) == 5])


def _kind_of_word(language: str, words: PlainWords) -> Contest:
    wanted = trait("noun", True, LEVELS[0])
    return _find(language, part="noun", base=True, level=LEVELS[0]), lambda: len(
        [row for row, traits in zip(words.rows, words.traits, strict=True) if traits & wanted]
    )


def _distinct(language: str, words: PlainWords) -> Contest:
    marks = "".join(mark for mark, cards in REFEREE._dictionary(language).pack.marks().items() if len(cards) == 1)
    findall = re.compile("\n(.a[^\nenos]{3}e)(?=\n)").findall
    ours = _find(language, pattern="?A[^ENOS][^ENOS][^ENOS]E", distinct=marks)
    return ours, lambda: len(findall(words.spellings))


def _prefixes(language: str, words: PlainWords) -> Contest:
    """As on a Boggle board: the start of a word, and any next letter."""
    rng = Random(1)
    starts = [cards_of(word)[:3] + rng.choice(ALPHABET) for word in rng.sample(everyday_words(language), 40)]
    keyboard = REFEREE._language(language).keyboard  # the plain search does not read these
    starts = [start for start in starts if not any(key in start.lower() for key in keyboard)]
    searches = [re.compile("\n" + start).search for start in starts]
    return lambda _: sum(REFEREE.has_prefix(start, language) for start in starts), lambda: sum(
        search(words.joined) is not None for search in searches
    )


KINDS: dict[str, Callable[[str, PlainWords], Contest]] = {
    "`?A??E??`": partial(_by_expression, ".A..E..", {"pattern": "?A??E??"}),
    "`CRE*`": partial(_by_expression, "CRE.*", {"pattern": "CRE*"}),
    "`*ORE`": partial(_by_expression, ".*ORE", {"pattern": "*ORE"}),
    "`*B*RT*`": partial(_by_expression, ".*B.*RT.*", {"pattern": "*B*RT*"}),
    "`[BCP][^AO]?*[LN]`": partial(_by_expression, "[BCP][^AO\n]..*[LN]", {"pattern": "[BCP][^AO]?*[LN]"}),
    "14 `cards`": _cards,
    "7 `letters`": partial(_by_expression, "[AELNOPT]+", {"letters": "AELNOPT"}),
    "3 `containing`": _containing,
    "4 `absent`": partial(_by_expression, "[^\nAEIS]+", {"absent": "AEIS"}),
    "`length` 5": _length,
    "`part`, `base`, `level`": _kind_of_word,
    "`distinct`": _distinct,
    "`has_prefix`": _prefixes,
}
