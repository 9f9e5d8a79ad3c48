"""Readers of Princeton WordNet and of the wordnets that borrow its synsets (sets of words with one meaning)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import OSA

from .meaning import DEFINITION, SYNONYMS, TRANSLATION, Meaning

_PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_VULGAR_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
_WORDS_IN_A_TRANSLATION = 3
# Where the corpus does not rank senses, their topic does: animals, food and plants, then objects; people last.
_FAMILIARITY = {"05": -2, "13": -2, "20": -2, "06": -1, "18": 1}
_EXAMPLES = re.compile(r'[;:,]?\s*(?:e\.g\.,? )?\\*"(?<![a-z]").*|(?:^|;\s*)\'.*')
_RUN_ON_ROW = re.compile("[nvar]#.*")  # some glosses have the next row stuck to them
_INSERT = re.compile(r"""VALUES \((["'])([nvar])#(\w+)\1,\1(.*?)\1,(?:NULL|\1.*?\1),(?:NULL|\1(.*)\1)\);""")


class Synset(NamedTuple):
    words: tuple[str, ...]
    gloss: str
    uses: int = 0  # how often WordNet's tagged corpus has it
    vulgar: bool = False
    name: bool = False  # of one person, place or genus
    topic: str = ""


class _WordSense(NamedTuple):
    word: str
    synset: str  # `n02121620`
    number: int
    uses: int


def wordnet(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """Each word's senses, the most used first, without those in which it is a name or an abbreviation."""
    senses = list(_word_senses(files))
    synsets = _princeton(files, senses)
    senses_of: defaultdict[str, list[_WordSense]] = defaultdict(list)
    uses = {(sense.word, sense.synset): sense.uses for sense in senses}
    for sense in senses:
        senses_of[sense.word].append(sense)
    for word, own in senses_of.items():
        common = [sense for sense in own if word in synsets[sense.synset].words] or [
            sense for sense in own if word.title() in synsets[sense.synset].words and not synsets[sense.synset].name
        ]
        common = [sense._replace(uses=_variant_uses(sense, synsets[sense.synset], uses)) for sense in common]
        for at, sense in enumerate(_by_use(common, synsets)):
            synset = synsets[sense.synset]
            yield Meaning(word, DEFINITION, (), synset.gloss, sense.synset[0], at == 0, synset.vulgar)


def _variant_uses(sense: _WordSense, synset: Synset, uses: Mapping[tuple[str, str], int]) -> int:
    """The corpus is American: *colour* takes the counts of *color*."""
    variants = (word for word in synset.words if OSA.distance(word, sense.word) <= 1)
    return max((uses.get((word, sense.synset), 0) for word in variants), default=0)


def _by_use(senses: list[_WordSense], synsets: Mapping[str, Synset]) -> list[_WordSense]:
    of_part: Counter[str] = Counter()
    for sense in senses:
        of_part[sense.synset[0]] += sense.uses + 1
    return sorted(
        senses,
        key=lambda sense: (
            -sense.uses,
            -of_part[sense.synset[0]],
            _FAMILIARITY.get(synsets[sense.synset].topic, 0),
            sense.number,
        ),
    )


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
            offset, topic, part, count, *rest = head.split()
            key = part.replace("s", "a") + offset
            words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
            if part == "n" and words[0] in _VULGAR_USAGES:
                vulgar_usages.add(offset)
            usages[key] = re.findall(r";u (\d+)", head)
            name = "@i" in rest or any(word.startswith(("genus_", "family_")) and not word.islower() for word in words)
            synsets[key] = Synset(_spaced(words), _without_examples(gloss), uses[key], name=name, topic=topic)
    for key, offsets in usages.items():
        if not vulgar_usages.isdisjoint(offsets):
            synsets[key] = synsets[key]._replace(vulgar=True)
    return synsets


def _spaced(words: list[str]) -> tuple[str, ...]:
    return tuple(word.replace("_", " ").replace('"', "'") for word in words if "{" not in word)


def _without_examples(gloss: str) -> str:
    gloss = _RUN_ON_ROW.sub("", _EXAMPLES.sub("", gloss))
    return gloss.replace('"', "'").replace("`", "'").replace("_", " ").strip()


def multiwordnet(files: Mapping[str, bytes]) -> Iterator[Meaning]:
    """A word's synsets, as their own gloss where there is one, else in English, and as the other words in them.

    These wordnets do not rank a word's senses. Ours is a guess that favours a synset that English uses much, that
    has few other words, and whose English word translates the headword in other synsets too.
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
        twins = {key: english.get(key, unknown) for key in keys}
        votes = Counter(each for twin in twins.values() for each in twin.words)
        weights = {
            key: (twin.uses + 1) ** 0.75 * votes["".join(twin.words[:1])] ** 1.5 / len(own[key].words)
            for key, twin in twins.items()
        }
        # A lesser sense is never a definition unless the better ones are: definitions are shown first.
        defining = True
        for key in sorted(keys, key=weights.__getitem__, reverse=True):
            twin = twins[key]
            if twin.name:
                continue
            defining = defining and bool(own[key].gloss)
            if defining:
                yield Meaning(word, DEFINITION, (), own[key].gloss, key[0], vulgar=twin.vulgar)
            if twin.words:
                shown = (tuple(filter(str.islower, twin.words)) or twin.words)[:_WORDS_IN_A_TRANSLATION]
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
        if new is None and len(namesakes) == 1 and len(old.words) > 1:
            new = namesakes[0]
        synsets[key] = new or old._replace(name=not any(map(str.islower, old.words)))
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
