"""Searches against plain Python and NumPy over the same words, a first search, and memory."""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from os import environ
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from lexicon import House
from lexicon._model.cards import DEFAULT_DECKS
from lexicon._model.letters import ALPHABET, LONGEST_GAME_WORD, cards_of

from ._queries import KINDS, PlainWords, half_played
from ._shared import REFEREE, Report, chosen_languages, everyday_words
from .check import peak_megabytes

_HANDS = 20
_PATTERNS = 100
_PAGE = 100
_DENIED = 1_000
_LEXICON = [sys.executable, "-m", "lexicon"]
_WORKER = """
import sys, lexicon
referee = lexicon.Referee()
for language in sys.argv[1:]:
    referee.words_from("CREPESTIA?", language), referee.match("????????", language, absent="E", limit=100)
    referee.find(language, pattern="*A*[OS]", part="noun", limit=100)
print(flush=True)
sys.stdin.read()
"""


def main(argv: list[str]) -> int:
    languages = chosen_languages(argv, "search")
    games = Report("Hands and patterns", "Language", "`words_from` (30×)", "Two blanks (4×)", "`match` (20×)", "Denied")
    kinds = {}
    for language in languages:
        words = PlainWords(language)
        games.row(language, *_games(games, language, [row for row in words.rows if len(row) <= LONGEST_GAME_WORD]))
        kinds[language] = [_kind(language, words, name) for name in KINDS]
    missed = games.finish()
    report = Report(f"`find`: every word / a page of {_PAGE} (20×)", "Query", *languages)
    for name, ratios in zip(KINDS, zip(*kinds.values(), strict=True), strict=True):
        cells = (
            " / ".join(report.target(f"{ratio:,.0f}×", ratio >= 20, f"{language} {name}") for ratio in both)
            for language, both in zip(languages, ratios, strict=True)
        )
        report.row(name, *cells)
    return max(missed, report.finish(), _first_searches(languages))


