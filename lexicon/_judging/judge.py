"""The verdict: read the word, measure it, lay it, and say what to announce."""

import re
from functools import lru_cache

from .._model.arguments import check_word
from .._model.cards import DECK_NOTE, DEFAULT_DECKS, Cards, Pairs
from .._model.house import House, deck_for, pairs_for
from .._model.letters import LONGEST_GAME_WORD, MAX_TYPED, fold, laid_letters, tidy
from .._model.rules import RuleSet
from .._model.verdict import Announcement, Reason, Verdict, make_verdict
from .._pack.reader import Word
from .laying import lay
from .reading import Vocabulary, commonest_first

_EMPTY = Verdict(reason=Reason.EMPTY, message="No word was given.")
_NOT_LETTERS = Verdict(
    reason=Reason.NOT_LETTERS, message="A word has Latin letters only: no digits, spaces, hyphens or other signs."
)
_UNKNOWN_WORD = Reason.UNKNOWN_WORD
_announcement = lru_cache(maxsize=4096)(Announcement)


class Judge:
    """Judges words in one language, under one rule set, for one house."""

    def __init__(self, vocabulary: Vocabulary, rules: RuleSet, house: House | None) -> None:
        self._vocabulary = vocabulary
        self._shortest, self._longest, self._is_game = rules.shortest, rules.longest, rules.is_game
        self._deck = deck_for(rules.name, house) if rules.is_game else None
        self._pairs: Pairs = pairs_for(vocabulary.language, house) if rules.has_pairs else {}
        self._row_pairs = {card.lower(): others.lower() for card, others in self._pairs.items()}
        self._has_paired_card = re.compile(f"[{''.join(self._row_pairs)}]").search if self._pairs else None
        self._any_letters = house is not None and not house.dictionary
        span = f"exactly {rules.longest}" if rules.shortest == rules.longest else f"{rules.shortest} to {rules.longest}"
        self._length_rule = f"the {rules.name} rules take {span} cards."
        self._unknown = f"It is not in the {vocabulary.language.name} dictionary" + (
            ", or the house denies it." if vocabulary.denied else "."
        )
        self._deck_note = f" {DECK_NOTE}" if self._deck is DEFAULT_DECKS.get(rules.name) else ""

    def check(self, typed: str, hand: Cards | None = None) -> Verdict:
        vocabulary = self._vocabulary
        if isinstance(typed, str) and typed.isascii() and typed.isalpha():
            text = row = typed.lower()
        else:
            text = tidy(check_word(typed))
            row = vocabulary.row_of(text) or ""
            if not row:
                return _NOT_LETTERS if text else _EMPTY
        if len(text) > MAX_TYPED:
            return Verdict(reason=Reason.TOO_LONG, message=f"It is too long: {self._length_rule}")
        if self._any_letters:
            return self._as_typed(text, row, hand)
        on_row = vocabulary.words(row)
        if on_row and on_row[0].spelling == text:  # the usual case of step 1
            return self._found(text, hand, (row, on_row))
        if found := vocabulary.read(text, row, s_for_sharp=self._is_game, on_row=on_row):
            return self._found(found[0].spelling, hand, (row, on_row) if found[0] in on_row else None)
        is_paired = self._has_paired_card and self._has_paired_card(row) and len(row) <= 2 * LONGEST_GAME_WORD
        if is_paired and (by_pairs := vocabulary.read_by_pairs(text, row, self._row_pairs)):
            return self._found(by_pairs[0].spelling, hand, typed_row=by_pairs[1])
        return self._not_found(row)

    def _as_typed(self, text: str, row: str, hand: Cards | None) -> Verdict:
        """With the dictionary off, what was typed is the word, unless the house denies it."""
        if self._vocabulary.denies(text, row):
            return self._not_found(row)
        return self._found(self._vocabulary.without_apostrophe(text), hand)

    def _not_found(self, row: str) -> Verdict:
        if self._shortest <= len(row) <= self._longest:
            return make_verdict(cards=row.upper(), reason=_UNKNOWN_WORD, message=self._unknown)
        reason, message = self._wrong_length(len(row))
        return make_verdict(cards=row.upper(), reason=reason, message=message)

    def _found(
        self, spelling: str, hand: Cards | None, looked_up: tuple[str, list[Word]] | None = None, typed_row: str = ""
    ) -> Verdict:
        """`looked_up` is the word's own row with all its words, where the caller has them already."""
        row, on_row = looked_up or (fold(spelling.lower()) or "", None)
        source = hand if hand is not None and self._is_game else self._deck
        laid, reason, missing, message = row, None, "", ""
        if not self._shortest <= len(row) <= self._longest:
            reason, message = self._wrong_length(len(row))
        elif source is not None:
            if typed_row and hand is None and source.holds(typed_row):
                laid = typed_row
            elif not source.holds(row):
                cards, missing = lay(row.upper(), source.counts, self._pairs)
                laid = cards.lower()
                if missing:
                    reason, message = self._lacking(missing, from_hand=hand is not None)
        cards = laid.upper()
        return make_verdict(
            valid=reason is None,
            word=spelling,
            readings=self._readings(spelling, laid, on_row if laid == row else None),
            cards=cards,
            announcements=() if laid == row and spelling.isascii() else _announcements(cards, spelling),
            reason=reason,
            missing=missing,
            message=message,
        )

    def _readings(self, spelling: str, laid: str, on_row: list[Word] | None) -> tuple[str, ...]:
        words = on_row or self._vocabulary.words(laid)
        is_paired = self._has_paired_card and self._has_paired_card(laid)
        if is_paired and (paired := self._vocabulary.paired_words(laid, self._row_pairs)):
            words = commonest_first(words + paired)
        if len(words) == 1 and words[0].spelling == spelling:
            return ()
        return tuple([word.spelling for word in words if word.spelling != spelling and not word.offensive])

    def _wrong_length(self, cards: int) -> tuple[Reason, str]:
        if cards < self._shortest:
            return Reason.TOO_SHORT, f"It is too short, at {cards}: {self._length_rule}"
        return Reason.TOO_LONG, f"It is too long, at {cards}: {self._length_rule}"

    def _lacking(self, missing: str, *, from_hand: bool) -> tuple[Reason, str]:
        cards = f"{'this card' if len(missing) == 1 else 'these cards'}: {' '.join(missing)}."
        if from_hand:
            return Reason.NOT_IN_HAND, f"The hand lacks {cards}"
        return Reason.NOT_IN_DECK, f"The deck lacks {cards}{self._deck_note}"


def _announcements(cards: str, spelling: str) -> tuple[Announcement, ...]:
    letters = laid_letters(spelling)
    return tuple([_announcement(at, card, letters[at]) for at, card in enumerate(cards) if card != letters[at]])
