"""The word routes. A plain check is answered on the event loop; all slower work waits its turn for a thread."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Response
from pydantic_core import to_json

from lexicon import Referee
from lexicon._model.rules import find_rules
from lexicon._referee.catalogue import catalogue
from lexicon._referee.local import open_dictionary
from lexicon._search import queries, scribe

from . import _models as models
from ._problems import BODY_PROBLEMS, problems

_SEARCHES_AT_ONCE = 2  # more would only take the interpreter from checks
_LOOK_UPS_AT_ONCE = 4
_SMALL_HOUSE = 50  # listed words that can be read without holding up other checks

_DAMAGED = {503: "The language's files on the server are damaged."}
_PROBLEMS = problems(BODY_PROBLEMS | _DAMAGED)
_OPTIONAL = _PROBLEMS | problems({424: "The server lacks an optional part. `detail` says how to install it."})


def json_response(data: Any, status: int = 200) -> Response:
    """Skips FastAPI's second validation of what we built; Schemathesis holds the answers to the schema."""
    return Response(to_json(data), status, media_type="application/json")


def add_word_routes(app: FastAPI, referee: Referee) -> None:
    searches, look_ups = CapacityLimiter(_SEARCHES_AT_ONCE), CapacityLimiter(_LOOK_UPS_AT_ONCE)

    async def in_thread(queue: CapacityLimiter, work: Callable[[], Any]) -> Response:
        return await to_thread.run_sync(lambda: json_response(work()), limiter=queue)

    def post(path: str, answer: Any, errors: Any = _PROBLEMS) -> Callable[[Callable[..., Any]], Any]:
        return app.post(f"/v1/{path}", response_model=answer, responses=errors, tags=["words"])

    @post("check", models.Verdict)
    async def check(body: models.CheckRequest) -> Response:
        """Judge a word. A refused word is a 200."""
        if body.house is None or len(body.house.allow) + len(body.house.deny) <= _SMALL_HOUSE:
            return json_response(judged(body))
        return await in_thread(look_ups, lambda: judged(body))

    def judged(body: models.CheckRequest) -> dict[str, Any]:
        house = body.house_rules()
        return referee.check(body.word, body.language, rules=body.rules, hand=body.hand, house=house).to_dict()

    @post("check/batch", models.Verdicts)
    async def check_batch(body: models.BatchRequest) -> Response:
        """Judge up to 10,000 words. The verdicts keep their order."""

        def work() -> Any:
            given: dict[str, Any] = {"rules": body.rules, "hand": body.hand, "house": body.house_rules()}
            referee.check("", body.language, **given)  # a bad call is one even with no words
            return {"verdicts": [referee.check(word, body.language, **given).to_dict() for word in body.words]}

        return await in_thread(searches, work)

    @post("words-from", models.WordPage)
    async def words_from(body: models.WordsFromRequest) -> Response:
        """Every word that the cards can lay, longest first, then commonest."""

        def work() -> Any:
            dictionary, rules = open_dictionary(body.language), find_rules(body.rules)
            return _page(queries.words_from(dictionary, body.cards, rules, body.offensive, body.house_rules()), body)

        return await in_thread(searches, work)

    @post("match", models.WordPage)
    async def match(body: models.MatchRequest) -> Response:
        """The words that fit a pattern, commonest first."""

        def work() -> Any:
            dictionary, house = open_dictionary(body.language), body.house_rules()
            found = queries.match(dictionary, body.pattern, body.absent, body.containing, body.offensive, house)
            return _page(found, body)

        return await in_thread(searches, work)

    @post("scribe-words", models.WordPage)
    async def scribe_words(body: models.ScribeRequest) -> Response:
        """Draw ten-card words for the scribe of Getoutofix."""

        def work() -> Any:
            words = list(scribe.draw(open_dictionary(body.language), body.level, body.seed, body.house_rules()))
            return {"words": words[body.offset : body.offset + body.count], "total": len(words)}

        return await in_thread(searches, work)

    @post("suggest", models.Words)
    async def suggest(body: models.SuggestRequest) -> Response:
        """What a refused word was perhaps meant to be, likeliest first."""

        def work() -> Any:
            return {"words": referee.suggest(body.word, body.language, limit=body.limit, house=body.house_rules())}

        return await in_thread(look_ups, work)

    @post("define", models.Senses, _OPTIONAL)
    async def define(body: models.DefineRequest) -> Response:
        """A word's senses, through its lemma."""

        def work() -> Any:
            return {"senses": list(map(asdict, referee.define(body.word, body.language, house=body.house_rules())))}

        return await in_thread(look_ups, work)

    @post("second-opinion", models.Opinion, _OPTIONAL)
    async def second_opinion(body: models.OpinionRequest) -> Response:
        """Whether the server's Enchant dictionary has this spelling. It never changes a verdict."""
        return await in_thread(look_ups, lambda: {"known": referee.second_opinion(body.word, body.language)})

    @app.get("/v1/languages", response_model=models.Languages, responses=problems(_DAMAGED), tags=["words"])
    async def languages() -> Response:
        """The languages, with their equivalences, and the default decks."""
        return await in_thread(look_ups, catalogue)


def _page(found: queries.Found, body: models.WordsFromRequest | models.MatchRequest) -> dict[str, Any]:
    limit = models.DEFAULT_PAGE if body.limit is None else body.limit
    return {"words": found.page(min(body.offset, found.total), limit), "total": found.total}
