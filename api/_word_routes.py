"""Makes a route of a plain function from a body to its answer's JSON data."""

from collections.abc import Callable
from typing import Any, get_type_hints

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json

from ._lanes import Kind, Lane, new_lanes
from ._models import Body, HouseRequest
from ._problems import BODY_PROBLEMS, problems

_LARGE_HOUSE = 200  # listed words; reading more takes longer than a search does

ANY_ROUTES_PROBLEMS = problems({429: "The client is over the rate limit.", 503: "The language's files are damaged."})
_PROBLEMS = problems(BODY_PROBLEMS) | ANY_ROUTES_PROBLEMS
NOT_INSTALLED = problems({424: "The server lacks an optional part. `detail` says how to install it."})

_Decorator = Callable[[Callable[..., Any]], Any]


def json_response(text: bytes) -> Response:
    """Skips FastAPI's second validation of what we built; Schemathesis holds the answers to the schema."""
    return Response(text, media_type="application/json")


class WordRoutes:
    def __init__(self, app: FastAPI) -> None:
        self._app = app
        self.lanes = new_lanes()

    def lane(self, kind: Kind, body: Body) -> Lane:
        """Under a large house, reading its lists is most of any work."""
        is_large = isinstance(body, HouseRequest) and body.house is not None and body.house.size() > _LARGE_HOUSE
        return self.lanes["house" if is_large else kind]

    def post(self, path: str, answer: Any, kind: Kind, more_problems: Any = None) -> _Decorator:
        """The decorated function takes `body`, and runs in a thread."""

        def add(work: Callable[[Any], Any]) -> None:
            async def route(body: Body, request: Request) -> Response:
                return json_response(await self.lane(kind, body).run(request, lambda: to_json(work(body))))

            route.__name__, route.__doc__ = work.__name__, work.__doc__
            route.__annotations__["body"] = get_type_hints(work)["body"]
            self.post_async(path, answer, more_problems)(route)

        return add

    def post_async(self, path: str, answer: Any, more_problems: Any = None) -> _Decorator:
        """For a route that picks its own lanes."""
        errors = _PROBLEMS | (more_problems or {})
        return self._app.post(f"/v1/{path}", response_model=answer, responses=errors, tags=["words"])
