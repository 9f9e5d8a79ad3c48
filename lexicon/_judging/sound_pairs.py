"""Step 5 of reading, in Password: a card stands for its sound pair, so `GIRAFA` is *jirafa*."""

import re
from collections.abc import Callable, Iterable, Sequence

from .._model.cards import Pairs
from .._model.letters import APOSTROPHES, LONGEST_WORD, fold
from .._model.words import Form
from .reading import Reader, commonest_first, fitting
from .word_list import WordList

RowSearch = Callable[[Sequence[str]], Iterable[str]]
"""Given the lower-case cards that may stand at each place, the rows of the pack that fit."""

_FEW_ROWS = 16  # quicker to look up than to prune
_MANY_ROWS = 96  # quicker to find in the search index than to walk to


class SoundPairs:
    def __init__(self, words: WordList, reader: Reader, pairs: Pairs, search: RowSearch) -> None:
        self._words, self._reader, self._search = words, reader, search
        self._partners = {card.lower(): others.lower() for card, others in pairs.items()}
        self._paired_card = re.compile(f"[{''.join(self._partners)}]").search
        self._last_long: tuple[str, list[Form]] = "", []  # a verdict asks twice: for the word, and for its readings

    def read(self, text: str, row: str) -> tuple[list[Form], str]:
        """The words meant, commonest first, with the typed row that stands for them."""
        if len(row) > 2 * LONGEST_WORD:
            return [], row
        if text == row and not self._reader.has_keyboard:
            return self.forms(row), row
        texts = self._reader.respellings(text, lambda start: True)[:_FEW_ROWS]
        best: list[Form] = []
        for typed in texts if text[-1] in APOSTROPHES else (text, *texts):
            cards = fold(typed) or ""
            forms = fitting(typed, self.forms(cards), "")
            if forms and (not best or forms[0].zipf > best[0].zipf):
                best, row = forms, cards
        return best, row

    def forms(self, row: str) -> list[Form]:
        """The words that this row can stand for with at least one stand-in, commonest first."""
        found: list[Form] = []
        if len(row) <= LONGEST_WORD and self._paired_card(row):
            if (last := self._last_long)[0] == row:
                return last[1]
            for other in filter(self._words.has_row, self._other_rows(row)):
                found += self._words.forms(other)
            if found and len(found := commonest_first(found)) > _FEW_ROWS:
                self._last_long = row, found
        return found

    def _other_rows(self, row: str) -> list[str]:
        rows, at = [row], -1
        while card := self._paired_card(row, at + 1):
            at = card.start()
            if len(rows) > _MANY_ROWS:
                return self._searched(row)
            if len(rows) > _FEW_ROWS:
                rows[1:] = [other for other in rows[1:] if self._words.has_start(other[:at])]
            for other in rows[:]:
                for letter in self._partners[card[0]]:
                    rows.append(f"{other[:at]}{letter}{other[at + 1 :]}")
        return rows[1:]

    def _searched(self, row: str) -> list[str]:
        choices = [card + self._partners.get(card, "") for card in row]
        fits = re.compile("".join(f"[{cards}]" for cards in choices)).fullmatch
        added = filter(fits, self._words.added) if self._words.added else ()
        return sorted({*self._search(choices), *added} - {row})
