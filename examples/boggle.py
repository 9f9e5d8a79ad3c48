"""Find every word on a Boggle board, given row by row: python examples/boggle.py en SERS PATG LINE SERS"""

import argparse
from collections.abc import Iterator
from itertools import product

import lexicon

SHORTEST = 3
POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}  # a longer word has 11
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("language")
parser.add_argument("rows", nargs="+")
parser.add_argument("--distinct", default="", help="marked letters that are letters of their own")
args = parser.parse_args()
if not "".join(args.rows).isalpha():
    parser.error("a row holds letters only")
referee = lexicon.Referee()
try:
    referee.is_word("", args.language, distinct=args.distinct)
except lexicon.LexiconError as error:  # an unknown language, or a letter that cannot be distinct
    parser.error(str(error))
board = {(y, x): letter for y, row in enumerate(args.rows) for x, letter in enumerate(row.lower())}


def walk(path: list[tuple[int, int]]) -> Iterator[str]:
    """The letters of this path and of all that go on from it, as far as some word starts so."""
    letters = "".join(board[place] for place in path)
    if not referee.has_prefix(letters, args.language, distinct=args.distinct):
        return
    yield letters
    y, x = path[-1]
    for place in product((y - 1, y, y + 1), (x - 1, x, x + 1)):
        if place in board and place not in path:
            yield from walk([*path, place])


found = {}
for letters in {letters for start in board for letters in walk([start]) if len(letters) >= SHORTEST}:
    # A pattern with no wildcard gives the real spellings of these letters: CREPES is crêpes.
    page = referee.find(args.language, pattern=letters, distinct=args.distinct, limit=1)
    if page.words:
        found[page.words[0]] = POINTS.get(len(letters), 11)

for word in sorted(found, key=lambda word: (-found[word], word.lower())):
    print(f"{found[word]:2} {word}")
print(f"{len(found)} words, {sum(found.values())} points")
