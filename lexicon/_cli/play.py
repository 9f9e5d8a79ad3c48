"""`lexicon play`"""

import argparse
from random import Random, SystemRandom

from rich.console import Console

from .._model.errors import BadCallError
from .._referee.local import Referee
from ..games import start
from ..games._names import is_offensive_name, look_of
from . import shared
from ._play_flags import add_table, levels_from, options_from
from ._play_keyboard import Keyboard
from ._play_table import Table

_LONGEST_NAME = 30
_SLOWEST_PACE = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser)
    parser.add_argument("--people", default="1", metavar="NAMES", help="Ann,Bob, or how many (0 to watch); default: 1")
    parser.add_argument("--bots", metavar="LEVELS", help="a level for each, as easy,hard; default: enough to make two")
    parser.add_argument("--first-scribe", type=int, metavar="N", help="Getoutofix: a seat from 1, people first")
    parser.add_argument("--languages", metavar="LIST", help="one a seat, as fr,en; later seats take --language")
    parser.add_argument("--no-appeals", action="store_true", help="nobody may insist on a word the dictionary lacks")
    parser.add_argument("--pace", type=float, default=1.0, metavar="SECONDS", help="a bot's pause; default: 1")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")


def run(args: argparse.Namespace) -> int:
    people = _people(args.people)
    bots = ["medium"] * (2 - len(people)) if args.bots is None else levels_from(args.bots)
    seats, options = len(people) + len(bots), options_from(args)
    if args.first_scribe is not None:
        if args.game != "getoutofix" or not 1 <= args.first_scribe <= seats:
            raise BadCallError(f"--first-scribe is for Getoutofix, and takes a seat from 1 to {seats}.")
        options["first_scribe"] = args.first_scribe - 1
    options["appeals"] = not args.no_appeals
    if args.languages is not None:
        own = [name.strip() or None for name in args.languages.split(",")]
        if len(own) > seats:
            raise BadCallError(f"--languages names {len(own)} languages, and the table has {seats} seats.")
        options["languages"] = own + [None] * (seats - len(own))
    if not 0 <= args.pace <= _SLOWEST_PACE:
        raise BadCallError(f"--pace takes from 0 to {_SLOWEST_PACE} seconds.")

    referee, rng = Referee(), SystemRandom() if args.seed is None else Random(args.seed)
    game = start(
        args.game, args.language, seats, referee=referee, rng=rng, house=shared.house_from(args), options=options
    )
    for number, name in enumerate(people, 1):
        if is_offensive_name(name, {game.language, *game.view(now=0)["languages"]}, game.house, referee):
            raise BadCallError(f"Family mode does not allow the name of player {number}.")
    names = people + [f"Bot {n} ({level})" if len(bots) > 1 else f"Bot ({level})" for n, level in enumerate(bots, 1)]
    console, keyboard = Console(highlight=False), Keyboard()
    pace = args.pace if console.is_terminal else 0
    table = Table(game, names, [*(None for _ in people), *bots], referee, rng, pace, console, keyboard)
    try:
        table.play()
    except EOFError:
        shared.notify("the input ended before the game did")
        return 0 if keyboard.is_terminal else shared.BAD_CALL
    if not table.game.over:
        raise BadCallError("The bots found no way to finish the game with this deck and these house rules.")
    return 0


def _people(given: str) -> list[str]:
    if given.isascii() and given.isdigit() and len(given) <= 2:
        return ["You"] if int(given) == 1 else [f"Player {number + 1}" for number in range(int(given))]
    names = [name.strip() for name in given.split(",")]
    looks = {look_of(name) for name in names if len(name) <= _LONGEST_NAME} - {""}
    if len(looks) < len(names):
        raise BadCallError(f"--people takes a number, or different names of 1 to {_LONGEST_NAME} characters: Ann,Bob.")
    return [shared.printable(name) for name in names]
