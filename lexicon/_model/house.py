"""A table's own rules."""

import unicodedata
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from .cards import DEFAULT_DECKS, Cards, Pairs, normal_pairs, parse_deck, partners
from .errors import BadCallError
from .language import MAX_NAME, Language, plain_name
from .letters import APOSTROPHES, LONGEST_WORD, MAX_TYPED, SHORTEST_WORD, fold, tidy

MAX_HOUSE_WORDS = 10_000
MAX_HOUSE_LANGUAGES = 64
EVERY_LANGUAGE = "*"

GivenWords = Iterable[str] | Mapping[str, Iterable[str]]
HouseWords = tuple[str, ...] | Mapping[str, tuple[str, ...]]
_Lists = tuple[tuple[str, tuple[str, ...]], ...]  # by language, in order, and none of them empty


class _Settings(NamedTuple):
    decks: tuple[tuple[str, str], ...]
    allow: _Lists
    deny: _Lists
    pairs: tuple[str, ...] | None
    dictionary: bool
    compounds: bool
    offensive: bool


class House:
    """A table's own rules, all optional. A house does not change once made.

    `decks` gives counts by game, as `{"password": "A7 B2 …"}`. `allow` adds words and `deny` removes them; a word in
    both is denied. Either is a list, or lists by language, as `{"fr": […], "*": […]}`, where `*` is every language.
    `pairs`, such as `["B=V"]`, replace the language's, and `[]` means none. With `dictionary=False` any letters that
    fit are a word. `compounds=True` accepts two familiar words joined as German joins them. `offensive=False` is
    family mode, which refuses offensive words.
    """

    __slots__ = ("__weakref__", "_decks", "_hash", "_settings")

    def __init__(
        self,
        *,
        decks: Mapping[str, str] | None = None,
        allow: GivenWords = (),
        deny: GivenWords = (),
        pairs: Iterable[str] | None = None,
        dictionary: bool = True,
        compounds: bool = False,
        offensive: bool = True,
    ) -> None:
        for name, value in (("dictionary", dictionary), ("compounds", compounds), ("offensive", offensive)):
            if not isinstance(value, bool):
                raise BadCallError(f"A house's {name} is true or false.")
        self._decks = _parse_decks(decks)
        self._settings = _Settings(
            tuple((game, str(deck)) for game, deck in sorted(self._decks.items())),
            _word_lists(allow, "allow"),
            _word_lists(deny, "deny"),
            None if pairs is None else normal_pairs(_listed(pairs, "pairs")),
            dictionary,
            compounds,
            offensive,
        )
        self._hash = hash(self._settings)

    @property
    def decks(self) -> Mapping[str, str]:
        return MappingProxyType(dict(self._settings.decks))

    @property
    def allow(self) -> HouseWords:
        return _as_given(self._settings.allow)

    @property
    def deny(self) -> HouseWords:
        return _as_given(self._settings.deny)

    @property
    def pairs(self) -> tuple[str, ...] | None:
        return self._settings.pairs

    @property
    def dictionary(self) -> bool:
        return self._settings.dictionary

    @property
    def compounds(self) -> bool:
        return self._settings.compounds

    @property
    def offensive(self) -> bool:
        return self._settings.offensive

    def to_dict(self) -> dict[str, Any]:
        """The house as JSON data, as the HTTP API takes it."""
        data = {
            "decks": dict(self.decks),
            "allow": _as_json(self.allow),
            "deny": _as_json(self.deny),
            "pairs": None if self.pairs is None else list(self.pairs),
            "dictionary": self.dictionary,
        }
        # Version 1.0 refuses a setting that it does not know, so these are left out where they change nothing.
        return data | ({"compounds": True} if self.compounds else {}) | ({} if self.offensive else {"offensive": False})

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        if not isinstance(data, Mapping) or not all(name in _Settings._fields for name in data):
            raise BadCallError(f"A house has only these settings: {', '.join(_Settings._fields)}.")
        return cls(**data)

    def _with_allowed(self, word: str, code: str) -> Self:
        """This house, with one more word allowed in one language."""
        lists = dict(self._settings.allow)
        return self.from_dict(self.to_dict() | {"allow": lists | {code: (*lists.get(code, ()), word)}})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, House) and self._settings == other._settings

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_dict, (self.to_dict(),)  # a hash of text holds in one process only

    def __repr__(self) -> str:
        allowed, denied = (sum(len(words) for _, words in lists) for lists in self._settings[1:3])
        lists = f"allow=<{allowed} words>, deny=<{denied} words>"
        switches = f"dictionary={self.dictionary}, compounds={self.compounds}, offensive={self.offensive}"
        return f"House(decks={dict(self.decks)}, {lists}, pairs={self.pairs}, {switches})"


