"""Flags and output that several commands share."""

import argparse
import json
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from .._model.cards import DEFAULT_DECKS
from .._model.errors import BadCallError
from .._model.house import House
from .._model.letters import MAX_TYPED
from .._model.rules import RULE_SETS

REFUSED = 1
BAD_CALL = 2


def printable(text: str) -> str:
    """Users' text with escape sequences and other controls written out, so that a terminal only shows it."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() else sign.encode("unicode_escape").decode() for sign in text)


def shown(typed: str) -> str:
    """A typed word, fit to be printed back."""
    text = typed.strip()
    return printable(text if len(text) <= MAX_TYPED else f"{text[:20]}…")


def notify(message: str) -> None:
    print(f"lexicon: {printable(message)}", file=sys.stderr)


_ENCODERS = {only_ascii: json.JSONEncoder(ensure_ascii=only_ascii).encode for only_ascii in (False, True)}


def print_json(data: Any) -> None:
    sys.stdout.write(_ENCODERS[sys.stdout.encoding.lower() != "utf-8"](data) + "\n")


def print_words(words: Sequence[str], total: int, *, as_json: bool) -> None:
    if as_json:
        print_json({"words": words, "total": total})
        return
    if words:
        print("\n".join(words))
    if not total:
        notify("no words found")
    elif len(words) < total:
        notify(f"{len(words):,} of {total:,} words shown")


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-l", "--language", required=True, help="a code or name, such as fr or French")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=RULE_SETS, default="password", help="default: password")


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=int, metavar="N", help="show the first N words only")
    parser.add_argument("--offensive", action="store_true", help="include offensive words")


def add_house(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    group.add_argument("--deck", metavar="COUNTS", help="your box's card counts, as 'A7 B2 …' or in a file")
    group.add_argument("--allow", action="append", default=[], metavar="FILE", help="words to allow")
    group.add_argument("--deny", action="append", default=[], metavar="FILE", help="words to deny")
    group.add_argument("--pairs", metavar="PAIRS", help="sound pairs in place of the language's: B=V,G=J or none")
    group.add_argument("--no-dictionary", action="store_true", help="accept any letters that fit")
    group.add_argument("--compounds", action="store_true", help="accept two familiar words joined as German joins them")
    group.add_argument("--family", "--no-offensive", action="store_true", help="family mode: refuse offensive words")


def house_from(args: argparse.Namespace) -> House | None:
    switches = args.no_dictionary, args.compounds, args.family
    if args.deck is None and args.pairs is None and not (args.allow or args.deny or any(switches)):
        return None
    from .._files.words import read_house_list

    return House(
        decks=None if args.deck is None else dict.fromkeys(DEFAULT_DECKS, _deck(args.deck)),
        allow=[word for path in args.allow for word in read_house_list(path, notify, denied=False)],
        deny=[word for path in args.deny for word in read_house_list(path, notify, denied=True)],
        pairs=None if args.pairs is None else _pairs(args.pairs),
        dictionary=not args.no_dictionary,
        compounds=args.compounds,
        offensive=not args.family,
    )


def _deck(given: str) -> str:
    from .._files.decks import read_deck

    if os.path.exists(given) or given == "-":
        return read_deck(given, notify)
    if re.match(r"\s*[A-Za-z][\s=:,]*[0-9]+(?![0-9.])", given):
        return given
    raise BadCallError(f"--deck takes counts such as 'A7 B2 C3' or a file, and there is no file named {given}.")


def _pairs(given: str) -> list[str]:
    if given.strip().lower() == "none":
        return []
    return re.sub(r"\s*=\s*", "=", given).replace(",", " ").replace(";", " ").split()
