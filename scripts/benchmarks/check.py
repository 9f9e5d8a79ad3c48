"""Judging against PyEnchant (Hunspell): rates, `lookup`, cold start and memory."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

from ._shared import REFEREE, Report, best_seconds, chosen_languages, everyday_words, hunspell, with_wrong_letter

_WORDS = 10_000
_LEXICON = str(Path(sys.executable).with_name("lexicon"))
_CHECK_ALL = """
import sys, lexicon
referee = lexicon.Referee()
for line in open(sys.argv[1], encoding="utf-8"):
    language, word = line.split()
    referee.check(word, language), referee.is_word(word, language)
"""
# A child starts with its parent's peak, so a small process starts it and reports.
_PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def main(argv: list[str]) -> int:
    languages = chosen_languages(argv, "check")
    samples = {language: _sample(language) for language in languages}
    return max(_speed(samples), _cold_starts(languages), _lookups(languages), _memory(samples))


def peak_megabytes(*command: str) -> float:
    return int(subprocess.check_output([sys.executable, "-S", "-c", _PEAK_OF, *command])) / 1e6


def _sample(language: str) -> list[str]:
    """Everyday words as they are spelled, and as many with one wrong letter."""
    rng = Random(1)
    right = rng.sample(everyday_words(language), _WORDS // 2)
    wrong = []
    for word in right:
        while REFEREE.is_word(typo := with_wrong_letter(word, rng), language):
            pass
        wrong.append(typo)
    return rng.sample(right + wrong, _WORDS)


def _harder_sample(language: str) -> list[str]:
    """Everyday words, and the same with the last letter replaced: a trie cannot give up on those early."""
    rng = Random(2)
    right = rng.sample(everyday_words(language), _WORDS // 2)
    return rng.sample(right + [word[:-1] + rng.choice(ascii_lowercase) for word in right], _WORDS)


def _speed(samples: dict[str, list[str]]) -> int:
    report = Report("Judging", "Language", "Mix", "Hunspell, words/s", "`is_word` (8×)", "`check` (1.2×)")
    for language, sample in samples.items():
        for mix, words in (("any letter", sample), ("last letter", _harder_sample(language))):
            theirs, is_word, check = _warm(language, words)
            report.row(
                language,
                mix,
                f"{len(words) / theirs:,.0f}",
                report.target(f"{theirs / is_word:.1f}×", theirs / is_word >= 8, f"{language} is_word"),
                report.target(f"{theirs / check:.2f}×", theirs / check >= 1.2, f"{language} check"),
            )
    return report.finish()


def _cold_starts(languages: list[str]) -> int:
    report = Report("Cold start", "Language", "A PyEnchant script", "`lexicon check` (≤ 2×)")
    for language in languages:
        script, command = _cold(language)
        ratio = report.target(f"{command / script:.2f}×", command / script <= 2, f"{language} cold start")
        report.row(language, f"{script * 1000:.0f} ms", ratio)
    return report.finish()


def _lookups(languages: list[str]) -> int:
    report = Report("Lemmas", "Language", "`hunspell -s`, words/s", "`lookup` (1×)")
    for language in languages:
        words = everyday_words(language)
        theirs, ours = _stemming(language, words)
        ratio = report.target(f"{theirs / ours:.2f}×", ours <= theirs, f"{language} lookup")
        report.row(language, f"{len(words) / theirs:,.0f}", ratio)
    return report.finish()


def _stemming(language: str, words: list[str]) -> tuple[float, float]:
    """Hunspell's time, less what it takes to start, and ours."""
    command = ["hunspell", "-s", "-i", "utf-8", "-d", REFEREE._language(language).enchant[0]]
    stem = partial(subprocess.check_output, command, env=os.environ | {"LC_ALL": "C.UTF-8"})

    def ours() -> None:
        for word in words:
            REFEREE.lookup(word, language)

    works = partial(stem, input="\n".join(words).encode()), partial(stem, input=b""), ours
    whole, start, lookup = best_seconds(works, rounds=5)
    return whole - start, lookup


def _warm(language: str, words: list[str]) -> list[float]:
    enchant_check = hunspell(language).check

    def theirs() -> None:
        for word in words:
            enchant_check(word)

    def ours(judge: Callable[[str, str], object]) -> None:
        for word in words:
            judge(word, language)

    return best_seconds((theirs, partial(ours, REFEREE.is_word), partial(ours, REFEREE.check)), rounds=15)


def _cold(language: str) -> list[float]:
    word, tag = everyday_words(language)[500], REFEREE._language(language).enchant[0]
    script = f"import enchant; b = enchant.Broker(); b.set_ordering({tag!r}, 'hunspell'); "
    script += f"print(b.request_dict({tag!r}).check({word!r}))"
    commands = [sys.executable, "-c", script], [_LEXICON, "check", word, "-l", language, "--rules", "spelling"]
    return best_seconds([partial(subprocess.check_output, command) for command in commands], rounds=9)


def _memory(samples: dict[str, list[str]]) -> int:
    report = Report("Memory while judging", "Work", "Peak memory", "Time")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("".join(f"{code} {word}\n" for code, words in samples.items() for word in words), "utf-8")
        peak = peak_megabytes(sys.executable, "-c", _CHECK_ALL, os.fspath(path))
        report.row(
            f"{len(samples)} languages (under 120 MB)", report.target(f"{peak:.0f} MB", peak < 120, "memory"), ""
        )
        language, words = next(iter(samples.items()))
        peaks = []
        for lines in (100_000, 1_000_000):
            path.write_text("\n".join(words * (lines // len(words))), "utf-8")
            began = time.perf_counter()
            peaks.append(peak_megabytes(_LEXICON, "check", "-l", language, "--file", os.fspath(path)))
            shown = report.target(f"{peaks[-1]:.0f} MB", peaks[-1] < 1.05 * peaks[0], "constant memory")
            report.row(f"A file of {lines:,} lines ({language})", shown, f"{time.perf_counter() - began:.1f} s")
    return report.finish()
