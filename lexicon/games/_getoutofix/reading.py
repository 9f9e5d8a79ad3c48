"""Reading a guess as ten cards. How it is read never depends on the secret word."""

from collections.abc import Mapping

from ..._model.letters import LONGEST_WORD, MAX_TYPED, cards_of, fold, tidy
from .._engine import Context
from .._languages import language_of
from .._moves import IllegalMoveError, Refusal
from .state import LETTERS, Getoutofix


def rows_meant(word: str, state: Getoutofix, context: Context) -> list[str]:
    """One row, except for a keyboard spelling of no known word, which may stand for several."""
    text = tidy(word) if len(word) <= MAX_TYPED else ""
    row = fold(text)
    if row is not None and len(row) == LETTERS:
        return [row.upper()]
    # A keyboard spelling (FUSS, citta') is not as long as its cards.
    language, house, referee = state.languages[state.scribe], context.house, context.referee
    verdict = referee.check(word, language, rules="getoutofix", house=house)
    known = verdict if verdict.word and house.dictionary else referee.check(word, language, rules="spelling")
    rows = [cards_of(known.word)] if known.word else []
    if verdict.word and not rows:  # the house allows it, or takes any letters
        rows = [verdict.cards] if len(verdict.cards) == LETTERS else []
    if not rows and len(text) <= LONGEST_WORD and (state.allows_appeals or not house.dictionary):
        spellings = language_of(referee, language)
        texts = _contracted(text, spellings.keyboard, spellings.keyboard_endings)
        rows = [(fold(each) or "").upper() for each in texts]
    if rows := [row for row in rows if len(row) == LETTERS]:
        return rows
    raise IllegalMoveError(Refusal.NOT_TEN_LETTERS, "A guess is ten letters.", verdict)


def _contracted(text: str, anywhere: Mapping[str, str], at_the_end: Mapping[str, str]) -> list[str]:
    """The text with each choice of its keyboard spellings read as the letters that they stand for."""
    if not text:
        return [""]
    starts = [(text[0], text[0]), *((typed, letter) for typed, letter in anywhere.items() if text.startswith(typed))]
    texts = [
        letter + rest for typed, letter in starts for rest in _contracted(text[len(typed) :], anywhere, at_the_end)
    ]
    return [*texts, at_the_end[text][0]] if text in at_the_end else texts
