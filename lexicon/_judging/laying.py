"""Lay a word's letters from a hand or deck with as few stand-ins as possible.

This is a cheapest matching of letters to cards. Each letter first takes its own card. A letter left over then takes
a partner's card, which may move that card's letter on to another card, and so on; the cheapest such chain goes first.
Blanks are the last resort.

>>> lay("CHEQUE", {"C": 1, "Z": 1, "H": 1, "E": 2, "U": 1}, {"C": "QZ", "Q": "C", "Z": "C"})
('ZHECUE', '', ())
"""

from collections.abc import Mapping

from .._model.cards import Pairs

_Chain = tuple[tuple[int, str], ...]  # positions, each with the card that it is to take


def lay(letters: str, available: Mapping[str, int], pairs: Pairs, blanks: int = 0) -> tuple[str, str, tuple[int, ...]]:
    """The row as laid, the cards lacking in alphabetical order, and the positions of the blanks.

    With any card lacking, the row is the plain one.
    """
    spare = dict(available)
    laid = [""] * len(letters)
    for position, letter in enumerate(letters):
        if spare.get(letter):
            spare[letter] -= 1
            laid[position] = letter
    while pairs and (chain := _cheapest_chain(letters, laid, spare, pairs)):
        spare[chain[-1][1]] -= 1
        for position, card in chain:
            laid[position] = card
    gaps = [position for position, card in enumerate(laid) if not card]
    if len(gaps) > blanks:
        return letters, "".join(sorted(letters[position] for position in gaps[blanks:])), ()
    return "".join(card or letter for letter, card in zip(letters, laid, strict=True)), "", tuple(gaps)


def _cheapest_chain(letters: str, laid: list[str], spare: Mapping[str, int], pairs: Pairs) -> _Chain:
    """Bellman-Ford over cards, since moving a stand-in back to its own card has a negative cost."""
    best: dict[str, tuple[int, _Chain]] = {}
    movers: list[tuple[int, int, _Chain]] = [(position, 0, ()) for position, card in enumerate(laid) if not card]
    while movers:
        position, cost_so_far, chain = movers.pop(0)
        letter = letters[position]
        for card in letter + pairs.get(letter, ""):
            cost = cost_so_far + (card != letter)
            if card not in best or cost < best[card][0]:
                longer = (*chain, (position, card))
                best[card] = cost, longer
                movers += [(at, cost - (card != letters[at]), longer) for at, held in enumerate(laid) if held == card]
    return min((found for card, found in best.items() if spare.get(card)), default=(0, ()))[1]
