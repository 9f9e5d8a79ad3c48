"""What a person is asked, how their answer becomes a move, and the hints."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from .._model.errors import BadCallError, PackError
from .._model.house import House
from ..games import WordReferee, bot_move
from ..games._bots import words_for
from ..games._moves import malformed
from ..games._password.composing import hint_words

AnyView = Any  # which fields a view has follows from its `moves`
_SOURCES = {"1": "pile1", "2": "pile2", "d": "discards"}
_VOTES: Mapping[str, bool | None] = {"y": True, "yes": True, "n": False, "no": False, "": None}
_HINTS = 4


class Prompt(NamedTuple):
    label: str
    help: str
    secret: bool = False


def prompt_for(view: AnyView) -> Prompt:
    if "vote" in view["moves"]:
        return Prompt(f"is {view['vote']['word']} a word?", "Type y or n. Enter leaves it to the others.")
    if "call" in view["moves"]:
        return Prompt("call a letter", f"A missed vowel ({' '.join(view['vowels'])}) turns one of your own cards.")
    if "compose" in view["moves"]:
        least = f" of {view['least_length']} or more cards" if view["least_length"] > 2 else ""
        give_up = " /pass gives up." if "pass" in view["moves"] else ""
        return Prompt(f"your secret word{least}", f"-E swaps your E; -E 1, -E 2 or -E d picks the pile.{give_up}", True)
    if "choose" in view["moves"]:
        return Prompt("your secret word of ten letters", "The others should look away.", True)
    if "cover" in view["moves"]:
        return Prompt("cover a letter", "Type the letter or its card's number. Enter covers nothing.")
    if "guess" in view["moves"]:
        if view["phase"] == "turning":
            return Prompt("your guess", "A guess is ten letters. Enter passes.")
        left = view["seats"][view["seat"]]["guesses_left"]
        return Prompt(f"your guess ({left} left)", "Enter passes. + buys the next letter for a point.")
    if "turn" in view["moves"]:
        return Prompt("turn a card", "Type its number, or Enter for any.")
    return Prompt("buy the next letter", "Enter buys it, for a point to the scribe.")


def move_for(line: str, view: AnyView, rng: Random) -> dict[str, object] | None:
    """None if a scribe keeps the firecracker for later."""
    if "vote" in view["moves"]:
        if line.lower() not in _VOTES:
            raise malformed("Type y or n.")
        return {"move": "vote", "accept": _VOTES[line.lower()]}
    if "call" in view["moves"]:
        if len(line) != 1 or not line.isalpha():
            raise malformed("Type one letter.")
        if line.upper() in view["uncalled"] and line.upper() not in view["callable"]:
            raise malformed(f"Every {line.upper()} has been turned by its sound pair. Call another letter.")
        return {"move": "call", "letter": line}
    return _composing_move(line, view) if "compose" in view["moves"] else _spread_move(line, view, rng)


def _composing_move(line: str, view: AnyView) -> dict[str, object]:
    if line.lower() == "/pass":
        return {"move": "pass"}
    if not line.startswith("-"):
        return {"move": "compose", "word": line}
    card, source = line[1:].strip()[:1], line[1:].strip()[1:].strip().lower()
    if not card.isalpha() or source not in ("", *_SOURCES):
        raise malformed("To swap, type - and the card, then 1, 2 or d if you wish: -E 2")
    piles = view["piles"]
    fuller = "1" if piles["pile1"] >= piles["pile2"] else "2"
    return {
        "move": "swap",
        "card": card,
        "source": _SOURCES[source or (fuller if piles["pile1"] + piles["pile2"] else "d")],
    }


def _spread_move(line: str, view: AnyView, rng: Random) -> dict[str, object] | None:
    moves, spread = view["moves"], view["spread"]
    if "choose" in moves:
        return {"move": "choose", "word": line}
    if "cover" in moves:
        if not line:
            return {"move": "pass"} if "pass" in moves else None
        if line.upper() in spread:
            return {"move": "cover", "index": spread.index(line.upper())}
        return {"move": "cover", "index": _index(line, spread, "a face-up letter or its number")}
    if "guess" in moves and not (line == "+" and "buy" in moves):
        return {"move": "guess", "word": line, "once": True} if line else {"move": "pass"}
    if "turn" in moves:
        face_down = [index for index, card in enumerate(spread) if card == "down"]
        return {"move": "turn", "index": _index(line, spread, "a card's number") if line else rng.choice(face_down)}
    if line not in ("", "+"):
        raise malformed("You have no guess until the next letter is bought. Press Enter to buy it.")
    return {"move": "buy"}


def _index(line: str, spread: list[str], wanted: str) -> int:
    if line not in (str(number) for number in range(1, len(spread) + 1)):
        raise malformed(f"Type {wanted}, from 1 to {len(spread)}.")
    return int(line) - 1


def hint(view: AnyView, referee: WordReferee, house: House, rng: Random) -> str:
    """Drawn from the seat's own view, as a bot's move is."""
    words = words_for(view, referee, house)
    if "vote" in view["moves"]:
        return "The dictionary lacks it. It stands unless more say no than yes."
    if "compose" in view["moves"]:
        found = hint_words(view, words)
        if not found:
            return "These cards spell no word: swap one."
        return f"Your cards spell {', '.join(rng.sample(found, min(_HINTS, len(found))))}."
    if "choose" in view["moves"]:
        with suppress(BadCallError, PackError):  # else the bot below finds one word
            drawn = referee.scribe_words(words.language, count=_HINTS, seed=rng.getrandbits(31), house=house)
            return f"How about {', '.join(drawn)}?"
    move = bot_move("hard", view, referee=referee, rng=rng, house=house)
    match move:
        case {"letter": letter} | {"word": letter}:
            return f"Try {letter}."
        case {"move": "cover", "index": int(index)}:
            return f"Cover card {index + 1}."
        case {"move": "pass"}:
            return "No word comes to mind."
    return "Keep your firecracker for a better letter." if "cover" in view["moves"] else "Just press Enter."
