"""Checks of arguments that several calls share."""

from .errors import BadCallError
from .house import House
from .letters import MAX_TYPED, fold, tidy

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


def check_flag(value: bool, what: str) -> bool:
    if not isinstance(value, int) or value not in (0, 1):  # the text "no" would count as true
        raise BadCallError(f"{what} must be true or false.")
    return bool(value)


def check_distinct(distinct: str) -> str:
    """The marked letters that are to be letters of their own: in lower case, each once, in order."""
    if isinstance(distinct, str) and len(distinct) <= MAX_TYPED:
        letters = set(tidy(distinct)) - set(" ,;")
        if all(not letter.isascii() and fold(letter) for letter in letters):
            return "".join(sorted(letters))
    raise BadCallError("'distinct' takes marked letters only, such as 'ÄÖÜß' or 'Ñ'.")


def check_word(word: str) -> str:
    if not isinstance(word, str):
        raise BadCallError("The word must be text.")
    return word
