"""The referee that asks a Lexicon server."""

import json
import secrets
from collections.abc import Callable
from types import TracebackType
from typing import Any, Self, TypeVar

import httpx

from .._definitions import Sense
from .._files.languages import built_in_languages
from .._model.arguments import MAX_PAGE, check_flag, check_house, check_number
from .._model.errors import ERRORS_BY_CODE, BadCallError, RemoteError
from .._model.house import House
from .._model.language import Language, code_meant
from .._model.query import Page, check_paging
from .._model.verdict import Verdict, verdict_from_dict
from .._model.words import Entry
from .connection import Connection

_Answer = TypeVar("_Answer")


class RemoteReferee:
    """`Referee`'s methods, over HTTP. It raises the same errors, and `RemoteError` when the server fails.

    `timeout` is the most seconds to wait for a connection, for an answer, or for a server's rate limit to let a call
    through. It is safe across threads and forks.
    """

    def __init__(self, url: str, *, timeout: float = 30.0) -> None:
        self._connection = Connection(url, timeout)
        self._languages: list[Language] = []

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_languages": []}

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def check(
        self, word: str, language: str, *, rules: str = "password", hand: str | None = None, house: House | None = None
    ) -> Verdict:
        """As `Referee.check`."""
        return self._ask("check", verdict_from_dict, house, word=word, language=language, rules=rules, hand=hand)

    def is_word(self, word: str, language: str, *, distinct: str = "", house: House | None = None) -> bool:
        """As `Referee.is_word`."""
        if distinct == "":  # every server has this route
            return self.check(word, language, rules="spelling", house=house).valid
        return self._ask("is-word", _found, house, word=word, language=language, distinct=distinct)

    def lookup(self, word: str, language: str, *, house: House | None = None) -> list[Entry]:
        """As `Referee.lookup`."""
        return self._ask("lookup", _entries, house, word=word, language=language)

    def find(
        self,
        language: str,
        *,
        pattern: str | None = None,
        cards: str | None = None,
        letters: str | None = None,
        containing: str = "",
        absent: str = "",
        length: int | tuple[int, int] | None = None,
        part: str | None = None,
        base: bool = False,
        level: str | None = None,
        distinct: str = "",
        offensive: bool = False,
        order: str = "common",
        seed: int | None = None,
        limit: int | None = None,
        offset: int = 0,
        house: House | None = None,
    ) -> Page:
        """As `Referee.find`."""
        check_paging(order, seed, offset, limit)
        fields: dict[str, Any] = {"pattern": pattern, "cards": cards, "letters": letters, "containing": containing}
        fields |= {"absent": absent, "length": length, "part": part, "base": check_flag(base, "'base'"), "level": level}
        fields |= {"distinct": distinct, "offensive": check_flag(offensive, "'offensive'"), "order": order}
        seed = secrets.randbits(50) if seed is None else seed  # every page must come from one order
        return self._pages("find", limit, house, offset=offset, language=language, seed=seed, **fields)

    def has_prefix(self, prefix: str, language: str, *, distinct: str = "", house: House | None = None) -> bool:
        """As `Referee.has_prefix`."""
        return self._ask("has-prefix", _found, house, prefix=prefix, language=language, distinct=distinct)

    def words_from(
        self,
        cards: str,
        language: str,
        *,
        rules: str = "password",
        limit: int | None = None,
        offensive: bool = False,
        house: House | None = None,
    ) -> list[str]:
        """As `Referee.words_from`."""
        fields: dict[str, Any] = {"cards": cards, "rules": rules, "offensive": offensive}
        return self._pages("words-from", limit, house, language=language, **fields).words

    def match(
        self,
        pattern: str,
        language: str,
        *,
        absent: str = "",
        containing: str = "",
        limit: int | None = None,
        offensive: bool = False,
        house: House | None = None,
    ) -> list[str]:
        """As `Referee.match`."""
        fields: dict[str, Any] = {"pattern": pattern, "absent": absent, "containing": containing}
        return self._pages("match", limit, house, language=language, offensive=offensive, **fields).words

    def scribe_words(
        self,
        language: str,
        *,
        count: int = 10,
        level: str = "easy",
        seed: int | None = None,
        house: House | None = None,
    ) -> list[str]:
        """As `Referee.scribe_words`."""
        seed = secrets.randbits(50) if seed is None else seed  # every page must come from one draw
        count = check_number(count, "The count")
        return self._pages("scribe-words", count, house, "count", language=language, level=level, seed=seed).words

    def suggest(self, word: str, language: str, *, limit: int = 5, house: House | None = None) -> list[str]:
        """As `Referee.suggest`."""
        limit = min(check_number(limit, "The limit"), MAX_PAGE)
        return self._ask("suggest", _words, house, word=word, language=language, limit=limit)

    def define(self, word: str, language: str, *, house: House | None = None) -> list[Sense]:
        """As `Referee.define`, from the server's glossary and the definitions installed there."""
        return self._ask("define", _senses, house, word=word, language=language)

    def second_opinion(self, word: str, language: str) -> bool:
        """As `Referee.second_opinion`, from the server's Enchant dictionary."""
        return self._ask("second-opinion", lambda answer: bool(answer["known"]), None, word=word, language=language)

    def _catalogue(self) -> dict[str, Any]:
        return self._read(self._connection.send("GET", "languages"), dict)

    def _language(self, name: str) -> Language:
        """A language's rules, as far as the server tells them."""
        known = (each for each in self._languages if isinstance(name, str) and each.code == name)
        if language := next(known, None):
            return language
        self._languages = languages = self._read(self._connection.send("GET", "languages"), _languages)
        by_code = {each.code: each for each in languages}
        return by_code[code_meant(name, by_code, by_code.values)]

    def _pages(
        self,
        route: str,
        limit: int | None,
        house: House | None,
        size_field: str = "limit",
        offset: int = 0,
        **fields: Any,
    ) -> Page:
        if limit is not None:
            check_number(limit, "The limit")
        words: list[str] = []
        while True:
            size = MAX_PAGE if limit is None else min(MAX_PAGE, limit - len(words))
            page, total = self._ask(route, _page, house, offset=offset + len(words), **{size_field: size}, **fields)
            words += page
            if not page or len(words) in (total - offset, limit):
                return Page(words, total)

    def _ask(self, route: str, read: Callable[[Any], _Answer], house: House | None, **fields: Any) -> _Answer:
        if (house := check_house(house)) is not None:
            fields["house"] = house.to_dict()
        try:
            body = json.dumps(fields)  # as ASCII, so that a lone surrogate gets its verdict too
        except (TypeError, ValueError):
            raise BadCallError("The arguments must be text, whole numbers or booleans.") from None
        return self._read(self._connection.send("POST", route, body), read)

    def _read(self, response: httpx.Response, read: Callable[[Any], _Answer]) -> _Answer:
        server = self._connection.server
        try:
            answer = response.json()
            if response.is_success:
                return read(answer)
            kind, detail = ERRORS_BY_CODE.get(answer["code"]), str(answer["detail"])
        except (ValueError, KeyError, TypeError):
            way = self._connection.way
            raise RemoteError(f"{server} gave no Lexicon answer{way} (HTTP {response.status_code}).") from None
        if kind is None:
            raise RemoteError(f"{server} answered HTTP {response.status_code}: {detail}")
        raise kind(detail)


def _found(answer: Any) -> bool:
    return bool(answer["found"])


def _entries(answer: Any) -> list[Entry]:
    return [Entry(e["word"], e["lemma"], e["part"], e["zipf"], e["level"], e["offensive"]) for e in answer["entries"]]


def _languages(answer: Any) -> list[Language]:
    aliases = {language.code: language.aliases for language in built_in_languages()}
    return [
        Language(
            *(facts["code"], "", facts["name"], facts["native_name"], facts["vowels"]),
            aliases=aliases.get(facts["code"], ()),
            pairs=tuple(facts["pairs"]),
            keyboard={key: letter for key, letter in facts["keyboard"].items() if key.isalpha()},
            keyboard_endings={key: letters for key, letters in facts["keyboard"].items() if not key.isalpha()},
        )
        for facts in answer["languages"]
    ]


def _words(answer: Any) -> list[str]:
    return list(answer["words"])


def _page(answer: Any) -> tuple[list[str], int]:
    return _words(answer), int(answer["total"])


def _senses(answer: Any) -> list[Sense]:
    return [
        Sense(s["lemma"], s["text"], s["kind"], s["language"], s["source"], s.get("part")) for s in answer["senses"]
    ]
