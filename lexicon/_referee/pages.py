"""One page of a `match` or `words_from`, with the total, for the doors."""

from collections.abc import Callable
from typing import Any

from .._model.query import Page
from .local import Referee

_PAGED: dict[object, Callable[..., Page]] = {Referee.match: Referee._match, Referee.words_from: Referee._words_from}


def page_of(search: Callable[..., list[str]], offset: int, limit: int | None, *given: Any, **options: Any) -> Page:
    """`search` is a referee's method. `Referee`'s own spell only the page; any other is asked for all its words."""
    if paged := _PAGED.get(getattr(search, "__func__", None)):
        return paged(search.__self__, *given, **options, offset=offset, limit=limit)  # type: ignore[attr-defined]
    words = search(*given, **options)
    return Page(words[offset : None if limit is None else offset + limit], len(words))
