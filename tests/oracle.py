"""The rules, written plainly and slowly, to hold the fast code against. It shares no code with it."""

import unicodedata
from collections import Counter
from itertools import product


def letters(spelling):
    """One lower-case letter for each card."""
    return spelling.lower().replace("œ", "oe").replace("æ", "ae")


def cards(spelling):
    plain = unicodedata.normalize("NFD", letters(spelling).translate(str.maketrans("ßøłđħ", "soldh")))
    return plain.encode("ascii", "ignore").decode().upper()


def serving(letter, pairs):
    return [letter] + [pair.replace(letter, "").strip("=") for pair in pairs if letter in pair]


def layings(row, pairs):
    return ("".join(choice) for choice in product(*(serving(letter, pairs) for letter in row)))


def stand_ins(row, laid):
    return sum(letter != card for letter, card in zip(row, laid, strict=True))


def lacking(row, hand, pairs):
    """The fewest cards that the hand lacks for this row."""
    return min((Counter(laid) - Counter(hand)).total() for laid in layings(row, pairs))


def fits_pattern(row, pattern, absent, containing):
    return (
        len(row) == len(pattern)
        and all(
            card == wanted or (wanted == "?" and card not in absent) for card, wanted in zip(row, pattern, strict=True)
        )
        and not Counter(containing) - Counter(row)
    )


def ways_to_type(spelling, step, keyboard, pairs):
    """Every text that reads as this word at this step or an earlier one."""
    choices = []
    for letter in spelling.lower():
        ways = {letter}
        if step >= (4 if letter == "ß" else 2):
            ways.add(cards(letter).lower())
        if step >= 3:
            ways.update(typed for typed, meant in keyboard.items() if meant == letter)
        if step >= 5:
            ways.update(laid.lower() for laid in layings(cards(letter), pairs))
        choices.append(ways)
    return set(map("".join, product(*choices)))
