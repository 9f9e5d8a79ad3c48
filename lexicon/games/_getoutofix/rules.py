"""Getoutofix's rules: each function takes a state and returns the next."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from ..._model.errors import BadCallError
from ..._model.house import House, deck_for
from ..._model.language import Language
from ..._model.letters import MAX_TYPED, fold, tidy
from .._moves import IllegalMoveError, Move, Refusal, read_choice, read_index, read_word, word_refused
from .._options import clock_length, deadline_after, known_options, whole_number
from .._words import WordReferee, letters_of, word_within
from .state import LETTERS, SPREAD, Event, Getoutofix, Phase, Result, Round, all_cards

CLOCK = 20
MOVES = ("choose", "turn", "guess", "pass", "cover", "buy")
GUESSES_A_STEP = 3

_NOT_NOW = {
    "choosing": "The scribe is choosing a word.",
    "turning": "The cards are still being turned.",
    "covering": "The scribe is covering letters.",
    "buying": "Buying has started.",
}


def begin(
    language: Language, seats: int, options: Mapping[str, object] | None, house: House, referee: WordReferee
) -> Getoutofix:
    options = known_options(options, "Getoutofix", ("clock", "first_scribe"))
    clock = clock_length(options.get("clock", CLOCK))
    first_scribe = whole_number(options.get("first_scribe", 0), "`first_scribe`", 0, seats - 1)
    deck = deck_for("getoutofix", house).counts
    if sum(deck.values()) < LETTERS:
        raise BadCallError(f"The deck has {sum(deck.values())} letter cards, and a word takes {LETTERS}.")
    if house.dictionary and word_within(deck, LETTERS, language.code, house, referee) is None:
        raise BadCallError(f"With this deck and these house rules, no ten-letter word can be laid in {language.name}.")
    return Getoutofix(language.code, clock, first_scribe, "choosing", (0,) * seats)


def apply(
    state: Getoutofix, seat: int, move: Move, house: House, referee: WordReferee, rng: Random, now: float
) -> Getoutofix:
    match read_choice(move, "move", MOVES):
        case "choose":
            return _choose(state, seat, read_word(move), house, referee, rng)
        case "turn":
            return _turn(state, seat, read_index(move, SPREAD), now)
        case "guess":
            return _guess(state, seat, read_word(move), house, referee, now)
        case "cover":
            return _cover(state, seat, read_index(move, SPREAD))
        case "buy":
            return _buy(state, seat)
        case _:
            return _pass(state, seat, now)


def expire(state: Getoutofix) -> Getoutofix:
    assert state.deadline is not None
    return _start_buying(state) if state.phase == "covering" else _letter_done(state, state.deadline)


def _choose(state: Getoutofix, seat: int, word: str, house: House, referee: WordReferee, rng: Random) -> Getoutofix:
    _require(state, seat, "choosing", scribe=True)
    verdict = referee.check(word, state.language, rules="getoutofix", house=house)
    if not verdict.valid:
        raise word_refused(verdict)
    spread = all_cards()
    rng.shuffle(spread)
    table = Round(verdict.word or verdict.cards.lower(), verdict.cards, letters_of(verdict), tuple(spread))
    return _noted(replace(state, phase="turning", round=table, may_turn=True), "chosen", seat)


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


def _guess(state: Getoutofix, seat: int, word: str, house: House, referee: WordReferee, now: float) -> Getoutofix:
    _require_a_guess(state, seat)
    table, row = _table(state), _ten_cards(word, state.language, house, referee)
    on_card = table.turned[-1] if state.phase == "turning" else None
    state = _noted(state, "guess", seat, index=on_card, word=row)
    if row == table.cards:
        return _end_round(state, seat)
    return _guessed(state, seat, state.guesses_left[seat] - 1, now)


def _ten_cards(word: str, language: str, house: House, referee: WordReferee) -> str:
    row = fold(tidy(word)) if len(word) <= MAX_TYPED else None
    if row is not None and len(row) == LETTERS:
        return row.upper()
    # A keyboard spelling (FUSS, citta') is not as long as its cards, and only the referee can read it.
    verdict = referee.check(word, language, rules="getoutofix", house=house)
    if verdict.word is None or len(verdict.cards) != LETTERS:
        raise IllegalMoveError(Refusal.NOT_TEN_LETTERS, "A guess is ten letters.", verdict)
    return verdict.cards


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


def _buy(state: Getoutofix, seat: int) -> Getoutofix:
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
        return _end_round(state, None)
    return _with_guesses(state, GUESSES_A_STEP)


def _end_round(state: Getoutofix, guessed_by: int | None) -> Getoutofix:
    table = _table(state)
    result = Result(state.scribe, table.word, table.steps, guessed_by)
    state = _noted(_with_guesses(state, 0), "round_over", state.scribe, round=state.round_number)
    # Of a finished round only its end is kept, so that a view stays small.
    history = tuple(event for event in state.history if event.type == "round_over")
    state = replace(state, results=(*state.results, result), history=history, may_turn=False, deadline=None)
    if len(state.results) < state.seats:
        return replace(state, phase="choosing", round=None)
    return replace(state, phase="over", round=replace(table, turned=tuple(range(SPREAD)), covered=()))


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
