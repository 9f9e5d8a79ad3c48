"""Gather a language from a Hunspell dictionary: every form of its entries, and the compounds that are attested."""

import os
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from .._model.errors import BadCallError, NotInstalledError
from . import harvest as limits
from .affixes import HunspellError
from .harvest import Harvest, Origin, Progress
from .hunspell import Dictionary, Stem
from .sieve import TOO_LONG, TOO_SHORT, Sieve
from .speller import speller

_LARGEST_FILE = 100_000_000  # bytes; Debian's largest is a third of this
_SAMPLED = 1_000  # entries, to estimate the number of forms
_DOUBT = 1.5  # the estimate may be this much too high, as entries share forms
_MOST_REPEATS = 5  # a form is made this often at most, on average, by any real dictionary
_A_STEP = 1_000
_NO_WORDS = "forbidden, or only pieces of other words"
_UNKNOWN = "listed, but not words of the Hunspell dictionary"
_LEMMA = re.compile(r"\bst:(\S+)")
_PART = re.compile(r"\bpo:(?:(?P<noun>noun|nom)\b|(?P<verb>verb|vrb|v\d)|(?P<adjective>adj)|(?P<adverb>adv))")


class Pair(NamedTuple):
    aff: bytes
    dic: bytes


def read_pair(path: str) -> Pair:
    """Either file may be named, or their common name without its ending."""
    stem, ending = os.path.splitext(path)
    if ending.lower() not in (".dic", ".aff"):
        stem, ending = path, ""
    dic, aff = (stem + (wanted.upper() if ending.isupper() else wanted) for wanted in (".dic", ".aff"))
    dic = path if not ending and os.path.isfile(path) else dic
    return Pair(dic=_read(dic, ""), aff=_read(aff, " Hunspell needs both files; for a plain list, use --words."))


def _read(path: str, hint: str) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise BadCallError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}.{hint}") from None
    if len(data) > _LARGEST_FILE:
        raise HunspellError(f"{path} is larger than {_LARGEST_FILE // 10**6} MB, which is the limit.")
    return data


def expand(dictionary: Dictionary, harvest: Harvest, progress: Progress) -> None:
    _refuse_if_vast(dictionary, harvest.sieve)
    sieve, allowance = harvest.sieve, _MOST_REPEATS * limits.MOST_FORMS
    harvest.entries += len(dictionary.entries)
    affixes = dictionary.affixes
    if not (affixes.prefixes or affixes.suffixes) and any(entry.flags for entry in dictionary.entries):
        harvest.remarks.append("The .aff file has no rules for prefixes or suffixes, so no entry was inflected.")
    for number, entry in enumerate(dictionary.entries):
        if number % _A_STEP == 0:
            progress("Making the forms", number / len(dictionary.entries))
        origins: tuple[Origin, ...] = ()
        for spelling in _spellings(dictionary, entry, sieve):
            origins = origins or (_origin(entry, spelling, sieve),)
            harvest.add(spelling, origins)
            if (allowance := allowance - 1) < 0:
                raise limits.too_many()
        if not origins:
            text = affixes.as_written(entry.text)
            is_piece = not dictionary.stands_alone(entry) or sieve.spelling(text)
            sieve.leave_out(text, _NO_WORDS if is_piece else sieve.fault(text))


def _spellings(dictionary: Dictionary, entry: Stem, sieve: Sieve) -> Iterator[str]:
    """A name's forms are names, but a stem of the wrong length may have forms that fit."""
    if sieve.spelling(entry.text) or (entry.text.islower() and sieve.fault(entry.text) in (TOO_SHORT, TOO_LONG)):
        yield from filter(None, (sieve.spelling(word) for word, _, _ in dictionary.forms(entry)))


def _origin(entry: Stem, first_form: str, sieve: Sieve) -> Origin:
    """The first form is the stem, unless that needs an affix and so is no word."""
    named, tagged = _LEMMA.search(entry.fields), _PART.search(entry.fields)
    return (named and sieve.spelling(named[1])) or first_form, tagged.lastgroup if tagged else None


def _refuse_if_vast(dictionary: Dictionary, sieve: Sieve) -> None:
    """An even sample stands for the rest, but for its largest entry, which may be one of a kind."""
    step = len(dictionary.entries) // _SAMPLED + 1
    total = largest = 0
    for entry in dictionary.entries[::step]:
        size = len(set(islice(_spellings(dictionary, entry, sieve), limits.MOST_FORMS + 1)))
        total, largest = total + size, max(largest, size)
        estimate = (total - largest) * step + largest
        if estimate > _DOUBT * limits.MOST_FORMS or largest > limits.MOST_FORMS:
            raise limits.too_many(estimate)


def add_compounds(
    pair: Pair,
    dictionary: Dictionary,
    listed: list[str],
    counted: Collection[str],
    harvest: Harvest,
    progress: Progress,
) -> None:
    """Compounds are endless, so only those come in that a list or wordfreq has met and Hunspell itself accepts."""
    unknown = [word for word in listed if word not in harvest.origins]
    if dictionary.affixes.has_compounds:
        strings = [*unknown, *filter(None, map(harvest.sieve.spelling, counted))]
        sources = " or ".join(name for name, words in (("the list", listed), ("wordfreq", counted)) if words)
        try:
            added = _add_accepted(pair, strings, harvest, progress) if strings else 0
            remark = f"Compounds come in only where {sources} attests them: {added:,} did."
        except NotInstalledError as error:
            remark = f"Compounds were left out, as they could not be checked. {error}"
        unattested = "Compounds were left out. They come in where a --words list attests them, or wordfreq does."
        harvest.remarks.append(remark if sources else unattested)
    for word in unknown:
        if word not in harvest.origins and word.capitalize() not in harvest.origins:
            harvest.sieve.leave_out(word, _UNKNOWN)


def _add_accepted(pair: Pair, strings: list[str], harvest: Harvest, progress: Progress) -> int:
    before = len(harvest.origins)
    with speller(*pair) as accepts:
        for number, string in enumerate(strings):
            if number % _A_STEP == 0:
                progress("Checking compounds", number / len(strings))
            cases = (string, string.capitalize()) if harvest.sieve.capitalises_nouns else (string,)
            if harvest.origins.keys().isdisjoint(cases) and (word := next(filter(accepts, cases), None)):
                harvest.add(word)
    return len(harvest.origins) - before
