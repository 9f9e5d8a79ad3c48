"""Word files, house lists and deck files, as people and spreadsheets save them."""

from .decks import read_deck
from .text import open_bytes
from .words import read_house_list, read_words

__all__ = ["open_bytes", "read_deck", "read_house_list", "read_words"]
