"""`lexicon define`"""

import argparse
import shutil
import textwrap
from dataclasses import asdict
from itertools import groupby

from .._definitions import Sense
from .._files.languages import built_in_folders, built_in_language
from .._model.errors import BadCallError, LexiconError
from .._model.language import Language
from .._referee.local import Referee
from . import shared

_WIDEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", nargs="?", metavar="WORD", help="in any inflected form")
    parser.add_argument("-l", "--language", help="a code or name, such as fr or French")
    parser.add_argument("--install", action="store_true", help="download definitions; all languages without -l")
    shared.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.install:
        if args.word is not None:
            raise BadCallError("--install takes no word. For one language, run: lexicon define --install -l fr")
        names = list(built_in_folders()) if args.language is None else [args.language]
        return max([_install(built_in_language(name), as_json=args.json) for name in names])
    if args.word is None or args.language is None:
        raise BadCallError("Give a word and its language (lexicon define crêpes -l fr), or --install.")
    referee = Referee()
    language = referee._language(args.language)
    senses = referee.define(args.word, language.code)
    if args.json:
        shared.print_json({"senses": [asdict(sense) for sense in senses]})
    elif senses:
        _print_senses(senses, language)
    elif referee.is_word(args.word, language.code):
        shared.notify(f"that is a word in {language.name}, but the installed definitions lack it")
    else:
        shared.notify(f"that is not a word in {language.name}")
    return 0 if senses else shared.REFUSED


def _print_senses(senses: list[Sense], language: Language) -> None:
    width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 20)
    for lemma, of_lemma in groupby(senses, key=lambda sense: sense.lemma):
        print(shared.printable(lemma))
        for (kind, code, source), group in groupby(of_lemma, lambda sense: (sense.kind, sense.language, sense.source)):
            into = "" if code == language.code else f" ({code})"
            print(shared.printable(f"  {kind}{into}, from {source}"))
            for sense in group:
                text = shared.printable(sense.text)
                print(textwrap.fill(text, width, initial_indent="  - ", subsequent_indent="    "))


def _install(language: Language, *, as_json: bool) -> int:
    """One language's failure does not stop the others."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(language.name, total=1)
            done = Referee()._install_definitions(
                language.code,
                lambda doing, share: bar.update(task, description=f"{language.name}: {doing}", completed=share),
            )
    except LexiconError as error:
        shared.notify(f"{language.name} was not installed. {error}")
        return shared.BAD_CALL
    if as_json:
        sources = [source._asdict() for source in done.sources]
        shared.print_json({"language": language.code, **done._asdict(), "sources": sources})
        return 0
    print(shared.printable(f"{language.name}: {done.lemmas:,} lemmas and {done.forms:,} forms, in {done.path}"))
    print(f"  From {', '.join(source.name for source in done.sources)}.")
    for name, why in done.left_out.items():
        print(shared.printable(f"  Left out {name}, which is optional. {why}"))
    return 0
