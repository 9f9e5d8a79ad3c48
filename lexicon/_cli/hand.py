"""`lexicon hand`"""

import argparse

from .._model.rules import find_rules
from .._referee.local import open_dictionary
from .._search.queries import words_from
from . import shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="such as CREPESXYZA; ? is a blank")
    shared.add_language(parser)
    shared.add_rules(parser)
    shared.add_search(parser)
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    dictionary, cards = open_dictionary(args.language), " ".join(args.cards)
    found = words_from(dictionary, cards, find_rules(args.rules), args.offensive, shared.house_from(args))
    shared.print_words(found.page(0, args.limit), found.total, as_json=args.json)
    return 0
