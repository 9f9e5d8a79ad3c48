"""The one search: which words of an index meet a query. Each condition takes words out of one bitmap."""

from .._model.query import Query
from .bitmaps import Bitmap
from .hands import keep_laid
from .index import WordIndex, kind_name
from .patterns import keep_fitting


def select(index: WordIndex, query: Query, lengths: range, allowed: Bitmap | None) -> tuple[slice, Bitmap]:
    """The blocks that hold words of these lengths, and those of their words that meet the query."""
    blocks = index.blocks(lengths[0], lengths[-1])
    wanted = index.arrays.whole("all" if query.offensive else "clean")[blocks].copy()
    if allowed is not None:
        wanted &= allowed[blocks]
    if query.part or query.base or query.level:
        wanted &= index.arrays.whole(kind_name(query.part, query.base, query.level))[blocks]
    for letter in set(query.containing):
        enough = index.more(letter, query.containing.count(letter) - 1, query.distinct)
        wanted &= 0 if enough is None else enough[blocks]

    # An absent letter is counted: the word has no more of it than the pattern spells. One that a `[…]` may or may not
    # stand for cannot be, so the pattern's other slots must refuse it.
    chosen = [slot.letters for slot in query.pattern if not slot.negated]
    uncountable = set(query.absent).intersection("".join([letters for letters in chosen if len(letters) > 1]))
    most = {letter: chosen.count(letter) for letter in set(query.absent) - uncountable}
    if query.letters:
        most |= {letter: 0 for letter in index.letters(query.distinct) if letter not in query.letters}
    _keep_at_most(index, most, query.distinct, blocks, wanted)

    if query.pattern:
        keep_fitting(index, query, "".join(uncountable), lengths, wanted)
    if query.cards:
        keep_laid(index, query, blocks, wanted)
    return blocks, wanted


def _keep_at_most(index: WordIndex, most: dict[str, int], distinct: str, blocks: slice, wanted: Bitmap) -> None:
    if most:
        unwanted = ~wanted
        for letter, count in most.items():
            if (too_many := index.more(letter, count, distinct)) is not None:
                unwanted |= too_many[blocks]
        wanted &= ~unwanted
