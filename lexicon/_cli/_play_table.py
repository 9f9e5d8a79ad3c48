"""A game at one keyboard.

People take the keyboard in turn, so each gets the whole clock from the moment it is theirs. The game's own time
therefore stands still, and a person who runs out of time is passed, or left without a word.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from .._referee.local import Referee
from ..games import Game, MoveError, bot_move
from ..games._simulation import MOST_MOVES
from ._play_keyboard import Keyboard
from ._play_prompts import AnyView, Prompt, hint, move_for, prompt_for
from ._play_screen import SCREENS, appeal_told, ending
from .notes import in_words

_NOW = 0.0
_FRAME = 5  # lines for the title, the notice, the help and the prompt
_FEWEST_EVENTS, _MOST_EVENTS = 3, 10
_HURRY = 10
_BOT_SWAP = 0.1  # seconds that a swap takes off a bot's own clock
_ASCII = str.maketrans("╭╮╰╯─│▒◄", "++++-|#<")


@dataclass
class Table:
    """Asks the people in turn, moves the bots, and draws the game after each move."""

    game: Game
    names: Sequence[str]
    levels: Sequence[str | None]  # None for a person
    referee: Referee
    rng: Random
    pace: float
    console: Console
    keyboard: Keyboard
    _timed_out: set[int] = field(default_factory=set)
    _cover_declined: tuple[str, ...] = ()
    _told: int = -1
    _appeals_told: int = 0
    _prompt_line: Text | None = None

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level is None]

    def play(self) -> None:
        """Until the game is over, or nobody can move."""
        with self.keyboard.opened(), self.console.screen(hide_cursor=False):
            for _ in range(MOST_MOVES):
                if self.game.over or not self._step():
                    break
        self._draw(None, final=True)

    def _step(self) -> bool:
        views = [self.game.view(seat, now=_NOW) for seat in range(self.game.seats)]
        people = [seat for seat in self.people if views[seat]["moves"] and seat not in self._timed_out]
        # A scribe covers before anyone guesses, and people guess before bots can spoil it. They turn and buy last.
        for kinds in ({"cover"}, {"guess"}, {"vote", "choose", "call", "swap", "compose"}, {"turn", "buy"}):
            due = [seat for seat, view in enumerate(views) if kinds & set(view["moves"])]
            asked = [seat for seat in due if seat in people and not self._has_declined(views[seat])]
            if asked and "compose" not in kinds:
                self._ask(asked[0])
                return True
            if any(self._bot_moves(seat, views[seat]) for seat in due):
                return True
            if asked:
                self._ask(asked[0])
                return True
        return self._run_out_clock()

    def _has_declined(self, view: AnyView) -> bool:
        return "cover" in view["moves"] and self._cover_declined == _cover_key(view)

    def _run_out_clock(self) -> bool:
        if self.game.deadline is not None:
            self.game = self.game.advance(self.game.deadline)
            self._timed_out.clear()
            return True
        return False

    def _bot_moves(self, seat: int, view: AnyView) -> bool:
        level = self.levels[seat]
        if level is None:
            return False
        if "compose" in view["moves"] and view["seconds_left"] is not None:
            view["seconds_left"] = max(0.0, view["seconds_left"] - view["seats"][seat]["swaps"] * _BOT_SWAP)
        move = bot_move(level, view, referee=self.referee, rng=self.rng, people=self.people, house=self.game.house)
        if move is None or (move["move"] == "swap" and view["seconds_left"] == 0):
            return False
        if move["move"] not in ("swap", "pass", "vote"):
            self._pause()
        self.game = self.game.apply(seat, move, referee=self.referee, rng=self.rng, now=_NOW)
        return True

    def _pause(self) -> None:
        """Time to see a bot's move coming. Once every person is out, a key skips the rest."""
        self._draw(None)
        all_out = self.people and set(self.people).isdisjoint(self.game._state.still_in)
        if not (all_out and self.pace and self.keyboard.is_terminal):
            time.sleep(self.pace)
            return
        self.console.print(Text("You are out. Enter skips to the end.", "bold yellow"))
        if self.keyboard.read(lambda *_: None, secret=True, until=time.monotonic() + self.pace) is not None:
            self.pace = 0

    def _ask(self, seat: int) -> None:
        """Keep asking until the person has made a move other than a swap, or has run out of time."""
        view, notice = self.game.view(seat, now=_NOW), ""
        refused: dict[str, object] | None = None  # a secret word that the person may insist on
        private = prompt_for(view).secret
        if private and len(self.people) > 1:
            self._draw(None, help_line="The others should look away.")
            self._read(seat, Prompt("press Enter when the screen is yours", "", secret=True), None)
        until = None if view["seconds_left"] is None else time.monotonic() + view["seconds_left"]
        while True:
            view = self.game.view(seat, now=_NOW)
            prompt = prompt_for(view)
            self._draw(seat if private else None, notice, f"{prompt.help} ? gives a hint.")
            line = self._read(seat, prompt, until)
            if line is None and "compose" in view["moves"]:
                self._timed_out.add(seat)
                return
            if line == "?":
                notice = hint(view, self.referee, self.game.house, self.rng)
                continue
            move = None
            try:
                move = refused | {"insist": True} if refused and line == "!" else move_for(line or "", view, self.rng)
                if move is None:
                    self._cover_declined = _cover_key(view)
                    return
                self.game = self.game.apply(seat, move, referee=self.referee, rng=self.rng, now=_NOW)
            except MoveError as error:
                notice, refused = _told_why(error), move if error.can_insist else None
                continue
            if move["move"] != "swap":
                return
            notice, refused = "", None

    def _read(self, seat: int, prompt: Prompt, until: float | None) -> str | None:
        def redraw(typed: str, left: float | None) -> None:
            line = Text()
            if left is not None:
                line.append(f"[{math.ceil(left):2} s] ", "bold red" if left <= _HURRY else "cyan")
            who = (
                f"{self.names[seat]}, {prompt.label}"
                if len(self.people) > 1
                else prompt.label[0].upper() + prompt.label[1:]
            )
            line.append(f"{who} " if who.endswith("?") else f"{who}: ", "bold")
            line.append(typed[-max(1, self.console.width - line.cell_len - 1) :])
            if not self.console.is_alt_screen:
                if self._prompt_line is None:
                    self.console.print(line)
            elif line != self._prompt_line:
                self.console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
                self.console.print(line, end="", soft_wrap=True)
            self._prompt_line = line

        self._prompt_line = None
        return self.keyboard.read(redraw, secret=prompt.secret, until=until)

    def _draw(self, seat: int | None, notice: str = "", help_line: str = "", *, final: bool = False) -> None:
        """On a terminal the screen is drawn afresh, with no scrollback to find a hand or covered letter in."""
        view, whole_screen = self.game.view(seat, now=_NOW), self.console.is_alt_screen
        room = self.console.height - _FRAME
        screen, names = SCREENS[view["game"]], self._names_shown(view)
        table = screen.table(view, names, room - _FEWEST_EVENTS if whole_screen else 100)
        events = [(event["number"], told) for event in view["history"] if (told := screen.event(event, self.names))]
        if whole_screen:
            self.console.clear()
            events = events[-max(1, min(_MOST_EVENTS, room - len(table))) :]
        else:
            events = [event for event in events if event[0] > self._told][-_MOST_EVENTS if final else 0 :]
            self._told = max([self._told, *(number for number, _ in events)])
        if whole_screen or help_line or final:
            languages = " and ".join(self.referee._language(code).name for code in dict.fromkeys(view["languages"]))
            self.console.print(Text(f"{self.game.name.title()} in {languages}", "bold cyan"))
            for line in table:
                if self.console.options.ascii_only:
                    line.plain = line.plain.translate(_ASCII)
                self.console.print(line, no_wrap=True, overflow="ellipsis")
        for _, told in events:
            self.console.print(Text(told))
        for appeal in view["appeals"][-1 if whole_screen else self._appeals_told :]:
            self.console.print(Text(appeal_told(appeal, self.names), "yellow"))
        self._appeals_told = 0 if whole_screen else len(view["appeals"])
        if view["vote"] is not None and help_line:
            owner = self.names[view["vote"]["seat"]]
            self.console.print(Text(f"{owner} insisted on {view['vote']['word']}, which the dictionary lacks.", "bold"))
        if final and self.game.over:
            self.console.print(ending(view["winners"], self.names))
        if help_line:
            self.console.print(Text(notice, "bold yellow"))
            self.console.print(Text(help_line, "dim"))

    def _names_shown(self, view: AnyView) -> Sequence[str]:
        if len(set(view["languages"])) == 1:
            return self.names
        return [f"{name} [{code}]" for name, code in zip(self.names, view["languages"], strict=True)]


def _told_why(error: MoveError) -> str:
    """It never shows the word, which may be a secret."""
    notes = [] if error.verdict is None else in_words(error.verdict)
    offer = ["Type ! to insist; others may vote later."] if error.can_insist else []
    return " ".join([str(error), *notes, *offer])


def _cover_key(view: AnyView) -> tuple[str, ...]:
    """A scribe who kept a firecracker is asked again once another card is turned."""
    return (view["phase"], str(view["round"]), *view["spread"])
