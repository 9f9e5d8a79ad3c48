"""Judging the word that a player hides: the referee's verdict, unless the player may and does insist."""

from functools import lru_cache

from .._model.house import House
from .._model.verdict import Note, Reason, Verdict
from ._engine import Context, State
from ._moves import IllegalMoveError, Move, Refusal, read_flag, read_word


def judge_secret(
    move: Move, state: State, seat: int, context: Context, rules: str, hand: str | None = None, least: int = 0
) -> tuple[Verdict, bool]:
    """How the word is laid, and whether it stands only because its player insists."""
    word, insists, language = read_word(move), read_flag(move, "insist"), state.languages[seat]
    verdict = context.referee.check(word, language, rules=rules, hand=hand, house=context.house)
    if verdict.valid:
        if not context.house.dictionary:
            refuse_if_offensive(word, language, state, context, rules)
        return _long_enough(verdict, least), False
    if not state.allows_appeals or verdict.reason != Reason.UNKNOWN_WORD or Note.DENIED in verdict.notes:
        raise word_refused(verdict)
    as_typed = context.referee.check(word, language, rules=rules, hand=hand, house=_without_dictionary(context.house))
    if not as_typed.valid:
        raise word_refused(as_typed if insists else verdict)
    refuse_if_offensive(word, language, state, context, rules)
    as_cards = context.referee.check(verdict.cards, language, rules=rules, house=context.house)
    if Note.DENIED in as_cards.notes:  # a stray accent does not lift a ban
        raise word_refused(as_cards)
    if not insists:
        raise word_refused(verdict, can_insist=len(as_typed.cards) >= least)
    return _long_enough(as_typed, least), True


def _long_enough(verdict: Verdict, least: int) -> Verdict:
    if len(verdict.cards) < least:
        message = f"At this table a word takes at least {least} cards."
        raise IllegalMoveError(Refusal.BELOW_LEAST_LENGTH, message, verdict)
    return verdict


def refuse_if_offensive(word: str, language: str, state: State, context: Context, rules: str) -> None:
    """Under family mode. What is no word is tried as its cards, and in the other languages read at the table."""
    if context.house.offensive:
        return
    check, house = context.referee.check, context.house
    verdict = check(word, language, rules=rules, house=house)
    verdicts = [verdict]
    if (verdict if house.dictionary else check(word, language, rules=rules)).word is None:
        others = [other for other in dict.fromkeys(state.languages) if other != language]
        verdicts += [check(word, other, rules=rules, house=house) for other in others]
        if verdict.cards.lower() != word.lower():
            verdicts += [check(verdict.cards, each, rules=rules, house=house) for each in (language, *others)]
    for each in verdicts:
        if each.reason == Reason.OFFENSIVE:
            raise word_refused(each)


def word_refused(verdict: Verdict, *, can_insist: bool = False) -> IllegalMoveError:
    error = IllegalMoveError(Refusal.WORD_REFUSED, verdict.message or "The referee refused the word.", verdict)
    error.can_insist = can_insist
    return error


@lru_cache(maxsize=16)
def _without_dictionary(house: House) -> House:
    return House.from_dict(house.to_dict() | {"dictionary": False})
