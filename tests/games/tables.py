"""Games with chosen cards, and short ways to play them."""

from dataclasses import replace
from random import Random

import pytest

from lexicon import House, Referee, games
from lexicon._model.letters import cards_of
from lexicon.games._password.state import Player

REFEREE = Referee()


class Table:
    """A game, its time, and its randomness."""

    def __init__(self, game, referee=REFEREE):
        self.game, self.referee, self.rng, self.now = game, referee, Random(1), 1000.0

    def move(self, seat, move, **fields):
        move = {"move": move, **fields}
        self.game = self.game.apply(seat, move, referee=self.referee, rng=self.rng, now=self.now)

    def refused(self, seat, move, **fields):
        before = self.game.save()
        with pytest.raises(games.IllegalMoveError) as caught:
            self.move(seat, move, **fields)
        assert self.game.save() == before
        return caught.value

    def wait(self, seconds):
        self.now += seconds
        self.game = self.game.advance(self.now)

    def view(self, seat=None):
        return self.game.view(seat, now=self.now)

    def rig(self, **fields):
        self.game = games.Game(replace(self.game._state, **fields), self.game.house)


class PasswordTable(Table):
    def call(self, seat, letters):
        for letter in letters:
            self.move(seat, "call", letter=letter)

    def row(self, seat):
        return "".join("_" if card is None else card["letter"] for card in self.view()["seats"][seat]["shown"])


class GetoutofixTable(Table):
    @property
    def guessers(self):
        return [seat for seat in range(self.game.seats) if seat != self.view()["scribe"]]

    def choose(self, word, **more):
        """Then lay the spread in order: the word at 0 to 9, stars at 10 to 16, firecrackers at 17 to 19."""
        self.move(self.view()["scribe"], "choose", word=word, **more)
        self.rig(round=replace(self.game._state.round, spread=(*range(10), *["star"] * 7, *["firecracker"] * 3)))

    def turn(self, *indexes):
        """Turn each card, everyone passing."""
        for index in indexes:
            self.move(self.guessers[0], "turn", index=index)
            for seat in self.guessers if index < 10 else ():
                self.move(seat, "pass")

    def reach_buying(self, *covered):
        scribe = self.view()["scribe"]
        self.turn(*range(10))
        for index in covered:
            self.move(scribe, "cover", index=index)
        if self.game.phase == "covering":
            self.move(scribe, "pass")

    def buy(self, steps=1):
        for _ in range(steps):
            self.move(self.guessers[0], "buy")

    def row(self):
        return "".join({None: "_", "covered": "!"}.get(card, card) for card in self.view()["row"])


def dealt(*hands, language="en", house=None, **options):
    """Password with these hands, each filled up with K's."""
    game = games.start("password", language, len(hands), referee=REFEREE, rng=Random(1), house=house, options=options)
    table = PasswordTable(game)
    table.rig(players=tuple(Player(hand.ljust(10, "K")) for hand in hands))
    return table


def guessing(*words, language="en", house=None):
    table = dealt(*map(cards_of, words), language=language, house=house)
    for seat, word in enumerate(words):
        table.move(seat, "compose", word=word)
    return table


def getoutofix(word=None, *, seats=3, language="en", house=None, **options):
    game = games.start("getoutofix", language, seats, referee=REFEREE, rng=Random(1), house=house, options=options)
    table = GetoutofixTable(game)
    if word:
        table.choose(word)
    return table


def deck(counts, **rules):
    return House(decks={"password": counts, "getoutofix": counts}, **rules)
