"""Spell out a Hunspell dictionary, one entry at a time.

An entry is a stem with flags, and a flag names a group of affix rules. A stem takes up to two suffixes and then
one prefix. An affix may carry flags of its own, which allow the next one: French *mètre* gets its plural from its
prefixes. Compounds are never made.

>>> dictionary = Dictionary(b"SFX S Y 1\\nSFX S y ies y", b"1\\nberry/S")
>>> [word for entry in dictionary.entries for word, _, _ in dictionary.forms(entry)]
['berry', 'berries']
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from .._model.letters import LONGEST_WORD
from .affixes import Affix, Affixes, Flags, HunspellError, encoding_of, lines_of

Made = tuple[str, Affix | None, Affix | None]  # a word, its prefix and its first suffix
_FIELDS = re.compile(r"\t|[ \t]+(?=\S\S:)")
_SLASH = re.compile(r"(?<=[^\\])/")
_MOST_FORBIDDEN = 2_000_000


class Stem(NamedTuple):
    """An entry of the .dic file."""

    text: str
    flags: Flags
    fields: str


class Dictionary:
    """Only affixes made of letters are put on, and only forms of up to 15 characters are made."""

    def __init__(self, aff: bytes, dic: bytes, wanted: Callable[[Affix], bool] = lambda affix: True) -> None:
        encoding = encoding_of(aff, dic)
        self.affixes = Affixes(aff, encoding, lambda affix: (affix.add.isalpha() or not affix.add) and wanted(affix))
        lines = lines_of(dic, encoding)
        if not re.match(r"\s*[0-9]", lines[0]):
            raise HunspellError("A Hunspell .dic file starts with its number of entries, and this one does not.")
        self.entries = [self._entry(line) for line in lines[1:] if line.strip() and line[0] not in "\t#/"]
        self._forbidden = self._forbidden_forms()

    def _entry(self, line: str) -> Stem:
        head, *fields = _FIELDS.split(line, maxsplit=1)
        text, *flags = _SLASH.split(head.strip(" "), maxsplit=1)
        affixes = self.affixes
        return Stem(
            affixes.without_ignored(text),
            affixes.flags(flags[0].partition(" ")[0] if flags else ""),
            affixes.fields(fields[0].strip()) if fields else "",
        )

    def _forbidden_forms(self) -> set[str]:
        """A forbidden entry bans its forms, but for one that is an entry itself. Of two entries, the first counts."""
        flag = self.affixes.forbidden
        made = (word for entry in self.entries if flag in entry.flags for word, _, _ in self._affixed(entry))
        forbidden = set(islice(made, _MOST_FORBIDDEN))
        if next(made, None):
            raise HunspellError(f"The dictionary forbids more than {_MOST_FORBIDDEN:,} forms, which is too many.")
        not_alone = {self.affixes.needs_affix, self.affixes.only_in_compound}
        banned: set[str] = set()
        listed: set[str] = set()
        for text, flags, _ in self.entries:
            if flag in flags:
                if text not in listed:
                    banned.add(text)
            elif not_alone.isdisjoint(flags):
                listed.add(text)
        return (forbidden - listed) | banned

    def stands_alone(self, entry: Stem) -> bool:
        """Whether the entry makes words, rather than forbidding some or being a piece of compounds."""
        return self.affixes.forbidden not in entry.flags and self.affixes.only_in_compound not in entry.flags

    def forms(self, entry: Stem) -> Iterator[Made]:
        """The words of one entry, as they are written. A word may come twice."""
        if not self.stands_alone(entry):
            return
        as_written, as_stored, forbidden = self.affixes.as_written, self.affixes.as_stored, self._forbidden
        for word, prefix, suffix in self._affixed(entry):
            if len(word) <= LONGEST_WORD and word not in forbidden and as_stored(written := as_written(word)) == word:
                yield written, prefix, suffix

    def _affixed(self, entry: Stem) -> Iterator[Made]:
        stem, flags, _ = entry
        needs_affix, circumfix = self.affixes.needs_affix, self.affixes.circumfix
        own_prefixes = sorted(flags & self.affixes.prefixes.keys())
        if needs_affix not in flags:
            yield stem, None, None
        for word, prefix in self._prefixed(stem, own_prefixes):
            if needs_affix not in prefix.flags and circumfix not in prefix.flags:
                yield word, prefix, None
        for base, first, last in self._suffixed(stem, flags):
            if circumfix not in first.flags and needs_affix not in last.flags:
                yield base, None, first
            if last.crosses and (own_prefixes or first.flags):
                allowed = (flags | first.flags if first.crosses else frozenset()) | last.flags
                yield from self._crossed(base, first, last, allowed)
        # A prefix may allow suffixes that the stem does not.
        for brought in dict.fromkeys(prefix.flags for _, prefix in self._prefixed(stem, own_prefixes)):
            for base, first, last in self._suffixed(stem, brought - flags):
                if first.crosses and last.crosses:
                    yield from (made for made in self._crossed(base, first, last, flags) if _brings(made, first))

    def _crossed(self, base: str, first: Affix, last: Affix, allowed: Flags) -> Iterator[Made]:
        """A suffixed word with each prefix that is allowed. A circumfix is both or neither."""
        needs_affix, circumfix = self.affixes.needs_affix, self.affixes.circumfix
        for word, prefix in self._prefixed(base, sorted(allowed & self.affixes.prefixes.keys())):
            unfinished = needs_affix in prefix.flags and needs_affix in last.flags
            if prefix.crosses and not unfinished and (circumfix in prefix.flags) == (circumfix in first.flags):
                yield word, prefix, first

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, Affix, Affix]]:
        """The stem with one suffix or two, and the first and the last of them."""
        for once, first in self._with_a_suffix(stem, flags):
            yield once, first, first
            if first.flags:
                yield from ((twice, first, last) for twice, last in self._with_a_suffix(once, first.flags))

    def _with_a_suffix(self, word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        suffixes, size, least = self.affixes.suffixes, len(word), not self.affixes.strips_whole_words
        for flag in sorted(flags):
            if flag in suffixes:
                for suffix in suffixes[flag].fitting(word):
                    if (kept := size - len(suffix.strip)) >= least:
                        yield word[:kept] + suffix.add, suffix

    def _prefixed(self, word: str, flags: list[str]) -> Iterator[tuple[str, Affix]]:
        for flag in flags:
            for prefix in self.affixes.prefixes[flag].fitting(word):
                if len(prefix.strip) < len(word) or self.affixes.strips_whole_words:
                    yield prefix.add + word[len(prefix.strip) :], prefix


def _brings(made: Made, suffix: Affix) -> bool:
    return made[1] is not None and suffix.flag in made[1].flags
