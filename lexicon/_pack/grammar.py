"""How to get from a word to each of its lemmas.

`1,0,0,0,4,er` is the part, the level, the flags, how many letters to cut from the front and from the end, and what
to append. `|` parts a word's analyses, and `;` a row's words.

>>> rule = parse_grammar(describe_grammar("gemacht", "gemacht", [Analysis("machen", "verb", "easy")]))[0][0]
>>> rule.front, rule.cut, rule.append, rule.analysis("gelacht", "gelacht").lemma
(2, 1, 'en', 'lachen')
"""

from collections.abc import Iterable
from typing import NamedTuple

from .._model.words import LEVELS, PARTS, Analysis

_PARTS = (*PARTS, None)
_FROM_ROW, _OTHER_CASE = 1, 2  # the stem is the row's, with no marks; the first letter changes case
_LONGEST_PREFIX = 3
_new = tuple.__new__  # a third quicker than a named tuple's own


class Rule(NamedTuple):
    part: str | None
    level: str
    flags: int
    front: int
    cut: int
    append: str

    @property
    def is_base(self) -> bool:
        """Whether the word is its own lemma."""
        return not (self.flags or self.front or self.cut or self.append)

    def analysis(self, spelling: str, row: str) -> Analysis:
        part, level, flags, front, cut, append = self
        if not (flags or front or cut or append):
            return _new(Analysis, (spelling, part, level))
        source = row if flags & _FROM_ROW else spelling.lower()
        lemma = source[front : len(source) - cut] + append
        if spelling[0].isupper() != bool(flags & _OTHER_CASE):
            lemma = lemma[0].upper() + lemma[1:]
        return _new(Analysis, (lemma, part, level))


def describe_grammar(spelling: str, row: str, analyses: Iterable[Analysis]) -> str:
    return "|".join([_describe_rule(spelling, row, analysis) for analysis in analyses])


def _describe_rule(spelling: str, row: str, analysis: Analysis) -> str:
    lemma, lower = analysis.lemma[:1].lower() + analysis.lemma[1:], spelling.lower()
    if not lemma or ";" in lemma or "|" in lemma or "\n" in lemma:
        raise ValueError(f"{analysis.lemma!r} cannot be the lemma of {spelling!r}")
    source, front, kept = lower, 0, _shared_start(lower, lemma)
    if row != lower and (in_row := _shared_start(row, lemma)) > kept:
        source, kept = row, in_row
    for start in range(1, _LONGEST_PREFIX + 1) if kept < _LONGEST_PREFIX else ():
        if (after := _shared_start(lower[start:], lemma)) > max(kept, 1):
            source, front, kept = lower, start, after
    flags = _FROM_ROW * (source != lower) + _OTHER_CASE * (analysis.lemma[0].isupper() != spelling[0].isupper())
    cut = len(source) - front - kept
    return f"{_PARTS.index(analysis.part)},{LEVELS.index(analysis.level)},{flags},{front},{cut},{lemma[kept:]}"


def _shared_start(one: str, other: str) -> int:
    length = min(len(one), len(other))
    while not one.startswith(other[:length]):
        length -= 1
    return length


def parse_grammar(record: str) -> tuple[tuple[Rule, ...], ...]:
    return tuple(tuple(map(_parse_rule, word.split("|"))) for word in record.split(";"))


def _parse_rule(description: str) -> Rule:
    part, level, flags, front, cut, append = description.split(",", 5)
    return Rule(_PARTS[int(part)], LEVELS[int(level)], int(flags), int(front), int(cut), append)
