"""Checks on the arguments that both games take."""

import math
from collections.abc import Mapping, Sequence

from .._model.errors import BadCallError

LONGEST_CLOCK = 3600


def known_options(options: Mapping[str, object] | None, game: str, names: Sequence[str]) -> Mapping[str, object]:
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise BadCallError("Options must be a mapping of names to values.")
    for name in options:
        if name not in names:
            raise BadCallError(f"{game} has no option {str(name)[:30]!r}. Its options are {', '.join(names)}.")
    return options


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadCallError(f"{what} must be a whole number from {least} to {most}.")
    return value


def true_or_false(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise BadCallError(f"{what} must be true or false.")
    return value


def seat_languages(value: object, seats: int) -> Sequence[str | None]:
    if value is None:
        return [None] * seats
    if not isinstance(value, list | tuple) or len(value) != seats:
        raise BadCallError(f"`languages` must be a list of {seats}: each seat's language, or None for the game's.")
    return value


def clock_length(value: object) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not 1 <= value <= LONGEST_CLOCK:
        raise BadCallError(f"The clock must be from 1 to {LONGEST_CLOCK} seconds, or null (None) for no clock.")
    return float(value)


def moment(now: object) -> float:
    if isinstance(now, bool) or not isinstance(now, int | float) or not math.isfinite(now):
        raise BadCallError("`now` must be a number of seconds.")
    return float(now)


def deadline_after(clock: float | None, now: float) -> float | None:
    return None if clock is None else now + clock


def seconds_left(deadline: float | None, now: float) -> float | None:
    return None if deadline is None else round(max(0.0, deadline - moment(now)), 3)
