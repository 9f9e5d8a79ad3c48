"""Hold the expander against Hunspell itself, both ways: python -m scripts.compiler.proof FILE.dic LANGUAGE"""

import re
import sys
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexicon._build.hunspell import Dictionary
from lexicon._build.speller import speller

from . import frequency
from .forms import is_playable

_COMPOUND_RULE = re.compile(
    rb"^(?:COMPOUND(?:FLAG|BEGIN|MIDDLE|END|LAST|FIRST|RULE)|CHECKCOMPOUND)\w*\b.*$", re.MULTILINE
)
_MOST_CHECKED = 300_000


class Proof(NamedTuple):
    checked: int  # forms that the expander made, and Hunspell was asked about
    refused: list[str]
    accepted: int  # strings in real use that Hunspell accepts without its compound rules
    missed: list[str]


def without_compounds(aff: bytes) -> bytes:
    return _COMPOUND_RULE.sub(b"", aff)


def prove(aff: bytes, dic: bytes, strings: list[str]) -> Proof:
    """Of a very large dictionary's forms, Hunspell is asked about an even sample."""
    dictionary = Dictionary(aff, dic)
    made = dict.fromkeys(word for entry in dictionary.entries for word, _, _ in dictionary.forms(entry))
    sample = list(filter(is_playable, islice(made, 0, None, len(made) // _MOST_CHECKED + 1)))
    with speller(without_compounds(aff), dic) as accepts:
        accepted = [string for string in strings if is_playable(string) and accepts(string)]
        refused = [word for word in sample if not accepts(word)]
    return Proof(len(sample), refused, len(accepted), [string for string in accepted if string not in made])


if __name__ == "__main__":
    path = Path(sys.argv[1])
    proof = prove(path.with_suffix(".aff").read_bytes(), path.read_bytes(), list(frequency.zipfs(sys.argv[2])))
    print(f"Hunspell refuses {len(proof.refused):,} of {proof.checked:,} forms made:", *proof.refused[:20])
    print(f"Not made: {len(proof.missed):,} of {proof.accepted:,} strings that it accepts:", *proof.missed[:20])
    sys.exit(bool(proof.refused or proof.missed))
