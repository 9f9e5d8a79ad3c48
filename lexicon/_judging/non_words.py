"""What a refused string is, where the pack knows: a name, an abbreviation or an old spelling."""

from .._model.letters import SHARP_S, fold
from .._model.words import NonWord
from .._pack import Pack
from .reading import Reader, fitting


def non_words(pack: Pack, reader: Reader, text: str, row: str) -> list[NonWord]:
    """Those that the text reads as, by steps 1 to 3."""
    if (found := pack.non_words(row)) and text.isalpha():
        found = [known for known in found if known.spelling == text] or fitting(text, found, SHARP_S)
    if not found and reader.has_keyboard:
        for respelled in reader.respellings(text, pack.has_non_word_start):
            found += fitting(respelled, pack.non_words(fold(respelled) or ""), SHARP_S)
    return found
