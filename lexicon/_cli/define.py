"""`lexicon define`"""

import argparse
import shutil
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import groupby

from .._definitions import Sense
from .._definitions.meaning import Progress
from .._files.languages import built_in_folders
from .._model.errors import BadCallError, LexiconError, NotInstalledError
from .._model.house import House
from .._model.language import Language
from .._referee.local import Referee
from . import shared

_WIDEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", nargs="?", metavar="WORD", help="in any inflected form")
    parser.add_argument("-l", "--language", help="a code or name, such as fr or French")
    parser.add_argument("--family", "--no-offensive", action="store_true", help="family mode: only senses for a child")
    more = parser.add_mutually_exclusive_group()
    more.add_argument("--install", action="store_true", help="download more definitions; all six languages without -l")
    more.add_argument(
        "--import", dest="origin", metavar="FILE|URL", help="add a Wiktionary extract in wiktextract's JSON Lines"
    )
    shared.add_json(parser)


def run(args: argparse.Namespace) -> int:
    referee = Referee()
    if args.install:
        if args.word is not None:
            raise BadCallError("--install takes no word. For one language, run: lexicon define --install -l fr")
        names = list(built_in_folders()) if args.language is None else [args.language]
        return max([_install(referee, referee._language(name), as_json=args.json) for name in names])
    if args.origin is not None:
        if args.word is not None or args.language is None:
            raise BadCallError("--import takes one file and a language: lexicon define --import es.jsonl.gz -l es")
        return _import(referee, args.origin, referee._language(args.language), as_json=args.json)
    if args.word is None or args.language is None:
        raise BadCallError("Give a word and its language (lexicon define crêpes -l fr), or --install.")
    house = House(offensive=False) if args.family else None
    return _define(referee, args.word, referee._language(args.language), house, as_json=args.json)


def _define(referee: Referee, word: str, language: Language, house: House | None, *, as_json: bool) -> int:
    verdict = referee.check(word, language.code, rules="spelling", house=house)
    refusal = (
        "family mode refuses that word" if verdict.reason == "offensive" else f"that is not a word in {language.name}"
    )
    try:
        senses = [] if verdict.reason == "offensive" else referee.define(word, language.code, house=house)
    except NotInstalledError:
        if not verdict:
            shared.notify(refusal)
        raise
    if as_json:
        shared.print_json({"senses": [asdict(sense) for sense in senses]})
    elif senses:
        _print_senses(senses, language)
    elif verdict:
        lack = "have no sense of it for family mode" if house else "lack it"
        shared.notify(f"that is a word in {language.name}, but the installed definitions {lack}")
    else:
        shared.notify(refusal)
    return 0 if senses else shared.REFUSED


def _print_senses(senses: list[Sense], language: Language) -> None:
    width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 20)
    for lemma, of_lemma in groupby(senses, key=lambda sense: sense.lemma):
        print(shared.printable(lemma))
        for (kind, code, source), group in groupby(of_lemma, lambda sense: (sense.kind, sense.language, sense.source)):
            into = "" if code in (language.code, language.like) else f" ({code})"
            print(shared.printable(f"  {kind}{into}, from {source}"))
            for sense in group:
                text = shared.printable(sense.text if sense.part in (None, "other") else f"({sense.part}) {sense.text}")
                print(textwrap.fill(text, width, initial_indent="  - ", subsequent_indent="    "))


@contextmanager
def _bar(language: Language) -> Iterator[Progress]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress as Bar

    console, name = Console(stderr=True), escape(language.name)
    with Bar(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(name, total=None)  # it pulses until a share is known
        yield lambda doing, share: bar.update(
            task, description=f"{name}: {doing}", completed=share, total=None if share is None else 1
        )


def _install(referee: Referee, language: Language, *, as_json: bool) -> int:
    """One language's failure does not stop the others."""
    try:
        with _bar(language) as progress:
            done = referee._install_definitions(language.code, progress)
    except LexiconError as error:
        shared.notify(f"{language.name} was not installed. {error}")
        return shared.BAD_CALL
    if as_json:
        sources = [source._asdict() for source in done.sources]
        shared.print_json({"language": language.code, **done._asdict(), "sources": sources})
        return 0
    print(shared.printable(f"{language.name}: {done.lemmas:,} lemmas, in {done.path}"))
    print(f"  From {', '.join(source.name for source in done.sources)}.")
    if done.defined < done.lemmas / 2:
        own = f"{done.defined:,}" if done.defined else "none"
        print(
            f"  These are mostly English translations: {own} of the lemmas are defined in {language.name}.\n"
            f"  For Wiktionary's definitions, run: lexicon define --import FILE -l {language.code}"
        )
    for name, why in done.left_out.items():
        print(shared.printable(f"  Left out {name}, which is optional. {why}"))
    return 0


def _import(referee: Referee, origin: str, language: Language, *, as_json: bool) -> int:
    try:
        with _bar(language) as progress:
            done = referee._import_definitions(origin, language.code, progress)
    except LexiconError as error:
        shared.notify(f"Nothing was imported, and nothing was changed. {error}")
        return shared.BAD_CALL
    if as_json:
        shared.print_json({"language": language.code, **done._asdict()})
        return 0
    print(
        shared.printable(
            f"{language.name}: {_count(done.lemmas, 'lemma')} from {_count(done.lines, 'line')}, in {done.path}"
        )
    )
    if done.bad_lines:
        print(f"  Skipped {_count(done.bad_lines, 'bad line')}; the first is line {done.first_bad_line:,}.")
    if done.explained_in != language.code:
        print(f"  This extract explains its words in {referee._language(done.explained_in).name}.")
    return 0


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
