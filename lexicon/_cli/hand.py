"""`lexicon hand`"""

import argparse

from .._referee.local import Referee
from .._referee.pages import page_of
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
    options = {"rules": args.rules, "offensive": args.offensive, "house": house}
    page = page_of(Referee().words_from, 0, args.limit, cards, args.language, **options)
    shared.print_words(page.words, page.total, as_json=args.json)
    return 0
