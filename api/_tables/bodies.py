"""The bodies of the table routes, views apart."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from .._models import Body, House, HouseRequest, Language, Level, examples
from .names import LONGEST_NAME, tidy_name
from .table import BOT_PACE, GameName

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(tidy_name)]
SeatLanguage = Annotated[Language | None, Field(description="The seat's own language. Null follows the table's.")]
Votes = Annotated[bool | None, Field(description="Whether it votes on appeals. Left out, it never sees `voting`.")]


class Options(Body):
    clock: float | None = Field(
        None, ge=1, le=3600, description="Seconds; null for no clock. Left out: 60 in Password, 20 in Getoutofix."
    )
    least_length: int = Field(2, ge=2, le=10, description="Password only: the fewest cards in a word.")
    first_scribe: int = Field(0, ge=0, le=7, description="Getoutofix only: the seat that is scribe first.")
    bot_pace: float = Field(BOT_PACE, ge=0, le=10, description="Seconds between a bot's moves.")
    appeals: bool = Field(False, description="Players may insist on an unknown word, and the others vote on it.")


class NewTable(HouseRequest):
    model_config = examples({"game": "password", "language": "fr", "name": "Ana", "options": {"clock": 120}})
    game: GameName
    name: Name
    options: Options | None = None
    seat_language: SeatLanguage = None


class TableChanges(Body):
    """What is left out stays as it is."""

    model_config = examples({"game": "getoutofix", "options": {"appeals": True}})
    game: GameName | None = None
    language: Language | None = None
    house: House | None = Field(None, description="Replaces the whole house. Null means no house rules.")
    options: Options | None = Field(None, description="Merged. A new game keeps only `appeals` and `bot_pace`.")


class Nothing(Body):
    """This route takes no fields."""


class NewSeat(Body):
    """A person's `name`, or from the host a `bot`'s level."""

    model_config = examples({"name": "Ben"}, {"bot": "easy"})
    name: Name | None = None
    bot: Level | None = None
    language: SeatLanguage = None
    votes: Votes = None

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.name is None) == (self.bot is None):
            raise ValueError("give either a name or a bot's level")
        return self


class SeatChanges(Body):
    """What is left out stays as it is."""

    model_config = examples({"language": "en"})
    language: SeatLanguage = None
    votes: bool = False


class SeatTaken(BaseModel):
    seat: int
    token: str | None = Field(description="The seat's bearer token. Null for a bot.")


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


class SecretWord(_Move):
    model_config = examples({"move": "compose", "word": "crêpes"})
    move: Literal["compose", "choose"]
    word: str
    insist: bool = Field(False, description="Play it even if the dictionary lacks it. The table must allow appeals.")


class Guess(_Move):
    model_config = examples({"move": "guess", "word": "téléphones", "once": True})
    move: Literal["guess"]
    word: str
    once: bool = Field(False, description="Refuse it, at no cost, if it is among the wrong guesses on show.")


class CardMove(_Move):
    model_config = examples({"move": "turn", "index": 7})
    move: Literal["turn", "cover"]
    index: int = Field(ge=0, le=19, description="The card's place in `spread`.")


class Pass(_Move):
    model_config = examples({"move": "pass"})
    move: Literal["pass"]


class Buy(_Move):
    model_config = examples({"move": "buy", "step": 1})
    move: Literal["buy"]
    step: int | None = Field(None, description="If given, the move is refused unless this step is the next.")


class Vote(_Move):
    model_config = examples({"move": "vote", "accept": True})
    move: Literal["vote"]
    accept: bool | None = Field(description="Null abstains.")


Move = Annotated[Swap | Call | SecretWord | Guess | CardMove | Pass | Buy | Vote, Field(discriminator="move")]
