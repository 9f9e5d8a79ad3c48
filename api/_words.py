"""The routes that judge and explain a word."""

from dataclasses import asdict
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json

from lexicon import House, Referee, Verdict
from lexicon._model.letters import MAX_TYPED

from . import _models as models
from ._batches import batch_response
from ._refusals import note_verdicts
from ._search import add_search_routes
from ._word_routes import ANY_ROUTES_PROBLEMS, NOT_INSTALLED, WordRoutes, json_response


def add_word_routes(app: FastAPI, referee: Referee) -> None:
    routes = WordRoutes(app)
    _add_check_routes(routes, referee)
    add_search_routes(routes, referee)

    @routes.post("is-word", models.Found, "word")
    def is_word(body: models.IsWordRequest) -> Any:
        """Whether this is a word under the `spelling` rules."""
        return {"found": referee.is_word(body.word, body.language, distinct=body.distinct, house=body.house_rules())}

    @routes.post("lookup", models.Entries, "word")
    def lookup(body: models.LookupRequest) -> Any:
        """A word's lemmas and parts of speech, likeliest first. A refused word has none."""
        entries = referee.lookup(body.word, body.language, house=body.house_rules())
        return {"entries": [entry.to_dict() for entry in entries]}

    @routes.post("define", models.Senses, "word", NOT_INSTALLED)
    def define(body: models.DefineRequest) -> Any:
        """A word's senses, through its lemma."""
        return {"senses": list(map(asdict, referee.define(body.word, body.language, house=body.house_rules())))}

    @routes.post("second-opinion", models.Opinion, "word", NOT_INSTALLED)
    def second_opinion(body: models.OpinionRequest) -> Any:
        """Whether the server's Enchant dictionary has this spelling. It never changes a verdict."""
        return {"known": referee.second_opinion(body.word, body.language)}

    @app.get("/v1/languages", response_model=models.Languages, responses=ANY_ROUTES_PROBLEMS, tags=["words"])
    async def languages(request: Request) -> Response:
        """The languages, with their equivalences, and the default decks."""
        return json_response(to_json(await routes.lanes["word"].run(request, referee._catalogue)))


def _add_check_routes(routes: WordRoutes, referee: Referee) -> None:
    def judged(body: models.CheckRequest | models.BatchRequest, word: str, house: House | None) -> Verdict:
        return referee.check(word, body.language, rules=body.rules, hand=body.hand, house=house)

    @routes.post_async("check", models.Verdict)
    async def check(body: models.CheckRequest, request: Request) -> Response:
        """Judge a word. A refused word is a 200."""

        def work() -> Verdict:
            return judged(body, body.word, body.house_rules())

        verdict = work() if _is_instant(body, referee) else await routes.lane("word", body).run(request, work)
        note_verdicts(request.scope, [verdict.reason])
        return json_response(to_json(verdict.to_dict()))

    @routes.post_async("check/batch", models.Verdicts)
    async def check_batch(body: models.BatchRequest, request: Request) -> Response:
        """Judge up to 10,000 words. The verdicts keep their order."""

        def read_house() -> House | None:
            house = body.house_rules()
            judged(body, "", house)  # a bad call is one even with no words
            return house

        house = await routes.lane("batch", body).run(request, read_house)
        verdicts = (judged(body, word, house) for word in body.words)
        return await batch_response(request, verdicts, routes.lanes["batch"])


def _is_instant(body: models.CheckRequest, referee: Referee) -> bool:
    """Whether a check takes less than handing it to a thread would. A subclass's may do anything."""
    return (
        type(referee) is Referee
        and len(body.word) <= MAX_TYPED
        and (body.house is None or not (body.house.pairs or body.house.size()))
        and referee._is_prepared(body.language)
    )
