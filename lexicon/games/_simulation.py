"""Whole games between bots, on a clock of their own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from .._model.house import House
from ._bots import bot_move
from ._game import Game, start
from ._words import WordReferee

MOST_MOVES = 20_000  # far past any game that can end

Bot = Callable[..., Mapping[str, object] | None]


@dataclass(frozen=True)
class Played:
    """A game as the bots left it. `bots[seat]` is that seat's place in the list of levels."""

    game: Game
    bots: tuple[int, ...]
    moves: int


def steps(game: Game, levels: Sequence[str], referee: WordReferee, rng: Random, bot: Bot = bot_move) -> Iterator[Game]:
    """The game after each move or deadline. Every bot may move once a second, in an order drawn anew each time."""
    now = 0.0
    while not game.over:
        before = game
        for seat in rng.sample(range(game.seats), game.seats):
            view = game.view(seat, now=now)
            move = bot(levels[seat], view, referee=referee, rng=rng, house=game.house) if view["moves"] else None
            if move is not None:
                game = game.apply(seat, move, referee=referee, rng=rng, now=now)
                yield game
        now += 1
        if game is before and game.deadline is None:
            return
        if (later := game.advance(now)) is not game:
            game = later
            yield game


def simulate(
    name: str,
    language: str,
    levels: Sequence[str],
    numbers: range,
    *,
    referee: WordReferee,
    seed: int,
    house: House | None = None,
    options: Mapping[str, object] | None = None,
    bot: Bot = bot_move,
) -> Iterator[Played]:
    """One game for each number, the bots moving round a seat each time. A seed and number repeat a game."""
    for number in numbers:
        rng = Random(f"{seed} {number}")
        bots = tuple((seat + number) % len(levels) for seat in range(len(levels)))
        game, moves = start(name, language, len(levels), referee=referee, rng=rng, house=house, options=options), 0
        for later in islice(steps(game, [levels[each] for each in bots], referee, rng, bot), MOST_MOVES):
            game, moves = later, moves + 1
        yield Played(game, bots, moves)
