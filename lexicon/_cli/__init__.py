"""The `lexicon` command. Each subcommand is a module, imported only when it is run, to keep a cold check quick."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from .. import __version__
from .._model.errors import LexiconError
from .shared import BAD_CALL, printable

_COMMANDS = {
    "check": "judge words",
    "lookup": "show a word's lemma, part of speech and level",
    "find": "list the words that meet some conditions",
    "hand": "list the words that some cards can lay",
    "match": "list the words that fit a pattern",
    "scribe": "draw ten-card words for Getoutofix",
    "define": "show what a word means, or install definitions",
    "languages": "list the languages, their equivalences and the decks",
    "compile": "add a language from a word list or a Hunspell dictionary",
    "play": "play Password or Getoutofix in the terminal",
    "simulate": "let bots play many games",
    "serve": "serve the web page and the HTTP API",
}
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if not arguments or arguments[0] not in _COMMANDS:
        _refuse_or_help(arguments)
    name = arguments[0]
    command = import_module(f".{name}", __name__)
    parser = _Parser(prog=f"lexicon {name}", description=_COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_intermixed_args(arguments[1:]))
        sys.stdout.flush()
    except LexiconError as error:
        print("lexicon:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return BAD_CALL
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again as it exits
        return _PIPE_CLOSED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad file name."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_way


def _refuse_or_help(arguments: list[str]) -> NoReturn:
    parser = _Parser(
        prog="lexicon",
        description="A word referee and dictionary service.",
        epilog="Exit status: 0, or 1 if a word was refused, or 2 for a bad call.",
    )
    parser.add_argument("--version", action="version", version=f"lexicon {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(arguments)
    parser.print_help(sys.stderr)
    parser.exit(BAD_CALL)
