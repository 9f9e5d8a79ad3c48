"""The words that a table plays with."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Set

from .._model.language import Language
from .._model.letters import fold
from .._model.words import Analysis, Form, Word
from .._pack import Pack
from .reading import Reader, commonest_first

_HOUSE_ZIPF = 3.0  # a house's own word ranks as one that most adults know
_MOST_ON_A_ROW = 6  # added words that differ only in their marks
_MOST_KEYS = 4  # places in a word that may be keyboard spellings


class WordList:
    """A pack's words and those that a house allows.

    Denied words are still in it, because what reads as a banned word is refused and not read as something else.
    Whatever offers words must leave out those whose lower-case spelling is in `denied`.

    A house's words are kept as plain dicts and tuples of text, which the garbage collector passes over. As sets and
    `Word`s, a server's large houses would pause it for a third of a second.
    """

    def __init__(self, language: Language, pack: Pack, allow: Collection[str] = (), deny: Iterable[str] = ()) -> None:
        self.language = language
        self.pack = pack
        self.allowed = _as_set(map(str.lower, allow))
        self.added = _lacking(pack, allow)
        """The allowed spellings that the pack lacks, by row."""
        self._added_rows = tuple(sorted(self.added))
        self.forms = self._house_forms if allow else pack.forms
        self.has_row = self._has_house_row if allow else pack.has_row
        self.has_start = self._has_house_start if allow else pack.has_start
        self.reader = Reader(language, self.forms, self.has_start)
        self.denied = _as_set(self._meant_by(deny))

    def words(self, row: str) -> list[Word]:
        """As `forms`, with their lemmas, and the house's own last."""
        return self.pack.words(row) + self.added_words(row)

    def added_words(self, row: str) -> list[Word]:
        return [Word(own, _HOUSE_ZIPF, analyses=(Analysis(own, None, "easy"),)) for own in self.added.get(row, ())]

    def _meant_by(self, deny: Iterable[str]) -> Iterator[str]:
        """Denying `ano` spares *año*, but `CREPES`, which is no spelling, denies each word that it can mean.

        Two lists made to match each other in countless ways would take minutes. So where there are more ways than
        real words have, an added word is denied by its own spelling only.
        """
        with_added = Reader(self.language, self._uncrowded_forms, self.has_start)
        without = Reader(self.language, self.pack.forms, self.pack.has_start)
        for text in map(str.lower, deny):
            yield text
            if text not in self.allowed:
                reader = with_added if self.allowed and with_added.count_keys(text) <= _MOST_KEYS else without
                yield from (
                    form.spelling.lower() for form in reader.read(text, reader.row_of(text) or "", in_game=True)
                )

    def _uncrowded_forms(self, row: str) -> list[Form]:
        return self.pack.forms(row) if len(self.added.get(row, ())) > _MOST_ON_A_ROW else self.forms(row)

    def _house_forms(self, row: str) -> list[Form]:
        forms = [f._replace(rare=False) if f.spelling.lower() in self.allowed else f for f in self.pack.forms(row)]
        return commonest_first(forms + [Form(spelling, _HOUSE_ZIPF) for spelling in self.added.get(row, ())])

    def _has_house_row(self, row: str) -> bool:
        return self.pack.has_row(row) or row in self.added

    def _has_house_start(self, start: str) -> bool:
        at = bisect_left(self._added_rows, start)
        return self.pack.has_start(start) or any(row.startswith(start) for row in self._added_rows[at : at + 1])


def _as_set(spellings: Iterable[str]) -> Set[str]:
    return dict.fromkeys(spellings).keys()


def _lacking(pack: Pack, spellings: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Of two that differ only in their capitals, the first."""
    by_row: dict[str, dict[str, str]] = {}
    for spelling in spellings:
        row = fold(lower := spelling.lower()) or ""
        if all(form.spelling.lower() != lower for form in pack.forms(row)):
            by_row.setdefault(row, {}).setdefault(lower, spelling)
    return {row: tuple(found.values()) for row, found in by_row.items()}
