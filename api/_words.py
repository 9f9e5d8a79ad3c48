"""The word routes. A plain check is answered on the event loop; all slower work waits its turn for a thread."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Response
from pydantic_core import to_json

from lexicon import Referee

from . import _models as models
from ._problems import BODY_PROBLEMS, problems
from ._search import add_search_routes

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
        if body.house is None or (body.house.size() <= _SMALL_HOUSE and not body.house.pairs):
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

    @post("is-word", models.Found)
    async def is_word(body: models.IsWordRequest) -> Response:
        """Whether this is a word under the `spelling` rules."""

        def work() -> Any:
            return {
                "found": referee.is_word(body.word, body.language, distinct=body.distinct, house=body.house_rules())
            }

        return await in_thread(look_ups, work)

    @post("lookup", models.Entries)
    async def lookup(body: models.LookupRequest) -> Response:
        """A word's lemmas and parts of speech, likeliest first. A refused word has none."""

        def work() -> Any:
            entries = referee.lookup(body.word, body.language, house=body.house_rules())
            return {"entries": [entry.to_dict() for entry in entries]}

        return await in_thread(look_ups, work)

    add_search_routes(referee, post, partial(in_thread, searches), partial(in_thread, look_ups))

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
        return await in_thread(look_ups, referee._catalogue)
