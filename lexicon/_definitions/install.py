"""Builds a language's definitions from the packages that its plan pins."""

import lzma
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from .._files.downloads import Source, SourceError, fetch, read_members, read_pins
from .._model.errors import BadCallError, PackError
from . import extracts, installed_path, webster, wordnet
from .glossary import read_glossary
from .headwords import verbs_behind
from .meaning import FUNCTION_WORD, TRANSLATION, Meaning, Progress
from .merging import Graded, graded, merged, trimmed
from .opened import Opened, Opener, analyses_of
from .plan import Book, Plan
from .screen import Screen
from .store import Credit, make_folder_for, writing

Files = Mapping[str, bytes]

READERS: dict[str, Callable[[Files], Iterator[Meaning]]] = {
    "freedict": extracts.freedict,
    "gcide": webster.gcide,
    "multiwordnet": wordnet.multiwordnet,
    "mythes": extracts.mythes,
    "wikdict": extracts.wikdict,
    "wiktionary": extracts.wiktionary,
    "wordnet": wordnet.wordnet,
}


class Installed(NamedTuple):
    path: str
    lemmas: int
    defined: int  # the lemmas that have a definition in their own language
    forms: int  # the spellings in the file itself; the pack supplies the others
    sources: list[Credit]
    left_out: dict[str, str]  # why, by the name of an optional source


def install(opened: Opened, opener: Opener, progress: Progress) -> Installed:
    """Fetch, merge and store. After a failure, what was installed before is still there."""
    screen, language = Screen(opened), opened.language
    books = screen.plan.books
    if not books:
        lent = f"For those of the language that it is like, use -l {language.like}. " if language.like else ""
        raise BadCallError(
            f"There are no ready-made definitions for {language.name}. {lent}"
            f"To add Wiktionary's, run: lexicon define --import FILE -l {language.code}"
        )
    pins = read_pins(screen.plan.path)
    _check(screen.plan, pins)
    path = installed_path(language)
    make_folder_for(path)
    shares = (done / (2 * len(books) + 1) for done in range(2 * len(books) + 1))

    files, left_out = {}, {}
    for book in books:
        progress(f"fetching {book.name}", next(shares))
        try:
            files[book.name] = _files(book, pins)
        except SourceError as error:
            if not book.optional:
                raise
            left_out[book.name] = str(error)

    found: dict[str, list[Graded]] = {}
    for book in books:
        progress(f"reading {book.name}", next(shares))
        if book.name in files:
            with _reading(book):
                meanings = READERS[book.reader](files.pop(book.name))
                _add(found, book, meanings, screen, Screen(opener(book.into)) if book.into else screen)

    progress("saving", next(shares))
    credits = [_credit(book, pins) for book in books if book.name not in left_out]
    with writing(path) as file:
        for lemma in sorted(found):
            if senses := merged(lemma, found[lemma], screen):
                file.add_entry(lemma, senses)
        if not file.lemmas:
            raise SourceError(f"The sources in {screen.plan.path} gave no definition.")
        for lemma in found:
            for verb in verbs_behind(lemma, screen.pack):
                file.add_link(verb, [lemma])
        file.add_credits(credits)
    return Installed(path, file.lemmas, file.defined, file.lemmas + file.links, credits, left_out)


def _add(found: dict[str, list[Graded]], book: Book, meanings: Iterable[Meaning], own: Screen, other: Screen) -> None:
    skipped, covered = (
        set(book.skip.split()),
        {*found, *read_glossary(own.language.folder)} if book.gaps_only else set(),
    )
    for meaning in meanings:
        lemma = meaning.lemma
        if lemma in skipped or lemma in covered or (book.main_only and not meaning.main) or not own.may_be_word(lemma):
            continue
        if covered and _is_mere_form(meaning, own, covered):
            continue
        screen = other if meaning.kind == TRANSLATION else own
        meaning = trimmed(meaning, screen)
        if sense := graded(meaning, screen.mended(meaning.text), book.name, screen):
            found.setdefault(lemma, []).append(sense)


def _is_mere_form(meaning: Meaning, screen: Screen, covered: set[str]) -> bool:
    """A form of a word that has an entry is no gap, though *went* was once a path."""
    analyses = () if meaning.part == FUNCTION_WORD else analyses_of(screen.pack, meaning.lemma)
    return bool(analyses) and analyses[0].lemma in covered


def _check(plan: Plan, pins: Mapping[str, Source]) -> None:
    for book in plan.books:
        if book.reader not in READERS:
            raise PackError(f"{plan.path} names the reader {book.reader!r}. Choose from {', '.join(READERS)}.")
        for name in book.files.keys() - pins.keys():
            raise PackError(f"{plan.path} uses the source {name!r}, but does not pin it.")


def _files(book: Book, pins: Mapping[str, Source]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name, globs in book.files.items():
        files |= read_members(fetch(pins[name]), *globs)
    return files


@contextmanager
def _reading(book: Book) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise SourceError(f"{book.name} is not in the form that the {book.reader} reader expects: {error}") from None


def _credit(book: Book, pins: Mapping[str, Source]) -> Credit:
    sources = [pins[name] for name in book.files]
    return Credit(
        book.name,
        "; ".join(map(str, sources)),
        "; ".join(dict.fromkeys(source.licence for source in sources)),
        "; ".join(dict.fromkeys(source.credit for source in sources)),
    )
