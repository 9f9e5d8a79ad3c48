"""Builds a language's definitions from the sources that its recipe pins."""

import lzma
import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from .._files.downloads import Source, SourceError, fetch, read_members, read_pins
from .._model.errors import LexiconError, PackError
from .._model.language import Language
from . import _forms, _glossaries, _webster, _wordnet, stored_path
from ._entries import Entries, Vocabulary
from ._lemmas import Lemmas
from ._meaning import Meaning
from ._recipe import Recipe, Step
from ._store import Credit, write

Files = Mapping[str, bytes]
Progress = Callable[[str, float], None]  # what is being done, and the share that is done

SENSE_READERS: dict[str, Callable[[Files], Iterator[Meaning]]] = {
    "freedict": _glossaries.freedict,
    "gcide": _webster.gcide,
    "multiwordnet": _wordnet.multiwordnet,
    "mythes": _glossaries.mythes,
    "wikdict": _glossaries.wikdict,
    "wiktionary": _glossaries.wiktionary,
    "wordnet": _wordnet.wordnet,
}
LEMMA_READERS: dict[str, Callable[[Files], Iterator[tuple[str, str]]]] = {
    "conjugations": _forms.conjugations,
    "lexique": _forms.lexique,
    "simplemma": _forms.simplemma,
}


class Installed(NamedTuple):
    path: str
    lemmas: int
    forms: int
    sources: list[Credit]
    left_out: dict[str, str]  # why, by the name of an optional source


def install(language: Language, progress: Progress = lambda doing, share: None) -> Installed:
    """Fetch, merge and store. After a failure, what was installed before is still there."""
    vocabulary = Vocabulary(language)
    recipe = vocabulary.recipe
    pins = read_pins(recipe.path)
    _check(recipe, pins)
    path = stored_path(language)
    _make_folder(os.path.dirname(path))
    steps = (*recipe.senses, *recipe.lemmas)
    shares = (done / (2 * len(steps) + 2) for done in range(2 * len(steps) + 2))

    files, left_out = {}, {}
    for step in steps:
        progress(f"fetching {step.name}", next(shares))
        try:
            files[step.name] = _files(step, pins)
        except SourceError as error:
            if not step.optional:
                raise
            left_out[step.name] = str(error)

    merged = Entries(vocabulary)
    for step in recipe.senses:
        progress(f"reading {step.name}", next(shares))
        if step.name in files:
            with _reading(step):
                merged.add(step, SENSE_READERS[step.reader](files.pop(step.name)))
    entries = merged.finished()
    if not entries:
        raise SourceError(f"The sources in {recipe.path} gave no definition.")

    lemmas = Lemmas(vocabulary, entries)
    for step in recipe.lemmas:
        progress(f"reading {step.name}", next(shares))
        if step.name in files:
            with _reading(step):
                lemmas.add(step, LEMMA_READERS[step.reader](files.pop(step.name)))
    progress("linking forms to lemmas", next(shares))
    forms = lemmas.finished()

    progress("saving", next(shares))
    sources = [_credit(step, pins) for step in steps if step.name not in left_out]
    write(path, entries, forms, sources)
    return Installed(path, len(entries), len(forms), sources, left_out)


def _check(recipe: Recipe, pins: Mapping[str, Source]) -> None:
    for steps, readers in ((recipe.senses, SENSE_READERS), (recipe.lemmas, LEMMA_READERS)):
        for step in steps:
            if step.reader not in readers:
                raise PackError(f"{recipe.path} names the reader {step.reader!r}. Choose from {', '.join(readers)}.")
            for name in step.files.keys() - pins.keys():
                raise PackError(f"{recipe.path} uses the source {name!r}, but does not pin it.")


def _make_folder(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise LexiconError(
            f"The folder {folder} cannot be made ({error.strerror}). Set LEXICON_DATA_DIR to another folder."
        ) from None


def _files(step: Step, pins: Mapping[str, Source]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name, globs in step.files.items():
        files |= read_members(fetch(pins[name]), *globs)
    return files


@contextmanager
def _reading(step: Step) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise SourceError(f"{step.name} is not in the form that the {step.reader} reader expects: {error}") from None


def _credit(step: Step, pins: Mapping[str, Source]) -> Credit:
    sources = [pins[name] for name in step.files]
    return Credit(
        step.name,
        "; ".join(map(str, sources)),
        "; ".join(dict.fromkeys(source.licence for source in sources)),
        "; ".join(dict.fromkeys(source.credit for source in sources)),
    )
