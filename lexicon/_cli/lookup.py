"""`lexicon lookup`"""

import argparse

from .._model.words import Entry
from .._referee.local import Referee
from . import shared
from .notes import in_words

_PARTS = {"noun": "a noun", "verb": "a verb", "adjective": "an adjective", "adverb": "an adverb"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD")
    shared.add_language(parser)
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    referee, house, status = Referee(), shared.house_from(args), 0
    for word in args.words:
        entries = referee.lookup(word, args.language, house=house)
        status = status if entries else shared.REFUSED
        if args.json:
            shared.print_json({"entries": [entry.to_dict() for entry in entries]})
        elif entries:
            print("\n".join(map(_line, entries)))
        else:
            verdict = referee.check(word, args.language, rules="spelling", house=house)
            print("\n  ".join([f'"{shared.shown(word)}" is refused. {verdict.message}', *in_words(verdict)]))
    return status


def _line(entry: Entry) -> str:
    origin = "" if entry.lemma == entry.word else f" from {entry.lemma}"
    facts = [entry.level, f"Zipf {entry.zipf:.1f}", *["offensive"] * entry.offensive]
    return f"{entry.word}: {_PARTS.get(entry.part or '', 'a word')}{origin} ({', '.join(facts)})"
