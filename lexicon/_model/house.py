"""A table's own rules."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Self

from .cards import DEFAULT_DECKS, Cards, Pairs, normal_pairs, parse_deck, partners
from .errors import BadCallError
from .language import Language
from .letters import APOSTROPHES, LONGEST_WORD, MAX_TYPED, SHORTEST_WORD, fold, tidy

MAX_HOUSE_WORDS = 10_000


class House:
    """A table's own rules, all optional. A house does not change once made.

    `decks` gives counts by game, as `{"password": "A7 B2 …"}`. `allow` adds words and `deny` removes them; a word in
    both is denied. `pairs`, such as `["B=V"]`, replace the language's, and `[]` means none. With `dictionary=False`
    any letters that fit are a word.
    """

    __slots__ = ("__weakref__", "_decks", "_hash", "_settings")

    def __init__(
        self,
        *,
        decks: Mapping[str, str] | None = None,
        allow: Iterable[str] = (),
        deny: Iterable[str] = (),
        pairs: Iterable[str] | None = None,
        dictionary: bool = True,
    ) -> None:
        if not isinstance(dictionary, bool):
            raise BadCallError("A house's dictionary is true or false.")
        self._decks = _parse_decks(decks)
        self._settings = (
            tuple((game, str(deck)) for game, deck in sorted(self._decks.items())),
            _word_list(allow, "allow"),
            _word_list(deny, "deny"),
            None if pairs is None else normal_pairs(_listed(pairs, "pairs")),
            dictionary,
        )
        self._hash = hash(self._settings)

    @property
    def decks(self) -> Mapping[str, str]:
        return MappingProxyType(dict(self._settings[0]))

    @property
    def allow(self) -> tuple[str, ...]:
        return self._settings[1]

    @property
    def deny(self) -> tuple[str, ...]:
        return self._settings[2]

    @property
    def pairs(self) -> tuple[str, ...] | None:
        return self._settings[3]

    @property
    def dictionary(self) -> bool:
        return self._settings[4]

    def to_dict(self) -> dict[str, Any]:
        """The house as JSON data, as the HTTP API takes it."""
        return {
            "decks": dict(self.decks),
            "allow": list(self.allow),
            "deny": list(self.deny),
            "pairs": None if self.pairs is None else list(self.pairs),
            "dictionary": self.dictionary,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        known = ("decks", "allow", "deny", "pairs", "dictionary")
        if not isinstance(data, Mapping) or not all(name in known for name in data):
            raise BadCallError(f"A house has only these settings: {', '.join(known)}.")
        return cls(**data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, House) and self._settings == other._settings

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_dict, (self.to_dict(),)  # a hash of text holds in one process only

    def __repr__(self) -> str:
        lists = f"allow=<{len(self.allow)} words>, deny=<{len(self.deny)} words>"
        return f"House(decks={dict(self.decks)}, {lists}, pairs={self.pairs}, dictionary={self.dictionary})"


def deck_for(rules: str, house: House | None) -> Cards:
    """The deck of `password` or `getoutofix` at this table."""
    return DEFAULT_DECKS[rules] if house is None else house._decks.get(rules, DEFAULT_DECKS[rules])


def pairs_for(language: Language, house: House | None) -> Pairs:
    """Password's sound pairs at this table, as each card's partners."""
    return partners(language.pairs if house is None or house.pairs is None else house.pairs)


def house_word(typed: str, *, denied: bool) -> str:
    """A list's word, tidied. `Pikachu` keeps its capital. A denied word may be a keyboard spelling (`citta'`)."""
    if not isinstance(typed, str):
        raise BadCallError("is not text")
    text = tidy(typed[: MAX_TYPED + 1])
    row = fold(text[:-1] if denied and text.endswith(APOSTROPHES) else text)
    if row is None:
        raise BadCallError("is not one word of Latin letters")
    if len(typed) > MAX_TYPED or not (denied or SHORTEST_WORD <= len(row) <= LONGEST_WORD):
        raise BadCallError(f"is not {SHORTEST_WORD} to {LONGEST_WORD} letters long")
    capitalised = text.capitalize()
    return capitalised if typed.strip().istitle() and capitalised.lower() == text else text


def _listed(values: Iterable[str], name: str) -> Iterable[str]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise BadCallError(f"A house's {name} must be a list of texts.")
    return values


def _word_list(words: Iterable[str], name: str) -> tuple[str, ...]:
    tidied = set()
    for number, word in enumerate(_listed(words, name), 1):
        if number > MAX_HOUSE_WORDS:
            raise BadCallError(f"The {name} list has more than {MAX_HOUSE_WORDS:,} words.")
        try:
            tidied.add(house_word(word, denied=name == "deny"))
        except BadCallError as error:
            raise BadCallError(f"Word {number} of the {name} list {error}.") from None
    return tuple(sorted(tidied))


def _parse_decks(decks: Mapping[str, str] | None) -> dict[str, Cards]:
    if decks is None:
        return {}
    if not isinstance(decks, Mapping) or not all(game in DEFAULT_DECKS for game in decks):
        raise BadCallError(f"A house's decks go by game: {' and '.join(DEFAULT_DECKS)}.")
    return {game: parse_deck(counts) for game, counts in decks.items()}
