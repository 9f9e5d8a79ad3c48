"""Make a Spelling Bee: seven letters, one of which every word must use. python examples/spelling_bee.py fr"""

import argparse
import random
import sys

import lexicon

SIZE, LENGTHS, ANSWERS = 7, (4, 15), range(20, 81)
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("language")
parser.add_argument("--distinct", default="", help="marked letters that are letters of their own")
parser.add_argument("--seed", type=int, help="the same seed gives the same puzzle")
args = parser.parse_args()
referee, language, distinct = lexicon.Referee(), args.language, args.distinct.lower()
try:
    referee.is_word("", args.language, distinct=args.distinct)
except lexicon.LexiconError as error:  # an unknown language, or a letter that cannot be distinct
    parser.error(str(error))


def letters_of(word: str) -> set[str]:
    """É is E, unless it is distinct."""
    return set("".join(c if c in distinct else referee.check(c, language).cards.lower() for c in word.lower()))


def puzzle() -> tuple[str, str, list[str]]:
    """A hive and its centre, with the answers. It starts from an easy word that uses all seven letters."""
    starts = referee.find(language, length=(SIZE, 12), base=True, level="easy", order="random", seed=args.seed)
    for word in starts.words:
        hive = "".join(sorted(letters_of(word)))
        for centre in random.Random(args.seed).sample(hive, SIZE) if len(hive) == SIZE else ():
            page = referee.find(
                language, letters=hive, containing=centre, length=LENGTHS, base=True, level="medium", distinct=distinct
            )
            if page.total in ANSWERS and word in page.words:
                return hive, centre, page.words
    sys.exit("This language has too few words for a puzzle.")


hive, centre, answers = puzzle()
print(" ".join(f"[{letter}]" if letter == centre else letter for letter in hive))
print(f"Find {len(answers)} words of four letters or more. Each uses [{centre}], and any letter may be used again.")
print("With all seven:", ", ".join(word for word in answers if len(letters_of(word)) == SIZE))
print("The others:", ", ".join(word for word in answers if len(letters_of(word)) < SIZE))
