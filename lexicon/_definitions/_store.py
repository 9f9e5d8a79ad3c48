"""The stored format, an SQLite file a language: its writer and its reader. docs/definitions.md describes it.

A look-up opens the file anew. That costs a fraction of a millisecond, shares nothing between threads, sees a new
install at once, and leaves no handle open to stop Windows from replacing the file.
"""

import os
import sqlite3
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from .._model.errors import LexiconError
from .._model.language import Language
from .._model.letters import fold
from . import Sense
from ._meaning import DEFINITION, KINDS, SYNONYMS, TRANSLATION
from ._recipe import Recipe, read_recipe

FORMAT = 1
MOST_SENSES = 12
_SHOWN_OF_A_LEMMA = {DEFINITION: 5, TRANSLATION: 3, SYNONYMS: 2}
_SHOWN_OF_A_FURTHER_LEMMA = 3
_APPLICATION_ID = int.from_bytes(b"LXDF")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
PRAGMA journal_mode = OFF;
CREATE TABLE sources (name TEXT PRIMARY KEY, packages TEXT NOT NULL, licence TEXT NOT NULL, credit TEXT NOT NULL);
CREATE TABLE forms (form TEXT PRIMARY KEY, lemmas TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE senses (
    lemma TEXT, rank INTEGER, text TEXT NOT NULL, kind TEXT NOT NULL, language TEXT NOT NULL, source TEXT NOT NULL,
    part TEXT NOT NULL, PRIMARY KEY (lemma, rank)
) WITHOUT ROWID;
"""


class StoredSense(NamedTuple):
    text: str
    kind: str
    language: str
    source: str
    part: str


class Credit(NamedTuple):
    name: str
    packages: str
    licence: str
    credit: str


def write(
    path: str,
    entries: Mapping[str, Sequence[StoredSense]],
    forms: Mapping[str, Sequence[str]],
    sources: Iterable[Credit],
) -> None:
    """Write beside `path` and rename, so that a reader sees the old file or the new one, whole."""
    beside = f"{path}.{uuid.uuid4().hex}.new"
    try:
        with closing(sqlite3.connect(beside)) as database:
            database.executescript(_SCHEMA)
            database.executemany("INSERT INTO sources VALUES (?, ?, ?, ?)", sources)
            database.executemany(
                "INSERT INTO senses VALUES (?, ?, ?, ?, ?, ?, ?)",
                ((lemma, rank, *sense) for lemma in sorted(entries) for rank, sense in enumerate(entries[lemma])),
            )
            database.executemany(
                "INSERT INTO forms VALUES (?, ?)", ((form, " ".join(forms[form])) for form in sorted(forms))
            )
            database.commit()
        os.replace(beside, path)
    except (OSError, sqlite3.Error) as error:
        raise LexiconError(f"The definitions cannot be written to {path}: {error}.") from None
    finally:
        with suppress(OSError):
            os.remove(beside)


def look_up(path: str, spellings: Sequence[str], language: Language) -> list[Sense]:
    recipe = read_recipe(language.folder)
    try:
        with closing(sqlite3.connect(f"{Path(path).absolute().as_uri()}?mode=ro", uri=True)) as database:
            _check_format(database, path)
            found: list[Sense] = []
            seen = set()
            for spelling in filter(lambda spelling: fold(spelling.lower()), spellings):
                for lemma in _lemmas(database, spelling) or _guessed_lemmas(database, spelling, recipe):
                    if lemma not in seen:
                        seen.add(lemma)
                        senses = _senses(database, lemma, recipe.part_shown_by(spelling, lemma))
                        found += senses[:_SHOWN_OF_A_FURTHER_LEMMA] if found else senses
            return found[:MOST_SENSES]
    except (sqlite3.Error, UnicodeDecodeError):
        # SQLite's own message may quote a stored row, and so the word.
        raise LexiconError(
            f"The {language.name} definitions in {path} are damaged or cannot be read. "
            f"Run: lexicon define --install -l {language.code}"
        ) from None


def _check_format(database: sqlite3.Connection, path: str) -> None:
    if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise sqlite3.DatabaseError
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise LexiconError(
            f"The definitions in {path} have format {version}; this release reads format {FORMAT}. "
            "Upgrade Lexicon, or install them again."
        )


def _rows(database: sqlite3.Connection, query: str, key: str) -> list[tuple[str, ...]]:
    rows = database.execute(query, (key,)).fetchall()
    if not all(isinstance(value, str) for row in rows for value in row):
        raise sqlite3.DatabaseError
    return rows


def _lemmas(database: sqlite3.Connection, form: str) -> list[str]:
    rows = _rows(database, "SELECT lemmas FROM forms WHERE form = ?", form)
    return rows[0][0].split() if rows else []


def _guessed_lemmas(database: sqlite3.Connection, form: str, recipe: Recipe) -> list[str]:
    """For a form that no table lists: the lemma that the first fitting ending, or else particle, leads to."""
    for base, wanted in recipe.bases(form):
        for lemma in _lemmas(database, base):
            if wanted.search(lemma) if wanted else lemma == base:
                return [lemma]
    for particle in filter(form.startswith, recipe.particles):
        for verb in _lemmas(database, form.removeprefix(particle)):
            if particle + verb in _lemmas(database, particle + verb):
                return [particle + verb]
    return []


def _senses(database: sqlite3.Connection, lemma: str, part: str | None) -> list[Sense]:
    """With `part`, that part of speech alone, if the lemma has it: *ducked* is no bird."""
    query = "SELECT text, kind, language, source, part FROM senses WHERE lemma = ? ORDER BY rank"
    stored = [StoredSense(*row) for row in _rows(database, query, lemma)]
    if not stored or any(sense.kind not in KINDS for sense in stored):
        raise sqlite3.DatabaseError
    stored = [sense for sense in stored if sense.part == part] or stored
    shown = []
    for kind in KINDS:
        shown += [sense for sense in stored if sense.kind == kind][: _SHOWN_OF_A_LEMMA[kind]]
    return [Sense(lemma, sense.text, sense.kind, sense.language, sense.source) for sense in shown]
