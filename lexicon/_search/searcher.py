"""Search one language: its pack's index, less a house's denied words, and an index of the house's own."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from .._judging.word_list import WordList
from .._model.letters import LIGATURES, fold
from .._model.locks import ForkSafeLock
from .._model.patterns import Slot
from .._model.query import Page, Paging, Query
from .._pack import Pack
from .bitmaps import Bitmap, remove
from .cache import IndexCache
from .engine import select
from .index import WordIndex
from .pages import page_of
from .store import DamagedError

_HOUSES_KEPT = 32
_BUILDING = ForkSafeLock()  # one index at a time bounds the memory that building takes


class Searcher:
    def __init__(self, pack: Pack, pack_path: str, cache_folder: str | None) -> None:
        self._cache = IndexCache(pack, pack_path, cache_folder)
        self._ligatures = "".join(letter for letter in map(str.lower, pack.marks()) if letter in LIGATURES)
        self._indexes: dict[str, WordIndex] = {}  # by the ligatures that are one letter
        self._undenied = lru_cache(maxsize=_HOUSES_KEPT)(_undenied)
        self._house_index = lru_cache(maxsize=_HOUSES_KEPT)(_house_index)

    def find(self, words: WordList, query: Query, paging: Paging) -> Page:
        if not (lengths := query.lengths()):
            return Page([], 0)
        ligatures = query.distinct and "".join(letter for letter in query.distinct if letter in LIGATURES)
        in_pack = ligatures and "".join(letter for letter in ligatures if letter in self._ligatures)
        own = self._house_index(words, ligatures) if words.added else None

        def search(index: WordIndex) -> Page:
            allowed = self._undenied(index, words) if words.denied else None
            found = [select(index, query, lengths, allowed)]
            return page_of(found if own is None else [*found, select(own, query, lengths, None)], paging)

        try:
            return search(self._index(in_pack))
        except DamagedError:
            return search(self._mended(in_pack))

    def count(self, words: WordList, query: Query) -> int:
        return self.find(words, query, Paging(limit=0)).total

    def rows_fitting(self, words: WordList, choices: Sequence[str]) -> set[str]:
        """The rows that have one of these lower-case cards at each place."""
        page = self.find(words, Query(pattern=tuple(map(Slot, choices)), offensive=True), Paging())
        return {fold(spelling.lower()) or "" for spelling in page.words}

    def _index(self, ligatures: str) -> WordIndex:
        index = self._indexes.get(ligatures)
        if index is None or index.arrays.has_changed():
            index = self._cache.stored(ligatures)  # opening one does not wait for another to be built
            if index is None:
                with _BUILDING:
                    index = self._indexes.get(ligatures)
                    if index is None or index.arrays.has_changed():
                        index = self._indexes[ligatures] = self._cache.stored_or_built(ligatures)
            self._indexes[ligatures] = index
        return index

    def _mended(self, ligatures: str) -> WordIndex:
        """An index in memory, which a failing disk cannot spoil again."""
        with _BUILDING:
            if (index := self._indexes[ligatures]).arrays.is_mapped:
                index = self._indexes[ligatures] = self._cache.built(ligatures)
            return index


def _undenied(index: WordIndex, words: WordList) -> Bitmap:
    rows = {fold(spelling) or "" for spelling in words.denied}
    forms = (form for row in rows for form in words.pack.forms(row) if form.spelling.lower() in words.denied)
    allowed: Bitmap = np.array(index.arrays.whole("all"))
    remove(allowed, index.places(forms))
    return allowed


def _house_index(words: WordList, ligatures: str) -> WordIndex:
    from .._pack.columns import columns_of_words
    from .building import build

    added = [
        word for row in words.added for word in words.added_words(row) if word.spelling.lower() not in words.denied
    ]
    return WordIndex(build(columns_of_words(added), ligatures))
