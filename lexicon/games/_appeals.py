"""Votes on a word that the dictionary refused and its player insisted on. Each game says when one is held."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace

from typing_extensions import TypedDict

VOTE_SECONDS = 30


@dataclass(frozen=True, repr=False)
class Appeal:
    """A vote that has ended."""

    seat: int
    word: str
    accepted: int = 0
    refused: int = 0

    @property
    def stands(self) -> bool:
        return self.refused <= self.accepted

    @property
    def allowed(self) -> bool:
        """Whether it joins the table's words: not if it stands only because nobody voted."""
        return self.stands and self.accepted > 0


@dataclass(frozen=True, repr=False)
class Vote:
    seat: int
    word: str
    waiting_on: tuple[int, ...]
    accepted: tuple[int, ...] = ()
    refused: tuple[int, ...] = ()

    def cast(self, seat: int, accept: bool | None) -> "Vote":
        return replace(
            self,
            waiting_on=tuple(other for other in self.waiting_on if other != seat),
            accepted=(*self.accepted, seat) if accept is True else self.accepted,
            refused=(*self.refused, seat) if accept is False else self.refused,
        )

    def outcome(self) -> Appeal:
        return Appeal(self.seat, self.word, len(self.accepted), len(self.refused))

    def is_sound(self, seats: Set[int]) -> bool:
        named = (self.seat, *self.waiting_on, *self.accepted, *self.refused)
        return bool(self.waiting_on) and len(named) == len(seats & set(named))


def new_vote(seat: int, word: str, seats: int) -> Vote:
    return Vote(seat, word, tuple(other for other in range(seats) if other != seat))


def vote_deadline(clock: float | None, now: float) -> float | None:
    return None if clock is None else now + VOTE_SECONDS


class OpenVote(TypedDict):
    """The word that is being voted on, and whose it is. `voted` does not say how."""

    seat: int
    word: str
    language: str
    voted: list[int]


class SettledAppeal(TypedDict):
    """How many accepted and refused a word. If `allowed`, it has joined the table's words in its language."""

    seat: int
    word: str
    language: str
    accepted: int
    refused: int
    stands: bool
    allowed: bool


def vote_view(vote: Vote | None, languages: Sequence[str]) -> OpenVote | None:
    if vote is None:
        return None
    voted = sorted(vote.accepted + vote.refused)
    return OpenVote(seat=vote.seat, word=vote.word, language=languages[vote.seat], voted=voted)


def appeals_view(appeals: Iterable[Appeal], languages: Sequence[str]) -> list[SettledAppeal]:
    return [
        SettledAppeal(
            seat=appeal.seat,
            word=appeal.word,
            language=languages[appeal.seat],
            accepted=appeal.accepted,
            refused=appeal.refused,
            stands=appeal.stands,
            allowed=appeal.allowed,
        )
        for appeal in appeals
    ]
