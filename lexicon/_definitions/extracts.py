"""Readers of Wiktionary extracts, FreeDict dictionaries and thesauri. Each yields a headword's senses in order."""

import gzip
import re
from collections.abc import Iterator, Mapping

from .meaning import DEFINITION, FUNCTION_WORD, SYNONYMS, TRANSLATION, Meaning

_HEADWORD = re.compile(r"(\S[^/<]*?) /[^<]*/(?: <(\w+)[^>]*>)?")
_NUMBERED = re.compile(r"\d+\. (.*)")
_BARE_NUMBER = re.compile(r" \d+\.")
_PARTS = {"n": "n", "v": "v", "adj": "a", "adv": "r"} | dict.fromkeys(
    ("article", "conjunction", "determiner", "preposition", "pronoun"), FUNCTION_WORD
)
_THESAURUS_PARTS = {"(s.": "n", "(v.": "v", "(agg.": "a", "(adj.": "a", "(avv.": "r", "(adv.": "r"}
_NAME = "pn"
_WIKDICT_SENSES = 2
_WIKDICT_WORDS = 3


def wiktionary(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """A line a headword: `word<TAB>sense | sense`."""
    for packed in files.values():
        for line in gzip.decompress(packed).decode().split("\n"):
            word, _, glosses = line.partition("\t")
            for at, gloss in enumerate(glosses.split(" | ")):
                yield Meaning(word, DEFINITION, gloss=gloss, main=at == 0)


def _articles(files: Mapping[str, bytes]) -> Iterator[tuple[str, str, list[str]]]:
    """A dictd file's headwords (`word /sound/ <part>`), each with its part of speech and the lines under it."""
    for packed in files.values():
        lines = gzip.decompress(packed).decode().rstrip("\n").split("\n")
        heads = [(at, head) for at, line in enumerate(lines) if (head := _HEADWORD.fullmatch(line))]
        ends = [at for at, _ in heads[1:]] + [len(lines)]
        for (at, head), end in zip(heads, ends, strict=False):
            if head[2] != _NAME:
                yield head[1], _PARTS.get(head[2], ""), lines[at + 1 : end]


def freedict(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """A line of translations for each sense. A headword's later articles are phrases that lost their other words."""
    seen = set()
    for word, part, lines in _articles(files):
        if word in seen:
            continue
        seen.add(word)
        for line in lines:
            numbered = _NUMBERED.fullmatch(line)
            yield Meaning(word, TRANSLATION, tuple((numbered[1] if numbered else line).split(", ")), part=part)


def wikdict(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """The glosses, in the headword's language, that stand under the translations.

    They head Wiktionary's translation tables, so the short ones are mere labels and the late ones are obscure.
    """
    seen = set()  # the dictionaries of one language repeat each other
    for word, part, lines in _articles(files):
        if (word, part) in seen:
            continue
        glosses = [line for line in lines[1:] if not _NUMBERED.fullmatch(line) and not _BARE_NUMBER.fullmatch(line)]
        for at, gloss in enumerate(glosses if part == FUNCTION_WORD else glosses[:_WIKDICT_SENSES]):
            gloss = re.sub(r"^\(([^()]*)\)$", r"\1", gloss.rpartition("}}")[2].strip(" :,"))
            if len(gloss.split()) >= _WIKDICT_WORDS - (part == FUNCTION_WORD):
                seen.add((word, part))
                yield Meaning(word, DEFINITION, gloss=gloss, part=part, main=at == 0)


def mythes(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """The encoding, then for each headword `word|count` and as many lines of `(part)|synonym|synonym`."""
    for data in files.values():
        encoding, _, body = data.partition(b"\n")
        lines = iter(body.decode(encoding.decode().strip()).rstrip("\n").split("\n"))
        for head in lines:
            word, _, count = head.rpartition("|")
            for _, line in zip(range(int(count)), lines, strict=False):
                label, *synonyms = line.strip().split("|")
                part = next((part for start, part in _THESAURUS_PARTS.items() if label.startswith(start)), "")
                # A bracket marks an antonym, or a figurative, local or vulgar use.
                yield Meaning(word, SYNONYMS, tuple(each for each in synonyms if "(" not in each), part=part)
