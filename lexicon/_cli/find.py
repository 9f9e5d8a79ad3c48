"""`lexicon find`"""

import argparse
import re

from .._model.errors import BadCallError
from .._model.letters import LONGEST_WORD
from .._model.query import ORDERS
from .._model.words import LEVELS, PARTS
from .._referee.local import Referee
from . import shared

_CONDITIONS = ("pattern", "cards", "letters", "containing", "absent", "length", "part", "base", "level", "offensive")
_PAGING = ("order", "seed", "limit", "offset")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_language(parser)
    words = parser.add_argument_group("conditions", "A word must meet all that you give.")
    words.add_argument("shape", nargs="?", metavar="PATTERN", help="the same as --pattern")
    words.add_argument("--pattern", help="in quotes; ? is one letter, * any run, [AO] one of these, [^AO] any other")
    words.add_argument("--cards", help="can be laid from these, each once; ? is a blank")
    words.add_argument("--letters", help="uses only these, as often as it likes")
    words.add_argument("--containing", metavar="LETTERS", help="holds all of these")
    words.add_argument("--absent", metavar="LETTERS", help="has none of these, except where the pattern names them")
    words.add_argument("--length", type=_length, metavar="N", help="5, or from least to most: 4-8, or 4-")
    words.add_argument("--part", type=str.lower, choices=PARTS, help="its part of speech")
    words.add_argument("--base", action="store_true", default=None, help="is a base form: cat, but not cats")
    words.add_argument("--level", type=str.lower, choices=LEVELS, help="is no harder than this")
    words.add_argument("--offensive", action="store_true", default=None, help="include offensive words")
    parser.add_argument("--distinct", default="", metavar="LETTERS", help="marked letters of their own, such as ÄÖÜß")
    parser.add_argument("--order", type=str.lower, choices=ORDERS, help="default: common")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same random order")
    parser.add_argument("--limit", type=int, metavar="N", help="show N words only")
    parser.add_argument("--offset", type=int, metavar="N", help="pass over the first N words")
    parser.add_argument("--has-prefix", metavar="START", help="only say whether a word starts so; exit 1 if none does")
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    if args.shape is not None and args.pattern is not None:
        raise BadCallError("Give one pattern only.")
    args.pattern = args.pattern if args.shape is None else args.shape
    given = {name: value for name in (*_CONDITIONS, *_PAGING) if (value := getattr(args, name)) is not None}
    house = shared.house_from(args)
    if args.has_prefix is None:
        page = Referee().find(args.language, **given, distinct=args.distinct, house=house)
        shared.print_words(page.words, page.total, as_json=args.json)
        return 0
    if given:
        raise BadCallError(f"--has-prefix does not go with --{next(iter(given))}. Give a pattern that ends with *.")
    found = Referee().has_prefix(args.has_prefix, args.language, distinct=args.distinct, house=house)
    if args.json:
        shared.print_json({"found": found})
    else:
        print(f'{"Some" if found else "No"} word starts with "{shared.shown(args.has_prefix)}".')
    return 0 if found else shared.REFUSED


def _length(text: str) -> tuple[int, int]:
    if not (ends := re.fullmatch(r"([0-9]{1,4})(?:(-|–|\.\.|,)([0-9]{0,4}))?", text.replace(" ", ""))):
        raise argparse.ArgumentTypeError("give a number such as 5, or the least and the most such as 4-8")
    least = int(ends[1])
    return least, int(ends[3] or max(least, LONGEST_WORD)) if ends[2] else least
