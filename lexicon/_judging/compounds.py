"""Words that join two familiar ones, as German does: *Tisch* and *Wolke* make *Tischwolke*."""

from collections.abc import Iterator

from .._model.language import Joint
from .._model.letters import LONGEST_WORD, fold
from .._model.words import Analysis, Word
from .reading import Reader
from .word_list import WordList

_SHORTEST_PART = 3
_FAMILIAR_ZIPF = 3.0
_SHORTEST_EQUALS = 4  # with shorter parts, many a misspelling is two words, so those must be a child's words


class Compounds:
    """The last part is a noun in any form. The first joins it in one of the ways that the language lists."""

    def __init__(self, words: WordList, reader: Reader, *, in_game: bool) -> None:
        self._words, self._reader, self._in_game = words, reader, in_game
        self._joints = words.language.compounds
        self._most_added = max(len(joint.add.removeprefix(joint.drop)) for joint in self._joints)

    def read(self, text: str) -> Word | None:
        has_row, has_key = self._words.has_row, self._reader.keyboard_key
        is_plain = text.isascii() and not has_key(text)
        for at in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1):
            end = text[at:]
            if not (has_row(end) if is_plain else has_row(fold(end) or "") or has_key(end)):
                continue
            if not self._may_start(text[:at]):
                break  # a later cut cannot mend that
            for head, analysis in self._familiar(end, "noun"):
                for start, is_offensive in self._starts(text[:at]):
                    if len(fold(start + head.spelling.lower()) or "") <= LONGEST_WORD:
                        lemma = Analysis(self._joined(start, analysis.lemma), "noun", "hard")
                        return Word(self._joined(start, head.spelling), 0.0, head.offensive or is_offensive, (lemma,))
        return None

    def _may_start(self, text: str) -> bool:
        """A first part starts some word, but for what its joint adds and what follows a keyboard spelling."""
        key = self._reader.keyboard_key(text)
        sure = min(len(text) - self._most_added, key.start() + 1 if key else len(text))
        return self._words.has_start(fold(text[: max(sure, 0)]) or "")

    def _joined(self, start: str, end: str) -> str:
        whole = start + end.lower()
        return whole[0].upper() + whole[1:] if self._words.language.capitalises_nouns else whole

    def _starts(self, text: str) -> Iterator[tuple[str, bool]]:
        """The real spellings of a first part, each with whether it is offensive."""
        for joint in self._joints:
            for added in {joint.add, fold(joint.add) or ""}:
                if text.endswith(added):
                    yield from self._starts_by(joint, text.removesuffix(added) + joint.drop)

    def _starts_by(self, joint: Joint, text: str) -> Iterator[tuple[str, bool]]:
        for word, analysis in self._familiar(text, joint.part):
            if joint.inflected or analysis.lemma == word.spelling:
                yield word.spelling.lower().removesuffix(joint.drop) + joint.add, word.offensive

    def _familiar(self, text: str, part: str) -> Iterator[tuple[Word, Analysis]]:
        for form in self._reader.read(text, fold(text) or "", in_game=self._in_game):
            if not (form.everyday or form.zipf >= _FAMILIAR_ZIPF):
                continue
            may_be_medium = form.zipf >= _FAMILIAR_ZIPF and len(form.spelling) >= _SHORTEST_EQUALS
            levels = ("easy", "medium") if may_be_medium else ("easy",)
            for word in self._words.words(fold(form.spelling.lower()) or ""):
                if word.spelling == form.spelling and len(word.spelling) >= _SHORTEST_PART:
                    yield from ((word, a) for a in word.analyses if a.part == part and a.level in levels)
