"""`lexicon match`"""

import argparse

from .._referee.local import Referee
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
    letters, house = {"absent": args.absent, "containing": args.containing}, shared.house_from(args)
    words = Referee().match(args.pattern, args.language, **letters, offensive=args.offensive, house=house)
    shared.print_first(words, args.limit, as_json=args.json)
    return 0
