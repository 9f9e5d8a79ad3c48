"""The bodies of the routes that find words."""

from typing import Annotated, Literal

from pydantic import BaseModel, Discriminator, Field, Tag

from lexicon._model.arguments import MAX_PAGE

from ._models import Distinct, HouseRequest, Level, Part, Rules, examples

_DEFAULT_PAGE = 100

PageSize = Annotated[int, Field(ge=0, le=MAX_PAGE)]
Offset = Annotated[int, Field(ge=0, description="How many words to pass over.")]
_Letters = Annotated[int, Field(ge=0)]
_Length = Annotated[
    Annotated[_Letters, Tag("number")] | Annotated[list[_Letters], Field(min_length=2, max_length=2), Tag("range")],
    Discriminator(lambda given: "range" if isinstance(given, list) else "number"),
]


class _Searching(HouseRequest):
    offensive: bool = Field(False, description="Include offensive words.")
    limit: PageSize | None = _DEFAULT_PAGE
    offset: Offset = 0

    def page_size(self) -> int:
        return _DEFAULT_PAGE if self.limit is None else self.limit


class FindRequest(_Searching):
    """A word must meet every condition that is given."""

    model_config = examples(
        {"language": "de", "length": 5, "part": "noun", "base": True, "level": "easy", "distinct": "ÄÖÜß"},
        {"language": "en", "pattern": "C[AO]*T", "length": [4, 6], "limit": 10},
    )
    pattern: str | None = Field(
        None, description="`?` is a letter, `*` any run, `[AO]` one of these, `[^AO]` any other."
    )
    cards: str | None = Field(None, description="Lay the word from these: up to 30, and 3 blanks (`?`).")
    letters: str | None = Field(None, description="Use only these, as often as needed.")
    containing: str = Field("", description="Letters that the word must hold, repeats counted.")
    absent: str = Field("", description="Letters that the word lacks, except where the pattern names them.")
    length: _Length | None = Field(None, description="A number of letters, or the least and the most.")
    part: Part | None = None
    base: bool = Field(False, description="Keep only words that are their own lemma.")
    level: Level | None = Field(None, description="The hardest level to keep.")
    distinct: Distinct = ""
    order: Literal["common", "longest", "alphabetical", "random"] = "common"
    seed: int | None = Field(None, description="Repeats a random order within one pack version. Paging needs it.")


class PrefixRequest(HouseRequest):
    model_config = examples({"prefix": "crep", "language": "fr"})
    prefix: str
    distinct: Distinct = ""


class WordsFromRequest(_Searching):
    model_config = examples({"cards": "CREPESXYZ?", "language": "fr", "limit": 10})
    cards: str = Field(description="Up to 20, of which up to 3 may be `?`, a blank.")
    rules: Rules = "password"


class MatchRequest(_Searching):
    model_config = examples({"pattern": "A???AL", "language": "en", "absent": "AE", "containing": "M"})
    pattern: str = Field(description="Cards, with `?` for each that is unknown.")
    absent: str = Field("", description="Cards that no `?` may be.")
    containing: str = Field("", description="Cards that the word must hold, repeats counted.")


class ScribeRequest(HouseRequest):
    model_config = examples({"language": "de", "level": "easy", "count": 5, "seed": 1})
    count: PageSize = 10
    level: Level = "easy"
    seed: int | None = Field(None, description="Repeats a draw within one pack version. Paging needs it.")
    offset: Offset = 0


class SuggestRequest(HouseRequest):
    model_config = examples({"word": "recieve", "language": "en"})
    word: str
    limit: PageSize = 5


class Words(BaseModel):
    model_config = examples({"words": ["receive", "relieve"]})
    words: list[str]


class WordPage(BaseModel):
    model_config = examples({"words": ["animal"], "total": 1})
    words: list[str]
    total: int = Field(description="The words on all pages.")
