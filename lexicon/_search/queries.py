"""`words_from` and `match`: check the arguments, ask the indexes, and apply the house's lists."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from .._judging.word_list import WordList
from .._model.arguments import check_number
from .._model.cards import BLANK, MAX_BLANKS, MAX_CARDS, parse_cards
from .._model.house import House, pairs_for
from .._model.letters import LONGEST_WORD, MAX_TYPED, SHORTEST_WORD, fold
from .._model.rules import RuleSet
from .._pack import Pack
from .index import Places, WordIndex, index_of_pack, index_of_words


class Found:
    """A search's words, in order. Those of a single index are spelled only when their page is asked for."""

    def __init__(self, parts: list[tuple[WordIndex, Places]], denied: frozenset[str]) -> None:
        self._parts = parts
        self._words = None if len(parts) == 1 and not denied else _merged(parts, denied)
        self.total = len(parts[0][1]) if self._words is None else len(self._words)

    def page(self, offset: int, limit: int | None) -> list[str]:
        part = slice(offset, None if limit is None else offset + check_number(limit, "The limit"))
        if self._words is not None:
            return self._words[part]
        index, places = self._parts[0]
        return index.spell(places[part])


def _merged(parts: list[tuple[WordIndex, Places]], denied: frozenset[str]) -> list[str]:
    if not parts:
        return []
    words = [word for index, places in parts for word in index.spell(places)]
    order = np.concatenate([index.ranks[places] for index, places in parts]).argsort(kind="stable")
    return [words[i] for i in order.tolist() if words[i].lower() not in denied]


@lru_cache(maxsize=16)
def _added_index(words: WordList) -> WordIndex:
    return index_of_words(words.added)


def _indexes(words: WordList, shortest: int, longest: int) -> list[WordIndex]:
    if shortest > longest:
        return []
    return [index_of_pack(words.pack), *([_added_index(words)] if words.added else [])]


def words_from(words: WordList, cards: str, rules: RuleSet, offensive: bool, house: House | None) -> Found:
    cards = parse_cards(cards, "The hand", blanks=MAX_BLANKS)
    hand = Counter(cards)
    blanks = hand.pop(BLANK, 0)
    pairs = pairs_for(words.language, house) if rules.has_pairs else {}
    indexes = _indexes(words, rules.shortest, min(rules.longest, len(cards)))
    return Found([(i, i.laid_from(hand, blanks, pairs, rules, offensive)) for i in indexes], words.denied)


def match(words: WordList, pattern: str, absent: str, containing: str, offensive: bool) -> Found:
    pattern = parse_cards(pattern, "The pattern", blanks=MAX_CARDS)
    absent = parse_cards(absent, "'absent'", may_be_empty=True, most=2 * MAX_TYPED)
    containing = parse_cards(containing, "'containing'", may_be_empty=True)
    indexes = _indexes(words, max(len(pattern), SHORTEST_WORD), min(len(pattern), LONGEST_WORD))
    return Found([(i, i.matching(pattern, absent, containing, offensive)) for i in indexes], words.denied)


def rows_fitting(pack: Pack, choices: Sequence[str]) -> set[str]:
    """The pack's rows that have one of these lower-case cards at each place."""
    if len(choices) > LONGEST_WORD:
        return set()
    index = index_of_pack(pack)
    return {fold(spelling.lower()) or "" for spelling in index.spell(index.one_of_each(choices))}
