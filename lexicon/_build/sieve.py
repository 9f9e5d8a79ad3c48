"""Which entries of a user's dictionary can be played, and a tally of those that cannot.

>>> sieve = Sieve(capitalises_nouns=False)
>>> [sieve.sift(entry) for entry in ("crêpe", "Paris", "pomme de terre")]
['crêpe', None, None]
>>> dict(sieve.left_out)
{'names': 1, 'phrases': 1}
"""

import unicodedata
from collections import Counter

from .._model.letters import LONGEST_WORD, SHORTEST_WORD, fold, tidy
from .._model.words import NonWord

NAMES = "names"
ABBREVIATIONS = "abbreviations"
PHRASES = "phrases"
OTHER_SCRIPTS = "in other scripts"
WITH_SIGNS = "with a hyphen, apostrophe, digit or other sign"
UNREADABLE = "not in the file's encoding"
TOO_SHORT = "of one letter"
TOO_LONG = f"of more than {LONGEST_WORD} letters"
_NOTES = {NAMES: "name", ABBREVIATIONS: "abbreviation"}
_EXAMPLES = 3


class Sieve:
    def __init__(self, capitalises_nouns: bool) -> None:
        self.capitalises_nouns = capitalises_nouns
        self.left_out: Counter[str] = Counter()  # by reason
        self.examples: dict[str, list[str]] = {}
        self.non_words: set[NonWord] = set()

    def sift(self, entry: str) -> str | None:
        """The entry as a pack spells it, or None once it has been counted as left out."""
        spelling = self.spelling(entry)
        if spelling is None:
            self.leave_out(entry, self.fault(entry))
        return spelling

    def spelling(self, entry: str) -> str | None:
        lower = tidy(entry)
        row = fold(lower)
        if row is None or not SHORTEST_WORD <= len(row) <= LONGEST_WORD:
            return None
        if entry == lower or entry.islower():
            return lower
        return lower.capitalize() if self.capitalises_nouns and entry[1:].islower() else None

    def fault(self, entry: str) -> str:
        """Why an entry cannot be played."""
        lower = tidy(entry)
        if any(sign == "\ufffd" or unicodedata.category(sign) == "Cs" for sign in lower):
            return UNREADABLE
        if len(lower.split()) > 1:
            return PHRASES
        if (row := fold(lower)) is None:
            return OTHER_SCRIPTS if any(sign.isalpha() and not fold(sign) for sign in lower) else WITH_SIGNS
        if not SHORTEST_WORD <= len(row) <= LONGEST_WORD:
            return TOO_SHORT if len(row) < SHORTEST_WORD else TOO_LONG
        return ABBREVIATIONS if entry.isupper() else NAMES

    def leave_out(self, entry: str, reason: str) -> None:
        self.left_out[reason] += 1
        if len(examples := self.examples.setdefault(reason, [])) < _EXAMPLES and entry not in examples:
            examples.append(entry)
        if reason in _NOTES:
            self.non_words.add(NonWord(tidy(entry), _NOTES[reason]))
