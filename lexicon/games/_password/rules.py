"""Password's rules: each function takes a state and returns the next."""

from collections import Counter
from dataclasses import replace
from random import Random

from ..._model.letters import cards_of
from .._appeals import new_vote, vote_deadline
from .._engine import Context
from .._moves import IllegalMoveError, Move, Refusal, read_card, read_choice, read_word
from .._options import deadline_after
from .._secret_words import judge_secret
from .._words import letters_of
from .state import Event, OutCause, Password, Player, turned_by

MOVES = ("swap", "compose", "call", "pass")
SOURCES = ("pile1", "pile2", "discards")

_NOT_NOW = {
    "composing": "Letters are called once every word is laid.",
    "guessing": "Every word is laid: now letters are called.",
    "voting": "A word is being voted on.",
}


def apply(state: Password, seat: int, move: Move, context: Context) -> Password:
    match move["move"]:
        case "swap":
            return _swap(state, seat, read_card(move, "card"), read_choice(move, "source", SOURCES), context.rng)
        case "compose":
            read_word(move)
            return _compose(state, seat, move, context)
        case "call":
            return _call(state, seat, read_card(move, "letter"), context.now)
        case _:
            return _give_up(state, seat, context.now)


def expire(state: Password, now: float) -> Password:
    for seat in state.waiting_on:
        state = _leave_without_word(state, seat)
    return _guess_when_ready(state, now)


def award_win(state: Password, now: float) -> Password:
    """The last player in wins if their word stands; else the one put out last, and so on."""
    put_out = (event.seat for event in reversed(state.history) if event.type == "out")
    stands = {appeal.seat: appeal.stands for appeal in state.appeals}
    state = replace(state, phase="over", turn=None)
    for seat in (*state.still_in, *put_out):
        player = state.players[seat]
        if player.word is None or stands.get(seat) is False:
            continue
        if player.insisted and seat not in stands:
            vote = new_vote(seat, player.word, state.seats)
            return replace(state, phase="voting", vote=vote, deadline=vote_deadline(state.clock, now))
        return _noted(state, Event("won", seat))
    return state


def _swap(state: Password, seat: int, card: str, source: str, rng: Random) -> Password:
    player = _composer(state, seat)
    if card not in player.hand:
        raise IllegalMoveError(Refusal.CARD_NOT_IN_HAND, "That card is not in your hand.")
    heaps = dict(zip(SOURCES, (*state.piles, state.discards), strict=True))
    heap = heaps[source]
    if not heap:
        raise IllegalMoveError(Refusal.EMPTY_SOURCE, "There is no card to draw there.")
    at = rng.randrange(len(heap)) if source == "discards" else len(heap) - 1
    heaps[source] = heap[:at] + heap[at + 1 :]
    state = _seated(state, seat, replace(player, hand=player.hand.replace(card, heap[at], 1), swaps=player.swaps + 1))
    return replace(state, piles=(heaps["pile1"], heaps["pile2"]), discards=heaps["discards"] + card)


def _compose(state: Password, seat: int, move: Move, context: Context) -> Password:
    player = _composer(state, seat)
    verdict, insisted = judge_secret(move, state, seat, context, "password", player.hand, state.least_length)
    unused = "".join((Counter(player.hand) - Counter(verdict.cards)).elements())
    laid = Player(
        swaps=player.swaps,
        word=verdict.word or verdict.cards.lower(),
        cards=verdict.cards,
        letters=letters_of(verdict),
        face_down=tuple(range(len(verdict.cards))),
        insisted=insisted,
    )
    state = _noted(_seated(replace(state, discards=state.discards + unused), seat, laid), Event("composed", seat))
    if state.first is None:
        state = replace(state, first=seat, deadline=deadline_after(state.clock, context.now))
    return _guess_when_ready(state, context.now)


def _give_up(state: Password, seat: int, now: float) -> Password:
    _composer(state, seat)
    if not state.may_give_up:
        message = "You can give up only at a table with no clock, once someone has a word."
        raise IllegalMoveError(Refusal.CANNOT_GIVE_UP, message)
    return _guess_when_ready(_leave_without_word(state, seat), now)


def _call(state: Password, seat: int, letter: str, now: float) -> Password:
    _require(state, seat, "guessing")
    if seat != state.turn:
        raise IllegalMoveError(Refusal.NOT_YOUR_TURN, "It is not your turn.")
    target = state.left_of(seat)
    player = state.players[target]
    if letter in player.called:
        raise IllegalMoveError(Refusal.ALREADY_CALLED, f"{letter} has already been called against this word.")
    plain, wanted = cards_of(player.letters), turned_by(letter, state.pairs[target])
    hits = tuple(position for position in player.face_down if plain[position] in wanted)
    state = _seated(state, target, replace(player, called=player.called + letter))
    state = _turn_up(state, target, Event("call", seat, target, letter, hits), "guessed")
    if not hits:
        if letter in state.vowels[target]:
            rightmost = max(state.players[seat].face_down)
            state = _turn_up(state, seat, Event("penalty", seat, positions=(rightmost,)), "penalty")
        state = replace(state, turn=target)
    return _end_if_won(state, now)


def _guess_when_ready(state: Password, now: float) -> Password:
    if state.waiting_on:
        return state
    state = _end_if_won(replace(state, phase="guessing", turn=state.first, deadline=None), now)
    if state.phase == "guessing":
        for seat in state.still_in:
            last = len(state.players[seat].cards) - 1
            state = _turn_up(state, seat, Event("last_card", seat, positions=(last,)), "guessed")
    return state


def _turn_up(state: Password, seat: int, event: Event, cause: OutCause) -> Password:
    player = state.players[seat]
    face_down = tuple(position for position in player.face_down if position not in event.positions)
    state = _noted(_seated(state, seat, replace(player, face_down=face_down, out=not face_down)), event)
    return state if face_down else _noted(state, Event("out", seat, cause=cause))


def _leave_without_word(state: Password, seat: int) -> Password:
    player = state.players[seat]
    state = _seated(replace(state, discards=state.discards + player.hand), seat, replace(player, hand="", out=True))
    return _noted(state, Event("out", seat, cause="no_word"))


def _end_if_won(state: Password, now: float) -> Password:
    return state if len(state.still_in) > 1 else award_win(state, now)


def _require(state: Password, seat: int, phase: str) -> None:
    if state.phase == "over":
        raise IllegalMoveError(Refusal.GAME_OVER, "The game is over.")
    if state.players[seat].out:
        raise IllegalMoveError(Refusal.PLAYER_OUT, "You are out of this game.")
    if state.phase != phase:
        raise IllegalMoveError(Refusal.WRONG_PHASE, _NOT_NOW[state.phase])


def _composer(state: Password, seat: int) -> Player:
    _require(state, seat, "composing")
    if not state.players[seat].composing:
        raise IllegalMoveError(Refusal.ALREADY_COMPOSED, "You have already laid your word.")
    return state.players[seat]


def _seated(state: Password, seat: int, player: Player) -> Password:
    return replace(state, players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def _noted(state: Password, event: Event) -> Password:
    return replace(state, history=(*state.history, event))
