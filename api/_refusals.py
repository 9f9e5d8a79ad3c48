"""What was refused in answering a request, noted for the metrics if they are on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from starlette.types import Scope

NOTED = "lexicon.refusals"


@dataclass
class Refusals:
    code: str | None = None
    words: Counter[str] = field(default_factory=Counter)


def note_problem(scope: Scope, code: str) -> None:
    if NOTED in scope:
        scope[NOTED].code = code


def note_verdicts(scope: Scope, reasons: Iterable[str | None]) -> None:
    if NOTED in scope:
        scope[NOTED].words.update(filter(None, reasons))
