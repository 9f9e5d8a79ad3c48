"""Stores one language's words from a Wiktionary extract of any size.

A word's lines may lie far apart, so they are first staged in a scratch database, and then merged a word at a time.
"""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from .._files.languages import built_in_folders
from .._model.errors import BadCallError
from .._model.language import Language, plain_name
from . import imported_path
from .headwords import verbs_behind
from .meaning import DEFINITION, TRANSLATION, Meaning, Progress
from .merging import graded, merged
from .opened import Opened, Opener, analyses_of
from .screen import LETTERS, Screen
from .store import Credit, Writing, make_folder_for, scratch_file, writing
from .streams import public_name, read_lines
from .text import plain
from .wiktextract import Article, BadLineError, read_article

SOURCE = "Wiktionary"
_STAGING = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE glosses (word, line, at, part, text, vulgar, adult, dated, PRIMARY KEY (word, line, at)) WITHOUT ROWID;
CREATE TABLE links (form, lemma, PRIMARY KEY (form, lemma)) WITHOUT ROWID;
"""
_READING_SHARE = 0.7  # of the progress bar
_GLOSSES_A_STEP = 2_000
_MOST_OF_A_WORD = 200
_MOST_CODES = 10_000
_SAMPLED_GLOSSES = 300
_KNOWN_SHARE = 0.8


class Imported(NamedTuple):
    path: str
    lemmas: int
    lines: int
    bad_lines: int
    first_bad_line: int | None
    explained_in: str  # the code of the edition's language


class _Tally:
    def __init__(self) -> None:
        self.lines = self.bad_lines = self.glosses = 0
        self.first_bad_line: int | None = None
        self.other_codes: Counter[str] = Counter()
        self.language_name = ""
        self.sample: list[str] = []


def import_extract(origin: str, opened: Opened, opener: Opener, progress: Progress) -> Imported:
    """`origin` is a path or URL. After a failure, what was imported before is still there."""
    screen, path, tally = Screen(opened), imported_path(opened.language), _Tally()
    make_folder_for(path)
    with scratch_file(path) as scratch, closing(sqlite3.connect(scratch)) as staged:
        staged.executescript(_STAGING)
        lines = read_lines(origin, lambda share: progress("reading", share and share * _READING_SHARE))
        with closing(lines):
            for number, article in _articles(lines, _codes(opened.language), tally):
                if screen.may_be_word(article.word):
                    _stage(staged, number, article, screen, tally)
        edition = _edition(tally, screen, opener)
        with writing(path) as file:
            _merge(staged, file, screen, edition, _ticks(tally.glosses, progress))
            if not file.lemmas:
                raise BadCallError(_nothing_in(public_name(origin), opened.language, tally))
            for form, rows in groupby(staged.execute("SELECT * FROM links ORDER BY form"), itemgetter(0)):
                file.add_link(form, [lemma for _, lemma in islice(rows, _MOST_OF_A_WORD)])
            name = os.path.basename(public_name(origin)).encode(errors="replace").decode()
            file.add_credits([Credit(SOURCE, name, "CC BY-SA 4.0", "Wiktionary's contributors, through wiktextract")])
    return Imported(path, file.lemmas, tally.lines, tally.bad_lines, tally.first_bad_line, edition.language.code)


def _codes(language: Language) -> set[str]:
    """Those that Wiktionary may have for it: `en-kids` is English."""
    return {language.code, language.code.partition("-")[0], *language.aliases}


def _articles(lines: Iterable[str | None], codes: set[str], tally: _Tally) -> Iterator[tuple[int, Article]]:
    for number, line in enumerate(lines, 1):
        if line is not None and line.isspace():
            continue
        tally.lines += 1
        try:
            article = read_article(line or "")
        except BadLineError:
            tally.bad_lines += 1
            tally.first_bad_line = tally.first_bad_line or number
            continue
        if article and article.code in codes:
            yield number, article
        elif article and (article.code in tally.other_codes or len(tally.other_codes) < _MOST_CODES):
            tally.other_codes[article.code[:20]] += 1


def _stage(staged: sqlite3.Connection, number: int, article: Article, screen: Screen, tally: _Tally) -> None:
    word = article.word
    glosses = [gloss for gloss in article.glosses if not screen.plan.placeholders.search(gloss.text.lower())]
    rows = [(word, number, at, article.part, *gloss) for at, gloss in enumerate(glosses)]
    staged.executemany("INSERT INTO glosses VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    tally.glosses += len(rows)
    tally.language_name = article.language_name
    if len(tally.sample) < _SAMPLED_GLOSSES:
        tally.sample += [gloss.text for gloss in glosses]
    # The pack's lemmas come first. Wiktionary's serve where it has none, as in a language made from a list.
    news = set(article.lemmas) - {word}
    news -= {analysis.lemma for analysis in analyses_of(screen.pack, word)} if news else set()
    links = [(word, lemma) for lemma in news if screen.may_be_word(lemma)]
    if article.part == "v" and glosses:
        links += [(verb, word) for verb in verbs_behind(word, screen.pack)]
    staged.executemany("INSERT OR IGNORE INTO links VALUES (?, ?)", links)


def _edition(tally: _Tally, own: Screen, opener: Opener) -> Screen:
    """The language of the glosses. The English Wiktionary explains Spanish words in English, and no line says so."""
    language = own.language
    is_native = language.native_name != language.name and plain_name(tally.language_name) == plain_name(
        language.native_name
    )
    if is_native or not tally.language_name:
        return own
    words = [word for text in tally.sample for word in LETTERS.findall(text)[:20]]

    def known(screen: Screen) -> int:
        return sum(screen.form(word) is not None for word in words)

    if known(own) >= _KNOWN_SHARE * len(words):
        return own
    best = max((Screen(opener(code)) for code in built_in_folders()), key=known)
    return best if known(best) >= _KNOWN_SHARE * len(words) else own


def _ticks(total: int, progress: Progress) -> Iterator[None]:
    for done in range(total):
        if done % _GLOSSES_A_STEP == 0:
            progress("saving", _READING_SHARE + (1 - _READING_SHARE) * done / total)
        yield


def _merge(staged: sqlite3.Connection, file: Writing, own: Screen, edition: Screen, ticks: Iterator[None]) -> None:
    kind = DEFINITION if edition.language.code in _codes(own.language) else TRANSLATION
    rows = staged.execute("SELECT word, part, text, vulgar, adult, dated FROM glosses ORDER BY word, line, at")
    for word, of_word in groupby((row for row, _ in zip(rows, ticks, strict=True)), itemgetter(0)):
        senses = []
        dated_last = sorted(islice(of_word, _MOST_OF_A_WORD), key=itemgetter(-1))
        for at, (_, part, text, vulgar, adult, _) in enumerate(dated_last):
            meaning = Meaning(word, kind, (), text, part, main=at == 0, vulgar=bool(vulgar), adult=bool(adult))
            if sense := graded(meaning, plain(text), SOURCE, edition):
                senses.append(sense)
        if kept := merged(word, senses, own):
            file.add_entry(word, kept)


def _nothing_in(name: str, language: Language, tally: _Tally) -> str:
    if not tally.lines:
        return f"{name} is empty."
    if tally.bad_lines == tally.lines:
        return f"{name} is not a Wiktionary extract: no line is one of wiktextract's JSON Lines, plain or gzipped."
    others = ", ".join(f"{code} ({count:,})" for code, count in tally.other_codes.most_common(5))
    return f"{name} defines no word of the language {language.code}." + (
        f" It has words of: {others}." if others else ""
    )
