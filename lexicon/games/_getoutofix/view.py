"""What one seat sees of a Getoutofix game. Every letter enters a view through `_face`, or as the scribe's own word."""

from typing import Literal

from typing_extensions import TypedDict

from .._appeals import OpenVote, SettledAppeal, appeals_view, vote_view
from .._options import seconds_left
from .state import LETTERS, SPREAD, STARS, Event, Getoutofix, Phase, Result, Round


class GetoutofixSeat(TypedDict):
    """`passed` holds from a guesser's pass until the next card is turned or step bought."""

    score: int
    guesses_left: int
    passed: bool


class Stars(TypedDict):
    """The guessers' purse, and the scribe's stars: face up worth 1, face down worth 2."""

    purse: int
    face_up: int
    face_down: int


class SpreadAnnouncement(TypedDict):
    """A face-up card that stands for a marked letter. `position` is its place in the row, once placed."""

    index: int
    position: int | None
    card: str
    letter: str


class RoundResult(TypedDict):
    round: int
    scribe: int
    word: str
    points: int
    guessed_by: int | None


class PlainEvent(TypedDict):
    """The scribe chose, someone passed, or the last cards were turned (`seat` is then the scribe)."""

    type: Literal["chosen", "pass", "all_turned"]
    number: int
    seat: int


class CardEvent(TypedDict):
    """`card` is as in `spread`, except that the scribe sees covered letters. `letter` is null unless one shows."""

    type: Literal["turn", "cover"]
    number: int
    seat: int
    index: int
    card: str
    letter: str | None


class GuessEvent(TypedDict):
    """A wrong guess, as cards. `word` is null while the card on whose turn it was made is covered."""

    type: Literal["guess"]
    number: int
    seat: int
    word: str | None


class BuyEvent(TypedDict):
    """Steps 1 to 10 place a card in the row; later ones uncover it."""

    type: Literal["buy"]
    number: int
    seat: int
    step: int
    kind: Literal["place", "uncover"]
    index: int
    position: int
    card: str
    letter: str | None


class RoundOverEvent(RoundResult):
    """`seat` is the round's scribe."""

    type: Literal["round_over"]
    number: int
    seat: int


GetoutofixEvent = PlainEvent | CardEvent | GuessEvent | BuyEvent | RoundOverEvent
GetoutofixMoveName = Literal["choose", "turn", "guess", "pass", "cover", "buy", "vote"]


class GetoutofixView(TypedDict):
    """A game of Getoutofix, from one seat or (`seat` null) from beside the table."""

    game: Literal["getoutofix"]
    language: str
    phase: Phase
    seat: int | None
    moves: list[GetoutofixMoveName]
    waiting_on: list[int]
    clock: float | None
    seconds_left: float | None
    winners: list[int]
    seats: list[GetoutofixSeat]
    history: list[GetoutofixEvent]
    round: int
    rounds: int
    scribe: int
    word: str | None
    spread: list[str]
    row: list[str | None]
    placed: list[int | None]
    loose: str
    announcements: list[SpreadAnnouncement]
    stars: Stars
    firecrackers: int
    steps: int
    next_step: Literal["place", "uncover"] | None
    results: list[RoundResult]
    languages: list[str]
    insisted: bool
    vote: OpenVote | None
    appeals: list[SettledAppeal]


_NO_CARDS = Round("", "", "", ())


