"""Reading a move, and the errors that refuse one. No message repeats what a player typed."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from .._model.errors import BadCallError, LexiconError
from .._model.letters import MAX_TYPED, fold, tidy
from .._model.verdict import Verdict

Move = Mapping[str, object]


class Refusal(StrEnum):
    """Why a move was refused. Values are stable; more may be added."""

    MALFORMED_MOVE = "malformed_move"
    GAME_OVER = "game_over"
    WRONG_PHASE = "wrong_phase"
    WORD_REFUSED = "word_refused"
    CANNOT_VOTE = "cannot_vote"
    # Password
    ALREADY_COMPOSED = "already_composed"
    CARD_NOT_IN_HAND = "card_not_in_hand"
    EMPTY_SOURCE = "empty_source"
    BELOW_LEAST_LENGTH = "below_least_length"
    CANNOT_GIVE_UP = "cannot_give_up"
    PLAYER_OUT = "player_out"
    NOT_YOUR_TURN = "not_your_turn"
    ALREADY_CALLED = "already_called"
    # Getoutofix
    SCRIBE_ONLY = "scribe_only"
    GUESSERS_ONLY = "guessers_only"
    GUESSES_PENDING = "guesses_pending"
    NOT_FACE_DOWN = "not_face_down"
    NO_GUESS_LEFT = "no_guess_left"
    NOT_TEN_LETTERS = "not_ten_letters"
    NO_FIRECRACKER = "no_firecracker"
    NOT_A_FACE_UP_LETTER = "not_a_face_up_letter"
    ALREADY_GUESSED = "already_guessed"


class MoveError(LexiconError):
    """A move was not made. `code` says why; `verdict` is the referee's, if a word was judged.

    If `can_insist` is true, the same move with `insist` would be made.
    """

    can_insist = False

    def __init__(self, code: Refusal, message: str, verdict: Verdict | None = None) -> None:
        super().__init__(code, message, verdict)
        self.code = code
        self.verdict = verdict

    def __str__(self) -> str:
        return str(self.args[1])


class MalformedMoveError(MoveError, BadCallError):
    """This is no move of the game, whatever its state."""


class IllegalMoveError(MoveError):
    """The move is well formed, but the rules refuse it now."""


def malformed(message: str) -> MalformedMoveError:
    return MalformedMoveError(Refusal.MALFORMED_MOVE, message)


def read_choice(move: Move, field: str, choices: Sequence[str]) -> str:
    if not isinstance(move, Mapping):
        raise malformed('A move is an object such as {"move": "pass"}.')
    value = move.get(field)
    if not isinstance(value, str) or value not in choices:
        raise malformed(f"`{field}` must be one of {', '.join(choices)}.")
    return value


def read_word(move: Move) -> str:
    word = move.get("word")
    if not isinstance(word, str):
        raise malformed("`word` must be text.")
    return word


def read_flag(move: Move, field: str) -> bool:
    value = move.get(field, False)
    if not isinstance(value, bool):
        raise malformed(f"`{field}` must be true or false.")
    return value


def read_accept(move: Move) -> bool | None:
    accept = move.get("accept", "")
    if accept is not None and not isinstance(accept, bool):
        raise malformed("`accept` must be true, false, or null (None) to abstain.")
    return accept


def read_card(move: Move, field: str) -> str:
    """One letter, as its card: `ê` is E."""
    value = move.get(field)
    card = fold(tidy(value)) if isinstance(value, str) and len(value) <= MAX_TYPED else None
    if card is None or len(card) != 1:
        raise malformed(f"`{field}` must be one letter.")
    return card.upper()


def read_index(move: Move, size: int) -> int:
    index = move.get("index")
    if isinstance(index, bool) or not isinstance(index, int) or not 0 <= index < size:
        raise malformed(f"`index` must be a whole number from 0 to {size - 1}.")
    return index
