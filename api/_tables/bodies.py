"""The bodies of the table routes, views apart."""

import unicodedata
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from .._models import Body, HouseRequest, Level, examples
from .table import BOT_PACE
from .views import GameName

_LONGEST_NAME = 30
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def _tidy_name(name: str) -> str:
    if any(
        unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") or unicodedata.bidirectional(sign) in _DIRECTION_CONTROLS
        for sign in name
    ):
        raise ValueError("a name may hold no control characters")
    if all(unicodedata.category(sign) in ("Zs", "Cf") for sign in name):
        raise ValueError("a name may not be blank")
    return name.strip()


Name = Annotated[str, Field(min_length=1, max_length=_LONGEST_NAME), AfterValidator(_tidy_name)]


class Options(Body):
    clock: float | None = Field(
        None, ge=1, le=3600, description="Seconds; null for no clock. Left out: 60 in Password, 20 in Getoutofix."
    )
    least_length: int = Field(2, ge=2, le=10, description="Password only: the fewest cards in a word.")
    first_scribe: int = Field(0, ge=0, le=7, description="Getoutofix only: the seat that is scribe first.")
    bot_pace: float = Field(BOT_PACE, ge=0, le=10, description="Seconds between a bot's moves.")


class NewTable(HouseRequest):
    model_config = examples({"game": "password", "language": "fr", "name": "Ana", "options": {"clock": 120}})
    game: GameName
    name: Name
    options: Options | None = None


class NewSeat(Body):
    """A person's `name`, or from the host a `bot`'s level."""

    model_config = examples({"name": "Ben"}, {"bot": "easy"})
    name: Name | None = None
    bot: Level | None = None

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.name is None) == (self.bot is None):
            raise ValueError("give either a name or a bot's level")
        return self


class SeatTaken(BaseModel):
    seat: int
    token: str | None = Field(description="The seat's bearer token, given only this once. Null for a bot.")


class TableMade(BaseModel):
    table: str
    seat: int
    token: str


class _Move(Body):
    version: int | None = Field(None, description="If given, the move is refused unless the view is still at it.")


class Swap(_Move):
    model_config = examples({"move": "swap", "card": "Q", "source": "pile1"})
    move: Literal["swap"]
    card: str
    source: Literal["pile1", "pile2", "discards"]


class Call(_Move):
    model_config = examples({"move": "call", "letter": "E"})
    move: Literal["call"]
    letter: str


class WordMove(_Move):
    model_config = examples({"move": "compose", "word": "crêpes"})
    move: Literal["compose", "choose", "guess"]
    word: str


class CardMove(_Move):
    model_config = examples({"move": "turn", "index": 7})
    move: Literal["turn", "cover"]
    index: int = Field(ge=0, le=19, description="The card's place in `spread`.")


class PlainMove(_Move):
    model_config = examples({"move": "buy", "version": 41})
    move: Literal["pass", "buy"]


Move = Annotated[Swap | Call | WordMove | CardMove | PlainMove, Field(discriminator="move")]