def getoutofix_view(state: Getoutofix, seat: int | None, now: float) -> GetoutofixView:
    table, shows, is_scribe = state.round or _NO_CARDS, state.phase in ("voting", "over"), seat == state.scribe
    faces = [_face(table, index) for index in range(SPREAD)]
    first_placed = 0 if shows else LETTERS - table.steps
    placed = [table.spread.index(position) if position >= first_placed else None for position in range(LETTERS)]
    paid, face_down = min(table.steps, STARS), max(0, table.steps - STARS)
    passed = _passed(state)
    return GetoutofixView(
        game="getoutofix",
        language=state.language,
        phase=state.phase,
        seat=seat,
        moves=[] if seat is None else _moves(state, table, seat),
        waiting_on=list(state.waiting_on),
        clock=state.clock,
        seconds_left=seconds_left(state.deadline, now),
        winners=list(state.winners),
        seats=[
            GetoutofixSeat(score=score, guesses_left=state.guesses_left[each], passed=each in passed)
            for each, score in enumerate(state.scores)
        ],
        history=[_event(state, table, event, is_scribe) for event in state.history],
        round=state.round_number,
        rounds=state.seats,
        scribe=state.scribe,
        word=(table.word or None) if is_scribe or shows else None,
        spread=[card for card, _ in faces],
        row=[None if index is None else faces[index][0] for index in placed],
        placed=placed,
        loose="".join(card for index, (card, letter) in enumerate(faces) if letter and index not in placed),
        announcements=[
            SpreadAnnouncement(
                index=index, position=placed.index(index) if index in placed else None, card=card, letter=letter
            )
            for index, (card, letter) in enumerate(faces)
            if letter and letter != card
        ],
        stars=Stars(purse=table.count_turned("star") - paid, face_up=paid - face_down, face_down=face_down),
        firecrackers=table.firecrackers if state.phase in ("turning", "covering") else 0,
        steps=table.steps,
        next_step=None if state.phase != "buying" else "place" if table.steps < LETTERS else "uncover",
        results=[_result(result, number) for number, result in enumerate(state.results, 1)],
        languages=list(state.languages),
        insisted=is_scribe and table.insisted,
        vote=vote_view(state.vote, state.languages),
        appeals=appeals_view(state.appeals, state.languages),
    )


def empty_seat() -> GetoutofixSeat:
    return GetoutofixSeat(score=0, guesses_left=0, passed=False)


def _face(table: Round, index: int, *, under_cover: bool = False) -> tuple[str, str | None]:
    """What a card of the spread shows, and the letter it stands for if it shows one."""
    if index not in table.turned:
        return "down", None
    if index in table.covered and not under_cover:
        return "covered", None
    card = table.spread[index]
    return (table.cards[card], table.letters[card]) if isinstance(card, int) else (card, None)


def _moves(state: Getoutofix, table: Round, seat: int) -> list[GetoutofixMoveName]:
    open_moves: dict[GetoutofixMoveName, bool]
    if state.vote is not None:
        open_moves = {"vote": seat in state.vote.waiting_on}
    elif seat == state.scribe:
        may_cover = state.phase in ("turning", "covering") and bool(table.firecrackers and table.face_up_letters)
        open_moves = {"choose": state.phase == "choosing", "cover": may_cover, "pass": state.phase == "covering"}
    else:
        may_guess = state.guesses_left[seat] > 0
        open_moves = {"turn": state.may_turn, "guess": may_guess, "pass": may_guess, "buy": state.phase == "buying"}
    return [name for name, is_open in open_moves.items() if is_open]


def _passed(state: Getoutofix) -> set[int]:
    seats = set()
    for event in reversed(state.history):
        if event.type in ("turn", "all_turned", "buy"):
            break
        if event.type == "pass" and event.seat != state.scribe:
            seats.add(event.seat)
    return seats


def _result(result: Result, number: int) -> RoundResult:
    return RoundResult(
        round=number, scribe=result.scribe, word=result.word, points=result.points, guessed_by=result.guessed_by
    )


def _event(state: Getoutofix, table: Round, event: Event, is_scribe: bool) -> GetoutofixEvent:
    number, seat, index = event.number, event.seat, event.index
    match event.type:
        case "chosen" | "pass" | "all_turned":
            return {"type": event.type, "number": number, "seat": seat}
        case "guess":
            word = event.word if is_scribe or index not in table.covered else None
            return GuessEvent(type="guess", number=number, seat=seat, word=word)
        case "round_over":
            result = _result(state.results[event.round - 1], event.round)
            return {"type": "round_over", "number": number, "seat": seat, **result}
    assert index is not None
    card, letter = _face(table, index, under_cover=is_scribe)
    if event.type != "buy":
        return CardEvent(type=event.type, number=number, seat=seat, index=index, card=card, letter=letter)
    position = int(table.spread[index])
    return BuyEvent(
        type="buy",
        number=number,
        seat=seat,
        step=event.step,
        kind="place" if event.step <= LETTERS else "uncover",
        index=index,
        position=position,
        card=card,
        letter=letter,
    )
