"""Samples, timing and reports that the benchmarks share."""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any

import lexicon
from lexicon._files.languages import built_in_folders, built_in_language
from lexicon._model.letters import fold

REFEREE = lexicon.Referee()


def chosen_languages(argv: list[str], name: str) -> list[str]:
    parser = argparse.ArgumentParser(prog=f"scripts/bench {name}")
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="default: all")
    return [built_in_language(given).code for given in parser.parse_args(argv).languages or built_in_folders()]


@cache
def everyday_words(language: str, count: int = 20_000) -> list[str]:
    """wordfreq's most frequent words that the referee accepts, in their real spellings."""
    import wordfreq

    listed = (word for word in wordfreq.iter_wordlist(language) if fold(word))
    found: dict[str, None] = {}
    for word in listed:
        if verdict := REFEREE.check(word, language, rules="spelling"):
            found[verdict.word or ""] = None
            if len(found) == count:
                break
    return list(found)


def with_wrong_letter(word: str, rng: Random) -> str:
    at = rng.randrange(len(word))
    return word[:at] + rng.choice("abcdefghijklmnopqrstuvwxyz") + word[at + 1 :]


def hunspell(language: str) -> Any:
    import enchant

    broker, tag = enchant.Broker(), built_in_language(language).enchant[0]
    broker.set_ordering(tag, "hunspell")
    dictionary = broker.request_dict(tag) if broker.dict_exists(tag) else None
    if dictionary is None or dictionary.provider.name != "hunspell":
        raise SystemExit(
            f"This benchmark needs Hunspell's {tag} dictionary ({built_in_language(language).install_hint})."
        )
    return dictionary


def best_seconds(works: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """Each work's best time. They take turns, so that a busy moment falls on all alike."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for number, work in enumerate(works):
            began = time.perf_counter()
            work()
            best[number] = min(best[number], time.perf_counter() - began)
    return best


class Report:
    """A Markdown table, printed row by row, that remembers the targets missed."""

    def __init__(self, title: str, *columns: str) -> None:
        self._missed: list[str] = []
        print(f"\n## {title}\n")
        self.row(*columns)
        print("|" + "---|" * len(columns))

    def row(self, *cells: str) -> None:
        print("| " + " | ".join(cells) + " |", flush=True)

    def target(self, shown: str, met: bool, what: str) -> str:
        if not met:
            self._missed.append(what)
        return shown if met else f"{shown} (missed)"

    def finish(self) -> int:
        print("\nMissed: " + ", ".join(self._missed) if self._missed else "\nEvery target is met.")
        return int(bool(self._missed))
