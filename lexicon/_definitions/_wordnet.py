"""Readers of Princeton WordNet and of the wordnets that borrow its synsets (sets of words with one meaning)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ._meaning import DEFINITION, SYNONYMS, TRANSLATION, Meaning

_PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_VULGAR_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
_WORDS_IN_A_TRANSLATION = 3
_EXAMPLES = re.compile(r'[;:,]?\s*(?:e\.g\.,? )?\\*"(?<![a-z]").*|(?:^|;\s*)\'.*')
_INSERT = re.compile(r"""VALUES \((["'])([nvar])#(\w+)\1,\1(.*?)\1,(?:NULL|\1.*?\1),(?:NULL|\1(.*)\1)\);""")


class Synset(NamedTuple):
    words: tuple[str, ...]
    gloss: str
    uses: int = 0  # how often WordNet's tagged corpus has it
    vulgar: bool = False


class _WordSense(NamedTuple):
    word: str
    synset: str  # `n02121620`
    number: int
    uses: int


def wordnet(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """Each word's senses, the most used first. Names and abbreviations keep their capitals, so they stay apart."""
    senses = list(_word_senses(files))
    synsets = _princeton(files, senses)
    seen = set()
    for sense in sorted(senses, key=lambda sense: (-sense.uses, sense.number, "nvar".index(sense.synset[0]))):
        synset = synsets[sense.synset]
        if sense.word in synset.words:
            main = sense.word not in seen
            seen.add(sense.word)
            yield Meaning(sense.word, DEFINITION, (), synset.gloss, sense.synset[0], main, synset.vulgar)


def _lines(files: Mapping[str, bytes], name: str) -> list[str]:
    return b"\n".join(data for path, data in files.items() if name in path.rpartition("/")[2]).decode().split("\n")


def _word_senses(files: Mapping[str, bytes]) -> Iterator[_WordSense]:
    for line in filter(None, _lines(files, "index.sense")):
        key, offset, number, uses = line.split()
        word, _, rest = key.partition("%")
        yield _WordSense(word.replace("_", " "), _PART_OF_SENSE_KEY[rest[0]] + offset, int(number), int(uses))


def _princeton(files: Mapping[str, bytes], senses: list[_WordSense]) -> dict[str, Synset]:
    uses: Counter[str] = Counter()
    for sense in senses:
        uses[sense.synset] += sense.uses
    synsets, usages, vulgar_usages = {}, {}, set()
    for line in _lines(files, "data."):
        if line[:1].isdigit():  # the licence is indented
            head, _, gloss = line.partition(" | ")
            offset, _, part, count, *rest = head.split()
            key = part.replace("s", "a") + offset
            words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
            if part == "n" and words[0] in _VULGAR_USAGES:
                vulgar_usages.add(offset)
            usages[key] = re.findall(r";u (\d+)", head)
            synsets[key] = Synset(_spaced(words), _without_examples(gloss), uses[key])
    for key, offsets in usages.items():
        if not vulgar_usages.isdisjoint(offsets):
            synsets[key] = synsets[key]._replace(vulgar=True)
    return synsets


def _spaced(words: list[str]) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in words)


def _without_examples(gloss: str) -> str:
    return _EXAMPLES.sub("", gloss).replace('"', "'").strip()


def multiwordnet(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """A word's synsets, as their own gloss where there is one, else in English, and as the other words in them.

    These wordnets do not rank a word's senses, so the synset that English uses most comes first.
    """
    english = _english_synsets(files)
    own_files = {path: data for path, data in files.items() if not path.endswith("english_synset.sql")}
    own = _dumped_synsets(own_files, "_synset.sql")
    keys_of: defaultdict[str, list[str]] = defaultdict(list)
    for key, synset in own.items():
        for word in synset.words:
            keys_of[word].append(key)
    unknown = Synset((), "")
    for word, keys in keys_of.items():
        keys.sort(key=lambda key: -(english.get(key, unknown).uses + 1) / len(own[key].words) ** 2)
        # A lesser sense is never a definition unless the better ones are: definitions are shown first.
        defining = True
        for key in keys:
            twin = english.get(key, unknown)
            if twin.words and not any(map(str.islower, twin.words)) and word not in map(str.lower, twin.words):
                continue  # a name
            defining = defining and bool(own[key].gloss)
            if defining:
                yield Meaning(word, DEFINITION, (), own[key].gloss, key[0], vulgar=twin.vulgar)
            if twin.words:
                shown = twin.words[:_WORDS_IN_A_TRANSLATION]
                yield Meaning(word, TRANSLATION, shown, twin.gloss, key[0], vulgar=twin.vulgar)
            if not own[key].gloss and not twin.words and len(own[key].words) > 1:
                yield Meaning(word, SYNONYMS, own[key].words, part=key[0])


def _english_synsets(files: Mapping[str, bytes]) -> dict[str, Synset]:
    """MultiWordNet numbers a synset as WordNet 1.6 does, which it includes, or else as WordNet 3.0 does."""
    synsets = _princeton(files, list(_word_senses(files)))
    by_gloss = {(key[0], synset.words[0], synset.gloss[:20]): synset for key, synset in synsets.items()}
    by_words: defaultdict[tuple[str, frozenset[str]], list[Synset]] = defaultdict(list)
    for key, synset in synsets.items():
        by_words[key[0], frozenset(synset.words)].append(synset)
    for key, old in _dumped_synsets(files, "english_synset.sql").items():
        if not old.words:
            continue
        if key in synsets and set(synsets[key].words).isdisjoint(old.words):
            del synsets[key]  # the number means two things
            continue
        namesakes = by_words[key[0], frozenset(old.words)]
        new = by_gloss.get((key[0], old.words[0], old.gloss[:20]))
        synsets[key] = new or (namesakes[0] if len(namesakes) == 1 and len(old.words) > 1 else old)
    return synsets


def _dumped_synsets(files: Mapping[str, bytes], name: str) -> dict[str, Synset]:
    """The rows of an SQL dump, read as text."""
    synsets = {}
    for line in _lines(files, name):
        if row := _INSERT.search(line):
            _, part, offset, words, gloss = row.groups("")
            listed = [word for word in words.split() if word not in ("GAP!", "PSEUDOGAP!")]
            synsets[part + offset] = Synset(_spaced(listed), _without_examples(gloss))
    return synsets
