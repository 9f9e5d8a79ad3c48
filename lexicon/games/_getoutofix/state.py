"""The whole of a Getoutofix game, secrets included. Field names and defaults are the saved format."""

from dataclasses import dataclass
from typing import Literal

from ..._model.cards import parse_deck
from ..._model.errors import BadCallError
from ..._model.letters import ALPHABET, fold
from .._engine import State

SEATS = range(2, 9)
LETTERS = 10
STARS = 7
FIRECRACKERS = 3
SPREAD = LETTERS + STARS + FIRECRACKERS

Phase = Literal["choosing", "turning", "covering", "buying", "voting", "over"]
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
    insisted: bool = False
    guessed_by: int | None = None  # kept while the word is voted on

    def count_turned(self, kind: type[int] | str) -> int:
        return sum(self.spread[index] == kind or type(self.spread[index]) is kind for index in self.turned)

    @property
    def firecrackers(self) -> int:
        return self.count_turned("firecracker") - self.firecrackers_used

    @property
    def face_up_letters(self) -> list[int]:
        return [index for index in self.turned if isinstance(self.spread[index], int) and index not in self.covered]


@dataclass(frozen=True, repr=False, kw_only=True)
class Getoutofix(State):
    first_scribe: int
    phase: Phase
    guesses_left: tuple[int, ...]  # by seat
    round: Round | None = None  # none while the scribe chooses
    may_turn: bool = False
    results: tuple[Result, ...] = ()
    history: tuple[Event, ...] = ()
    former_deck: str = ""  # the default when the game began, if that has changed: a word may fit either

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
        if self.round is not None and self.phase != "over":
            scores[self.scribe] = self.round.steps
        return scores

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if self.phase == "over" else []
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @property
    def waiting_on(self) -> tuple[int, ...]:
        if self.vote is not None:
            return self.vote.waiting_on
        if self.phase in ("choosing", "covering"):
            return (self.scribe,)
        if self.phase == "buying" or self.may_turn:
            return tuple(seat for seat in range(self.seats) if seat != self.scribe)
        return tuple(seat for seat, left in enumerate(self.guesses_left) if left)

    @property
    def any_may_move(self) -> bool:
        return self.phase == "buying" or (self.phase == "turning" and self.may_turn)

    @property
    def holding_up(self) -> tuple[int, ...]:
        """Who has passed is waiting for those who still think, though anyone could buy."""
        return tuple(seat for seat in self.waiting_on if self.guesses_left[seat]) or self.waiting_on

    def is_sound(self) -> bool:
        seats, over = range(self.seats), self.phase == "over"
        return (
            super().is_sound()
            and self.seats in SEATS
            and self.seats == len(self.guesses_left)
            and _is_deck(self.former_deck)
            and self.first_scribe in seats
            and min(self.guesses_left) >= 0
            and (self.phase in ("turning", "buying") or not any(self.guesses_left))
            and (self.phase == "turning" or not self.may_turn)
            and len(self.results) <= self.seats
            and over == (len(self.results) == self.seats)
            and over != bool(self.waiting_on)
            and all(result.scribe in seats for result in self.results)
            and (self.round is None) == (self.phase == "choosing")
            and (self.round is None or _round_is_sound(self.round, self.phase))
            and (self.deadline is None or self.phase in ("turning", "covering", "voting"))
            and (self.phase != "turning" or self._may_be_guessing())
            and all(map(self._event_is_sound, self.history))
        )

    def _may_be_guessing(self) -> bool:
        """Guesses and the clock follow a letter, and a card is left to turn."""
        assert self.round is not None
        last = [self.round.spread[index] for index in self.round.turned[-1:]]
        after_a_letter = any(isinstance(card, int) for card in last)
        if self.may_turn and self.round.count_turned(int) == LETTERS:
            return False
        return after_a_letter or not (any(self.guesses_left) or self.deadline is not None)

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
        and bool(table.word)
        and set(table.cards) <= set(ALPHABET)
        and sorted(map(str, table.spread)) == sorted(map(str, all_cards()))
        and set(table.covered) <= set(table.turned) <= set(range(SPREAD))
        and all(isinstance(table.spread[index], int) for index in table.covered)
        and (phase in ("turning", "over") or len(table.turned) == SPREAD)
        and len(table.turned) == len(set(table.turned))
        and table.steps >= 0
        and (phase in ("voting", "over") or table.steps < LETTERS or bool(table.covered))
    )


def _is_deck(counts: str) -> bool:
    try:
        return not counts or bool(parse_deck(counts))
    except BadCallError:
        return False


def all_cards() -> list[Card]:
    stars: list[Card] = ["star"] * STARS
    firecrackers: list[Card] = ["firecracker"] * FIRECRACKERS
    return [*range(LETTERS), *stars, *firecrackers]
