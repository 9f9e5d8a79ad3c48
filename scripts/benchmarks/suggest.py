"""Suggestions against PyEnchant's, on seeded typos of everyday words."""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from lexicon._files.languages import built_in_language
from lexicon._model.letters import fold

from ._shared import REFEREE, Report, chosen_languages, everyday_words, hunspell, with_wrong_letter

_TYPOS = 400
_TWO_SLIPS = 0.15
_ACCENTS = ("aàáâãä", "eèéê", "iìíî", "oòóôõö", "uùúûü")


def main(argv: list[str]) -> int:
    report = Report("Suggestions", "Language", "PyEnchant's top five", "Ours", "PyEnchant's time", "Ours")
    for language in chosen_languages(argv, "suggest"):
        enchant = hunspell(language)
        typos = _typos(language, enchant.check)
        their_share, their_time = _score(enchant.suggest, typos)
        share, seconds = _score(partial(REFEREE.suggest, language=language), typos)
        report.row(
            language,
            f"{their_share:.1%}",
            report.target(f"{share:.1%}", share >= their_share, f"{language} share"),
            f"{their_time * 1000:.1f} ms",
            report.target(f"{seconds * 1000:.2f} ms", seconds < their_time, f"{language} time"),
        )
    return report.finish()


def _score(suggest: Callable[[str], list[str]], typos: list[tuple[str, str]]) -> tuple[float, float]:
    began = time.perf_counter()
    hits = sum(meant.lower() in map(str.lower, suggest(typo)[:5]) for typo, meant in typos)
    return hits / len(typos), (time.perf_counter() - began) / len(typos)


def _typos(language: str, theirs_knows: Callable[[str], bool]) -> list[tuple[str, str]]:
    """Of words that both know, typos that both refuse."""
    rng = Random(1)
    words = [word for word in everyday_words(language) if len(word) > 3 and theirs_knows(word)]
    typos: list[tuple[str, str]] = []
    while len(typos) < _TYPOS:
        typo = _slip(meant := rng.choice(words), language, rng)
        if rng.random() < _TWO_SLIPS:
            typo = _slip(typo, language, rng)
        if not REFEREE.is_word(typo, language) and not theirs_knows(typo):
            typos.append((typo, meant))
    return typos


def _slip(word: str, language: str, rng: Random) -> str:
    at = rng.randrange(len(word) - 1)
    match rng.choice(("swapped", "missing", "doubled", "wrong", "accent", "sound")):
        case "swapped":
            return word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        case "missing":
            return word[:at] + word[at + 1 :]
        case "doubled":
            return word[: at + 1] + word[at:]
        case "wrong":
            return with_wrong_letter(word, rng)
        case "accent":
            marked = next((group for group in _ACCENTS if group[0] == fold(word[at])), word[at])
            return word[:at] + rng.choice(marked) + word[at + 1 :]
    sounds = [(a, b) for group in built_in_language(language).sound_alikes for a in group for b in group if a in word]
    return word.replace(*rng.choice(sounds), 1) if sounds else word
