"""How many everyday words the installed definitions cover, and with what kind of sense.

Everyday words are the first of wordfreq's list that the referee accepts as spelled.
"""

import argparse
from collections import Counter
from itertools import islice

import wordfreq

from lexicon import LexiconError, Referee
from lexicon._definitions.meaning import KINDS
from lexicon._files.languages import built_in_folders, built_in_language

TARGETS = {"de": 0.95, "en": 0.95, "fr": 0.95}
OTHER_TARGET = 0.85


def everyday_words(referee: Referee, code: str, count: int) -> list[str]:
    accepted = (word for word in wordfreq.iter_wordlist(code) if _is_spelled_so(referee, word, code))
    return list(islice(accepted, count))


def _is_spelled_so(referee: Referee, word: str, code: str) -> bool:
    found = referee.check(word, code, rules="spelling").word
    return found is not None and found.casefold() == word  # wordfreq folds case, and so ß


def best_kind(referee: Referee, word: str, code: str) -> str | None:
    return min((sense.kind for sense in referee.define(word, code)), key=KINDS.index, default=None)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench definitions", description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(built_in_folders()), metavar="LANGUAGE")
    parser.add_argument("--words", type=int, default=20_000, help="everyday words a language (default: 20000)")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="list the N commonest words with no sense")
    args = parser.parse_args(argv)
    if args.words < 1:
        parser.error("--words must be at least 1")
    referee = Referee()
    print("| Language | Words | Covered | Definition | Else translation | Else synonyms | Target |")
    print("|---|---|---|---|---|---|---|")
    missed, notes = False, []
    for name in args.languages:
        try:
            code = built_in_language(name).code
            kinds = {word: best_kind(referee, word, code) for word in everyday_words(referee, code, args.words)}
        except LexiconError as error:
            notes.append(str(error))
            missed = True
            continue
        counts = Counter(kinds.values())
        covered, target = 1 - counts[None] / len(kinds), TARGETS.get(code, OTHER_TARGET)
        missed |= covered < target
        shares = " | ".join(f"{counts[kind] / len(kinds):.1%}" for kind in KINDS)
        outcome = "met" if covered >= target else "MISSED"
        print(f"| {code} | {len(kinds):,} | {covered:.1%} | {shares} | {target:.0%}: {outcome} |")
        if args.show:
            notes.append(f"{code}: " + " ".join([word for word, kind in kinds.items() if kind is None][: args.show]))
    for note in notes:
        print(f"\n{note}")
    return int(missed)
