"""How many words get a sense of their own: from the glossary, and from what is installed.

Everyday words are the first of wordfreq's list that the referee accepts as spelled. With --list, a file's words are
measured instead. A sense that belongs to another reading (sábana, for sabana) does not count.
"""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

import wordfreq

from lexicon import LexiconError, NotInstalledError, Referee
from lexicon._definitions import is_installed
from lexicon._definitions.glossary import SOURCE
from lexicon._definitions.meaning import KINDS
from lexicon._files.languages import built_in_folders

GLOSSARY = "glossary"
COLUMNS = (GLOSSARY, *KINDS)
LIST_TARGET = 0.85  # for the glossary alone
TARGETS = {"de": 0.95, "en": 0.95, "fr": 0.95}
OTHER_TARGET = 0.85


def everyday_words(referee: Referee, code: str, count: int) -> list[str]:
    accepted = (word for word in wordfreq.iter_wordlist(code) if _is_spelled_so(referee, word, code))
    return list(islice(accepted, count))


def _is_spelled_so(referee: Referee, word: str, code: str) -> bool:
    found = referee.check(word, code, rules="spelling").word
    return found is not None and found.casefold() == word  # wordfreq folds case, and so ß


def listed_words(path: str) -> list[str]:
    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    return list(dict.fromkeys(word for line in lines for word in line.partition("#")[0].split()))


def best_kind(referee: Referee, word: str, code: str) -> str | None:
    """One of COLUMNS."""
    entries = referee.lookup(word, code)
    own = {
        each for entry in entries if entry.word.lower() == entries[0].word.lower() for each in (entry.word, entry.lemma)
    }
    others = {each for entry in entries for each in (entry.word, entry.lemma)} - own
    try:
        senses = [sense for sense in referee.define(word, code) if sense.lemma not in others]
    except NotInstalledError:
        return None
    return min(
        (GLOSSARY if sense.source == SOURCE else sense.kind for sense in senses), key=COLUMNS.index, default=None
    )


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench definitions", description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(built_in_folders()), metavar="LANGUAGE")
    parser.add_argument("--words", type=int, default=20_000, help="everyday words a language (default: 20000)")
    parser.add_argument("--list", metavar="FILE", help="family words, between spaces; {code} stands for the language")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="list the first N words with no sense")
    args = parser.parse_args(argv)
    if args.words < 1:
        parser.error("--words must be at least 1")
    referee = Referee()
    print("| Language | Words | Covered | Glossary | Else definition | Else translation | Else synonyms | Target |")
    print("|---|---|---|---|---|---|---|---|")
    missed, notes = False, []
    for name in args.languages:
        try:
            language = referee._language(name)
            code = language.code
            path = args.list and args.list.replace("{code}", code)
            words = listed_words(path) if path else everyday_words(referee, code, args.words)
            kinds = {word: best_kind(referee, word, code) for word in words}
        except (LexiconError, OSError) as error:
            notes.append(str(error))
            missed = True
            continue
        counts = Counter(kinds.values())
        shares = {column: counts[column] / max(len(kinds), 1) for column in COLUMNS}
        covered = sum(shares.values())
        measured, target = (shares[GLOSSARY], LIST_TARGET) if path else (covered, TARGETS.get(code, OTHER_TARGET))
        outcome = "none: nothing is installed"
        if path or is_installed(language):
            missed |= measured < target
            outcome = f"{target:.0%}: {'met' if measured >= target else 'MISSED'}"
        columns = " | ".join(f"{share:.1%}" for share in shares.values())
        print(f"| {code} | {len(kinds):,} | {covered:.1%} | {columns} | {outcome} |")
        if args.show:
            notes.append(f"{code}: " + " ".join([word for word, kind in kinds.items() if kind is None][: args.show]))
    for note in notes:
        print(f"\n{note}")
    return int(missed)
