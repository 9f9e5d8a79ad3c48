"""The bodies of the word routes."""

from typing import Annotated, Any, Literal
from weakref import WeakValueDictionary

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator

import lexicon
from lexicon._model.arguments import MAX_BATCH
from lexicon._model.house import MAX_HOUSE_LANGUAGES, MAX_HOUSE_WORDS

UNKNOWN_FIELD = "It has a field that this route does not take (see /docs)"
_MOST_FIELDS = 32
_HOUSES: WeakValueDictionary[int, lexicon.House] = WeakValueDictionary()

Language = Annotated[str, Field(description="A code or name: `fr`, `fr-CA`, `French`, `français`.", examples=["fr"])]
Rules = Literal["password", "getoutofix", "spelling"]
Level = Literal["easy", "medium", "hard"]
Part = Literal["noun", "verb", "adjective", "adverb", "other"]
Distinct = Annotated[str, Field(description="Marked letters that are letters of their own, such as `ÄÖÜß`.")]


def examples(*bodies: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": list(bodies)})


class Body(BaseModel):
    """A misspelt field is an error: ignoring it would give a verdict under other rules than were meant."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, given: Any) -> Any:
        """Pydantic would make an error of each, however many."""
        if isinstance(given, dict) and len(given) > _MOST_FIELDS:
            raise ValueError(UNKNOWN_FIELD)
        return given


def _few_languages(given: Any) -> Any:
    """Pydantic would count them only after it had read them all."""
    if isinstance(given, dict) and len(given) > MAX_HOUSE_LANGUAGES:
        raise ValueError(f"The lists are for more than {MAX_HOUSE_LANGUAGES} languages")
    return given


_Listed = Annotated[list[str], Field(max_length=MAX_HOUSE_WORDS, fail_fast=True)]
_ByLanguage = Annotated[dict[str, _Listed], Field(max_length=MAX_HOUSE_LANGUAGES), BeforeValidator(_few_languages)]
HouseWords = Annotated[
    Annotated[_Listed, Tag("list")] | Annotated[_ByLanguage, Tag("lists")],
    Discriminator(lambda given: "lists" if isinstance(given, dict) else "list"),
]
_BY_LANGUAGE = "A list for every language, or lists by language, in which `*` stands for every language."


class Decks(Body):
    """Card counts, written as `A7 B2 …`."""

    password: str | None = None
    getoutofix: str | None = None


class House(Body):
    """A table's own rules."""

    decks: Decks | None = None
    allow: HouseWords = Field([], description=_BY_LANGUAGE)
    deny: HouseWords = Field([], description=_BY_LANGUAGE)
    pairs: list[str] | None = Field(None, max_length=1000, description="In place of the language's, such as `B=V`.")
    dictionary: bool = Field(True, description="If false, any letters that fit are a word.")
    compounds: bool = Field(False, description="Accept two familiar words joined as German joins them.")
    offensive: bool = Field(True, description="If false, family mode: offensive words are refused.")

    def size(self) -> int:
        """How many words are listed."""
        lists = (self.allow, self.deny)
        return sum(sum(map(len, words.values())) if isinstance(words, dict) else len(words) for words in lists)

    def rules(self) -> lexicon.House:
        decks = None if self.decks is None else self.decks.model_dump(exclude_none=True)
        house = lexicon.House.from_dict(dict(self) | {"decks": decks})
        # The referee knows a house that it has met at once, but would compare an equal one's lists at every call.
        known = _HOUSES.setdefault(hash(house), house)
        return known if known == house else house


class HouseRequest(Body):
    language: Language
    house: House | None = None

    def house_rules(self) -> lexicon.House | None:
        return None if self.house is None else self.house.rules()


class _Judging(HouseRequest):
    rules: Rules = "password"
    hand: str | None = Field(None, description="The cards to lay the word from, `?` being a blank; else the deck.")


class CheckRequest(_Judging):
    model_config = examples(
        {"word": "crepes", "language": "fr"}, {"word": "jirafa", "language": "es", "hand": "GIRAFAXYEO"}
    )
    word: str


class BatchRequest(_Judging):
    model_config = examples({"words": ["animal", "pizzazz"], "language": "en"})
    words: list[str] = Field(max_length=MAX_BATCH, fail_fast=True)


class DefineRequest(HouseRequest):
    model_config = examples({"word": "crepes", "language": "fr"})
    word: str


class LookupRequest(HouseRequest):
    model_config = examples({"word": "yeux", "language": "fr"})
    word: str


class IsWordRequest(HouseRequest):
    model_config = examples({"word": "nino", "language": "es", "distinct": "Ñ"})
    word: str
    distinct: Distinct = ""


class OpinionRequest(Body):
    model_config = examples({"word": "Apfelkuchenrezept", "language": "de"})
    word: str
    language: Language


class Announcement(BaseModel):
    position: int = Field(description="Counted from 0.")
    card: str
    letter: str = Field(description="What the card stands for: upper case, except ß.")


class Verdict(BaseModel):
    model_config = examples(
        {
            "valid": True,
            "word": "crêpes",
            "readings": ["crêpés"],
            "cards": "CREPES",
            "announcements": [{"position": 2, "card": "E", "letter": "Ê"}],
            "reason": None,
            "missing": "",
            "message": "",
            "notes": [],
            "blanks": [],
        }
    )
    valid: bool
    word: str | None = Field(description="The real spelling, if a word was found.")
    readings: list[str] = Field(description="Other words that take the same cards.")
    cards: str = Field(description="The row as laid; for an unknown word, the typed letters as cards.")
    announcements: list[Announcement]
    reason: lexicon.Reason | None
    missing: str = Field(description="The cards that the deck or hand lacks.")
    message: str = Field(description="Why the word is refused, in plain English.")
    notes: list[str] = Field(description="More about the word, such as `name` or `rare`. Later releases may add notes.")
    blanks: list[int] = Field(description="The positions laid with a blank, counted from 0.")


class Entry(BaseModel):
    word: str
    lemma: str
    part: Part | None = Field(description="Null where no source says.")
    zipf: float = Field(description="How common the word is: the logarithm of its uses in a billion words.")
    level: Level
    offensive: bool


class Entries(BaseModel):
    entries: list[Entry]


class Found(BaseModel):
    found: bool


class Verdicts(BaseModel):
    verdicts: list[Verdict]


class Sense(BaseModel):
    lemma: str
    text: str
    kind: Literal["definition", "translation", "synonyms"]
    language: str = Field(description="The language of the text.")
    source: str
    part: Literal["noun", "verb", "adjective", "adverb", "other"] | None = Field(
        default=None, description="The part of speech, where the source gives it."
    )


class Senses(BaseModel):
    senses: list[Sense]


class Opinion(BaseModel):
    known: bool


class LanguageFacts(BaseModel):
    code: str
    name: str
    native_name: str
    words: int
    pack_version: str
    vowels: str
    marks: dict[str, str] = Field(description="Each letter beyond A to Z, with its cards.")
    pairs: list[str] = Field(description="Password's sound pairs.")
    keyboard: dict[str, str] = Field(description="What may be typed, with the letters that it can stand for.")
    definitions: bool = Field(description="Whether this server has them installed.")


class Languages(BaseModel):
    languages: list[LanguageFacts]
    damaged: list[str] = Field(description="The codes of languages whose files on the server cannot be read.")
    decks: dict[str, str] = Field(description="The default counts, by game.")
    decks_note: str = Field(description="Show this wherever the default counts are shown.")
