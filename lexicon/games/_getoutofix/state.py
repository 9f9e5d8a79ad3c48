"""The whole of a Getoutofix game, secrets included. Field names and defaults are the saved format."""

from dataclasses import dataclass
from typing import Literal

from ..._model.letters import ALPHABET, fold

SEATS = range(2, 9)
LETTERS = 10
STARS = 7
FIRECRACKERS = 3
SPREAD = LETTERS + STARS + FIRECRACKERS

Phase = Literal["choosing", "turning", "covering", "buying", "over"]
Card = int | Literal["star", "firecracker"]  # a letter card is its place in the word


@dataclass(frozen=True, repr=False)
class Event:
    type: Literal["chosen", "turn", "guess", "pass", "cover", "all_turned", "buy", "round_over"]
    number: int
    seat: int
    index: int | None = None  # the card turned, covered or bought; for a guess, the card on whose turn it was made
    word: str = ""
    step: int = 0  # the step that a purchase paid for
    round: int = 0


@dataclass(frozen=True, repr=False)
class Result:
    scribe: int
    word: str
    points: int
    guessed_by: int | None


@dataclass(frozen=True, repr=False)
class Round:
    """The cards on the table. `turned` and `covered` hold indexes into the spread."""

    word: str
    cards: str
    letters: str  # what each card stands for
    spread: tuple[Card, ...]
    turned: tuple[int, ...] = ()
    covered: tuple[int, ...] = ()
    firecrackers_used: int = 0
    steps: int = 0

    def count_turned(self, kind: type[int] | str) -> int:
        return sum(self.spread[index] == kind or type(self.spread[index]) is kind for index in self.turned)

    @property
    def firecrackers(self) -> int:
        return self.count_turned("firecracker") - self.firecrackers_used

    @property
    def face_up_letters(self) -> list[int]:
        return [index for index in self.turned if isinstance(self.spread[index], int) and index not in self.covered]


@dataclass(frozen=True, repr=False)
class Getoutofix:
    language: str
    clock: float | None
    first_scribe: int
    phase: Phase
    guesses_left: tuple[int, ...]  # by seat
    round: Round | None = None  # none while the scribe chooses
    may_turn: bool = False
    deadline: float | None = None
    results: tuple[Result, ...] = ()
    history: tuple[Event, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.guesses_left)

    @property
    def round_number(self) -> int:
        return min(len(self.results) + 1, self.seats)

    @property
    def scribe(self) -> int:
        return (self.first_scribe + self.round_number - 1) % self.seats

    @property
    def scores(self) -> list[int]:
        """Each seat is scribe once, and each step bought is worth a point to the scribe at once."""
        scores = [0] * self.seats
        for result in self.results:
            scores[result.scribe] = result.points
        if self.round is not None:
            scores[self.scribe] = self.round.steps
        return scores

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if self.phase == "over" else []
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @property
    def waiting_on(self) -> tuple[int, ...]:
        if self.phase in ("choosing", "covering"):
            return (self.scribe,)
        if self.phase == "buying" or self.may_turn:
            return tuple(seat for seat in range(self.seats) if seat != self.scribe)
        return tuple(seat for seat, left in enumerate(self.guesses_left) if left)

    def is_sound(self) -> bool:
        """Whether a loaded state holds together, so that no later step can trip over it."""
        seats, over = range(self.seats), self.phase == "over"
        return (
            self.seats in SEATS
            and self.first_scribe in seats
            and min(self.guesses_left) >= 0
            and len(self.results) <= self.seats
            and over == (len(self.results) == self.seats)
            and over != bool(self.waiting_on)
            and all(result.scribe in seats for result in self.results)
            and (self.round is None) == (self.phase == "choosing")
            and (self.round is None or _round_is_sound(self.round, self.phase))
            and (self.deadline is None or self.phase in ("turning", "covering"))
            and all(map(self._event_is_sound, self.history))
        )

    def _event_is_sound(self, event: Event) -> bool:
        if event.seat not in range(self.seats):
            return False
        if event.type == "round_over":
            return 1 <= event.round <= len(self.results)
        if event.index is None:
            return event.type not in ("turn", "cover", "buy")
        if self.round is None or event.index not in self.round.turned:
            return False
        return event.type == "turn" or isinstance(self.round.spread[event.index], int)


def _round_is_sound(table: Round, phase: Phase) -> bool:
    return (
        len(table.cards) == len(table.letters) == len(fold(table.letters.lower()) or "") == LETTERS
        and set(table.cards) <= set(ALPHABET)
        and sorted(map(str, table.spread)) == sorted(map(str, all_cards()))
        and set(table.covered) <= set(table.turned) <= set(range(SPREAD))
        and all(isinstance(table.spread[index], int) for index in table.covered)
        and (phase in ("turning", "over") or len(table.turned) == SPREAD)
        and table.steps >= 0
        and (phase == "over" or table.steps < LETTERS or bool(table.covered))
    )


def all_cards() -> list[Card]:
    stars: list[Card] = ["star"] * STARS
    firecrackers: list[Card] = ["firecracker"] * FIRECRACKERS
    return [*range(LETTERS), *stars, *firecrackers]
