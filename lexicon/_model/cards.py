"""Sets of cards: decks, hands and the pairs of cards that stand for each other.

>>> Cards("CREPES").counts["E"], Cards("CREPES").holds("pres"), Cards("CREPES").holds("press")
(2, True, False)
>>> str(parse_deck("b2, a=7"))
'A7 B2'
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from .errors import BadCallError
from .letters import ALPHABET, LONGEST_WORD, MAX_TYPED, fold, tidy

BLANK = "?"
MAX_CARDS = 20
MAX_BLANKS = 3
MAX_COPIES = 99
MAX_LINKED = 6  # the work of reading and searching doubles with each letter that pairs link

# Five bits a letter. A field starts at 15 less the copies held, so needing one too many sets its top bit.
_FIELD = [1 << 5 * (code - ord("a")) if "a" <= chr(code) <= "z" else 0 for code in range(128)]
_field_of = _FIELD.__getitem__
_OVERDRAWN = sum(_FIELD) << 4

Pairs = Mapping[str, str]
"""For each paired card, the cards that it may stand for and that may stand for it."""


class Cards:
    """A deck or a hand: how many of each card A to Z, and how many blanks."""

    __slots__ = ("_spare", "blanks", "counts")

    def __init__(self, cards: str | Mapping[str, int]) -> None:
        counts = +Counter(cards)
        self.blanks = counts.pop(BLANK, 0)
        self.counts: Mapping[str, int] = dict(sorted(counts.items()))
        held = sum(min(count, LONGEST_WORD) * _FIELD[ord(card.lower())] for card, count in self.counts.items())
        self._spare = LONGEST_WORD * sum(_FIELD) - held

    def holds(self, row: str) -> bool:
        """Whether a lower-case row of up to 15 cards can be laid with no stand-in."""
        return not sum(map(_field_of, row.encode()), self._spare) & _OVERDRAWN

    def elements(self) -> str:
        return "".join(card * count for card, count in self.counts.items())

    def __str__(self) -> str:
        return " ".join(f"{card}{count}" for card, count in self.counts.items())


_LONGEST_DECK = 10_000
_DECK_ENTRY = re.compile(r"([A-Za-z])[\s=:,;×]*([0-9]{1,6})(?![0-9.])[\s,;]*")


def parse_deck(text: str) -> Cards:
    """Read counts written as `A7 B2 …`. A letter that is left out has no card."""
    if not isinstance(text, str):
        raise BadCallError("A deck is text such as 'A7 B2 C3'.")
    if len(text) > _LONGEST_DECK:
        raise BadCallError(f"The deck is longer than {_LONGEST_DECK:,} characters.")
    text, at = text.strip(), 0
    counts: dict[str, int] = {}
    while at < len(text):
        entry = _DECK_ENTRY.match(text, at)
        if entry is None:
            raise BadCallError(f"Entry {len(counts) + 1} of the deck is not a letter A to Z and its count, such as A7.")
        add_count(counts, entry[1], int(entry[2]))
        at = entry.end()
    if not any(counts.values()):
        raise BadCallError("The deck has no cards. Write its counts as 'A7 B2 C3'.")
    return Cards(counts)


def add_count(counts: dict[str, int], letter: str, copies: int) -> None:
    card = letter.upper()
    if card in counts:
        raise BadCallError(f"The deck gives a count for {card} twice.")
    if copies > MAX_COPIES:
        raise BadCallError(f"The deck has {copies} of {card}; the limit is {MAX_COPIES} of a card.")
    counts[card] = copies


DEFAULT_DECKS = {
    "password": parse_deck("A6 B3 C3 D3 E7 F2 G3 H2 I5 J1 K2 L3 M3 N4 O5 P3 Q1 R4 S4 T4 U3 V2 W2 X1 Y2 Z2"),
    "getoutofix": parse_deck("A5 B3 C4 D3 E6 F3 G3 H3 I5 J2 K2 L4 M4 N5 O5 P3 Q2 R4 S5 T5 U4 V2 W2 X2 Y2 Z2"),
}
DECK_NOTE = "The default card counts are Lexicon's own, not the publishers'; a house may give those of its box."

_SEPARATORS = re.compile(r"[\s,;]+")


def parse_cards(text: str, what: str, *, blanks: int = 0, may_be_empty: bool = False, most: int = MAX_CARDS) -> str:
    """Read `CREPES`, `c r ê p e s` or `C,R,E` as upper-case cards, with up to `blanks` question marks."""
    if not isinstance(text, str):
        raise BadCallError(f"{what} must be text, such as 'CREPES'.")
    if len(text) > MAX_TYPED:
        raise BadCallError(f"{what} is longer than {MAX_TYPED} characters.")
    cards = text
    if not (text.isascii() and text.replace(BLANK, "A").isalpha()):
        runs = [fold(run) if run else "" for run in _SEPARATORS.sub("", tidy(text)).split(BLANK)]
        if None in runs:
            raise BadCallError(f"{what} may hold only letters{' and ?' if blanks else ''}, with spaces or commas.")
        cards = BLANK.join(run or "" for run in runs)
    if not cards and not may_be_empty:
        raise BadCallError(f"{what} has no cards.")
    if len(cards) > most:
        raise BadCallError(f"{what} has {len(cards)} cards; the limit is {most}.")
    if cards.count(BLANK) > blanks:
        limit = f"more than {blanks} blanks (?)" if blanks else "a blank (?), which only a hand or a pattern may"
        raise BadCallError(f"{what} has {limit}.")
    return cards.upper()


@lru_cache(maxsize=256)
def _hand(text: str) -> Cards:
    return Cards(parse_cards(text, "The hand", blanks=MAX_BLANKS))


def parse_hand(text: str) -> Cards:
    if not isinstance(text, str):
        raise BadCallError("The hand must be text, such as 'CREPES'.")
    return _hand(text)


def normal_pairs(pairs: Iterable[str]) -> tuple[str, ...]:
    """Check pairs written as `B=V`; return each once, in one spelling and order."""
    found = set()
    for number, pair in enumerate(pairs, 1):
        cards = [side.strip() for side in pair.split("=")] if isinstance(pair, str) and pair.isascii() else []
        cards = sorted({card.upper() for card in cards}) if len(cards) == 2 else []
        if len(cards) != 2 or not all(len(card) == 1 and card in ALPHABET for card in cards):
            raise BadCallError(f"Pair {number} is not two different letters A to Z, written as B=V.")
        found.add("=".join(cards))
    normal = tuple(sorted(found))
    for group in linked_groups(partners(normal)):
        if len(group) > MAX_LINKED:
            raise BadCallError(f"The pairs link {len(group)} letters ({group}); the limit is {MAX_LINKED} in a group.")
    return normal


@lru_cache(maxsize=256)
def partners(pairs: tuple[str, ...]) -> Pairs:
    """
    >>> partners(("C=Q", "C=Z"))
    {'C': 'QZ', 'Q': 'C', 'Z': 'C'}
    """
    result: dict[str, str] = {}
    for one, other in (pair.split("=") for pair in pairs):
        result[one] = result.get(one, "") + other
        result[other] = result.get(other, "") + one
    return result


def linked_groups(pairs: Pairs) -> list[str]:
    """The letters that compete for the same cards, group by group."""
    groups: list[set[str]] = []
    for card, others in pairs.items():
        linked = {card, *others}
        touching = [group for group in groups if group & linked]
        groups = [group for group in groups if not group & linked] + [linked.union(*touching)]
    return ["".join(sorted(group)) for group in groups]
