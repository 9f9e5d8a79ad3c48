"""The verdict: read the word, measure it, lay it, and say what to announce."""

from functools import lru_cache

from .._model.arguments import check_word
from .._model.cards import DECK_NOTE, DEFAULT_DECKS, Cards, Pairs
from .._model.frozen import quickly
from .._model.house import House, deck_for, pairs_for
from .._model.letters import LONGEST_WORD, MAX_TYPED, fold, laid_letters, tidy
from .._model.rules import RuleSet
from .._model.verdict import Announcement, Note, Reason, Verdict
from .._model.words import Form
from .compounds import Compounds
from .laying import lay
from .non_words import non_words
from .reading import Reader, commonest_first
from .sound_pairs import RowSearch, SoundPairs
from .word_list import WordList

_EMPTY = Verdict(reason=Reason.EMPTY, message="No word was given.")
_NOT_LETTERS = Verdict(
    reason=Reason.NOT_LETTERS, message="A word has Latin letters only: no digits, spaces, hyphens or other signs."
)
_UNKNOWN_WORD = Reason.UNKNOWN_WORD
_announcement = lru_cache(maxsize=4096)(Announcement)


class Judge:
    """Judges words in one language, under one rule set, for one house. It does not change once made."""

    def __init__(
        self, words: WordList, rules: RuleSet, house: House | None, search: RowSearch, distinct: str = ""
    ) -> None:
        language, settings = words.language, house or House()
        self._words = words
        self._reader = Reader(language, words.forms, words.has_start, distinct) if distinct else words.reader
        self._shortest, self._longest, self._is_game = rules.shortest, rules.longest, rules.is_game
        self._deck = deck_for(rules.name, house) if rules.is_game else None
        self._pairs: Pairs = pairs_for(language, house) if rules.has_pairs else {}
        self._sounds = SoundPairs(words, self._reader, self._pairs, search) if self._pairs else None
        self._compounds = Compounds(words, self._reader, in_game=rules.is_game) if language.compounds else None
        self._takes_compounds, self._any_letters = settings.compounds, not settings.dictionary
        self._is_family = not settings.offensive
        self._screens = bool(words.denied) or self._is_family or self._any_letters
        span = f"exactly {rules.longest}" if rules.shortest == rules.longest else f"{rules.shortest} to {rules.longest}"
        self._length_rule = f"the {rules.name} rules take {span} cards."
        self._unknown = f"It is not in the {language.name} dictionary."

    def check(self, typed: str, hand: Cards | None = None) -> Verdict:
        if isinstance(typed, str) and typed.isascii() and typed.isalpha():
            text = row = typed.lower()
        else:
            text = tidy(check_word(typed))
            row = self._reader.row_of(text) or ""
            if not row:
                return _NOT_LETTERS if text else _EMPTY
        if len(text) > MAX_TYPED:
            return Verdict(reason=Reason.TOO_LONG, message=f"It is too long: {self._length_rule}")
        on_row, typed_row = self._words.forms(row), ""
        if len(on_row) == 1 and on_row[0].spelling == text:  # the usual case of step 1
            found = on_row
        else:
            found = self._reader.read(text, row, in_game=self._is_game, on_row=on_row)
        if not found and self._sounds and not self._any_letters:
            found, typed_row = self._sounds.read(text, row)
        if self._screens:
            return self._screened(text, row, found, hand, typed_row)
        if not found:
            return self._not_found(text, row, hand)
        if on_row and found[0] in on_row:
            return self._found(found[0], row, hand, on_row)
        return self._found(found[0], _row_of(found[0]), hand, typed_row=typed_row)

    def _screened(self, text: str, row: str, found: list[Form], hand: Cards | None, typed_row: str = "") -> Verdict:
        """The house's say on what the text reads as: its bans, family mode, and the dictionary being off."""
        words = self._words
        if self._is_family and found:
            innocent = [form for form in found if not form.offensive or form.spelling.lower() in words.allowed]
            if not innocent:
                return self._refusal(row, Reason.OFFENSIVE, "Family mode does not allow it.", (Note.OFFENSIVE,))
            found = innocent
        if text in words.denied or (found and found[0].spelling.lower() in words.denied):
            return self._refusal(row, _UNKNOWN_WORD, "The house denies it.", (Note.DENIED,))
        if self._any_letters:
            found = [Form(self._reader.without_apostrophe(text), 0.0, bool(found) and found[0].offensive)]
        if not found:
            return self._not_found(text, row, hand)
        return self._found(found[0], _row_of(found[0]), hand, typed_row=typed_row)

    def _not_found(self, text: str, row: str, hand: Cards | None) -> Verdict:
        notes: tuple[str, ...] = ()
        if known := non_words(self._words.pack, self._reader, text, row):
            notes = tuple(dict.fromkeys(each.note for each in known))
        elif self._compounds and len(text) <= 2 * LONGEST_WORD and (compound := self._compounds.read(text)):
            if self._takes_compounds:
                return self._screened(text, row, [Form(compound.spelling, 0.0, compound.offensive)], hand)
            notes = (Note.COMPOUND,)
        return self._refusal(row, _UNKNOWN_WORD, self._unknown, notes)

    def _refusal(self, row: str, reason: Reason, message: str, notes: tuple[str, ...]) -> Verdict:
        if not self._shortest <= len(row) <= self._longest:
            reason, message = self._wrong_length(len(row))
        return quickly(Verdict, cards=row.upper(), reason=reason, message=message, notes=notes)

    def _found(
        self, form: Form, row: str, hand: Cards | None, on_row: list[Form] | None = None, typed_row: str = ""
    ) -> Verdict:
        """`on_row` is all the words of the form's row, where the caller has them. `typed_row` is that of step 5."""
        spelling, _, offensive, rare, also_a_name, _ = form
        source = hand if hand is not None and self._is_game else self._deck
        laid, reason, missing, message = row, None, "", ""
        blanks: tuple[int, ...] = ()
        if not self._shortest <= len(row) <= self._longest:
            reason, message = self._wrong_length(len(row))
        elif source is not None:
            if typed_row and hand is None and source.holds(typed_row):
                laid = typed_row
            elif not source.holds(row):
                cards, missing, blanks = lay(row.upper(), source.counts, self._pairs, source.blanks)
                laid = cards.lower()
                if missing:
                    reason, message = _lacking(missing, source, from_hand=hand is not None)
        cards, readings = laid.upper(), self._readings(spelling, laid, on_row if laid == row else None)
        if spelling == laid and not (reason or readings or blanks or rare or also_a_name or offensive):
            return quickly(Verdict, valid=True, word=spelling, cards=cards)
        return quickly(
            Verdict,
            valid=reason is None,
            word=spelling,
            readings=readings,
            cards=cards,
            announcements=() if laid == row and spelling.isascii() else _announcements(cards, spelling),
            reason=reason,
            missing=missing,
            message=message,
            notes=_notes(rare, also_a_name, offensive) if (rare or also_a_name or offensive) and not reason else (),
            blanks=blanks,
        )

    def _readings(self, spelling: str, laid: str, on_row: list[Form] | None) -> tuple[str, ...]:
        forms = on_row or self._words.forms(laid)
        if self._sounds and (paired := self._sounds.forms(laid)):
            forms = commonest_first(forms + paired)
        if len(forms) == 1 and forms[0].spelling == spelling:
            return ()
        others = [form.spelling for form in forms if form.spelling != spelling and not form.offensive]
        return tuple([other for other in others if other.lower() not in self._words.denied])

    def _wrong_length(self, cards: int) -> tuple[Reason, str]:
        if cards < self._shortest:
            return Reason.TOO_SHORT, f"It is too short, at {cards}: {self._length_rule}"
        return Reason.TOO_LONG, f"It is too long, at {cards}: {self._length_rule}"


def _row_of(form: Form) -> str:
    return fold(form.spelling.lower()) or ""


def _notes(*flags: bool) -> tuple[str, ...]:
    return tuple(
        [note for note, is_so in zip((Note.RARE, Note.ALSO_A_NAME, Note.OFFENSIVE), flags, strict=True) if is_so]
    )


def _lacking(missing: str, source: Cards, *, from_hand: bool) -> tuple[Reason, str]:
    cards = f"{'this card' if len(missing) == 1 else 'these cards'}: {' '.join(missing)}."
    if from_hand:
        return Reason.NOT_IN_HAND, f"The hand lacks {cards}"
    if source in DEFAULT_DECKS.values():
        doubt = "It is a real word, and we may have miscounted the cards."
        return Reason.NOT_IN_DECK, f"The deck lacks {cards} {doubt} {DECK_NOTE}"
    return Reason.NOT_IN_DECK, f"The deck lacks {cards}"


def _announcements(cards: str, spelling: str) -> tuple[Announcement, ...]:
    letters = laid_letters(spelling)
    return tuple([_announcement(at, card, letters[at]) for at, card in enumerate(cards) if card != letters[at]])
