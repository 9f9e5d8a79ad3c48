"""`is_word`: the spelling verdict with no house. A look-up or two settles usual input, and the judge the rest."""

from collections.abc import Callable
from functools import cache
from typing import Any

from .._model.letters import LONGEST_GAME_WORD, LONGEST_WORD, SHARP_S, fold
from .judge import Judge
from .reading import Vocabulary

Speller = tuple[Any, Any, Callable[[str, str], bool]]
"""The short and long tries, if text in A to Z is a word just when it is a row; then a test of all other text, which
takes it as typed and in lower case. `Referee.is_word` asks the tries itself, to spare a call."""


def quick_speller(vocabulary: Vocabulary, judge: Judge) -> Speller:
    """Closures, as each attribute or call costs a tenth of the whole answer."""
    pack, keyboard_key = vocabulary.pack, vocabulary.keyboard_key
    short_rows, long_rows = pack.short_rows, pack.long_rows
    short_numbers, long_numbers = pack.short_numbers, pack.long_numbers
    cards_for_key = {key: fold(letter) or "" for key, letter in vocabulary.language.keyboard.items()}

    # Byte tables are several times quicker than `fold`. They cover Latin-1; any other letter becomes `?`.
    folded = [fold(chr(code)) or "?" for code in range(256)]
    to_cards = "".join(cards if len(cards) == 1 else "?" for cards in folded).encode()
    to_marks = b" " * 128 + bytes(range(128, 256))

    @cache
    def marks_of(entry: int) -> set[bytes]:
        """Each word of an entry with its plain letters blanked out: `  ê` for *crêpes*."""
        spelled = (shape.spell(" " * LONGEST_WORD).lower() for shape in pack.parse_entry(entry))
        return {text.encode("latin-1", "replace").rstrip() for text in spelled}

    def with_marks(typed: str, text: str) -> bool:
        encoded = text.encode("latin-1", "replace")
        row = encoded.translate(to_cards).decode()
        if row.isalpha():
            is_short = len(row) <= LONGEST_GAME_WORD
            row_id = (short_rows if is_short else long_rows).get(row)
            if row_id is None:
                if not (cards_for_key and keyboard_key(text)):
                    return False
            elif encoded.translate(to_marks).rstrip() in marks_of(
                (short_numbers if is_short else long_numbers)[row_id]
            ):
                return True
        return judge.check(typed).valid

    if not cards_for_key and SHARP_S not in pack.marks():
        return short_rows, long_rows, with_marks
    has_sharp_s = pack.entries_with(SHARP_S)

    def with_keyboard(typed: str, text: str) -> bool:
        if not (text.isascii() and text.isalpha()):
            return with_marks(typed, text)
        is_short = len(text) <= LONGEST_GAME_WORD
        row_id = (short_rows if is_short else long_rows).get(text)
        if row_id is not None:
            return not has_sharp_s[(short_numbers if is_short else long_numbers)[row_id]] or judge.check(typed).valid
        key = keyboard_key(text)
        if key is None:
            return False
        start, end = key.span()
        row = text[:start] + cards_for_key[key[0]] + text[end:]
        if row in (short_rows if len(row) <= LONGEST_GAME_WORD else long_rows) or keyboard_key(text, start + 1):
            return judge.check(typed).valid
        return False

    return None, None, with_keyboard
