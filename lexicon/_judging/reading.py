"""Which word did a player mean? The five steps of docs/rules.md, over the words that a table plays with."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from .._model.cards import Pairs
from .._model.language import Language
from .._model.letters import APOSTROPHES, LONGEST_GAME_WORD, LONGEST_WORD, SHARP_S, fold
from .._pack.reader import Pack, Word

HOUSE_ZIPF = 3.0  # a house's own word ranks as one that most adults know
_MOST_KEYBOARD_LETTERS = 4  # in one word; without a bound, `ssssss…` has thousands of readings
_FEW_ROWS = 16


class Vocabulary:
    """A pack's words, with those that a house allows and less those that it denies."""

    def __init__(self, language: Language, pack: Pack, allow: Iterable[str] = (), deny: Iterable[str] = ()) -> None:
        self.language = language
        self.pack = pack
        self.added: dict[str, list[Word]] = {}
        self.denied: set[str] = set()
        self.keyboard_key = re.compile("|".join(map(re.escape, language.keyboard)) or "(?!)").search
        self.words = self._house_words if allow or deny else pack.words
        for spelling in allow:
            self._add(spelling)
        self._added_rows = sorted(self.added)
        self.denied = {spelling for typed in deny for spelling in self._meant_by(typed.lower())}

    def _add(self, spelling: str) -> None:
        row = fold(spelling.lower()) or ""
        if all(word.spelling.lower() != spelling.lower() for word in self.words(row)):
            self.added.setdefault(row, []).append(Word(spelling, HOUSE_ZIPF))

    def _meant_by(self, text: str) -> list[str]:
        """Denying `ano` spares *año*, but `CREPES`, which is no spelling, denies each word that it can mean."""
        found = self.read(text, self.row_of(text) or "", s_for_sharp=True)
        return [text, *(word.spelling.lower() for word in found)]

    @cached_property
    def _without_house(self) -> "Vocabulary":
        return Vocabulary(self.language, self.pack)

    def denies(self, text: str, row: str) -> bool:
        """Whether the text is a denied word, or would be read as one and no other."""
        if not self.denied:
            return False
        meant = self._without_house.read(text, row, s_for_sharp=True)
        return text in self.denied or (bool(meant) and all(word.spelling.lower() in self.denied for word in meant))

    def _house_words(self, row: str) -> list[Word]:
        words = commonest_first(self.pack.words(row) + self.added.get(row, []))
        return [word for word in words if word.spelling.lower() not in self.denied]

    def may_start(self, start: str, length: int) -> bool:
        """False if no row of about this length starts so."""
        at = bisect_left(self._added_rows, start)
        return self.pack.has_start(start, length) or any(row.startswith(start) for row in self._added_rows[at : at + 1])

    def known_rows(self, rows: Iterable[str]) -> list[str]:
        """Those of many rows that may have words, faster than asking `words` of each."""
        short, long, added = self.pack.short_rows, self.pack.long_rows, self.added
        return [row for row in rows if row in (short if len(row) <= LONGEST_GAME_WORD else long) or row in added]

    def row_of(self, text: str) -> str | None:
        """The typed letters as lower-case cards, or None if anything else was typed."""
        row = fold(text)
        return fold(text[:-1]) if row is None and self._ending(text) else row

    def _ending(self, text: str) -> str:
        """The letters that a keyboard ending such as `e'` stands for."""
        return self.language.keyboard_endings.get(text[-2:-1] + "'", "") if text.endswith(APOSTROPHES) else ""

    def without_apostrophe(self, text: str) -> str:
        """A keyboard ending read as its letter: the dictionary's choice if it has one, else the first."""
        if not (letters := self._ending(text)):
            return text
        known = self.read(text, text[:-1], s_for_sharp=False)
        return text[:-2] + (known[0].spelling[-1] if known else letters[0])

    def read(self, text: str, row: str, *, s_for_sharp: bool, on_row: list[Word] | None = None) -> list[Word]:
        """The words of the first of steps 1 to 4 that finds any, commonest first. `on_row` saves a look-up."""
        if text[-1] not in APOSTROPHES:
            words = self.words(row) if on_row is None else on_row
            if words and (found := [w for w in words if w.spelling.lower() == text] or _fitting(text, words, False)):
                return found
            if not (self.language.keyboard and self.keyboard_key(text)):
                return _fitting(text, words, True) if words and s_for_sharp else []
        respelled = self._keyboard_texts(text)
        found = self._fitting_any(respelled, False)
        return self._fitting_any([text, *respelled], True) if s_for_sharp and not found else found

    def _fitting_any(self, texts: list[str], s_for_sharp: bool) -> list[Word]:
        found = []
        for text in texts:
            if words := self.words(fold(text) or ""):
                found += _fitting(text, words, s_for_sharp)
        return commonest_first(found)

    def _keyboard_texts(self, text: str) -> list[str]:
        """Each way to read keyboard spellings in the text as the letters that they stand for."""
        if len(text) > LONGEST_WORD + _MOST_KEYBOARD_LETTERS:
            return []
        if letters := self._ending(text):
            return [respelled for letter in letters for respelled in self._respelled(text[:-2] + letter)]
        return list(islice(self._respelled(text), 1, None))

    def _respelled(self, text: str, start: int = 0, most: int = _MOST_KEYBOARD_LETTERS) -> Iterator[str]:
        yield text
        while most and (key := self.keyboard_key(text, start)):
            start = key.start() + 1
            respelled = text[: key.start()] + self.language.keyboard[key[0]] + text[key.end() :]
            yield from self._respelled(respelled, start, most - 1)

    def read_by_pairs(self, text: str, row: str, pairs: Pairs) -> tuple[Word, str] | None:
        """Step 5: the commonest word, with the typed row that stands for it."""
        typed = [] if text[-1] in APOSTROPHES else [(text, row)]
        if not typed or (self.language.keyboard and self.keyboard_key(text)):
            typed += [(respelled, fold(respelled) or "") for respelled in self._keyboard_texts(text)]
        best = None
        for variant, cards in typed:
            if (words := self.paired_words(cards, pairs)) and (words := _fitting(variant, words, True)):
                best = (words[0], cards) if best is None or words[0].zipf > best[0].zipf else best
        return best

    def paired_words(self, row: str, pairs: Pairs) -> list[Word]:
        """The words that this row of cards can stand for with at least one stand-in, commonest first.

        Here and in step 5, `pairs` are in lower case, as rows are.
        """
        rows = [row]
        for at, card in enumerate(row):
            if card in pairs:
                if len(rows) > _FEW_ROWS:
                    rows[1:] = [other for other in rows[1:] if self.may_start(other[:at], len(row))]
                for other in rows[:]:
                    for letter in pairs[card]:
                        rows.append(f"{other[:at]}{letter}{other[at + 1 :]}")
        trie = self.pack.short_rows if len(row) <= LONGEST_GAME_WORD else self.pack.long_rows
        found = []
        for other in rows[1:]:
            if other in trie or other in self.added:
                found += self.words(other)
        return found and commonest_first(found)


def commonest_first(words: list[Word]) -> list[Word]:
    return sorted(words, key=lambda word: -word.zipf) if len(words) > 1 else words


def _fitting(text: str, words: list[Word], s_for_sharp: bool) -> list[Word]:
    """Of words as long as the text, those in which each typed mark is right."""
    if text.isascii():
        return words if s_for_sharp else [word for word in words if SHARP_S not in word.spelling]
    typed = _by_card(text)
    return [
        word
        for word in words
        if all(
            letter == real or (letter.isascii() and (s_for_sharp or real != SHARP_S))
            for letter, real in zip(typed, _by_card(word.spelling.lower()), strict=True)
        )
    ]


def _by_card(text: str) -> str:
    return text.replace("œ", "œœ").replace("æ", "ææ")