def deck_for(rules: str, house: House | None) -> Cards:
    """The deck of `password` or `getoutofix` at this table."""
    return DEFAULT_DECKS[rules] if house is None else house._decks.get(rules, DEFAULT_DECKS[rules])


def pairs_for(language: Language, house: House | None) -> Pairs:
    """Password's sound pairs at this table, as each card's partners."""
    return partners(language.pairs if house is None or house.pairs is None else house.pairs)


def lists_for(language: Language, house: House) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words that this table allows in a language, and those that it denies."""

    def chosen(lists: _Lists) -> tuple[str, ...]:
        return sum((words for name, words in lists if name == EVERY_LANGUAGE or language.is_called(name)), ())

    return chosen(house._settings.allow), chosen(house._settings.deny)


def house_word(typed: str, *, denied: bool) -> str:
    """A list's word, tidied. `McDonald` keeps its capitals. A denied word may be a keyboard spelling (`citta'`)."""
    if not isinstance(typed, str):
        raise BadCallError("is not text")
    text = tidy(typed[: MAX_TYPED + 1])
    row = fold(text[:-1] if denied and text.endswith(APOSTROPHES) else text)
    if row is None:
        raise BadCallError("is not one word of Latin letters")
    if len(typed) > MAX_TYPED or not (denied or SHORTEST_WORD <= len(row) <= LONGEST_WORD):
        raise BadCallError(f"is not {SHORTEST_WORD} to {LONGEST_WORD} letters long")
    spelling = unicodedata.normalize("NFC", typed.strip())
    is_shouted = spelling.replace("ß", "").isupper()
    return spelling if spelling.lower() == text and not is_shouted else text


def _listed(values: Iterable[str], name: str) -> Iterable[str]:
    if not _is_list(values):
        raise BadCallError(f"A house's {name} must be a list of texts.")
    return values


def _is_list(values: object) -> bool:
    return isinstance(values, Iterable) and not isinstance(values, str | bytes)


def _word_lists(given: GivenWords, name: str) -> _Lists:
    # A mapping with no list in it is a collection of words, as it always was.
    by_language = (
        given if isinstance(given, Mapping) and any(map(_is_list, given.values())) else {EVERY_LANGUAGE: given}
    )
    if len(by_language) > MAX_HOUSE_LANGUAGES:
        raise BadCallError(f"The {name} lists are for more than {MAX_HOUSE_LANGUAGES} languages.")
    lists: dict[str, set[str]] = {}
    count = 0
    for language, words in by_language.items():
        if not (
            isinstance(language, str) and len(language) <= MAX_NAME and language.strip() and language.isprintable()
        ):
            raise BadCallError(f"The {name} lists go by language, such as 'fr', or '{EVERY_LANGUAGE}' for all.")
        tidied = lists.setdefault(plain_name(language), set())
        for number, word in enumerate(_listed(words, name), 1):
            if (count := count + 1) > MAX_HOUSE_WORDS:
                raise BadCallError(f"The {name} list has more than {MAX_HOUSE_WORDS:,} words.")
            try:
                tidied.add(house_word(word, denied=name == "deny"))
            except BadCallError as error:
                raise BadCallError(f"Word {number} of the {name} list {error}.") from None
    return tuple((language, tuple(sorted(words))) for language, words in sorted(lists.items()) if words)


def _as_given(lists: _Lists) -> HouseWords:
    by_language = dict(lists)
    return (
        MappingProxyType(by_language) if by_language.keys() - {EVERY_LANGUAGE} else by_language.get(EVERY_LANGUAGE, ())
    )


def _as_json(words: HouseWords) -> list[str] | dict[str, list[str]]:
    return list(words) if isinstance(words, tuple) else {language: list(each) for language, each in words.items()}


def _parse_decks(decks: Mapping[str, str] | None) -> dict[str, Cards]:
    if decks is None:
        return {}
    if not isinstance(decks, Mapping) or not all(game in DEFAULT_DECKS for game in decks):
        raise BadCallError(f"A house's decks go by game: {' and '.join(DEFAULT_DECKS)}.")
    return {game: parse_deck(counts) for game, counts in decks.items()}
