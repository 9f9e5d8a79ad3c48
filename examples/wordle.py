"""Wordle in any language: python examples/wordle.py de --distinct ÄÖÜß"""

import argparse
import sys
from collections import Counter

import lexicon

LENGTH, TRIES = 5, 6
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("language")
parser.add_argument("--distinct", default="", help="marked letters that are letters of their own")
parser.add_argument("--seed", type=int, help="the same seed gives the same word")
args = parser.parse_args()
referee, language, distinct = lexicon.Referee(), args.language, args.distinct.lower()
try:
    referee.is_word("", args.language, distinct=args.distinct)
except lexicon.LexiconError as error:  # an unknown language, or a letter that cannot be distinct
    parser.error(str(error))


def letters(word: str) -> str:
    """A word as it stands on the board: É is E, unless it is distinct."""
    return "".join(c if c in distinct else referee.check(c, language).cards.lower() for c in word.lower())


def marks(guess: str, secret: str) -> str:
    """= is right, + is in another place, and . is not in the word."""
    spare = Counter(real for letter, real in zip(guess, secret, strict=True) if letter != real)
    shown = ""
    for letter, real in zip(guess, secret, strict=True):
        shown += "=" if letter == real else "+" if spare[letter] > 0 else "."
        spare[letter] -= letter != real
    return shown


page = referee.find(
    language, length=LENGTH, base=True, level="easy", distinct=distinct, order="random", seed=args.seed, limit=1
)
if not page.words:
    sys.exit(f"This language has no easy word of {LENGTH} letters.")
secret, tries = page.words[0], 0
print(f"Guess a word of {LENGTH} letters in {TRIES} tries. = is right, + is in another place, . is not in it.")
for guess in map(str.strip, sys.stdin):
    if not referee.is_word(guess, language, distinct=distinct) or len(letters(guess)) != LENGTH:
        print(f"That is not a word of {LENGTH} letters.")
        continue
    tries += 1
    print(marks(letters(guess), letters(secret)))
    if letters(guess) == letters(secret) or tries == TRIES:
        break
print(f"The word was {secret}.")
