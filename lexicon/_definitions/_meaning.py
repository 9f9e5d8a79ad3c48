"""What a reader yields: one sense of one headword, before it is cleaned, judged and ranked."""

from typing import NamedTuple

DEFINITION = "definition"
TRANSLATION = "translation"
SYNONYMS = "synonyms"
KINDS = (DEFINITION, TRANSLATION, SYNONYMS)  # in the order shown

NOUN = "n"
FUNCTION_WORD = "f"  # article, pronoun, preposition and the like


class Meaning(NamedTuple):
    lemma: str
    kind: str
    words: tuple[str, ...] = ()  # translations or synonyms
    gloss: str = ""
    part: str = ""  # of speech: n, v, a, r (adverb) or f; empty if the source does not say
    main: bool = False  # the source's editors put it first
    vulgar: bool = False  # the source marks it as an obscenity or a slur

    @property
    def text(self) -> str:
        return ": ".join(filter(None, (", ".join(self.words), self.gloss)))
