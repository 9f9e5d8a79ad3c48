"""`lexicon simulate`"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.progress import track

from .._model.cards import DECK_NOTE
from .._model.errors import BadCallError
from .._model.house import deck_for
from .._referee.local import Referee
from ..games._simulation import Played, simulate
from . import shared
from ._play_flags import add_table, levels_from, options_from

_MOST_GAMES = 10_000_000
_SCORED = ("getoutofix",)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser)
    parser.add_argument("--bots", default="hard,easy", metavar="LEVELS", help="a level for each; default: hard,easy")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="default: 200")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the same seed repeats a run; default: 1")
    shared.add_json(parser)


def run(args: argparse.Namespace) -> int:
    referee = Referee()
    language, levels, house = referee._language(args.language), levels_from(args.bots), shared.house_from(args)
    if not 1 <= args.games <= _MOST_GAMES:
        raise BadCallError(f"--games takes a number from 1 to {_MOST_GAMES:,}.")
    if not levels:
        raise BadCallError("--bots takes a level for each bot, such as hard,easy.")
    played = simulate(
        args.game,
        language.code,
        levels,
        range(args.games),
        referee=referee,
        seed=args.seed,
        house=house,
        options=options_from(args),
    )
    console = Console(stderr=True)
    bar = track(played, "Playing", args.games, console=console, transient=True, disable=not console.is_terminal)
    report = {
        "game": args.game,
        "language": language.code,
        "games": args.games,
        "seed": args.seed,
        "bots": levels,
        "deck": str(deck_for(args.game, house)),
        "deck_note": DECK_NOTE if args.deck is None else None,
        **_summary(bar, len(levels)),
    }
    if args.json:
        shared.print_json(report)
    else:
        _print(report, language.name)
    return 0


def _summary(games: Iterable[Played], bots: int) -> dict[str, Any]:
    wins, points, without_word, unfinished = [0] * bots, [0] * bots, [0] * bots, 0
    moves: list[int] = []
    lengths: Counter[int] = Counter()
    for played in games:
        if not played.game.over:
            unfinished += 1
            continue
        moves.append(played.moves)
        view: Any = played.game.view(now=0)
        for seat, bot in enumerate(played.bots):
            wins[bot] += seat in view["winners"]
            points[bot] += view["seats"][seat].get("score", 0)
            if cards := view.get("row") or view["seats"][seat]["shown"]:
                lengths[len(cards)] += 1
            else:
                without_word[bot] += 1
    return {
        "wins": wins,
        "points": points,
        "without_word": without_word,
        "unfinished": unfinished,
        "moves": _spread(moves),
        "word_lengths": {str(length): count for length, count in sorted(lengths.items())},
    }


def _spread(counts: Sequence[int]) -> dict[str, float] | None:
    if not counts:
        return None
    mean, median = round(statistics.fmean(counts), 2), statistics.median(counts)
    return {"mean": mean, "median": median, "least": min(counts), "most": max(counts)}


def _print(report: dict[str, Any], language: str) -> None:
    games, has_points = report["games"], report["game"] in _SCORED
    print(f"{report['game'].title()} in {language}, seed {report['seed']}. Games: {games:,}\n")
    print(f"{'Bot':10}{'Wins':>8}{'Share':>8}{'Points a game' if has_points else 'No word':>15}")
    for bot, level in enumerate(report["bots"]):
        wins = report["wins"][bot]
        last = f"{report['points'][bot] / games:.1f}" if has_points else f"{report['without_word'][bot]:,}"
        print(f"{bot + 1} {level:8}{wins:8,}{wins / games:8.1%}{last:>15}")
    print()
    if sum(report["wins"]) > games - report["unfinished"]:
        print("A tie counts as a win for each bot in it.")
    if report["unfinished"]:
        print(f"Unfinished: {report['unfinished']:,}, in which the bots found no word.")
    if report["moves"]:
        print("Moves a game: mean {mean:.1f}, median {median:g}, from {least} to {most}".format_map(report["moves"]))
        words = sum(report["word_lengths"].values())
        shares = (f"{length} cards {count / words:.0%}" for length, count in report["word_lengths"].items())
        print(f"Word lengths: {', '.join(shares)}")
    print(f"Deck: {report['deck']}")
    if report["deck_note"]:
        print(report["deck_note"])
