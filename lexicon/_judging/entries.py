"""`lookup`: the lemmas and parts of speech of a verdict's words."""

from .._model.frozen import quickly
from .._model.letters import fold
from .._model.verdict import Verdict
from .._model.words import Analysis, Entry, Word
from .._pack import Pack
from .compounds import Compounds
from .word_list import WordList


def plain_entries(typed: str, pack: Pack) -> list[Entry]:
    """A shortcut for text that is spelled as the only word of its row. For any other it gives none."""
    text = typed.lower()
    words = pack.words(fold(text) or "")
    return _entries(words) if len(words) == 1 and words[0].spelling.lower() == text else []


def entries_of(verdict: Verdict, words: WordList) -> list[Entry]:
    """Those of the word, then those of its other readings. The verdict is one under the `spelling` rules."""
    if not verdict.valid or verdict.word is None:
        return []
    known = {word.spelling: word for word in words.words(verdict.cards.lower())}
    return _entries([known.get(each) or _unlisted(each, words) for each in (verdict.word, *verdict.readings)])


def _entries(words: list[Word]) -> list[Entry]:
    return [
        quickly(Entry, word=spelling, lemma=lemma, part=part, zipf=zipf, level=level, offensive=offensive)
        for spelling, zipf, offensive, analyses, _, _ in words
        for lemma, part, level in analyses
    ]


def _unlisted(spelling: str, words: WordList) -> Word:
    """A compound that the house takes, or any letters with the dictionary off."""
    text = spelling.lower()
    compound = Compounds(words, words.reader, in_game=False).read(text) if words.language.compounds else None
    is_listed = any(word.spelling.lower() == text for word in words.words(fold(text) or ""))
    if compound and not is_listed:
        return compound
    return Word(spelling, 0.0, analyses=(Analysis(spelling, None, "hard"),))
