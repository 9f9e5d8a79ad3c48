"""What each game supplies, so that no shared code asks which game it is."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from .._model.house import House
from .._model.language import MAX_NAME, Language
from ._appeals import Appeal, Vote
from ._bot_words import BotWords
from ._moves import Move
from ._words import WordReferee


@dataclass(frozen=True, repr=False, kw_only=True)
class State(ABC):
    """The whole of a game, secrets included. Field names and defaults, here and in subclasses, are the saved format."""

    language: str  # the table's
    languages: tuple[str, ...]  # by seat
    clock: float | None
    phase: str
    deadline: float | None = None
    allows_appeals: bool = False
    vote: Vote | None = None
    appeals: tuple[Appeal, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.languages)

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def waiting_on(self) -> tuple[int, ...]:
        """The seats whose moves would carry the game on."""

    @property
    @abstractmethod
    def any_may_move(self) -> bool:
        """Whether one move from any seat waited on would do, so that none of them is needed."""

    @property
    def holding_up(self) -> tuple[int, ...]:
        """The seats to blame if the game stands still."""
        return self.waiting_on

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats that have more to play."""
        return tuple(range(self.seats))

    def is_sound(self) -> bool:
        """Whether a loaded state holds together, so that no later step can trip over it."""
        seats = set(range(self.seats))
        return (
            all(0 < len(code) <= MAX_NAME and code.isprintable() for code in (self.language, *self.languages))
            and (self.clock is None or 0 < self.clock < math.inf)
            and (self.deadline is None or math.isfinite(self.deadline))
            and (self.vote is not None) == (self.phase == "voting")
            and (self.vote is None or self.vote.is_sound(seats))
            and all(appeal.seat in seats for appeal in self.appeals)
        )


@dataclass(frozen=True)
class Context:
    """What a move is handed from outside the game."""

    house: House
    referee: WordReferee
    rng: Random
    now: float


GameState = TypeVar("GameState", bound=State)
GameView = TypeVar("GameView")


@dataclass(frozen=True)
class Engine(Generic[GameState, GameView]):
    name: str
    seats: range
    state_type: type[GameState]
    own_options: tuple[str, ...]
    default_clock: float
    moves: tuple[str, ...]
    begin: Callable[[dict[str, Any], Sequence[Language], Mapping[str, object], Context], GameState]
    """From the fields of `State`, each seat's language and the options."""
    apply: Callable[[GameState, int, Move, Context], GameState]
    expire: Callable[[GameState, float], GameState]
    """The deadline has come."""
    after_vote: Callable[[GameState, float], GameState]
    """The vote's outcome is the last of `appeals`."""
    view: Callable[[GameState, int | None, float], GameView]
    empty_seat: Callable[[], Mapping[str, object]]
    """How a view shows someone who has no part in this game."""
    before_vote: Callable[[GameState], Mapping[str, object]]
    """The fields that turn a view of a vote into a pause in the phase before it."""
    word_owner: Callable[[GameView], int | None]
    """Whose word the view's seat is making or finding: it plays in that seat's language."""
    bot_move: Callable[[str, GameView, BotWords, Random, set[int]], dict[str, object] | None]
    upgrade_from_1: Callable[[dict[str, Any]], dict[str, Any]]
    """From a state as format 1 saved it, to the same in format 2."""
