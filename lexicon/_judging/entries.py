"""`lookup`: the lemmas and parts of speech of a verdict's words."""

from .._model.letters import fold
from .._model.verdict import Verdict
from .._model.words import Analysis, Entry, Word
from .compounds import Compounds
from .word_list import WordList


def entries_of(verdict: Verdict, words: WordList) -> list[Entry]:
    """Those of the word, then those of its other readings. The verdict is one under the `spelling` rules."""
    if not verdict.valid or verdict.word is None:
        return []
    known = {word.spelling: word for word in words.words(verdict.cards.lower())}
    found = [known.get(spelling) or _unlisted(spelling, words) for spelling in (verdict.word, *verdict.readings)]
    return [
        Entry(word.spelling, lemma, part, word.zipf, level, word.offensive)
        for word in found
        for lemma, part, level in word.analyses
    ]


def _unlisted(spelling: str, words: WordList) -> Word:
    """A compound that the house takes, or any letters with the dictionary off."""
    text = spelling.lower()
    compound = Compounds(words, words.reader, in_game=False).read(text) if words.language.compounds else None
    is_listed = any(word.spelling.lower() == text for word in words.words(fold(text) or ""))
    if compound and not is_listed:
        return compound
    return Word(spelling, 0.0, analyses=(Analysis(spelling, None, "hard"),))
