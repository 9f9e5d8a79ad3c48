"""The whole of a Password game, secrets included. Field names and defaults are the saved format."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ..._model.cards import partners
from ..._model.letters import ALPHABET, LONGEST_GAME_WORD, SHORTEST_WORD, fold
from .._engine import State

SEATS = range(2, 7)
HAND = 10

Phase = Literal["composing", "guessing", "voting", "over"]
OutCause = Literal["no_word", "guessed", "penalty"]


@dataclass(frozen=True, repr=False)
class Player:
    hand: str = ""
    swaps: int = 0
    word: str | None = None
    cards: str = ""
    letters: str = ""  # what each card stands for
    face_down: tuple[int, ...] = ()
    called: str = ""  # against this player's word, in order
    out: bool = False
    insisted: bool = False

    @property
    def composing(self) -> bool:
        return self.word is None and not self.out


@dataclass(frozen=True, repr=False)
class Event:
    type: Literal["composed", "last_card", "call", "penalty", "out", "won"]
    seat: int
    target: int | None = None
    letter: str = ""
    positions: tuple[int, ...] = ()
    cause: OutCause | None = None


@dataclass(frozen=True, repr=False, kw_only=True)
class Password(State):
    phase: Phase
    vowels: tuple[str, ...]  # by seat
    pairs: tuple[tuple[str, ...], ...]  # by seat
    least_length: int
    players: tuple[Player, ...]
    piles: tuple[str, str]  # the top card is the last
    discards: str = ""
    first: int | None = None  # to compose
    turn: int | None = None
    history: tuple[Event, ...] = ()

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.out)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(event.seat for event in self.history[-1:] if event.type == "won")

    @property
    def waiting_on(self) -> tuple[int, ...]:
        if self.vote is not None:
            return self.vote.waiting_on
        if self.turn is not None:
            return (self.turn,)
        return tuple(seat for seat, player in enumerate(self.players) if player.composing)

    @property
    def any_may_move(self) -> bool:
        return self.first is None

    @property
    def words_show(self) -> bool:
        return self.phase in ("voting", "over")

    @property
    def may_give_up(self) -> bool:
        """With no clock, a player whose cards spell nothing would otherwise hold the table for ever."""
        return self.clock is None and self.first is not None

    def left_of(self, seat: int) -> int:
        return min(self.still_in, key=lambda other: (other - seat - 1) % self.seats)

    def is_sound(self) -> bool:
        held = (player.hand + player.cards + player.called for player in self.players)
        pairs = [pair for own in self.pairs for pair in own]
        letters = "".join((self.discards, *self.piles, *self.vowels, *held, *(pair[::2] for pair in pairs)))
        guessing = self.phase == "guessing"
        return (
            super().is_sound()
            and self.seats in SEATS
            and self.seats == len(self.players) == len(self.vowels) == len(self.pairs)
            and SHORTEST_WORD <= self.least_length <= LONGEST_GAME_WORD
            and set(letters) <= set(ALPHABET)
            and all(len(pair) == 3 and pair[1] == "=" for pair in pairs)
            and all(map(self._player_is_sound, self.players))
            and all(map(self._event_is_sound, self.history))
            and (self.turn in self.still_in and len(self.still_in) > 1 if guessing else self.turn is None)
            and (self.first in range(self.seats) or (self.first is None and self.phase == "composing"))
            and (self.first is None or self.players[self.first].word is not None)
            and (self.deadline is None or (self.phase in ("composing", "voting") and self.first is not None))
            and (self.first is None or not self.players[self.first].out or self.phase != "composing")
            and (not self.words_show or len(self.still_in) == 1)
            and (self.phase != "composing" or bool(self.waiting_on))
        )

    def _player_is_sound(self, player: Player) -> bool:
        if player.composing:
            return self.phase == "composing" and len(player.hand) == HAND and not player.cards
        return (
            len(player.letters) == len(player.cards) == len(fold(player.letters.lower()) or "")
            and set(player.face_down) <= set(range(len(player.cards)))
            and player.out != bool(player.face_down)
            and (player.out or self.phase != "composing" or len(player.face_down) >= SHORTEST_WORD)
            and len(player.cards) <= LONGEST_GAME_WORD
        )

    def _event_is_sound(self, event: Event) -> bool:
        owner = event.target if event.type == "call" else event.seat
        return (
            event.seat in range(self.seats)
            and owner is not None
            and owner in range(self.seats)
            and set(event.positions) <= set(range(len(self.players[owner].cards)))
            and (event.type == "out") == (event.cause is not None)
        )


def turned_by(letter: str, pairs: Iterable[str]) -> str:
    """The letters that a call turns: itself, then its sound pairs, which do not chain."""
    return letter + partners(tuple(pairs)).get(letter, "")
