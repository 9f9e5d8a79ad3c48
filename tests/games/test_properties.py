"""Random play, legal or not: no card is made or lost, no secret shows, and every state survives saving."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic import TypeAdapter

from lexicon import games
from lexicon._model.house import deck_for
from lexicon._model.letters import ALPHABET, cards_of
from tests.support import LANGUAGES

from .tables import REFEREE, Table

VIEW = TypeAdapter(games.PasswordView | games.GetoutofixView)


def noise(rng, length):
    return "".join(rng.choices(ALPHABET, k=length))


def masked(text, hidden, rng):
    return "".join(rng.choice(ALPHABET) if at in hidden else letter for at, letter in enumerate(text))


class Play(RuleBasedStateMachine):
    """Subclasses give `any_move`, and `twin`: the state with all that a seat may not know drawn afresh."""

    @initialize(language=st.sampled_from(LANGUAGES), seed=st.integers(0, 10**6))
    def deal(self, language, seed):
        self.rng = Random(seed)
        seats = self.rng.choice(games.SEATS[self.name])
        options = {
            "clock": self.rng.choice([None, 30]),
            "appeals": self.rng.random() < 0.7,
            "languages": [self.rng.choice([None, None, "es", "de"]) for _ in range(seats)],
        }
        self.table = Table(games.start(self.name, language, seats, referee=REFEREE, rng=self.rng, options=options))

    def attempt(self, game, seat, move):
        try:
            return game.apply(seat, move, referee=REFEREE, rng=Random(0), now=self.table.now), None
        except games.MoveError as error:
            return game, (type(error), error.code, str(error), error.verdict)

    @rule(times=st.integers(1, 12))
    def bots_move(self, times):
        for _ in range(times):
            seat = self.rng.choice(self.table.game.waiting_on or [0])
            move = games.bot_move("easy", self.table.view(seat), referee=REFEREE, rng=self.rng)
            if move is not None:
                self.table.move(seat, **move)

    @rule(times=st.integers(1, 12))
    def anyone_tries_anything(self, times):
        for _ in range(times):
            game, seat = self.table.game, self.rng.randrange(self.table.game.seats)
            move, before = self.any_move(self.table.view(seat)), game.save()
            if self.rng.random() < (0.7 if game.phase == "voting" else 0.05):
                move = {"move": "vote", "accept": self.rng.choice([True, False, None])}
            self.table.game, error = self.attempt(game, seat, move)
            assert game.save() == before
            assert error or move["move"] in game.view(seat, now=0)["moves"]
            assert self.attempt(games.Game(self.twin(game._state, seat), game.house), seat, move)[1] == error

    @rule()
    def someone_insists(self):
        seat = self.rng.choice(self.table.game.waiting_on or [0])
        view = self.table.view(seat)
        move = (
            {"move": "compose", "word": view["hand"][:3]}
            if "hand" in view
            else {"move": "choose", "word": "blorptangs"}
        )
        self.table.game, _ = self.attempt(self.table.game, seat, move | {"insist": True})

    @rule(seconds=st.sampled_from([1, 10, 31]))
    def time_passes(self, seconds):
        self.table.wait(seconds)

    @invariant()
    def a_view_depends_only_on_what_its_seat_may_know(self):
        game = self.table.game
        for seat in (None, *range(game.seats)):
            twin = games.Game(self.twin(game._state, seat), game.house)
            assert twin.view(seat, now=self.table.now) == self.table.view(seat)

    @invariant()
    def views_are_json_of_the_stated_type(self):
        view = self.table.view(0)
        assert VIEW.validate_json(json.dumps(view), strict=True) == view
        numbers = [event["number"] for event in view["history"]]
        assert numbers == sorted(set(numbers))

    @invariant()
    def someone_can_move_until_the_end(self):
        game = self.table.game
        assert bool(game.waiting_on) != game.over
        all_fell = {appeal["stands"] for appeal in self.table.view()["appeals"]} == {False}
        assert game.over == bool(game.winners) or (game.over and all_fell)
        assert all(self.table.view(seat)["moves"] for seat in game.waiting_on)

    @invariant()
    def saving_loses_nothing(self):
        assert games.load(json.loads(json.dumps(self.table.game.save()))) == self.table.game


class PasswordPlay(Play):
    name = "password"

    def any_move(self, view):
        hand = view["hand"] or "AB"
        return {
            "move": self.rng.choice(["swap", "swap", "compose", "call", "call", "pass"]),
            "card": self.rng.choice(hand + "EQ"),
            "source": self.rng.choice(["pile1", "pile2", "discards"]),
            "word": self.rng.choice([*REFEREE.words_from(hand, view["language"], limit=30), noise(self.rng, 4)]),
            "letter": self.rng.choice(ALPHABET),
        }

    def twin(self, state, seat):
        def other(player):
            shows = player.out or state.phase in ("voting", "over")
            return replace(
                player,
                hand=noise(self.rng, len(player.hand)),
                cards=masked(player.cards, player.face_down, self.rng),
                letters=masked(player.letters, player.face_down, self.rng),
                word=player.word if shows else player.word and "other",
                insisted=player.insisted if shows else self.rng.random() < 0.5,
            )

        return replace(
            state,
            players=tuple(player if each == seat else other(player) for each, player in enumerate(state.players)),
            piles=tuple(noise(self.rng, len(pile)) for pile in state.piles),
            discards=noise(self.rng, len(state.discards)),
        )

    @invariant()
    def no_card_is_made_or_lost(self):
        state = self.table.game._state
        held = "".join(player.hand + player.cards for player in state.players)
        assert Counter(held + "".join(state.piles) + state.discards) == deck_for("password", None).counts


class GetoutofixPlay(Play):
    name = "getoutofix"

    def any_move(self, view):
        return {
            "move": self.rng.choice(["choose", "turn", "turn", "guess", "pass", "cover", "cover", "buy"]),
            "index": self.rng.randrange(20),
            "word": noise(self.rng, self.rng.choice([9, 10, 10])),
        }

    @rule(times=st.integers(1, 15))
    def nobody_guesses(self, times):
        """Reaches the last steps of buying, which bots seldom need."""
        for _ in range(times):
            view = self.table.view((self.table.view()["scribe"] + 1) % self.table.game.seats)
            if "buy" in view["moves"]:
                self.table.move(view["seat"], "buy")
                self.a_view_depends_only_on_what_its_seat_may_know()
            elif "turn" in view["moves"]:
                self.table.move(view["seat"], "turn", index=view["spread"].index("down"))
                self.table.wait(30)

    @rule()
    def the_scribe_covers(self):
        view = self.table.view(self.table.view()["scribe"])
        if "cover" in view["moves"]:
            letters = [index for index, card in enumerate(view["spread"]) if len(card) == 1]
            self.table.move(view["seat"], "cover", index=self.rng.choice(letters))

    def twin(self, state, seat):
        table = state.round
        if table is None or state.phase in ("voting", "over"):
            return state
        down = [index for index in range(20) if index not in table.turned]
        moved = dict(zip(down, self.rng.sample(down, len(down)), strict=True))
        table = replace(table, spread=tuple(table.spread[moved.get(index, index)] for index in range(20)))
        if seat == state.scribe:
            return replace(state, round=table)

        # A guesser knows neither the hidden letters nor where in the word an unplaced card belongs.
        hidden = {table.spread[index] for index in (*down, *table.covered)}
        cards, letters = masked(table.cards, hidden, self.rng), masked(table.letters, hidden, self.rng)
        unplaced = max(0, 10 - table.steps)
        order = [*self.rng.sample(range(unplaced), unplaced), *range(unplaced, 10)]
        table = replace(
            table,
            word="other",
            insisted=self.rng.random() < 0.5,
            cards="".join(cards[place] for place in order),
            letters="".join(letters[place] for place in order),
            spread=tuple(order.index(card) if card in order else card for card in table.spread),
        )
        history = tuple(
            replace(event, word=noise(self.rng, 10)) if event.index in table.covered else event
            for event in state.history
        )
        return replace(state, round=table, history=history)

    @invariant()
    def no_card_is_made_or_lost(self):
        table, view = self.table.game._state.round, self.table.view()
        if table is not None:
            laid = Counter(table.cards[card] if isinstance(card, int) else card for card in table.spread)
            assert laid == Counter(cards_of(table.word)) + Counter(star=7, firecracker=3)
            assert sum(view["stars"].values()) == view["spread"].count("star")
            assert view["firecrackers"] + view["spread"].count("covered") <= view["spread"].count("firecracker")


TestPassword = PasswordPlay.TestCase
TestPassword.settings = settings(max_examples=60, stateful_step_count=20)
TestGetoutofix = GetoutofixPlay.TestCase
TestGetoutofix.settings = settings(max_examples=30, stateful_step_count=50)
