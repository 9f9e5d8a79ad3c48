"""`lexicon match`"""

import argparse

from .._referee.local import open_dictionary
from .._search.queries import match
from . import shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pattern", metavar="PATTERN", help="such as 'CR???S', in quotes; ? is one card")
    shared.add_language(parser)
    parser.add_argument("--absent", default="", metavar="CARDS", help="cards that no ? may be")
    parser.add_argument("--containing", default="", metavar="CARDS", help="cards that the word must hold")
    shared.add_search(parser)
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    dictionary = open_dictionary(args.language)
    found = match(dictionary, args.pattern, args.absent, args.containing, args.offensive, shared.house_from(args))
    shared.print_words(found.page(0, args.limit), found.total, as_json=args.json)
    return 0
