"""`lexicon hand`"""

import argparse

from .._referee.local import Referee
from . import shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="such as CREPESXYZA; ? is a blank")
    shared.add_language(parser)
    shared.add_rules(parser)
    shared.add_search(parser)
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    cards, house = " ".join(args.cards), shared.house_from(args)
    words = Referee().words_from(cards, args.language, rules=args.rules, offensive=args.offensive, house=house)
    shared.print_first(words, args.limit, as_json=args.json)
    return 0
