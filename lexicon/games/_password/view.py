"""What one seat sees of a Password game. A card's face enters a view only if it is up, or is the seat's own."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from ..._model.letters import ALPHABET
from .._appeals import OpenVote, SettledAppeal, appeals_view, vote_view
from .._options import seconds_left
from .state import Event, OutCause, Password, Phase, Player, turned_by


class ShownCard(TypedDict):
    """A card and what it stands for. Where they differ, that is announced."""

    card: str
    letter: str


class TurnedCard(ShownCard):
    position: int


class PasswordSeat(TypedDict):
    """One player, as everyone sees them. `word` and `insisted` tell nothing until the word shows."""

    out: bool
    composed: bool
    swaps: int
    shown: list[ShownCard | None]
    called: str
    word: str | None
    insisted: bool


class Piles(TypedDict):
    """How many cards each source of a swap holds."""

    pile1: int
    pile2: int
    discards: int


class ComposedEvent(TypedDict):
    type: Literal["composed"]
    number: int
    seat: int
    length: int


class OwnCardEvent(TypedDict):
    """A player turned their last card, or paid for a missed vowel."""

    type: Literal["last_card", "penalty"]
    number: int
    seat: int
    turned: list[TurnedCard]


class CallEvent(TypedDict):
    """A call, which missed if it turned nothing."""

    type: Literal["call"]
    number: int
    seat: int
    target: int
    letter: str
    turned: list[TurnedCard]


class OutEvent(TypedDict):
    type: Literal["out"]
    number: int
    seat: int
    cause: OutCause


class WonEvent(TypedDict):
    type: Literal["won"]
    number: int
    seat: int


PasswordEvent = ComposedEvent | OwnCardEvent | CallEvent | OutEvent | WonEvent
PasswordMoveName = Literal["swap", "compose", "call", "pass", "vote"]


class PasswordView(TypedDict):
    """A game of Password, from one seat or (`seat` null) from beside the table."""

    game: Literal["password"]
    language: str
    phase: Phase
    seat: int | None
    moves: list[PasswordMoveName]
    waiting_on: list[int]
    clock: float | None
    seconds_left: float | None
    winners: list[int]
    seats: list[PasswordSeat]
    history: list[PasswordEvent]
    turn: int | None
    target: int | None
    uncalled: str
    hand: str
    word: str | None
    laid: list[ShownCard]
    piles: Piles
    least_length: int
    vowels: str
    pairs: list[str]
    callable: str
    languages: list[str]
    insisted: bool
    vote: OpenVote | None
    appeals: list[SettledAppeal]


def password_view(state: Password, seat: int | None, now: float) -> PasswordView:
    own = Player(out=True) if seat is None else state.players[seat]
    target = None if state.turn is None else state.left_of(state.turn)
    whose = target if target is not None else seat or 0
    uncalled = "" if target is None else "".join(c for c in ALPHABET if c not in state.players[target].called)
    return PasswordView(
        game="password",
        language=state.language,
        phase=state.phase,
        seat=seat,
        moves=_moves(state, own, seat),
        waiting_on=list(state.waiting_on),
        clock=state.clock,
        seconds_left=seconds_left(state.deadline, now),
        winners=list(state.winners),
        seats=[_seat(player, state.words_show) for player in state.players],
        history=[_event(state, event, number) for number, event in enumerate(state.history)],
        turn=state.turn,
        target=target,
        uncalled=uncalled,
        hand=own.hand,
        word=own.word,
        laid=[_face(own, position) for position in range(len(own.cards))],
        piles=Piles(pile1=len(state.piles[0]), pile2=len(state.piles[1]), discards=len(state.discards)),
        least_length=state.least_length,
        vowels=state.vowels[whose],
        pairs=list(state.pairs[whose]),
        callable=_may_hit(uncalled, state.players[whose].called, state.pairs[whose]),
        languages=list(state.languages),
        insisted=own.insisted,
        vote=vote_view(state.vote, state.languages),
        appeals=appeals_view(state.appeals, state.languages),
    )


def empty_seat() -> PasswordSeat:
    return _seat(Player(out=True), True)


def before_vote(state: Password) -> dict[str, object]:
    (last,) = state.still_in
    return {"phase": "guessing", "turn": last, "target": (last + 1) % state.seats}


def _may_hit(uncalled: str, called: str, pairs: tuple[str, ...]) -> str:
    """Once J has turned both G and J, calling G can only miss."""
    if not pairs:
        return uncalled
    turned = {letter for call in called for letter in turned_by(call, pairs)}
    return "".join(letter for letter in uncalled if not turned.issuperset(turned_by(letter, pairs)))


def _moves(state: Password, own: Player, seat: int | None) -> list[PasswordMoveName]:
    if state.vote is not None:
        return ["vote"] if seat in state.vote.waiting_on else []
    if not own.composing:
        return ["call"] if seat is not None and seat == state.turn else []
    moves: list[PasswordMoveName] = ["swap", "compose"] if any(state.piles) or state.discards else ["compose"]
    return [*moves, "pass"] if state.may_give_up else moves


def _seat(player: Player, words_show: bool) -> PasswordSeat:
    shows = words_show or player.out
    return PasswordSeat(
        out=player.out,
        composed=player.word is not None,
        swaps=player.swaps,
        shown=[None if at in player.face_down else _face(player, at) for at in range(len(player.cards))],
        called=player.called,
        word=player.word if shows else None,
        insisted=shows and player.insisted,
    )


def _face(player: Player, position: int) -> ShownCard:
    return {"card": player.cards[position], "letter": player.letters[position]}


def _turned(player: Player, positions: Iterable[int]) -> list[TurnedCard]:
    return [{"position": at, "card": player.cards[at], "letter": player.letters[at]} for at in positions]


def _event(state: Password, event: Event, number: int) -> PasswordEvent:
    seat, player = event.seat, state.players[event.seat]
    if event.target is not None:
        turned = _turned(state.players[event.target], event.positions)
        return CallEvent(type="call", number=number, seat=seat, target=event.target, letter=event.letter, turned=turned)
    if event.cause is not None:
        return OutEvent(type="out", number=number, seat=seat, cause=event.cause)
    if event.type == "last_card" or event.type == "penalty":
        return OwnCardEvent(type=event.type, number=number, seat=seat, turned=_turned(player, event.positions))
    if event.type == "composed":
        return ComposedEvent(type="composed", number=number, seat=seat, length=len(player.cards))
    return WonEvent(type="won", number=number, seat=seat)
