"""Compile a user's language from a word list, a Hunspell dictionary or both."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .._files.text import Notify, open_bytes
from .._files.words import read_entries
from .._model.errors import BadCallError
from .._model.language import Language
from .._model.letters import LONGEST_GAME_WORD, fold
from .._model.words import Word
from .._pack import PACK_FILE, Pack, write_pack
from . import counts, folder, from_hunspell, from_list
from .harvest import Harvest, Progress
from .hunspell import Dictionary
from .rating import rated_words

_A_STEP = 10_000


class Order(NamedTuple):
    folder: str
    words: str | None = None  # the path of a word list
    hunspell: str | None = None  # the path of a .dic file
    name: str | None = None
    like: Language | None = None


class Report(NamedTuple):
    name: str
    entries: int
    words: int
    lengths: Counter[int]  # the words that fit a game, by their number of cards
    left_out: list[tuple[str, int, list[str]]]  # a reason, how many entries it cost, and some of them
    remarks: list[str]


def compile_language(order: Order, notify: Notify, progress: Progress) -> Report:
    settings = folder.settings_for(order.folder, order.name, order.like)
    model = Pack(os.path.join(order.like.folder, PACK_FILE)) if order.like else None
    harvest = Harvest(settings.get("capitalises_nouns", False))
    progress("Reading", None)
    counted = counts.from_wordfreq(os.path.basename(order.folder).partition("-")[0])
    _gather(order, harvest, model, counted, notify, progress)
    sieve, size = harvest.sieve, len(harvest.origins)
    left_out = [(reason, number, sieve.examples[reason]) for reason, number in sieve.left_out.most_common()]
    if not size:
        why = ", ".join(f"{number:,} {reason}" for reason, number, _ in left_out) or "it has no entries"
        raise BadCallError(f"No word of {order.hunspell or order.words} can be played ({why}), so nothing was written.")

    spellings = {spelling.lower() for spelling in harvest.origins} if sieve.capitalises_nouns else harvest.origins
    non_words = [string for string in sieve.non_words if string.spelling not in spellings]
    rated = rated_words(harvest.origins, _commonness(harvest, counted), model)
    if model is None:
        harvest.remarks.append("No word is marked as offensive, so family mode refuses none. A house can deny words.")
    lengths: Counter[int] = Counter()

    def words() -> Iterator[Word]:
        for number, word in enumerate(rated):
            if number % _A_STEP == 0:
                progress("Sorting the words", number / size)
            if (length := len(fold(word.spelling.lower()) or "")) <= LONGEST_GAME_WORD:
                lengths[length] += 1
            yield word
        progress("Writing the pack", None)

    folder.write(order.folder, settings, lambda path: write_pack(path, words(), non_words))
    return Report(settings["name"], harvest.entries, size, lengths, left_out, harvest.remarks)


def _gather(
    order: Order, harvest: Harvest, model: Pack | None, counted: counts.Zipfs, notify: Notify, progress: Progress
) -> None:
    pair = from_hunspell.read_pair(order.hunspell) if order.hunspell is not None else None
    listed = []
    if order.words is not None:
        with open_bytes(order.words) as file:
            listed = from_list.spellings(read_entries(file, order.words, notify), harvest, model)
    if pair:
        dictionary = Dictionary(*pair)
        from_hunspell.expand(dictionary, harvest, progress)
        from_hunspell.add_compounds(pair, dictionary, listed, counted, harvest, progress)
    else:
        for spelling in listed:
            harvest.add(spelling)


def _commonness(harvest: Harvest, counted: counts.Zipfs) -> Callable[[str], float] | None:
    if listed := counts.from_counts(harvest.counts):
        harvest.remarks.append("The list's counts say how common each word is.")
        return lambda spelling: listed.get(spelling) or listed.get(spelling.lower(), 0)
    if counted and any(spelling.casefold() in counted for spelling in harvest.origins):
        harvest.remarks.append("wordfreq says how common each word is.")
        return lambda spelling: counted.get(spelling.casefold(), 0)
    harvest.remarks.append(
        "Nothing says how common each word is, so all count as easy. To rank them, give a --words list with counts, "
        "or install wordfreq and use a language's usual code."
    )
    return None
