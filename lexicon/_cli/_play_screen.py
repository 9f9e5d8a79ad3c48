"""Draw a view: cards as cards, and the latest events in words. Names and words are `Text`, never markup."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rich.text import Text

from ..games import GetoutofixView, PasswordView
from ..games._appeals import SettledAppeal
from ..games._getoutofix.view import GetoutofixEvent
from ..games._password.view import PasswordEvent, ShownCard, TurnedCard


class Face(NamedTuple):
    text: str  # three columns wide
    style: str
    label: str = ""


_DOWN = Face("▒▒▒", "blue")
_SIGNS = {
    "down": _DOWN,
    "star": Face(" * ", "bold yellow"),
    "firecracker": Face(" ! ", "bold red"),
    "covered": Face("!!!", "bold red"),
}
_CARD_WIDTH = 5


def _letter(card: str, letter: str | None = None) -> Face:
    return Face(f" {card} ", "bold", "" if letter in (None, card) else f"={letter}")


def cards(faces: Sequence[Face], beside: Sequence[Text] = ()) -> list[Text]:
    """A row of cards, three lines high, with up to three lines of text to its right. Labels sit in the lower edge."""
    lines = [Text(), Text(), Text()]
    for face in faces:
        edge = face.style if face.style != "bold" else ""
        lines[0].append("╭───╮", edge)
        lines[1].append("│", edge).append(face.text, face.style).append("│", edge)
        lines[2].append("╰", edge).append(face.label.center(3, "─"), face.style if face.label else edge).append(
            "╯", edge
        )
    for line, text in zip(lines, beside, strict=False):
        line.append(" " * (1 + _CARD_WIDTH * (10 - len(faces)))).append(text)
    return lines


def _shown(row: Iterable[ShownCard | None]) -> list[Face]:
    return [_DOWN if card is None else _letter(card["card"], card["letter"]) for card in row]


def password_table(view: PasswordView, names: Sequence[str], height: int) -> list[Text]:
    """Each word as cards. On a short screen only the two that this turn concerns are; the rest take a line."""
    lines: list[Text] = []
    roomy = 3 * len(names) + 3 * bool(view["hand"]) <= height
    for seat, player in enumerate(view["seats"]):
        name = Text(names[seat], "bold green" if seat == view["turn"] or seat in view["winners"] else "bold")
        state = "out" if player["out"] else "choosing cards" if not player["composed"] else ""
        note = player["word"] or (f"called: {' '.join(player['called'])}" if player["called"] else "")
        if seat == view["target"]:
            name.append("  ◄ to find", "yellow")
        if player["shown"] and (roomy or seat in (view["turn"], view["target"])):
            lines += cards(_shown(player["shown"]), [name, Text(note), Text(state, "dim")])
        else:
            row = "".join("▒" if card is None else card["letter"] for card in player["shown"])
            lines.append(Text("  ").join(part for part in (name, Text(row), Text(note), Text(state, "dim")) if part))
    if view["hand"]:
        piles = view["piles"]
        sources = [f"Pile 1: {piles['pile1']}, pile 2: {piles['pile2']}", f"Discards: {piles['discards']}"]
        lines += cards([_letter(card) for card in view["hand"]], [Text("Your hand", "bold"), *map(Text, sources)])
    return lines


def getoutofix_table(view: GetoutofixView, names: Sequence[str], _height: int) -> list[Text]:
    scores = "   ".join(f"{name} {seat['score']}" for name, seat in zip(names, view["seats"], strict=True))
    lines = [Text(f"Round {view['round']} of {view['rounds']}. Scribe: {names[view['scribe']]}", "bold"), Text(scores)]
    if view["phase"] == "choosing":
        return lines
    marks = {announcement["index"]: announcement["letter"] for announcement in view["announcements"]}
    faces = [_SIGNS.get(card) or _letter(card, marks.get(index)) for index, card in enumerate(view["spread"])]
    stars = view["stars"]
    purse = Text(f"* Guessers' stars: {stars['purse']}", "yellow")
    if view["phase"] in ("turning", "covering"):
        numbered = [face._replace(label=str(number)) for number, face in enumerate(faces, 1)]
        for index, letter in marks.items():
            numbered[index] = numbered[index]._replace(text=f"{view['spread'][index]}={letter}")
        firecrackers = Text(f"! Firecrackers to use: {view['firecrackers']}", "red")
        letters = Text(f"Letters: {' '.join(view['loose'])}")
        return [*lines, *cards(numbered[:10], [Text(), purse, firecrackers]), *cards(numbered[10:], [Text(), letters])]
    loose = [
        face
        for index, face in enumerate(faces)
        if index not in view["placed"] and view["spread"][index] not in ("star", "firecracker")
    ]
    row = [Face("   ", "dim") if index is None else faces[index] for index in view["placed"]]
    paid = Text(f"Paid: {stars['face_up']} up, {stars['face_down']} down", "yellow")
    if loose:
        lines += cards(loose, [Text(), Text("To place")])
    return [*lines, *cards(row, [Text("The word"), purse, paid])]


def _announced(turned: Sequence[TurnedCard]) -> str:
    return "".join(
        f" Card {card['position'] + 1}: this {card['card']} is {card['letter']}."
        for card in turned
        if card["card"] != card["letter"]
    )


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def password_event(event: PasswordEvent, names: Sequence[str]) -> str:
    name = names[event["seat"]]
    if event["type"] == "composed":
        return f"{name} laid a word of {event['length']} cards."
    if event["type"] == "call":
        outcome = _counted(len(event["turned"]), "card") if event["turned"] else "a miss"
        return f"{name} called {event['letter']}: {outcome}.{_announced(event['turned'])}"
    if event["type"] == "out":
        causes = {"no_word": "no word", "guessed": "the word was found", "penalty": "the penalty turned the last card"}
        return f"{name} went out: {causes[event['cause']]}."
    if event["type"] == "won":
        return ""  # `ending` says so
    what = "the last card" if event["type"] == "last_card" else "a card for the missed vowel"
    return f"{name} turned {what}: {event['turned'][0]['card']}.{_announced(event['turned'])}"


def getoutofix_event(event: GetoutofixEvent, names: Sequence[str]) -> str:
    name = names[event["seat"]]
    if event["type"] == "guess":
        return f"{name} guessed {event['word']}: no." if event["word"] else f"{name} guessed wrong."
    if event["type"] == "round_over":
        found = "Nobody found" if event["guessed_by"] is None else f"{names[event['guessed_by']]} found"
        return f"{found} the word: {event['word']}. {name} scored {_counted(event['points'], 'point')}."
    if event["type"] == "cover":
        return f"{name} covered card {event['index'] + 1}."
    if event["type"] == "turn" or event["type"] == "buy":
        card, letter = event["card"], event["letter"]
        face = {"covered": "covered"}.get(card, card if letter else f"a {card}")
        said = f" This {card} is {letter}." if letter not in (None, card) else ""
        if event["type"] == "buy":
            did = "bought" if event["kind"] == "place" else "paid to uncover"
            return f"{name} {did} letter {event['position'] + 1}: {face}.{said}"
        return f"{name} turned card {event['index'] + 1}: {face}.{said}"
    return {"chosen": f"{name} chose a word.", "pass": f"{name} passed."}.get(event["type"], "Every card is turned.")


def appeal_told(appeal: SettledAppeal, names: Sequence[str]) -> str:
    votes = f"{appeal['accepted']} for, {appeal['refused']} against"
    count = votes if appeal["accepted"] or appeal["refused"] else "nobody voted"
    outcome = "It stands" if appeal["stands"] else "It falls"
    return f"{names[appeal['seat']]} insisted on {appeal['word']}. {outcome}: {count}."


def ending(winners: Sequence[int], names: Sequence[str]) -> Text:
    if not winners:
        return Text("No word stands, so nobody won.", "bold")
    return Text(f"{' and '.join(names[seat] for seat in winners)} won!", "bold green")


class Screen(NamedTuple):
    table: Callable[[Any, Sequence[str], int], list[Text]]
    event: Callable[[Any, Sequence[str]], str]


SCREENS: Mapping[str, Screen] = {
    "password": Screen(password_table, password_event),
    "getoutofix": Screen(getoutofix_table, getoutofix_event),
}
