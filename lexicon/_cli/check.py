"""`lexicon check`"""

import argparse
import sys
from collections.abc import Iterator

from .._model.errors import BadCallError
from .._model.house import House
from .._model.letters import laid_letters
from .._model.verdict import Note, Reason, Verdict
from .._referee.local import Referee
from . import shared
from .notes import in_words

_SUGGESTIONS = 5
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="with none, a secret word is asked for without echo")
    shared.add_language(parser)
    shared.add_rules(parser)
    parser.add_argument("--hand", metavar="CARDS", help="the cards that the word must be laid from; ? is a blank")
    parser.add_argument("--file", metavar="FILE", help="judge each word of a list or spreadsheet; - is standard input")
    parser.add_argument("--second-opinion", action="store_true", help="put unknown words to the system's Enchant")
    shared.add_json(parser)
    shared.add_house(parser)


def run(args: argparse.Namespace) -> int:
    table = _Table(args, shared.house_from(args))
    for word in args.words:
        table.judge(word, suggest=True)
    if args.file is not None:
        for word in _file_words(args.file):
            table.judge(word)
        if not table.judged:
            raise BadCallError(f"{args.file} holds no words.")
        if not args.json:
            shared.notify(f"{table.judged - table.refused:,} valid, {table.refused:,} refused")
    elif not args.words:
        for word in _secret_words():
            table.judge(word, secret=True)
        if not table.judged:
            raise BadCallError("No word was given.")
    return shared.REFUSED if table.refused else 0


def _secret_words() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from _file_words("-")
        return
    from getpass import getpass

    try:
        yield getpass("Your word (it stays hidden): ")
    except EOFError:
        return
    except UnicodeError:
        raise BadCallError("The terminal sent bytes that are not text in its own encoding.") from None


def _file_words(path: str) -> Iterator[str]:
    from .._files.text import open_bytes
    from .._files.words import read_words

    with open_bytes(path) as file:
        if sys.stderr.isatty() and file.seekable():
            from .progress import with_progress

            words = with_progress(read_words(file, path, shared.notify), file)
        else:
            words = read_words(file, path, shared.notify)
        for _, word in words:
            yield word


class _Table:
    def __init__(self, args: argparse.Namespace, house: House | None) -> None:
        self._args = args
        self._house = house
        self._referee = Referee()
        self.judged = self.refused = 0
        self._check("")  # a bad call is reported before a word is asked for or printed
        if args.second_opinion:
            self._referee.second_opinion("", args.language)

    def _check(self, word: str) -> Verdict:
        args = self._args
        return self._referee.check(word, args.language, rules=args.rules, hand=args.hand, house=self._house)

    def judge(self, word: str, *, suggest: bool = False, secret: bool = False) -> None:
        verdict = self._check(word)
        self.judged += 1
        self.refused += not verdict.valid
        is_unknown = verdict.reason is Reason.UNKNOWN_WORD
        known = None
        if self._args.second_opinion and is_unknown:
            known = self._referee.second_opinion(word, self._args.language)
        if self._args.json:
            shared.print_json(verdict.to_dict() | ({"second_opinion": known} if self._args.second_opinion else {}))
            return
        lines = _discreetly(verdict) if secret else _openly(word, verdict)
        is_old = Note.OLD_SPELLING in verdict.notes and not secret
        today = self._referee.suggest(word, self._args.language, limit=1, house=self._house) if is_old else []
        lines += in_words(verdict, "" if secret else verdict.word or shared.shown(word), today)
        is_explained = is_old or not {Note.DENIED, Note.OFFENSIVE}.isdisjoint(verdict.notes)
        if suggest and verdict.word is None and not is_explained and (meant := self._playable_suggestions(word)):
            lines.append(f"Perhaps: {', '.join(meant)}")
        if known is not None:
            opinion = "knows it, so the table may choose to allow it (--allow)" if known else "does not know it either"
            lines.append(f"Second opinion: the system's dictionary {opinion}.")
        sys.stdout.write("\n  ".join(lines) + "\n")

    def _playable_suggestions(self, word: str) -> list[str]:
        meant = self._referee.suggest(word, self._args.language, limit=4 * _SUGGESTIONS, house=self._house)
        return [other for other in meant if self._check(other)][:_SUGGESTIONS]


def _openly(typed: str, verdict: Verdict) -> list[str]:
    if verdict.word is None:
        return [f'"{shared.shown(typed)}" is refused. {verdict.message}']
    name = laid_letters(verdict.word)
    lines = [f"{name} is valid." if verdict.valid else f"{name} is refused. {verdict.message}"]
    if verdict.valid and verdict.cards != name:
        lines.append(f"Cards: {' '.join(verdict.cards)}")
        lines += [
            f"Its {_ORDINALS[said.position]} card, {said.card}, is announced as {said.letter}."
            for said in verdict.announcements
        ]
    lines += [f"Its {_ORDINALS[at]} card, {verdict.cards[at]}, is a blank." for at in verdict.blanks]
    if others := [reading for reading in verdict.readings if reading.lower() != verdict.word.lower()]:
        lines.append(f"The same cards also read: {', '.join(others)}")
    return lines


def _discreetly(verdict: Verdict) -> list[str]:
    """Other players may see the screen, so no letter of the word is shown."""
    if verdict.missing:
        source = "hand" if verdict.reason is Reason.NOT_IN_HAND else "deck"
        note = verdict.message.partition(". ")[2]
        return [f"Your word is refused. The {source} lacks {len(verdict.missing)} of its cards. {note}".strip()]
    if not verdict.valid:
        return [f"Your word is refused. {verdict.message}"]
    lines = [f"Your word is valid. It takes {len(verdict.cards)} cards."]
    lines += [f"Its {_ORDINALS[at]} card is a blank." for at in verdict.blanks]
    return lines + [
        f"Announce its {_ORDINALS[said.position]} card when it is turned." for said in verdict.announcements
    ]
