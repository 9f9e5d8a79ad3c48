"""The stored format, in SQLite: its writer and its reader. docs/maintainers/definitions.md describes it.

A look-up opens the file anew. That costs a fraction of a millisecond, shares nothing between threads, sees a new
install at once, and leaves no handle open to stop Windows from replacing the file.
"""

import os
import sqlite3
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from .._model.errors import LexiconError
from .._model.language import Language
from . import Sense
from .meaning import DEFINITION, KINDS, PART_NAMES

FORMAT = 2
_APPLICATION_ID = int.from_bytes(b"LXDF")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
PRAGMA journal_mode = OFF;
CREATE TABLE sources (name TEXT PRIMARY KEY, packages TEXT NOT NULL, licence TEXT NOT NULL, credit TEXT NOT NULL);
CREATE TABLE forms (form TEXT PRIMARY KEY, lemmas TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE senses (
    lemma TEXT, rank INTEGER, text TEXT NOT NULL, kind TEXT NOT NULL, language TEXT NOT NULL, source TEXT NOT NULL,
    part TEXT NOT NULL, adult INTEGER NOT NULL, PRIMARY KEY (lemma, rank)
) WITHOUT ROWID;
"""


class StoredSense(NamedTuple):
    text: str
    kind: str
    language: str
    source: str
    part: str
    adult: bool = False  # its source marks it as not for children


class Credit(NamedTuple):
    name: str
    packages: str
    licence: str
    credit: str


class Writing:
    """A file that is being filled."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.lemmas = self.defined = self.links = 0

    def add_entry(self, lemma: str, senses: Sequence[StoredSense]) -> None:
        rows = ((lemma, rank, *sense) for rank, sense in enumerate(senses))
        self._database.executemany("INSERT INTO senses VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        self.lemmas += 1
        self.defined += senses[0].kind == DEFINITION

    def add_link(self, form: str, headwords: Iterable[str]) -> None:
        """Once all entries are in. A form that has an entry, or leads to none, is left out."""
        if not self._has_entry(form) and (known := list(filter(self._has_entry, headwords))):
            added = self._database.execute("INSERT OR IGNORE INTO forms VALUES (?, ?)", (form, " ".join(known)))
            self.links += added.rowcount

    def _has_entry(self, lemma: str) -> bool:
        return self._database.execute("SELECT 1 FROM senses WHERE lemma = ?", (lemma,)).fetchone() is not None

    def add_credits(self, credits: Iterable[Credit]) -> None:
        self._database.executemany("INSERT INTO sources VALUES (?, ?, ?, ?)", credits)


def make_folder_for(path: str) -> None:
    folder = os.path.dirname(path)
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise LexiconError(
            f"The folder {folder} cannot be made ({error.strerror}). Set LEXICON_DATA_DIR to another folder."
        ) from None


@contextmanager
def scratch_file(path: str) -> Iterator[str]:
    """A name beside `path`, for a file that is gone afterwards."""
    beside = f"{path}.{uuid.uuid4().hex}.new"
    try:
        yield beside
    except (OSError, sqlite3.Error) as error:
        raise LexiconError(f"The definitions cannot be written to {path}: {error}.") from None
    finally:
        with suppress(OSError):
            os.remove(beside)


@contextmanager
def writing(path: str) -> Iterator[Writing]:
    """Write beside `path` and rename, so that a reader sees the old file or the new one, whole."""
    with scratch_file(path) as beside:
        with closing(sqlite3.connect(beside)) as database:
            database.executescript(_SCHEMA)
            yield Writing(database)
            database.commit()
        os.replace(beside, path)


class Reading:
    """An open file. `repair` is the flag of `lexicon define` that writes it anew."""

    def __init__(self, path: str, language: Language, repair: str) -> None:
        self._path = path
        # SQLite's own message may quote a stored row, and so the word.
        self._damage = (
            f"The {language.name} definitions in {path} are damaged or cannot be read. "
            f"Delete the file, or run: lexicon define {repair} -l {language.code}"
        )

    def __enter__(self) -> Self:
        try:
            self._database = sqlite3.connect(f"{Path(self._path).absolute().as_uri()}?mode=ro", uri=True)
        except sqlite3.Error:
            raise LexiconError(self._damage) from None
        try:
            self._check_format()
        except LexiconError:
            self._database.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def senses(self, lemma: str, *, for_child: bool) -> list[Sense]:
        fit = "AND NOT adult" if for_child and self._version > 1 else ""
        query = f"SELECT text, kind, language, source, part FROM senses WHERE lemma = ? {fit} ORDER BY rank"
        stored = [StoredSense(*row) for row in self._rows(query, lemma)]
        if any(sense.kind not in KINDS for sense in stored):
            raise LexiconError(self._damage)
        return [Sense(lemma, *sense[:4], PART_NAMES.get(sense.part)) for sense in stored]

    def links(self, form: str) -> list[str]:
        """The headwords under which the file itself says that a form is found."""
        rows = self._rows("SELECT lemmas FROM forms WHERE form = ?", form)
        return rows[0][0].split() if rows else []

    def stands_alone(self, form: str) -> bool:
        """Whether a form's own entry counts beside its lemma's. In format 1 some do not: *went*, a path."""
        return self._version > 1 or form in self.links(form)

    def _check_format(self) -> None:
        if self._rows("PRAGMA application_id", kind=int) != [(_APPLICATION_ID,)]:
            raise LexiconError(self._damage)
        ((self._version,),) = self._rows("PRAGMA user_version", kind=int)
        if self._version > FORMAT:
            raise LexiconError(
                f"The definitions in {self._path} have format {self._version}; this release reads format {FORMAT}. "
                "Upgrade Lexicon, or install them again."
            )

    def _rows(self, query: str, *keys: str, kind: type = str) -> list[Any]:
        try:
            rows = self._database.execute(query, keys).fetchall()
        except (sqlite3.Error, UnicodeDecodeError):
            raise LexiconError(self._damage) from None
        if not all(isinstance(value, kind) for row in rows for value in row):
            raise LexiconError(self._damage)
        return rows
