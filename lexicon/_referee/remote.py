"""The referee that asks a Lexicon server."""

import json
import secrets
from collections.abc import Callable
from types import TracebackType
from typing import Any, Self, TypeVar

import httpx

from .._definitions import Sense
from .._model.arguments import MAX_PAGE, check_house, check_number
from .._model.errors import ERRORS_BY_CODE, BadCallError, RemoteError
from .._model.house import House
from .._model.verdict import Verdict, verdict_from_dict

_Answer = TypeVar("_Answer")


class RemoteReferee:
    """`Referee`'s methods, over HTTP. It raises the same errors, and `RemoteError` when the server fails.

    `timeout` is the most seconds to wait for a connection, or for an answer. It is safe across threads.
    """

    def __init__(self, url: str, *, timeout: float = 30.0) -> None:
        try:
            address = httpx.URL(url)
        except (httpx.InvalidURL, TypeError, UnicodeError):
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise BadCallError("A server's address looks like http://127.0.0.1:8000.")
        self._server = f"The Lexicon server at {address.scheme}://{address.netloc.decode()}"  # without any password
        self._timeout = timeout
        self._http = httpx.Client(base_url=address, timeout=timeout, headers={"Content-Type": "application/json"})

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def __del__(self) -> None:
        if hasattr(self, "_http"):
            self.close()

    def check(
        self, word: str, language: str, *, rules: str = "password", hand: str | None = None, house: House | None = None
    ) -> Verdict:
        """As `Referee.check`."""
        return self._ask("check", verdict_from_dict, house, word=word, language=language, rules=rules, hand=hand)

    def is_word(self, word: str, language: str, *, house: House | None = None) -> bool:
        """As `Referee.is_word`."""
        return self.check(word, language, rules="spelling", house=house).valid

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
        return self._pages("words-from", limit, house, cards=cards, language=language, rules=rules, offensive=offensive)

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
        letters: dict[str, Any] = {"absent": absent, "containing": containing}
        return self._pages("match", limit, house, pattern=pattern, language=language, offensive=offensive, **letters)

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
        return self._pages("scribe-words", count, house, "count", language=language, level=level, seed=seed)

    def suggest(self, word: str, language: str, *, limit: int = 5, house: House | None = None) -> list[str]:
        """As `Referee.suggest`."""
        limit = min(check_number(limit, "The limit"), MAX_PAGE)
        return self._ask("suggest", _words, house, word=word, language=language, limit=limit)

    def define(self, word: str, language: str, *, house: House | None = None) -> list[Sense]:
        """As `Referee.define`, from the definitions installed on the server."""
        return self._ask("define", _senses, house, word=word, language=language)

    def second_opinion(self, word: str, language: str) -> bool:
        """As `Referee.second_opinion`, from the server's Enchant dictionary."""
        return self._ask("second-opinion", lambda answer: bool(answer["known"]), None, word=word, language=language)

    def _pages(
        self, route: str, limit: int | None, house: House | None, size_field: str = "limit", **fields: Any
    ) -> list[str]:
        if limit is not None:
            check_number(limit, "The limit")
        words: list[str] = []
        while True:
            size = MAX_PAGE if limit is None else min(MAX_PAGE, limit - len(words))
            page, total = self._ask(route, _page, house, offset=len(words), **{size_field: size}, **fields)
            words += page
            if not page or len(words) in (total, limit):
                return words

    def _ask(self, route: str, read: Callable[[Any], _Answer], house: House | None, **fields: Any) -> _Answer:
        if (house := check_house(house)) is not None:
            fields["house"] = house.to_dict()
        try:
            body = json.dumps(fields)  # as ASCII, so that a lone surrogate gets its verdict too
        except (TypeError, ValueError):
            raise BadCallError("The arguments must be text, whole numbers or booleans.") from None
        response = self._post(route, body)
        try:
            answer = response.json()
            if response.is_success:
                return read(answer)
            kind, detail = ERRORS_BY_CODE.get(answer["code"]), str(answer["detail"])
        except (ValueError, KeyError, TypeError):
            raise RemoteError(f"{self._server} gave no Lexicon answer (HTTP {response.status_code}).") from None
        if kind is None:
            raise RemoteError(f"{self._server} answered HTTP {response.status_code}: {detail}")
        raise kind(detail)

    def _post(self, route: str, body: str) -> httpx.Response:
        if self._http.is_closed:
            raise BadCallError("This RemoteReferee is closed.")
        try:
            try:
                return self._http.post(f"v1/{route}", content=body)
            except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
                # A server may close an idle connection just as it is used. Word routes change nothing, so ask again.
                return self._http.post(f"v1/{route}", content=body)
        except httpx.TimeoutException:
            raise RemoteError(f"{self._server} did not answer within {self._timeout:g} seconds.") from None
        except httpx.HTTPError as error:
            raise RemoteError(f"{self._server} cannot be reached: {error}") from None


def _words(answer: Any) -> list[str]:
    return list(answer["words"])


def _page(answer: Any) -> tuple[list[str], int]:
    return _words(answer), int(answer["total"])


def _senses(answer: Any) -> list[Sense]:
    return [Sense(s["lemma"], s["text"], s["kind"], s["language"], s["source"]) for s in answer["senses"]]
