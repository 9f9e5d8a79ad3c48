"""`lexicon match`"""

import argparse

from .._referee.local import Referee
from .._referee.pages import page_of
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
    options = {"absent": args.absent, "containing": args.containing, "offensive": args.offensive}
    page = page_of(
        Referee().match, 0, args.limit, args.pattern, args.language, **options, house=shared.house_from(args)
    )
    shared.print_words(page.words, page.total, as_json=args.json)
    return 0
