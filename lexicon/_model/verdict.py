"""What the referee answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Reason(StrEnum):
    """Why a word is refused: the first that applies. Later releases may add reasons."""

    EMPTY = "empty"
    NOT_LETTERS = "not_letters"
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    UNKNOWN_WORD = "unknown_word"
    OFFENSIVE = "offensive"
    NOT_IN_DECK = "not_in_deck"
    NOT_IN_HAND = "not_in_hand"

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return _reason, (self.value,)  # a later server's reason is no member


class Note:
    """What `Verdict.notes` may hold: plain text, since a later server may send other notes."""

    NAME = "name"
    ABBREVIATION = "abbreviation"
    OLD_SPELLING = "old_spelling"
    COMPOUND = "compound"
    DENIED = "denied"
    RARE = "rare"
    ALSO_A_NAME = "also_a_name"
    OFFENSIVE = "offensive"


@dataclass(frozen=True, slots=True)
class Announcement:
    """When the card at `position` (from 0) is turned, its player says which `letter` it is."""

    position: int
    card: str
    letter: str


@dataclass(frozen=True, repr=False)
class Verdict:
    """True when the word is valid. Its `repr` leaves out the word, which may be a secret.

    `word` is the real spelling, if one was found, and `readings` the other words that take the same `cards`.
    `missing` is the cards that the deck or hand lacks, and `blanks` the positions laid with a blank.
    `notes` say more about the word, such as `name` or `rare`, and never change `valid` or `reason`.
    """

    valid: bool = False
    word: str | None = None
    readings: tuple[str, ...] = ()
    cards: str = ""
    announcements: tuple[Announcement, ...] = ()
    reason: Reason | None = None
    missing: str = ""
    message: str = ""
    notes: tuple[str, ...] = ()
    blanks: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return self.valid

    def __repr__(self) -> str:
        return "<Verdict valid>" if self.valid else f"<Verdict refused: {self.reason}>"

    def to_dict(self) -> dict[str, Any]:
        """The verdict as JSON data, as the HTTP API gives it."""
        return {
            "valid": self.valid,
            "word": self.word,
            "readings": list(self.readings),
            "cards": self.cards,
            "announcements": [
                {"position": said.position, "card": said.card, "letter": said.letter} for said in self.announcements
            ],
            "reason": self.reason and self.reason.value,
            "missing": self.missing,
            "message": self.message,
            "notes": list(self.notes),
            "blanks": list(self.blanks),
        }


def verdict_from_dict(data: Mapping[str, Any]) -> Verdict:
    return Verdict(
        valid=data["valid"],
        word=data["word"],
        readings=tuple(data["readings"]),
        cards=data["cards"],
        announcements=tuple(Announcement(a["position"], a["card"], a["letter"]) for a in data["announcements"]),
        reason=None if data["reason"] is None else _reason(data["reason"]),
        missing=data["missing"],
        message=data["message"],
        notes=tuple(data.get("notes", ())),
        blanks=tuple(data.get("blanks", ())),
    )


def _reason(value: str) -> Reason:
    """A later server's reason is a `Reason` too, equal to its text and to no member."""
    try:
        return Reason(value)
    except ValueError:
        reason = str.__new__(Reason, value)
        reason._name_, reason._value_ = reason.upper(), str(value)
        return reason
