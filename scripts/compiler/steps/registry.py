"""The steps by name."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..forms import Forms

if TYPE_CHECKING:
    from ..recipe import Recipe

Step = Callable[["Recipe", Forms, Any], Forms]
STEPS: dict[str, Step] = {}


def step(function: Step) -> Step:
    STEPS[function.__name__.rstrip("_")] = function
    return function
