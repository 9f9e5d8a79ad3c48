"""A Hunspell dictionary, spelt out."""

import re
from collections.abc import Sequence
from functools import cache

from lexicon._build.affixes import Affix
from lexicon._build.hunspell import Dictionary, Stem

from ..forms import STEM, Pairs, link
from .tagging import Parts, links, tagger

_NAMED_LEMMA = re.compile(r"(?:\[\$|\bst:)(\w+)")


def hunspell(
    files: Sequence[bytes],
    *,
    skip_rules: str = "(?!)",
    entries: str = "",
    skip_entries: str = "(?!)",
    parts: Parts | None = None,
    inflects: Parts | None = None,
    derives: Parts | None = None,
    lemma_endings: Sequence[Sequence[str]] = (),
) -> Pairs:
    """An .aff and a .dic file.

    `entries`, `skip_entries` and `parts` are searched in an entry, written `stem/flags fields`. `skip_rules`,
    `inflects` and `derives` are searched in a rule, written `flag strip add`. A prefix, or a suffix that derives,
    makes a new lemma.
    """
    aff, dic = files
    skips = re.compile(skip_rules).search
    dictionary = Dictionary(aff, dic, lambda affix: not skips(_written(affix)))
    entry_parts, inflected_parts, derived_parts = tagger(parts), tagger(inflects), tagger(derives)
    endings = [(re.compile(pattern), replacements) for pattern, *replacements in lemma_endings]

    @cache
    def effect(suffix: Affix | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return (inflected_parts(_written(suffix)), derived_parts(_written(suffix))) if suffix else ((), ())

    def lemma_among(word: str, family: set[str]) -> str:
        tried = (pattern.sub(new, word) for pattern, news in endings if pattern.search(word) for new in news)
        return next(filter(family.__contains__, tried), word)

    def pairs(entry: Stem, line: str) -> Pairs:
        named = _NAMED_LEMMA.search(entry.fields)  # an irregular form may name its lemma
        root, own_parts = named[1] if named else entry.text, entry_parts(line)
        origin = link(root, STEM)
        derived: dict[tuple[str, ...], set[str]] = {}
        for word, prefix, suffix in dictionary.forms(entry):
            inflected, new_parts = effect(suffix)
            if new_parts:
                derived.setdefault(new_parts, set()).add(word)
            elif prefix and (prefix.add or prefix.strip):
                lemma = prefix.add + root.removeprefix(prefix.strip)
                yield word, f"{links(lemma, inflected or own_parts)} {origin}"
            else:
                yield word, links(root, inflected or own_parts)
        for new_parts, family in derived.items():
            yield from ((word, f"{links(lemma_among(word, family), new_parts)} {origin}") for word in sorted(family))

    for entry in dictionary.entries:
        line = f"{entry.text}{'/' * bool(entry.flags)}{''.join(sorted(entry.flags))} {entry.fields}".strip()
        if entry.text.isalpha() and re.search(entries, line) and not re.search(skip_entries, line):
            yield from pairs(entry, line)


def _written(affix: Affix) -> str:
    return f"{affix.flag} {affix.strip} {affix.add}"