def _best(
    works: Sequence[Callable[[], object]], rounds: int, clock: Callable[[], float] = time.thread_time
) -> list[float]:
    """Each work's least processor time. They take turns, so that a busy moment falls on all alike."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for number, work in enumerate(works):
            began = clock()
            work()
            best[number] = min(best[number], clock() - began)
    return best


def _games(report: Report, language: str, rows: list[str]) -> list[str]:
    counts = _count_matrix(rows)
    timings = _hands(language, counts, 0), _hands(language, counts, 2), _patterns(language, rows)
    cells = [
        report.target(f"{ours * 1000:.3f} ms, {theirs / ours:.0f}×", theirs / ours >= least, f"{language} {name}")
        for (theirs, ours), least, name in zip(timings, (30, 4, 20), ("hand", "blanks", "match"), strict=True)
    ]
    house = House(deny=everyday_words(language)[:_DENIED])
    free, denying = _best([partial(_lay, language, _dealt(0), each) for each in (None, house)], rounds=15)
    return [*cells, report.target(f"{denying / free:.2f} of the time", denying <= 1.5 * free, f"{language} denied")]


def _count_matrix(rows: list[str]) -> NDArray[np.int8]:
    letters = np.array(rows, f"S{LONGEST_GAME_WORD}").view(np.uint8).reshape(len(rows), -1)
    return np.stack([(letters == ord(card)).sum(1, dtype=np.int8) for card in ALPHABET], axis=1)


def _dealt(blanks: int) -> list[str]:
    rng, deck = Random(1), DEFAULT_DECKS["password"].elements()
    return ["".join(rng.sample(deck, 10 - blanks)) + "?" * blanks for _ in range(_HANDS)]


def _lay(language: str, hands: list[str], house: House | None = None) -> None:
    for hand in hands:
        REFEREE.words_from(hand, language, house=house)


def _hands(language: str, counts: NDArray[np.int8], blanks: int) -> list[float]:
    """Seconds a hand. The scan stops at its mask, while ours goes on to the list of spellings, pairs included."""
    hands = _dealt(blanks)
    held = [np.array([hand.count(card) for card in ALPHABET], np.int8) for hand in hands]

    def scan() -> None:
        for hand in held:
            _ = np.maximum(counts - hand, 0).sum(1, dtype=np.int8) <= blanks if blanks else (counts <= hand).all(1)

    return [seconds / _HANDS for seconds in _best((scan, partial(_lay, language, hands)), rounds=4)]


def _patterns(language: str, rows: list[str]) -> list[float]:
    rng, joined = Random(1), "\n" + "\n".join(rows) + "\n"
    secrets = rng.sample([row for row in map(cards_of, everyday_words(language)) if 5 <= len(row) <= 10], _PATTERNS)
    queries = [half_played(row, rng) for row in secrets]
    found = sum(len(REFEREE.match(pattern, language, absent=absent, offensive=True)) for pattern, absent, _ in queries)
    if found != sum(len(expression.findall(joined)) for *_, expression in queries):
        raise SystemExit("match and the regular expression disagree.")
    works = (
        lambda: sum(len(expression.findall(joined)) for *_, expression in queries),
        lambda: sum(len(REFEREE.match(pattern, language, absent=absent)) for pattern, absent, _ in queries),
    )
    return [seconds / _PATTERNS for seconds in _best(works, rounds=3)]


def _kind(language: str, words: PlainWords, name: str) -> tuple[float, ...]:
    """How many times faster we are with every word found, and with one page and the total."""
    ours, plain = KINDS[name](language, words)
    if ours(None) != plain():
        raise SystemExit(f"The plain search and ours disagree on {name} in {language}.")
    (theirs,) = _best([plain], rounds=2)
    return tuple(theirs / seconds for seconds in _best((partial(ours, None), partial(ours, _PAGE)), rounds=5))


def _first_searches(languages: list[str]) -> int:
    report = Report(
        "New processes", "Language", "Building", "Its peak", "Index", "Cold `check`", "First search (≤ 2.5×)"
    )
    with tempfile.TemporaryDirectory() as cache, ExitStack() as stack:
        stack.callback(environ.update, {"LEXICON_CACHE": environ.get("LEXICON_CACHE", "")})
        environ["LEXICON_CACHE"] = cache
        for language in languages:
            check = [*_LEXICON, "check", everyday_words(language)[500], "-l", language, "--rules", "spelling"]
            search = [*_LEXICON, "hand", "CREPESTIA?", "-l", language]
            began, before = _childrens_seconds(), _size(cache)
            peak = peak_megabytes(*search)
            built = f"{_childrens_seconds() - began:.1f} s", f"{peak:.0f} MB", f"{(_size(cache) - before) / 1e6:.0f} MB"
            runs = [partial(subprocess.check_output, command) for command in (check, search)]
            cold, first = _best(runs, rounds=7, clock=time.perf_counter)
            ratio = report.target(f"{first / cold:.2f}×", first <= 2.5 * cold, f"{language} first search")
            report.row(language, *built, f"{cold * 1000:.0f} ms", ratio)
        if sys.platform == "linux":
            added = _second_worker(languages)
            print("\nA second process adds (under 150 MB):", report.target(f"{added:.0f} MB", added < 150, "memory"))
    return report.finish()


def _childrens_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _size(folder: str) -> int:
    return sum(path.stat().st_size for path in Path(folder).rglob("*.index"))


def _second_worker(languages: list[str]) -> float:
    """Megabytes of proportional set size, once each has searched every language."""
    sizes, workers = [], []
    with ExitStack() as stack:
        for _ in range(2):
            command = [sys.executable, "-c", _WORKER, *languages]
            worker = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
            assert worker.stdout
            worker.stdout.readline()
            workers.append(worker)
            lines = (line for each in workers for line in Path(f"/proc/{each.pid}/smaps").read_text().splitlines())
            sizes.append(sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")))
    return (sizes[1] - sizes[0]) * 1024 / 1e6
