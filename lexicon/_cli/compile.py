"""`lexicon compile`"""

import argparse
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from .._build import folder, harvest
from .._build.own_language import Order, Report, compile_language
from .._build.sieve import NAMES
from .._model.errors import BadCallError
from .._model.letters import LONGEST_GAME_WORD
from .._referee.local import Referee
from .shared import notify, printable

_ENOUGH_FOR_PASSWORD = 500  # with fewer words, many hands of ten cards can lay none
_ENOUGH_FOR_GETOUTOFIX = 8  # one for each scribe at a full table
_MANY_NAMES = 0.25  # German Hunspell has a third
_SHOWN = 30  # characters of an entry


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="the new language's code, such as nl or week-12")
    parser.add_argument("--hunspell", metavar="FILE", help="a Hunspell .dic file, with its .aff file beside it")
    parser.add_argument(
        "--words",
        metavar="FILE",
        help="a word list, with or without counts; beside --hunspell, it gives counts and attests compounds",
    )
    parser.add_argument("--name", help="the language's name, such as Nederlands (default: its code)")
    parser.add_argument("--like", metavar="LANGUAGE", help="take the letter rules of this language, such as fr")
    parser.add_argument("--output", metavar="DIR", help="write to DIR/CODE, not to the data folder")
    parser.add_argument("--remove", action="store_true", help="delete a language that was compiled")


def run(args: argparse.Namespace) -> int:
    place = folder.folder_for(args.code, args.output)
    if args.remove:
        if any(given is not None for given in (args.hunspell, args.words, args.name, args.like)):
            raise BadCallError("--remove takes only the code, and --output if the language was written there.")
        kept = "" if folder.remove(place) else f" Your other files in {place} are still there."
        print(printable(f"Removed {os.path.basename(place)}.{kept}"))
        return 0
    if args.hunspell is None and args.words is None:
        raise BadCallError("Give the words: --words FILE for a list, or --hunspell FILE for a Hunspell dictionary.")
    like = None if args.like is None else Referee()._language(args.like)
    with _progress_bar() as progress, _without_collector():
        report = compile_language(Order(place, args.words, args.hunspell, args.name, like), notify, progress)
    for line in _in_words(report, place, args.output):
        print(printable(line))
    return 0


@contextmanager
def _progress_bar() -> Iterator[harvest.Progress]:
    console = Console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:

        def show(doing: str, done: float | None) -> None:
            if not bar.tasks or bar.tasks[0].description != doing:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(doing, total=None if done is None else 1)
            bar.update(bar.task_ids[0], completed=done or 0)

        yield show


@contextmanager
def _without_collector() -> Iterator[None]:
    """It would walk millions of words again and again, and find no cycle."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def _in_words(report: Report, place: str, output: str | None) -> Iterator[str]:
    code, entries = os.path.basename(place), _counted(report.entries, "entry", "entries")
    yield f"Compiled {report.name}: {_counted(report.words, 'word', 'words')} from {entries}, in {place}"
    left_out = {reason: number for reason, number, _ in report.left_out}
    yield f"Left out {_counted(sum(left_out.values()), 'entry', 'entries')}{':' if left_out else '.'}"
    for reason, number, examples in report.left_out:
        shown = ", ".join(text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…" for text in examples)
        yield f"{number:>9,} {reason} ({shown}{', …' if number > len(examples) else ''})"
    if left_out.get(NAMES, 0) > _MANY_NAMES * report.entries:
        yield "An entry with a capital is taken for a name. If ordinary nouns have one, as in German, add --like de."
    yield from report.remarks
    if (playable := report.lengths.total()) < _ENOUGH_FOR_PASSWORD:
        yield f"Password has too few words: only {playable:,} of up to ten cards, so many hands will lay none."
    if (secrets := report.lengths[LONGEST_GAME_WORD]) < _ENOUGH_FOR_GETOUTOFIX:
        yield f"Getoutofix has too few words: {f'only {secrets}' if secrets else 'none'} of exactly ten cards."
    if output is None:
        yield f"Try it: lexicon find -l {code} --limit 10"
    else:
        yield f"Use it from Python: Referee(folders=[{os.path.dirname(place)!r}])"
