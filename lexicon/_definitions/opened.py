"""What the definitions need of a referee: its open languages."""

from collections.abc import Callable
from typing import Protocol

from .._model.language import Language
from .._model.letters import fold
from .._model.words import Analysis, Word
from .._pack import Pack


class Opened(Protocol):
    language: Language
    pack: Pack

    def __hash__(self) -> int: ...


Opener = Callable[[str], Opened]  # takes a language's code


def word_spelled(pack: Pack, spelling: str) -> Word | None:
    return next((word for word in pack.words(fold(spelling.lower()) or "") if word.spelling == spelling), None)


def analyses_of(pack: Pack, spelling: str) -> tuple[Analysis, ...]:
    word = word_spelled(pack, spelling)
    return word.analyses if word else ()
