"""Checks of arguments that several calls share."""

from .errors import BadCallError
from .house import House

MAX_PAGE = 1_000
MAX_BATCH = 10_000


def check_house(house: House | None) -> House | None:
    if house is not None and not isinstance(house, House):
        raise BadCallError("The house must be a lexicon.House.")
    return house


def check_number(value: int, what: str) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or value < 0:
        raise BadCallError(f"{what} must be a whole number, 0 or more.")
    return value


def check_word(word: str) -> str:
    if not isinstance(word, str):
        raise BadCallError("The word must be text.")
    return word
