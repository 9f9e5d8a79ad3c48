"""`is_word`: the spelling verdict with no house. A look-up or two settles usual input, and the judge the rest."""

from collections.abc import Callable

from ._judge import Judge
from ._letters import LONGEST_GAME_WORD, SHARP_S, fold
from ._reading import Vocabulary


def quick_speller(vocabulary: Vocabulary, judge: Judge) -> Callable[[str], bool]:
    """Closures, as each attribute or call costs a tenth of the whole answer."""
    pack, keyboard_key = vocabulary.pack, vocabulary.keyboard_key
    short_rows, long_rows, words = pack.short_rows, pack.long_rows, pack.words
    cards_for_key = {key: fold(letter) or "" for key, letter in vocabulary.language.keyboard.items()}

    def with_marks(typed: str, text: str) -> bool:
        if row := fold(text):
            found = words(row)
            for word in found:
                if word[0].lower() == text:
                    return True
            if not (found or (cards_for_key and keyboard_key(text))):
                return False
        return judge.check(typed).valid

    def by_cards(typed: str) -> bool:
        """Where every word may be typed as its cards, and no other way in A to Z."""
        text = typed.lower()
        if text.isascii() and text.isalpha():
            return text in (short_rows if len(text) <= LONGEST_GAME_WORD else long_rows)
        return with_marks(typed, text)

    if not cards_for_key and SHARP_S not in pack.marks():
        return by_cards
    has_sharp_s, short_numbers, long_numbers = pack.entries_with(SHARP_S), pack.short_numbers, pack.long_numbers

    def by_cards_or_keyboard(typed: str) -> bool:
        text = typed.lower()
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

    return by_cards_or_keyboard
