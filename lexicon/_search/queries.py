"""`words_from` and `match`: check the arguments, ask the indexes, and apply the house's lists."""

from collections import Counter
from functools import lru_cache

import numpy as np

from .._judging.reading import Vocabulary
from .._model.arguments import check_number
from .._model.cards import BLANK, MAX_BLANKS, MAX_CARDS, parse_cards
from .._model.house import House, pairs_for
from .._model.letters import LONGEST_GAME_WORD, LONGEST_WORD, MAX_TYPED, SHORTEST_WORD
from .._model.rules import RuleSet
from .dictionary import Dictionary
from .index import Places, WordIndex, index_of_words


class Found:
    """A search's words, in order. Those of a single index are spelled only when their page is asked for."""

    def __init__(self, parts: list[tuple[WordIndex, Places]], denied: set[str]) -> None:
        self._parts = parts
        self._words = None if len(parts) == 1 and not denied else _merged(parts, denied)
        self.total = len(parts[0][1]) if self._words is None else len(self._words)

    def page(self, offset: int, limit: int | None) -> list[str]:
        part = slice(offset, None if limit is None else offset + check_number(limit, "The limit"))
        if self._words is not None:
            return self._words[part]
        index, places = self._parts[0]
        return index.spell(places[part])


def _merged(parts: list[tuple[WordIndex, Places]], denied: set[str]) -> list[str]:
    if not parts:
        return []
    words = [word for index, places in parts for word in index.spell(places)]
    order = np.concatenate([index.ranks[places] for index, places in parts]).argsort(kind="stable")
    return [words[i] for i in order.tolist() if words[i].lower() not in denied]


@lru_cache(maxsize=16)
def _added_index(vocabulary: Vocabulary) -> WordIndex:
    return index_of_words(vocabulary.added)


def _indexes(dictionary: Dictionary, vocabulary: Vocabulary, shortest: int, longest: int) -> list[WordIndex]:
    indexes = []
    if shortest <= longest:
        if longest > LONGEST_GAME_WORD:
            indexes.append(dictionary.index(long=True))
        if shortest <= LONGEST_GAME_WORD:
            indexes.append(dictionary.index(long=False))
        if vocabulary.added:
            indexes.append(_added_index(vocabulary))
    return indexes


def words_from(dictionary: Dictionary, cards: str, rules: RuleSet, offensive: bool, house: House | None) -> Found:
    cards = parse_cards(cards, "The hand", blanks=MAX_BLANKS)
    hand = Counter(cards)
    blanks = hand.pop(BLANK, 0)
    pairs = pairs_for(dictionary.language, house) if rules.has_pairs else {}
    vocabulary = dictionary.vocabulary(house)
    indexes = _indexes(dictionary, vocabulary, rules.shortest, min(rules.longest, len(cards)))
    return Found([(i, i.laid_from(hand, blanks, pairs, rules, offensive)) for i in indexes], vocabulary.denied)


def match(
    dictionary: Dictionary, pattern: str, absent: str, containing: str, offensive: bool, house: House | None
) -> Found:
    pattern = parse_cards(pattern, "The pattern", blanks=MAX_CARDS)
    absent = parse_cards(absent, "'absent'", may_be_empty=True, most=2 * MAX_TYPED)
    containing = parse_cards(containing, "'containing'", may_be_empty=True)
    vocabulary = dictionary.vocabulary(house)
    indexes = _indexes(dictionary, vocabulary, max(len(pattern), SHORTEST_WORD), min(len(pattern), LONGEST_WORD))
    return Found([(i, i.matching(pattern, absent, containing, offensive)) for i in indexes], vocabulary.denied)
