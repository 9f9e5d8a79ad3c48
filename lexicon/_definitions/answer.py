"""`define`: a word's senses from the glossary and from the stored files, in the order shown."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from .._model.errors import NotInstalledError
from .._model.language import Language
from .._model.letters import SHARP_S, tidy
from .._model.words import Analysis, Entry
from . import Sense, is_installed
from .borrowing import lender_of, lent_entries
from .glossary import built_in_senses
from .headwords import Spellings, by_headword
from .meaning import PLAN_FILE
from .opened import Opened, Opener

MOST_SENSES = 12


def define(typed: str, entries: Sequence[Entry], opened: Opened, opener: Opener, *, family: bool) -> list[Sense]:
    """The senses of what `lookup` found: a word, then its other readings."""
    lender = lender_of(opened, opener)
    senses = _senses(typed, entries, opened, opener, family=family)
    if lender and not senses:
        senses = _senses(typed, lent_entries(entries, lender), lender, opener, family=family)
    if not senses and not is_installed(opened.language) and not (lender and is_installed(lender.language)):
        raise _not_installed((lender or opened).language)
    return senses


def _senses(typed: str, entries: Sequence[Entry], opened: Opened, opener: Opener, *, family: bool) -> list[Sense]:
    words = _words(typed, entries)
    meant = [word for at, (text, word) in enumerate(words.items()) if at == 0 or _may_stand_for(tidy(typed), text)]
    senses = _in_order(meant, opened, opener, family=family)
    if senses or len(meant) == len(words):
        return senses
    return _in_order(list(words.values()), opened, opener, family=family)


def _may_stand_for(typed: str, reading: str) -> bool:
    """People leave marks out, but add none, and type ß as ss: *mamá* is not *mama*, nor *liest* *ließt*."""
    if SHARP_S in reading and SHARP_S not in typed:
        return "ss" in typed
    return Counter(letter for letter in typed if not letter.isascii()) <= Counter(reading)


def _in_order(words: Sequence[Spellings], opened: Opened, opener: Opener, *, family: bool) -> list[Sense]:
    built_in = [_joined(_built_in(*spelled, opened) for spelled in word.items()) for word in words]
    if not words or (family and built_in[0]) or not is_installed(opened.language):
        return _joined(built_in)
    from .stored import stored_senses  # loads sqlite3, which the glossary does not need

    stored = stored_senses(
        words, opened, opener, for_child=family or bool(built_in[0])
    )  # a child's word is so at any table
    if family:
        return _joined(stored[:1]) or _joined(built_in) or _joined(stored)
    # Another reading's glossary line must not pass for the word's own meaning: a *sabana* is no *sábana*.
    return _joined([*built_in, *stored] if built_in[0] else [stored[0], *built_in, *stored[1:]])


def _words(typed: str, entries: Sequence[Entry]) -> dict[str, Spellings]:
    """*Pflanzen* and *pflanzen* are one word to a player, who gets first the one that they typed."""
    exact = unicodedata.normalize("NFC", typed.strip())
    words: dict[str, Spellings] = {entry.word.lower(): {} for entry in entries}
    for entry in sorted(entries, key=lambda entry: entry.word != exact):
        words[entry.word.lower()].setdefault(entry.word, []).append(Analysis(entry.lemma, entry.part, entry.level))
    return words


def _built_in(spelling: str, analyses: Sequence[Analysis], opened: Opened) -> list[Sense]:
    """A form with a line of its own (*gafas*, *niña*) leads with that, unless the pack gives it a place."""
    if all(analysis.lemma != spelling for analysis in analyses):
        analyses = [Analysis(spelling, None, "easy"), *analyses]
    return _joined(by_headword(spelling, analyses, opened.pack, partial(built_in_senses, opened.language)))


def _joined(groups: Iterable[list[Sense]]) -> list[Sense]:
    return list(dict.fromkeys(sense for senses in groups for sense in senses))[:MOST_SENSES]


def _not_installed(language: Language) -> NotInstalledError:
    if os.path.isfile(os.path.join(language.folder, PLAN_FILE)):
        return NotInstalledError(
            f"No {language.name} definitions are installed beyond the built-in glossary, which lacks that word. "
            f"Run: lexicon define --install -l {language.code}"
        )
    return NotInstalledError(
        f"No {language.name} definitions are installed. To add Wiktionary's, "
        f"run: lexicon define --import FILE -l {language.code}"
    )
