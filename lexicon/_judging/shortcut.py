"""`is_word` with no house: a look-up or two settles most text, and the reader gets the rest."""

from collections.abc import Callable

from .._model.letters import MAX_TYPED, SHARP_S, fold, tidy
from .word_list import WordList

Shortcut = tuple[frozenset[str], Callable[[str], bool]]
"""The commonest spellings, which are words, and the test of any other text."""


def shortcut_for(words: WordList) -> Shortcut:
    """The test is a closure, since each attribute costs a tenth of the whole answer."""
    pack, reader = words.pack, words.reader
    has_row, common = pack.has_row, pack.common_spellings()
    has_sharp_s = pack.has_sharp_s if SHARP_S in pack.marks() else None
    keyboard_key = reader.keyboard_key if reader.has_keyboard else None

    def is_word(typed: str) -> bool:
        text = typed.lower()
        if text.isascii():
            if has_row(text):
                return not (has_sharp_s and has_sharp_s(text)) or reads(typed)
            has_no_row = text.isalpha()
        elif text in common:
            return True
        else:
            row = fold(text)
            has_no_row = row is not None and not has_row(row)
        if has_no_row and not (keyboard_key and keyboard_key(text)):
            return False
        return reads(typed)

    def reads(typed: str) -> bool:
        text = tidy(typed)
        row = reader.row_of(text) if len(text) <= MAX_TYPED else None
        return row is not None and bool(reader.read(text, row, in_game=False))

    return common, is_word
