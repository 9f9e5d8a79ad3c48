"""What a person is asked, how their answer becomes a move, and the hints."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from .._model.errors import BadCallError, PackError
from ..games import GetoutofixView, PasswordView, bot_move
from ..games._game import View
from ..games._moves import malformed
from ..games._password.composing import known_words, playable_words
from ..games._vocabulary import Vocabulary

_SOURCES = {"1": "pile1", "2": "pile2", "d": "discards"}
_HINTS = 4
_HINT_VOCABULARY = 6000


class Prompt(NamedTuple):
    label: str
    help: str
    secret: bool = False


def prompt_for(view: View) -> Prompt:
    if view["game"] == "password":
        if "call" in view["moves"]:
            vowels = " ".join(view["vowels"])
            return Prompt("call a letter", f"A missed vowel ({vowels}) turns one of your own cards.")
        least = f" of {view['least_length']} or more cards" if view["least_length"] > 2 else ""
        give_up = " /pass gives up." if "pass" in view["moves"] else ""
        return Prompt(f"your secret word{least}", f"-E swaps your E; -E 1, -E 2 or -E d picks the pile.{give_up}", True)
    if "choose" in view["moves"]:
        return Prompt("your secret word of ten letters", "The others should look away.", True)
    if "cover" in view["moves"]:
        return Prompt("cover a letter", "Type the letter or its card's number. Enter covers nothing.")
    if "guess" in view["moves"] and view["seat"] is not None:
        if view["phase"] == "turning":
            return Prompt("your guess", "A guess is ten letters. Enter passes.")
        left = view["seats"][view["seat"]]["guesses_left"]
        return Prompt(f"your guess ({left} left)", "Enter passes. + buys the next letter for a point.")
    if "turn" in view["moves"]:
        return Prompt("turn a card", "Type its number, or Enter for any.")
    return Prompt("buy the next letter", "Enter buys it, for a point to the scribe.")


def move_for(line: str, view: View, rng: Random) -> dict[str, object] | None:
    """None if a scribe keeps the firecracker for later."""
    return _password_move(line, view) if view["game"] == "password" else _getoutofix_move(line, view, rng)


def _password_move(line: str, view: PasswordView) -> dict[str, object]:
    if "call" in view["moves"]:
        if len(line) != 1 or not line.isalpha():
            raise malformed("Type one letter.")
        return {"move": "call", "letter": line}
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


def _getoutofix_move(line: str, view: GetoutofixView, rng: Random) -> dict[str, object] | None:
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
        return {"move": "guess", "word": line} if line else {"move": "pass"}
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


def hint(view: View, words: Vocabulary, rng: Random) -> str:
    """Drawn from the seat's own view, as a bot's move is."""
    if view["game"] == "password" and "compose" in view["moves"]:
        playable = playable_words(view, words)
        found = known_words(playable, _HINT_VOCABULARY, view["least_length"], words) or playable
        if not found:
            return "These cards spell no word: swap one."
        return f"Your cards spell {', '.join(rng.sample(found, min(_HINTS, len(found))))}."
    if "choose" in view["moves"]:
        with suppress(BadCallError, PackError):  # else the bot below finds one word
            drawn = words.referee.scribe_words(
                words.language, count=_HINTS, seed=rng.getrandbits(31), house=words.house
            )
            return f"How about {', '.join(drawn)}?"
    move = bot_move("hard", view, referee=words.referee, rng=rng, house=words.house)
    match move:
        case {"letter": letter} | {"word": letter}:
            return f"Try {letter}."
        case {"move": "cover", "index": int(index)}:
            return f"Cover card {index + 1}."
        case {"move": "pass"}:
            return "No word comes to mind."
    return "Keep your firecracker for a better letter." if "cover" in view["moves"] else "Just press Enter."
