"""What a search asks for, and what it answers. `find`, `match` and `words_from` each make a `Query`.

A query's letters are in lower case: a to z, and the marked letters that are `distinct`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

from .arguments import check_distinct, check_flag, check_number
from .cards import BLANK, MAX_BLANKS, MAX_CARDS, Pairs, parse_cards
from .errors import BadCallError
from .letters import LONGEST_WORD, MAX_TYPED, SHORTEST_WORD
from .patterns import ANY_LETTER, Slot, parse_letters, parse_pattern
from .rules import RuleSet
from .words import LEVELS, PARTS

ORDERS = ("common", "longest", "alphabetical", "random")
MAX_FIND_CARDS = 30


@dataclass(frozen=True)
class Page:
    """Some of the words that a search found. `total` counts them all."""

    words: list[str]
    total: int

    def to_dict(self) -> dict[str, Any]:
        """The page as JSON data, as the HTTP API gives it."""
        return dict(vars(self))


class Query(NamedTuple):
    """A word must meet every condition. The defaults keep all but offensive words."""

    pattern: tuple[Slot, ...] = ()
    cards: str = ""  # with its blanks
    pairs: Pairs = MappingProxyType({})  # which of the cards stand for each other
    letters: str = ""
    containing: str = ""
    absent: str = ""
    shortest: int = SHORTEST_WORD
    longest: int = LONGEST_WORD
    part: str | None = None
    base: bool = False
    level: str | None = None
    distinct: str = ""
    offensive: bool = False

    def lengths(self) -> range:
        """Those that a word can have, by all the conditions."""
        fixed = len([slot for slot in self.pattern if not slot.repeats])
        by_pattern = fixed if 0 < fixed == len(self.pattern) else LONGEST_WORD
        most = min(self.longest, by_pattern, len(self.cards) or LONGEST_WORD, LONGEST_WORD)
        return range(max(self.shortest, fixed, len(self.containing), SHORTEST_WORD), most + 1)


class Paging(NamedTuple):
    order: str = "longest"
    seed: int | None = None
    offset: int = 0
    limit: int | None = None


def check_paging(order: str, seed: int | None, offset: int, limit: int | None) -> Paging:
    return Paging(
        check_choice(order, ORDERS, "order"),
        check_seed(seed),
        check_number(offset, "The offset"),
        None if limit is None else check_number(limit, "The limit"),
    )


def check_seed(seed: int | None) -> int | None:
    if seed is not None and (not isinstance(seed, int) or isinstance(seed, bool)):
        raise BadCallError("The seed must be a whole number.")
    return seed


def check_choice(value: str, choices: Sequence[str], what: str) -> str:
    if not isinstance(value, str) or value not in choices:
        raise BadCallError(f"Unknown {what}. Choose from {', '.join(choices)}.")
    return value


def find_query(
    pattern: str | None,
    cards: str | None,
    letters: str | None,
    containing: str,
    absent: str,
    length: int | Sequence[int] | None,
    part: str | None,
    base: bool,
    level: str | None,
    distinct: str,
    offensive: bool,
) -> Query:
    distinct = distinct if distinct == "" else check_distinct(distinct)
    shortest, longest = _length_range(length)
    return Query(
        pattern=() if pattern is None else parse_pattern(pattern, distinct),
        cards="" if cards is None else _cards(cards, distinct),
        letters="" if letters is None else _some_letters(letters, "'letters'", distinct),
        containing=parse_letters(containing, "'containing'", distinct),
        absent=parse_letters(absent, "'absent'", distinct),
        shortest=shortest,
        longest=longest,
        part=None if part is None else check_choice(part, PARTS, "part"),
        base=check_flag(base, "'base'"),
        level=None if level is None else check_choice(level, LEVELS, "level"),
        distinct=distinct,
        offensive=offensive,
    )


def hand_query(cards: str, rules: RuleSet, pairs: Pairs, offensive: bool) -> Query:
    return Query(
        cards=parse_cards(cards, "The hand", blanks=MAX_BLANKS).lower(),
        pairs=pairs if rules.has_pairs else {},
        shortest=rules.shortest,
        longest=rules.longest,
        offensive=offensive,
    )


_SLOT_OF_CARD = {chr(code).upper(): Slot(chr(code)) for code in range(ord("a"), ord("z") + 1)} | {BLANK: ANY_LETTER}


def match_query(pattern: str, absent: str, containing: str, offensive: bool) -> Query:
    return Query(
        pattern=tuple(map(_SLOT_OF_CARD.__getitem__, parse_cards(pattern, "The pattern", blanks=MAX_CARDS))),
        absent=parse_cards(absent, "'absent'", may_be_empty=True, most=2 * MAX_TYPED).lower(),
        containing=parse_cards(containing, "'containing'", may_be_empty=True).lower(),
        offensive=offensive,
    )


def _some_letters(text: str, what: str, distinct: str, *, blanks: bool = False) -> str:
    if not (letters := parse_letters(text, what, distinct, blanks=blanks)):
        raise BadCallError(f"{what} is empty. Leave it out to allow any letters.")
    return letters


def _cards(text: str, distinct: str) -> str:
    cards = _some_letters(text, "'cards'", distinct, blanks=True)
    if cards.count(BLANK) > MAX_BLANKS:
        raise BadCallError(f"'cards' has more than {MAX_BLANKS} blanks (?).")
    if (count := len(cards) - cards.count(BLANK)) > MAX_FIND_CARDS:
        raise BadCallError(f"'cards' has {count} cards; the limit is {MAX_FIND_CARDS}, and {MAX_BLANKS} blanks.")
    return cards


def _length_range(length: int | Sequence[int] | None) -> tuple[int, int]:
    if length is None:
        return SHORTEST_WORD, LONGEST_WORD
    ends = length if isinstance(length, tuple | list) else (length, length)
    if len(ends) != 2 or not all(isinstance(end, int) and not isinstance(end, bool) and end >= 0 for end in ends):
        raise BadCallError("The length must be a whole number, or two: the least and the most.")
    least, most = ends
    if least > most:
        raise BadCallError("The length's least is more than its most.")
    return least, most
