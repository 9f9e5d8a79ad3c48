"""`words_from` against a NumPy scan, `match` against a regular expression, the first search, and memory."""

import re
import subprocess
import sys
from random import Random

import numpy as np
from numpy.typing import NDArray

from lexicon._model.cards import DEFAULT_DECKS
from lexicon._model.letters import ALPHABET, LONGEST_GAME_WORD, cards_of

from ._shared import REFEREE, Report, best_seconds, chosen_languages, everyday_words
from .check import peak_megabytes

_HANDS = 20
_PATTERNS = 100
_FIRST = """
import sys, time
began = time.perf_counter()
import lexicon
referee = lexicon.Referee()
for language in sys.argv[1:]:
    referee.words_from("CREPESTIA?", language), referee.match("????????", language, absent="E", limit=100)
print(time.perf_counter() - began)
"""


def main(argv: list[str]) -> int:
    languages = chosen_languages(argv, "search")
    columns = "`words_from` (30×)", "Two blanks (4×)", "`match` (20×)", "First search (≤ 2 s)"
    report = Report("Searching", "Language", "Words to ten cards", *columns)
    for language in languages:
        pack = REFEREE._dictionary(language).pack
        rows = [row.upper() for row in pack.rows() if len(row) <= 10 for _ in pack.forms(row)]
        counts = _count_matrix(rows)
        timings = _hands(language, counts, 0), _hands(language, counts, 2), _patterns(language, rows)
        cells = [
            report.target(f"{ours * 1000:.3f} ms, {theirs / ours:.0f}×", theirs / ours >= least, f"{language} {name}")
            for (theirs, ours), least, name in zip(timings, (30, 4, 20), ("hand", "blanks", "match"), strict=True)
        ]
        first = float(subprocess.check_output([sys.executable, "-c", _FIRST, language]))
        report.row(language, f"{len(rows):,}", *cells, report.target(f"{first:.2f} s", first <= 2, f"{language} first"))
    peak = peak_megabytes(sys.executable, "-c", _FIRST, *languages)
    print("\nPeak memory with all searchable (under 500 MB):", report.target(f"{peak:.0f} MB", peak < 500, "memory"))
    return report.finish()


def _count_matrix(rows: list[str]) -> NDArray[np.int8]:
    letters = np.array(rows, f"S{LONGEST_GAME_WORD}").view(np.uint8).reshape(len(rows), -1)
    return np.stack([(letters == ord(card)).sum(1, dtype=np.int8) for card in ALPHABET], axis=1)


def _hands(language: str, counts: NDArray[np.int8], blanks: int) -> list[float]:
    """Seconds a hand. The scan stops at its mask, while ours goes on to the list of spellings, pairs included."""
    rng = Random(1)
    hands = ["".join(rng.sample(DEFAULT_DECKS["password"].elements(), 10 - blanks)) for _ in range(_HANDS)]
    held = [np.array([hand.count(card) for card in ALPHABET], np.int8) for hand in hands]

    def scan() -> None:
        for hand in held:
            _ = np.maximum(counts - hand, 0).sum(1, dtype=np.int8) <= blanks if blanks else (counts <= hand).all(1)

    def ours() -> None:
        for hand in hands:
            REFEREE.words_from(hand + "?" * blanks, language)

    return [seconds / _HANDS for seconds in best_seconds((scan, ours), rounds=4)]


def _patterns(language: str, rows: list[str]) -> list[float]:
    """Seconds a pattern, as in mid-game: an everyday word's last card and two more letters shown, three missed."""
    rng, joined = Random(1), "\n" + "\n".join(rows) + "\n"
    queries = []
    for row in rng.sample([row for row in map(cards_of, everyday_words(language)) if 5 <= len(row) <= 10], _PATTERNS):
        shown = "".join(rng.sample(row, 2))
        pattern = "".join(card if card in shown else "?" for card in row[:-1]) + row[-1]
        absent = shown + "".join(rng.sample([card for card in ALPHABET if card not in row], 3))
        expression = re.compile("\n(" + pattern.replace("?", f"[^\n{absent}]") + ")(?=\n)")
        queries.append((pattern, absent, expression))
    found = sum(len(REFEREE.match(pattern, language, absent=absent, offensive=True)) for pattern, absent, _ in queries)
    if found != sum(len(expression.findall(joined)) for *_, expression in queries):
        raise SystemExit("match and the regular expression disagree.")
    works = (
        lambda: sum(len(expression.findall(joined)) for *_, expression in queries),
        lambda: sum(len(REFEREE.match(pattern, language, absent=absent)) for pattern, absent, _ in queries),
    )
    return [seconds / _PATTERNS for seconds in best_seconds(works, rounds=3)]
