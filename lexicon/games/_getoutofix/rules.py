"""Getoutofix's rules: each function takes a state and returns the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..._model.errors import BadCallError
from ..._model.house import House, deck_for
from ..._model.language import Language
from ..._model.verdict import Reason, Verdict
from .._appeals import new_vote, vote_deadline
from .._engine import Context
from .._moves import IllegalMoveError, Move, Refusal, read_flag, read_index, read_word
from .._options import deadline_after, whole_number
from .._secret_words import judge_secret, refuse_if_offensive
from .._words import letters_of, require_words, word_within
from .reading import rows_meant
from .state import LETTERS, SPREAD, Event, Getoutofix, Phase, Result, Round, all_cards

MOVES = ("choose", "turn", "guess", "pass", "cover", "buy")
GUESSES_A_STEP = 3

_NOT_NOW = {
    "choosing": "The scribe is choosing a word.",
    "turning": "The cards are still being turned.",
    "covering": "The scribe is covering letters.",
    "buying": "Buying has started.",
    "voting": "The word is being voted on.",
}


def begin(
    shared: dict[str, Any], languages: Sequence[Language], options: Mapping[str, object], context: Context
) -> Getoutofix:
    house, seats = context.house, len(languages)
    first_scribe = whole_number(options.get("first_scribe", 0), "`first_scribe`", 0, seats - 1)
    deck = deck_for("getoutofix", house).counts
    if sum(deck.values()) < LETTERS:
        raise BadCallError(f"The deck has {sum(deck.values())} letter cards, and a word takes {LETTERS}.")
    for code, language in {each.code: each for each in languages}.items():
        if house.dictionary and word_within(deck, LETTERS, code, house, context.referee) is None:
            require_words(language, LETTERS, context.referee)
            raise BadCallError(
                f"With this deck and these house rules, no ten-letter word can be laid in {language.name}."
            )
    return Getoutofix(**shared, phase="choosing", first_scribe=first_scribe, guesses_left=(0,) * seats)


def apply(state: Getoutofix, seat: int, move: Move, context: Context) -> Getoutofix:
    match move["move"]:
        case "choose":
            read_word(move)
            return _choose(state, seat, move, context)
        case "turn":
            return _turn(state, seat, read_index(move, SPREAD), context.now)
        case "guess":
            return _guess(state, seat, read_word(move), read_flag(move, "once"), context)
        case "cover":
            return _cover(state, seat, read_index(move, SPREAD))
        case "buy":
            return _buy(state, seat, context.now)
        case _:
            return _pass(state, seat, context.now)


def expire(state: Getoutofix, now: float) -> Getoutofix:
    return _start_buying(state) if state.phase == "covering" else _letter_done(state, now)


def after_vote(state: Getoutofix, _now: float) -> Getoutofix:
    return _score_round(state, _table(state).steps if state.appeals[-1].stands else 0)


def _choose(state: Getoutofix, seat: int, move: Move, context: Context) -> Getoutofix:
    _require(state, seat, "choosing", scribe=True)
    verdict, insisted = _judged(state, seat, move, context)
    spread = all_cards()
    context.rng.shuffle(spread)
    word = verdict.word or verdict.cards.lower()
    table = Round(word, verdict.cards, letters_of(verdict), tuple(spread), insisted=insisted)
    return _noted(replace(state, phase="turning", round=table, may_turn=True), "chosen", seat)


def _judged(state: Getoutofix, seat: int, move: Move, context: Context) -> tuple[Verdict, bool]:
    try:
        return judge_secret(move, state, seat, context, "getoutofix")
    except IllegalMoveError as error:
        lacks_cards = error.verdict is not None and error.verdict.reason == Reason.NOT_IN_DECK
        if not (lacks_cards and state.former_deck) or "getoutofix" in context.house.decks:
            raise
    house = House.from_dict(context.house.to_dict() | {"decks": {"getoutofix": state.former_deck}})
    return judge_secret(move, state, seat, replace(context, house=house), "getoutofix")


def _turn(state: Getoutofix, seat: int, index: int, now: float) -> Getoutofix:
    _require(state, seat, "turning")
    table = _table(state)
    if not state.may_turn:
        raise IllegalMoveError(Refusal.GUESSES_PENDING, "Every guesser may first guess or pass.")
    if index in table.turned:
        raise IllegalMoveError(Refusal.NOT_FACE_DOWN, "That card has been turned already.")
    state = _noted(replace(state, round=replace(table, turned=(*table.turned, index))), "turn", seat, index=index)
    if not isinstance(table.spread[index], int):
        return _with_guesses(state, 0)
    return replace(_with_guesses(state, 1), may_turn=False, deadline=deadline_after(state.clock, now))


def _guess(state: Getoutofix, seat: int, word: str, once: bool, context: Context) -> Getoutofix:
    _require_a_guess(state, seat)
    table, rows = _table(state), rows_meant(word, state, context)
    on_card = table.turned[-1] if state.phase == "turning" else None
    if table.cards in rows:
        return _end_round(_noted(state, "guess", seat, index=on_card, word=table.cards), seat, context.now)
    refuse_if_offensive(word, state.languages[state.scribe], state, context, "getoutofix")
    # Only guesses on show count: to refuse a covered one would tell what it was.
    if once and any(event.word == rows[0] and event.index not in table.covered for event in state.history):
        raise IllegalMoveError(Refusal.ALREADY_GUESSED, "That has been guessed already. It cost you nothing.")
    state = _noted(state, "guess", seat, index=on_card, word=rows[0])
    return _guessed(state, seat, state.guesses_left[seat] - 1, context.now)


def _pass(state: Getoutofix, seat: int, now: float) -> Getoutofix:
    if state.phase == "covering" and seat == state.scribe:
        return _start_buying(_noted(state, "pass", seat))
    _require_a_guess(state, seat)
    return _guessed(_noted(state, "pass", seat), seat, 0, now)


def _guessed(state: Getoutofix, seat: int, left: int, now: float) -> Getoutofix:
    state = replace(state, guesses_left=(*state.guesses_left[:seat], left, *state.guesses_left[seat + 1 :]))
    return _letter_done(state, now) if state.phase == "turning" and not any(state.guesses_left) else state


def _letter_done(state: Getoutofix, now: float) -> Getoutofix:
    """A guess not yet made stays open until the next card is turned."""
    table = _table(state)
    if table.count_turned(int) < LETTERS:
        return replace(state, may_turn=True, deadline=None)
    table = replace(table, turned=(*table.turned, *(index for index in range(SPREAD) if index not in table.turned)))
    state = _noted(replace(state, round=table), "all_turned", state.scribe)
    if not table.firecrackers:
        return _start_buying(state)
    return replace(_with_guesses(state, 0), phase="covering", deadline=deadline_after(state.clock, now))


def _cover(state: Getoutofix, seat: int, index: int) -> Getoutofix:
    _require(state, seat, "turning", "covering", scribe=True)
    table = _table(state)
    if not table.firecrackers:
        raise IllegalMoveError(Refusal.NO_FIRECRACKER, "You have no firecracker to use.")
    if index not in table.face_up_letters:
        raise IllegalMoveError(Refusal.NOT_A_FACE_UP_LETTER, "Only a face-up letter can be covered.")
    table = replace(table, covered=(*table.covered, index), firecrackers_used=table.firecrackers_used + 1)
    state = _noted(replace(state, round=table), "cover", seat, index=index)
    return _start_buying(state) if state.phase == "covering" and not table.firecrackers else state


def _start_buying(state: Getoutofix) -> Getoutofix:
    return replace(_with_guesses(state, GUESSES_A_STEP), phase="buying", deadline=None)


def _buy(state: Getoutofix, seat: int, now: float) -> Getoutofix:
    _require(state, seat, "buying")
    table = _table(state)
    if table.steps < LETTERS:
        index = table.spread.index(LETTERS - 1 - table.steps)
    else:
        index = max(table.covered, key=lambda covered: int(table.spread[covered]))
        table = replace(table, covered=tuple(covered for covered in table.covered if covered != index))
    table = replace(table, steps=table.steps + 1)
    state = _noted(replace(state, round=table), "buy", seat, index=index, step=table.steps)
    if table.steps >= LETTERS and not table.covered:
        return _end_round(state, None, now)
    return _with_guesses(state, GUESSES_A_STEP)


def _end_round(state: Getoutofix, guessed_by: int | None, now: float) -> Getoutofix:
    table = replace(_table(state), turned=tuple(range(SPREAD)), covered=(), guessed_by=guessed_by)
    state = replace(_with_guesses(state, 0), round=table, may_turn=False, deadline=None)
    if not (table.insisted and table.steps):
        return _score_round(state, table.steps)
    vote = new_vote(state.scribe, table.word, state.seats)
    return replace(state, phase="voting", vote=vote, deadline=vote_deadline(state.clock, now))


def _score_round(state: Getoutofix, points: int) -> Getoutofix:
    table = _table(state)
    result = Result(state.scribe, table.word, points, table.guessed_by)
    state = _noted(state, "round_over", state.scribe, round=state.round_number)
    # Of a finished round only its end is kept, so that a view stays small.
    history = tuple(event for event in state.history if event.type == "round_over")
    state = replace(state, results=(*state.results, result), history=history)
    return (
        replace(state, phase="choosing", round=None)
        if len(state.results) < state.seats
        else replace(state, phase="over")
    )


def _require(state: Getoutofix, seat: int, *phases: Phase, scribe: bool = False) -> None:
    if state.phase == "over":
        raise IllegalMoveError(Refusal.GAME_OVER, "The game is over.")
    if scribe and seat != state.scribe:
        raise IllegalMoveError(Refusal.SCRIBE_ONLY, "Only the scribe may do that.")
    if not scribe and seat == state.scribe:
        raise IllegalMoveError(Refusal.GUESSERS_ONLY, "Only a guesser may do that.")
    if state.phase not in phases:
        raise IllegalMoveError(Refusal.WRONG_PHASE, _NOT_NOW[state.phase])


def _require_a_guess(state: Getoutofix, seat: int) -> None:
    _require(state, seat, "turning", "buying")
    if not state.guesses_left[seat]:
        until = "a letter is turned" if state.phase == "turning" else "the next step is bought"
        raise IllegalMoveError(Refusal.NO_GUESS_LEFT, f"You have no guess until {until}.")


def _table(state: Getoutofix) -> Round:
    assert state.round is not None
    return state.round


def _with_guesses(state: Getoutofix, each: int) -> Getoutofix:
    return replace(state, guesses_left=tuple(0 if seat == state.scribe else each for seat in range(state.seats)))


def _noted(state: Getoutofix, kind: Any, seat: int, **details: Any) -> Getoutofix:
    number = state.history[-1].number + 1 if state.history else 0
    return replace(state, history=(*state.history, Event(kind, number, seat, **details)))
