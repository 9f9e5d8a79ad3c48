"""Password's rules: each function takes a state and returns the next."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from ..._model.errors import BadCallError
from ..._model.house import House, deck_for
from ..._model.language import Language
from ..._model.letters import LONGEST_GAME_WORD, SHORTEST_WORD, cards_of
from .._moves import IllegalMoveError, Move, Refusal, read_card, read_choice, read_word, word_refused
from .._options import clock_length, deadline_after, known_options, whole_number
from .._words import WordReferee, fits, letters_of, word_within
from .state import HAND, Event, OutCause, Password, Player, turned_by

CLOCK = 60
MOVES = ("swap", "compose", "call", "pass")
SOURCES = ("pile1", "pile2", "discards")
_DEALS = 20


def deal(
    language: Language,
    seats: int,
    options: Mapping[str, object] | None,
    house: House,
    referee: WordReferee,
    rng: Random,
) -> Password:
    options = known_options(options, "Password", ("clock", "least_length"))
    clock = clock_length(options.get("clock", CLOCK))
    least = whole_number(options.get("least_length", SHORTEST_WORD), "`least_length`", SHORTEST_WORD, LONGEST_GAME_WORD)
    deck = deck_for("password", house).elements()
    if len(deck) < seats * HAND:
        raise BadCallError(f"The deck has {len(deck)} cards, and {seats} players need {seats * HAND}.")

    def word_in(cards: str) -> str | None:
        return word_within(Counter(cards), least, language.code, house, referee)

    cards = _playable_shuffle(deck, seats, word_in, rng) if house.dictionary else _shuffled(deck, rng)
    if cards is None:
        raise BadCallError(
            f"With this deck and these house rules, {seats} players cannot each make a word of {least} or more cards "
            f"in {language.name}."
        )
    hands, rest = _split(cards, seats)
    piles = (rest[::2], rest[1::2])
    pairs = language.pairs if house.pairs is None else house.pairs
    return Password(language.code, language.vowels, pairs, clock, least, "composing", tuple(map(Player, hands)), piles)


def _playable_shuffle(deck: str, seats: int, word_in: Callable[[str], str | None], rng: Random) -> str | None:
    """No clock runs before the first word, so every seat must be able to reach one by swapping."""
    word = word_in(deck)
    if word is None:
        return None
    for _ in range(_DEALS):
        cards = _shuffled(deck, rng)
        hands, rest = _split(cards, seats)
        if fits(cards_of(word), Counter(rest)) or all(word_in(hand + rest) for hand in hands):
            return cards
    # So poor a deck is dealt with one word's cards kept back for the piles.
    hands, rest = _split(_shuffled("".join((Counter(deck) - Counter(cards_of(word))).elements()), rng), seats)
    return "".join(hands) + _shuffled(rest + cards_of(word), rng) if len(hands[-1]) == HAND else None


def _shuffled(cards: str, rng: Random) -> str:
    return "".join(rng.sample(cards, len(cards)))


def _split(cards: str, seats: int) -> tuple[list[str], str]:
    return [cards[seat * HAND : (seat + 1) * HAND] for seat in range(seats)], cards[seats * HAND :]


def apply(
    state: Password, seat: int, move: Move, house: House, referee: WordReferee, rng: Random, now: float
) -> Password:
    match read_choice(move, "move", MOVES):
        case "swap":
            return _swap(state, seat, read_card(move, "card"), read_choice(move, "source", SOURCES), rng)
        case "compose":
            return _compose(state, seat, read_word(move), house, referee, now)
        case "call":
            return _call(state, seat, read_card(move, "letter"))
        case _:
            return _give_up(state, seat)


def expire(state: Password) -> Password:
    for seat in state.waiting_on:
        state = _leave_without_word(state, seat)
    return _guess_when_ready(state)


def _swap(state: Password, seat: int, card: str, source: str, rng: Random) -> Password:
    player = _composer(state, seat)
    if card not in player.hand:
        raise IllegalMoveError(Refusal.CARD_NOT_IN_HAND, "That card is not in your hand.")
    heaps = dict(zip(SOURCES, (*state.piles, state.discards), strict=True))
    heap = heaps[source]
    if not heap:
        raise IllegalMoveError(Refusal.EMPTY_SOURCE, "There is no card to draw there.")
    at = rng.randrange(len(heap)) if source == "discards" else len(heap) - 1
    heaps[source] = heap[:at] + heap[at + 1 :]
    state = _seated(state, seat, replace(player, hand=player.hand.replace(card, heap[at], 1), swaps=player.swaps + 1))
    return replace(state, piles=(heaps["pile1"], heaps["pile2"]), discards=heaps["discards"] + card)


def _compose(state: Password, seat: int, word: str, house: House, referee: WordReferee, now: float) -> Password:
    player = _composer(state, seat)
    verdict = referee.check(word, state.language, rules="password", hand=player.hand, house=house)
    if not verdict.valid:
        raise word_refused(verdict)
    if len(verdict.cards) < state.least_length:
        message = f"At this table a word takes at least {state.least_length} cards."
        raise IllegalMoveError(Refusal.BELOW_LEAST_LENGTH, message, verdict)
    unused = "".join((Counter(player.hand) - Counter(verdict.cards)).elements())
    laid = Player(
        swaps=player.swaps,
        word=verdict.word or verdict.cards.lower(),
        cards=verdict.cards,
        letters=letters_of(verdict),
        face_down=tuple(range(len(verdict.cards))),
    )
    state = _noted(_seated(replace(state, discards=state.discards + unused), seat, laid), Event("composed", seat))
    if state.first is None:
        state = replace(state, first=seat, deadline=deadline_after(state.clock, now))
    return _guess_when_ready(state)


def _give_up(state: Password, seat: int) -> Password:
    _composer(state, seat)
    if not state.may_give_up:
        message = "You can give up only at a table with no clock, once someone has a word."
        raise IllegalMoveError(Refusal.CANNOT_GIVE_UP, message)
    return _guess_when_ready(_leave_without_word(state, seat))


def _call(state: Password, seat: int, letter: str) -> Password:
    _require(state, seat, "guessing", "Letters are called once every word is laid.")
    if seat != state.turn:
        raise IllegalMoveError(Refusal.NOT_YOUR_TURN, "It is not your turn.")
    target = state.left_of(seat)
    player = state.players[target]
    if letter in player.called:
        raise IllegalMoveError(Refusal.ALREADY_CALLED, f"{letter} has already been called against this word.")
    plain, wanted = cards_of(player.letters), turned_by(letter, state.pairs)
    hits = tuple(position for position in player.face_down if plain[position] in wanted)
    state = _seated(state, target, replace(player, called=player.called + letter))
    state = _turn_up(state, target, Event("call", seat, target, letter, hits), "guessed")
    if not hits:
        if letter in state.vowels:
            rightmost = max(state.players[seat].face_down)
            state = _turn_up(state, seat, Event("penalty", seat, positions=(rightmost,)), "penalty")
        state = replace(state, turn=target)
    return _end_if_won(state)


def _guess_when_ready(state: Password) -> Password:
    if state.waiting_on:
        return state
    state = _end_if_won(replace(state, phase="guessing", turn=state.first, deadline=None))
    if state.phase == "guessing":
        for seat in state.still_in:
            last = len(state.players[seat].cards) - 1
            state = _turn_up(state, seat, Event("last_card", seat, positions=(last,)), "guessed")
    return state


def _turn_up(state: Password, seat: int, event: Event, cause: OutCause) -> Password:
    player = state.players[seat]
    face_down = tuple(position for position in player.face_down if position not in event.positions)
    state = _noted(_seated(state, seat, replace(player, face_down=face_down, out=not face_down)), event)
    return state if face_down else _noted(state, Event("out", seat, cause=cause))


def _leave_without_word(state: Password, seat: int) -> Password:
    player = state.players[seat]
    state = _seated(replace(state, discards=state.discards + player.hand), seat, replace(player, hand="", out=True))
    return _noted(state, Event("out", seat, cause="no_word"))


def _end_if_won(state: Password) -> Password:
    if len(state.still_in) > 1:
        return state
    return _noted(replace(state, phase="over", turn=None), Event("won", state.still_in[0]))


def _require(state: Password, seat: int, phase: str, otherwise: str) -> None:
    if state.phase == "over":
        raise IllegalMoveError(Refusal.GAME_OVER, "The game is over.")
    if state.players[seat].out:
        raise IllegalMoveError(Refusal.PLAYER_OUT, "You are out of this game.")
    if state.phase != phase:
        raise IllegalMoveError(Refusal.WRONG_PHASE, otherwise)


def _composer(state: Password, seat: int) -> Player:
    _require(state, seat, "composing", "Every word is laid: now letters are called.")
    if not state.players[seat].composing:
        raise IllegalMoveError(Refusal.ALREADY_COMPOSED, "You have already laid your word.")
    return state.players[seat]


def _seated(state: Password, seat: int, player: Player) -> Password:
    return replace(state, players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def _noted(state: Password, event: Event) -> Password:
    return replace(state, history=(*state.history, event))
