"""Samples of the packs' words, for oracles."""

from functools import cache

from lexicon import Referee

from . import oracle

REFEREE = Referee()
SPANISH_PAIRS = ["G=J", "C=Z", "C=Q"]


@cache
def words_of(language, starts):
    """The pack's words whose rows start so, with their rows, read one by one and not through the index."""
    pack = REFEREE._dictionary(language).pack
    rows = (row for start in starts for row in pack.rows(start))
    return [(word, oracle.cards(word.spelling)) for row in rows for word in pack.words(row)]


def words_within(language, letters):
    """The pack's words that use these cards only."""
    pack, allowed = REFEREE._dictionary(language).pack, set(letters.lower())
    rows = (row for start in allowed for row in pack.rows(start))
    return [(word, row.upper()) for row in rows if allowed.issuperset(row) for word in pack.words(row)]
