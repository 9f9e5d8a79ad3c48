"""How strong and how quick the bots are, in every language. See docs/bots.md for the method."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

import wordfreq

from lexicon import Referee, games
from lexicon._files.languages import built_in_folders
from lexicon._model.letters import cards_of
from lexicon.games._password.state import Password, Player, turned_by
from lexicon.games._password.view import password_view
from lexicon.games._simulation import simulate

AGAINST_EASY = 0.90
AGAINST_MEDIUM = 0.60
MISS_RATIO = 0.75
MOVE_MS = 50
EASY_WORDS = 0.95
SHORT_WORDS = 0.10
FAVOURITE = 0.03
EVERYDAY = (5000, 20_000)  # two readings of "everyday": the target must hold for both
_LONG_WORD = "Z" * 10  # the caller's own, so that the vowel penalty stays small

Caller = Callable[[games.PasswordView], str]


@dataclass
class Timer:
    """A bot that notes the processor time of each move, which other work on the machine does not add to."""

    milliseconds: dict[tuple[str, str], list[float]] = field(default_factory=dict)

    def __call__(self, level: str, view: Any, **rest: Any) -> Mapping[str, object] | None:
        began = time.process_time()
        move = games.bot_move(level, view, **rest)
        if move is not None:
            self.milliseconds.setdefault((view["game"], level), []).append(1000 * (time.process_time() - began))
        return move

    def worst_percentile(self) -> float:
        return max(statistics.quantiles(times, n=20)[-1] for times in self.milliseconds.values())

    def slowest(self) -> float:
        return max(map(max, self.milliseconds.values()))


def win_rate(
    referee: Referee, language: str, rival: str, count: int, seed: int, timer: Timer, laid: dict[str, list[str]]
) -> float:
    """Hard's share of the wins. Each level's words are added to `laid`."""
    levels, wins = ["hard", rival], 0
    for played in simulate(
        "password", language, levels, range(count), referee=referee, seed=2 * seed + (rival == "easy"), bot=timer
    ):
        view: Any = played.game.view(now=0)
        wins += played.bots.index(0) in view["winners"]
        for bot, seat in zip(played.bots, view["seats"], strict=True):
            laid[levels[bot]] += filter(None, [seat["word"]])
    return wins / count


def is_easy(referee: Referee, word: str, language: str) -> bool:
    entries = [entry for entry in referee.lookup(word, language) if entry.word == word]
    return any(entry.level == "easy" and entry.part in ("noun", "verb", "adjective") for entry in entries)


def everyday_words(referee: Referee, language: str) -> list[str]:
    """The commonest playable words by wordfreq, each row of cards once."""
    words: dict[str, str] = {}
    for typed in wordfreq.iter_wordlist(language):
        verdict = referee.check(typed, language)
        if verdict.valid and verdict.word is not None:
            words.setdefault(verdict.cards, verdict.word)
            if len(words) == max(EVERYDAY):
                break
    return list(words.values())


def misses(word: str, dealt: Password, caller: Caller) -> int:
    """The calls that turn nothing before the word lies face up. The turn always comes straight back."""
    row = cards_of(word)
    own = Player(word=_LONG_WORD, cards=_LONG_WORD, letters=_LONG_WORD, face_down=tuple(range(9)))
    face_down, called, missed = tuple(range(len(row) - 1)), "", 0
    while face_down:
        target = Player(word=word, cards=row, letters=row, face_down=face_down, called=called)
        state = replace(dealt, phase="guessing", players=(own, target), turn=0)
        letter = caller(password_view(state, 0, 0))
        left = tuple(at for at in face_down if row[at] not in turned_by(letter, dealt.pairs[1]))
        face_down, called, missed = left, called + letter, missed + (left == face_down)
    return missed


def even_solver(referee: Referee, language: str) -> Caller:
    """The yardstick: call the letter that most fitting words hide, every word counting the same."""
    answers: dict[tuple[str, str], str] = {}

    def call(view: games.PasswordView) -> str:
        target, pairs = view["seats"][1], view["pairs"]
        pattern = "".join("?" if card is None else card["letter"] for card in target["shown"])
        absent = "".join(sorted({letter for called in target["called"] for letter in turned_by(called, pairs)}))
        if (pattern, absent) not in answers:
            rows = set(map(cards_of, referee.match(pattern, language, absent=absent, offensive=True)))
            hidden = [at for at, card in enumerate(pattern) if card == "?"]
            hiding = Counter(frozenset(row[at] for at in hidden) for row in rows)
            turned = {letter: set(turned_by(letter, pairs)) for letter in view["uncalled"]}
            answers[pattern, absent] = max(
                turned, key=lambda letter: sum(n for held, n in hiding.items() if not held.isdisjoint(turned[letter]))
            )
        return answers[pattern, absent]

    return call


def mean_misses(referee: Referee, language: str, count: int, seed: int) -> list[tuple[float, float]]:
    rng = Random(seed)
    dealt = games.start("password", language, 2, referee=referee, rng=Random(seed))._state
    assert isinstance(dealt, Password)

    def hard(view: games.PasswordView) -> str:
        move = games.bot_move("hard", view, referee=referee, rng=rng)
        assert move is not None
        return str(move["letter"])

    def mean(words: list[str], caller: Caller) -> float:
        return statistics.fmean(misses(word, dealt, caller) for word in words)

    everyday, even = everyday_words(referee, language), even_solver(referee, language)
    samples = [rng.sample(everyday[:size], count) for size in EVERYDAY]
    return [(mean(words, hard), mean(words, even)) for words in samples]


def scribe_points(referee: Referee, language: str, guesser: str, count: int, seed: int, timer: Timer) -> float:
    """What a medium scribe scores against one guesser."""
    played = simulate("getoutofix", language, ["medium", guesser], range(count), referee=referee, seed=seed, bot=timer)
    views: list[tuple[Any, int]] = [(each.game.view(now=0), each.bots.index(0)) for each in played]
    return statistics.fmean(view["seats"][seat]["score"] for view, seat in views)


def games_ended(referee: Referee, name: str, count: int, seed: int) -> int:
    """Of `count` games, which go round every language, number of players and level."""
    tables = [(language, seats) for seats in games.SEATS[name] for language in built_in_folders()]
    ended = 0
    for number in range(count):
        language, seats = tables[number % len(tables)]
        levels = Random(f"{seed} {number}").choices(games.LEVELS, k=seats)
        (played,) = simulate(name, language, levels, range(number, number + 1), referee=referee, seed=seed)
        ended += played.game.over
    return ended


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench bots", description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(built_in_folders()), help="default: all")
    parser.add_argument("--games", type=int, default=400, help="Password games against each rival, a language")
    parser.add_argument("--words", type=int, default=1000, help="everyday words to find, a language")
    parser.add_argument("--rounds", type=int, default=30, help="Getoutofix games for each guesser, a language")
    parser.add_argument("--endings", type=int, default=1000, help="games of each kind that must end")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    if min(args.games, args.rounds) < 2 or not 1 <= args.words <= min(EVERYDAY) or args.endings < 0:
        parser.error(f"give at least 2 games and rounds, 1 to {min(EVERYDAY)} words, and no negative count")

    referee = Referee()
    missed: dict[str, list[str]] = {
        f"hard wins at least {AGAINST_EASY:.0%} against easy": [],
        f"hard wins at least {AGAINST_MEDIUM:.0%} against medium": [],
        f"at least {EASY_WORDS:.0%} of easy's words are easy nouns, verbs or adjectives": [],
        f"under {SHORT_WORDS:.0%} of easy's words have fewer than four letters": [],
        f"no word is over {FAVOURITE:.0%} of hard's": [],
        f"hard misses at most {MISS_RATIO} times as often as the even solver": [],
        f"a move takes under {MOVE_MS} ms at the 95th percentile": [],
    }
    print(
        "| Language | Hard beats easy | Hard beats medium | Easy's easy words | Easy's short words | Hard's favourite "
        + "".join(f"| Misses, hard / even: top {size:,} " for size in EVERYDAY)
        + "| Points lost: easy, medium, hard | Move, 95th percentile | Slowest move |\n|---|"
        + "---:|" * 10
    )
    for language in (referee._language(name).code for name in args.languages):
        timer = Timer()
        laid: dict[str, list[str]] = {level: [] for level in games.LEVELS}
        easy, medium = (
            win_rate(referee, language, rival, args.games, args.seed, timer, laid) for rival in ("easy", "medium")
        )
        familiar = statistics.fmean(is_easy(referee, word, language) for word in laid["easy"])
        short = statistics.fmean(len(cards_of(word)) < 4 for word in laid["easy"])
        favourite = max(Counter(laid["hard"]).values()) / len(laid["hard"])
        points = [scribe_points(referee, language, level, args.rounds, args.seed, timer) for level in games.LEVELS]
        means = mean_misses(referee, language, args.words, args.seed)
        print(
            f"| {language} | {easy:.1%} | {medium:.1%} | {familiar:.1%} | {short:.1%} | {favourite:.1%} "
            + "".join(f"| {hard:.2f} / {even:.2f} = {hard / even:.2f} " for hard, even in means)
            + f"| {', '.join(f'{each:.1f}' for each in points)} "
            f"| {timer.worst_percentile():.1f} ms | {timer.slowest():.0f} ms |",
            flush=True,
        )
        met = (
            easy >= AGAINST_EASY,
            medium >= AGAINST_MEDIUM,
            familiar >= EASY_WORDS,
            short < SHORT_WORDS,
            favourite <= FAVOURITE,
            all(hard <= MISS_RATIO * even for hard, even in means),
            timer.worst_percentile() < MOVE_MS,
        )
        for languages, is_met in zip(missed.values(), met, strict=True):
            if not is_met:
                languages.append(language)

    for name in games.SEATS if args.endings else ():
        unended = args.endings - games_ended(referee, name, args.endings, args.seed)
        missed[f"{args.endings} games of {name.title()} all end"] = [f"{unended} games"] if unended else []
    print()
    for target, where in missed.items():
        print(f"- MISSED in {', '.join(where)}: {target}" if where else f"- Met: {target}")
    return int(any(missed.values()))
