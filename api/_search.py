"""The routes that find words."""

import sys
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import Response

from lexicon import Referee
from lexicon._referee.pages import page_of

from . import _search_models as models
from ._models import Found

Post = Callable[[str, Any], Callable[[Callable[..., Any]], Any]]
"""Given a path and the model of its answer, a route's decorator."""
Run = Callable[[Callable[[], Any]], Awaitable[Response]]
"""Does some work off the event loop, and answers with its JSON."""


def add_search_routes(referee: Referee, post: Post, as_search: Run, as_look_up: Run) -> None:
    @post("find", models.WordPage)
    async def find(body: models.FindRequest) -> Response:
        """The words that meet every condition given, commonest first unless `order` says otherwise."""

        def work() -> Any:
            given = body.model_dump(exclude={"language", "house", "limit"})
            return referee.find(body.language, **given, limit=body.page_size(), house=body.house_rules()).to_dict()

        return await as_search(work)

    @post("has-prefix", Found)
    async def has_prefix(body: models.PrefixRequest) -> Response:
        """Whether some word starts so. A whole word counts."""

        def work() -> Any:
            house = body.house_rules()
            return {"found": referee.has_prefix(body.prefix, body.language, distinct=body.distinct, house=house)}

        return await as_look_up(work)

    @post("words-from", models.WordPage)
    async def words_from(body: models.WordsFromRequest) -> Response:
        """Every word that the cards can lay, longest first, then commonest."""

        def work() -> Any:
            given = body.model_dump(include={"rules", "offensive"}) | {"house": body.house_rules()}
            page = page_of(referee.words_from, body.offset, body.page_size(), body.cards, body.language, **given)
            return page.to_dict()

        return await as_search(work)

    @post("match", models.WordPage)
    async def match(body: models.MatchRequest) -> Response:
        """The words that fit a pattern, commonest first."""

        def work() -> Any:
            given = body.model_dump(include={"absent", "containing", "offensive"}) | {"house": body.house_rules()}
            return page_of(referee.match, body.offset, body.page_size(), body.pattern, body.language, **given).to_dict()

        return await as_search(work)

    @post("scribe-words", models.WordPage)
    async def scribe_words(body: models.ScribeRequest) -> Response:
        """Draw ten-card words for the scribe of Getoutofix."""

        def work() -> Any:
            given: dict[str, Any] = {"level": body.level, "seed": body.seed, "house": body.house_rules()}
            words = referee.scribe_words(body.language, count=sys.maxsize, **given)
            return {"words": words[body.offset : body.offset + body.count], "total": len(words)}

        return await as_search(work)

    @post("suggest", models.Words)
    async def suggest(body: models.SuggestRequest) -> Response:
        """What a refused word was perhaps meant to be, likeliest first."""

        def work() -> Any:
            return {"words": referee.suggest(body.word, body.language, limit=body.limit, house=body.house_rules())}

        return await as_look_up(work)
