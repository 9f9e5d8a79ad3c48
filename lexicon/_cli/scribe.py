"""`lexicon scribe`"""

import argparse

from .._model.words import LEVELS
from .._referee.local import Referee
from . import shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_language(parser)
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="easy", help="default: easy")
    parser.add_argument("--count", type=int, default=10, metavar="N", help="default: 10")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same draw")
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    house = shared.house_from(args)
    words = Referee().scribe_words(args.language, count=args.count, level=args.level, seed=args.seed, house=house)
    shared.print_words(words, len(words), as_json=args.json)
    if 0 < len(words) < args.count:
        shared.notify(f"only {len(words):,} words can be drawn together at this level")
    return 0
