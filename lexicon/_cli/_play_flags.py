"""The flags that `play` and `simulate` share."""

import argparse

from .._model.errors import BadCallError
from ..games import LEVELS, SEATS
from . import shared


def add_table(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=SEATS)
    shared.add_language(parser)
    parser.add_argument("--clock", metavar="SECONDS", help="or off; default: 60 in Password, 20 in Getoutofix")
    parser.add_argument("--least-length", type=int, metavar="N", help="Password: the shortest word allowed")
    shared.add_house(parser)


def options_from(args: argparse.Namespace) -> dict[str, object]:
    options: dict[str, object] = {}
    if args.least_length is not None:
        if args.game != "password":
            raise BadCallError("--least-length is for Password only.")
        options["least_length"] = args.least_length
    if args.clock is not None:
        try:
            options["clock"] = None if args.clock.lower() == "off" else float(args.clock)
        except ValueError:
            raise BadCallError("--clock takes a number of seconds, or off.") from None
    return options


def levels_from(given: str) -> list[str]:
    levels = given.lower().replace(",", " ").split()
    if levels == ["none"]:
        return []
    if not set(levels) <= set(LEVELS):
        raise BadCallError(f"--bots takes a level for each bot, such as hard,easy. The levels are {', '.join(LEVELS)}.")
    return levels
