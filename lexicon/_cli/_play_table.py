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

from .._files.languages import built_in_language
from ..games import Game, MoveError, WordReferee, bot_move
from ..games._game import View
from ..games._simulation import MOST_MOVES
from ..games._vocabulary import Vocabulary
from ._play_keyboard import Keyboard
from ._play_prompts import Prompt, hint, move_for, prompt_for
from ._play_screen import getoutofix_event, getoutofix_table, password_event, password_table

_NOW = 0.0
_FRAME = 5  # lines for the title, the notice, the help and the prompt
_FEWEST_EVENTS, _MOST_EVENTS = 3, 10
_HURRY = 10
_BOT_SWAP = 0.1  # seconds that a swap takes off a bot's own clock
_ASCII = str.maketrans("╭╮╰╯─│▒◄", "++++-|#<")


@dataclass
class Table:
    game: Game
    names: Sequence[str]
    levels: Sequence[str | None]  # None for a person
    referee: WordReferee
    rng: Random
    pace: float
    console: Console
    keyboard: Keyboard
    _timed_out: set[int] = field(default_factory=set)
    _cover_declined: tuple[str, ...] = ()
    _told: int = -1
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
        for kinds in ({"cover"}, {"guess"}, {"choose", "call", "swap", "compose"}, {"turn", "buy"}):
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

    def _has_declined(self, view: View) -> bool:
        return view["game"] == "getoutofix" and "cover" in view["moves"] and self._cover_declined == _cover_key(view)

    def _run_out_clock(self) -> bool:
        if self.game.deadline is not None:
            self.game = self.game.advance(self.game.deadline)
            self._timed_out.clear()
            return True
        return False

    def _bot_moves(self, seat: int, view: View) -> bool:
        level = self.levels[seat]
        if level is None:
            return False
        if view["game"] == "password" and view["seconds_left"] is not None:
            view["seconds_left"] = max(0.0, view["seconds_left"] - view["seats"][seat]["swaps"] * _BOT_SWAP)
        move = bot_move(level, view, referee=self.referee, rng=self.rng, people=self.people, house=self.game.house)
        if move is None or (move["move"] == "swap" and view["seconds_left"] == 0):
            return False
        if move["move"] not in ("swap", "pass"):
            self._draw(None)
            time.sleep(self.pace)
        self.game = self.game.apply(seat, move, referee=self.referee, rng=self.rng, now=_NOW)
        return True

    def _ask(self, seat: int) -> None:
        """Keep asking until the person has made a move other than a swap, or has run out of time."""
        view, notice = self.game.view(seat, now=_NOW), ""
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
            if line is None and view["game"] == "password":
                self._timed_out.add(seat)
                return
            if line == "?":
                notice = hint(view, Vocabulary(self.referee, self.game.language, self.game.house), self.rng)
                continue
            try:
                move = move_for(line or "", view, self.rng)
                if move is None:
                    self._cover_declined = _cover_key(view)
                    return
                self.game = self.game.apply(seat, move, referee=self.referee, rng=self.rng, now=_NOW)
            except MoveError as error:
                notice = str(error)
                continue
            if move["move"] != "swap":
                return
            notice = ""

    def _read(self, seat: int, prompt: Prompt, until: float | None) -> str | None:
        def redraw(typed: str, left: float | None) -> None:
            line = Text()
            if left is not None:
                line.append(f"[{math.ceil(left):2} s] ", "bold red" if left <= _HURRY else "cyan")
            who = f"{self.names[seat]}, {prompt.label}" if len(self.people) > 1 else prompt.label.capitalize()
            line.append(f"{who}: ", "bold")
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
        if view["game"] == "password":
            table = password_table(view, self.names, room - _FEWEST_EVENTS if whole_screen else 100)
            events = [(event["number"], password_event(event, self.names)) for event in view["history"]]
        else:
            table = getoutofix_table(view, self.names)
            events = [(event["number"], getoutofix_event(event, self.names)) for event in view["history"]]
        if whole_screen:
            self.console.clear()
            events = events[-max(1, min(_MOST_EVENTS, room - len(table))) :]
        else:
            events = [event for event in events if event[0] > self._told][-_MOST_EVENTS if final else 0 :]
            self._told = max([self._told, *(number for number, _ in events)])
        if whole_screen or help_line or final:
            self.console.print(
                Text(f"{self.game.name.title()} in {built_in_language(self.game.language).name}", "bold cyan")
            )
            for line in table:
                if self.console.options.ascii_only:
                    line.plain = line.plain.translate(_ASCII)
                self.console.print(line, no_wrap=True, overflow="ellipsis")
        for _, told in events:
            self.console.print(Text(told))
        if final and view["game"] == "getoutofix" and view["winners"]:
            self.console.print(Text(f"{' and '.join(self.names[each] for each in view['winners'])} won!", "bold green"))
        if help_line:
            self.console.print(Text(notice, "bold yellow"))
            self.console.print(Text(help_line, "dim"))


def _cover_key(view: View) -> tuple[str, ...]:
    """A scribe who kept a firecracker is asked again once another card is turned."""
    assert view["game"] == "getoutofix"
    return (view["phase"], str(view["round"]), *view["spread"])
