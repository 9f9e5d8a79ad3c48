"""`lexicon languages`"""

import argparse
from typing import Any

from .._referee.local import Referee
from . import shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_json(parser)


def run(args: argparse.Namespace) -> int:
    known = Referee()._catalogue()
    for code in known["damaged"]:
        shared.notify(f"the files of {code} are damaged; `lexicon check -l {code}` says how")
    if args.json:
        shared.print_json(known)
        return 0
    for language in known["languages"]:
        print("\n    ".join(_lines(language)))
    print()
    for game, counts in known["decks"].items():
        print(f"{game} deck: {counts}")
    print(known["decks_note"])
    return 0


def _lines(language: dict[str, Any]) -> list[str]:
    facts = {
        "vowels": language["vowels"],
        "marks": " ".join(f"{letter}={cards}" for letter, cards in language["marks"].items()),
        "sound pairs": " ".join(language["pairs"]),
        "keyboard": " ".join(f"{typed}={'/'.join(letters)}" for typed, letters in language["keyboard"].items()),
        "definitions": "installed" if language["definitions"] else "not installed",
    }
    title = "{code}  {name} ({native_name}): {words:,} words, pack {pack_version}".format_map(language)
    return [title, *(f"{name}: {value}" for name, value in facts.items() if value)]
