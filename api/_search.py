"""The routes that find words."""

import sys
from typing import Any

from lexicon import Referee
from lexicon._referee.pages import page_of

from . import _search_models as models
from ._models import Found
from ._word_routes import WordRoutes


def add_search_routes(routes: WordRoutes, referee: Referee) -> None:
    @routes.post("find", models.WordPage, "search")
    def find(body: models.FindRequest) -> Any:
        """The words that meet every condition given, commonest first unless `order` says otherwise."""
        given = body.model_dump(exclude={"language", "house", "limit"})
        return referee.find(body.language, **given, limit=body.page_size(), house=body.house_rules()).to_dict()

    @routes.post("has-prefix", Found, "word")
    def has_prefix(body: models.PrefixRequest) -> Any:
        """Whether some word starts so. A whole word counts."""
        house = body.house_rules()
        return {"found": referee.has_prefix(body.prefix, body.language, distinct=body.distinct, house=house)}

    @routes.post("words-from", models.WordPage, "search")
    def words_from(body: models.WordsFromRequest) -> Any:
        """Every word that the cards can lay, longest first, then commonest."""
        given = body.model_dump(include={"rules", "offensive"}) | {"house": body.house_rules()}
        page = page_of(referee.words_from, body.offset, body.page_size(), body.cards, body.language, **given)
        return page.to_dict()

    @routes.post("match", models.WordPage, "search")
    def match(body: models.MatchRequest) -> Any:
        """The words that fit a pattern, commonest first."""
        given = body.model_dump(include={"absent", "containing", "offensive"}) | {"house": body.house_rules()}
        return page_of(referee.match, body.offset, body.page_size(), body.pattern, body.language, **given).to_dict()

    @routes.post("scribe-words", models.WordPage, "search")
    def scribe_words(body: models.ScribeRequest) -> Any:
        """Draw ten-card words for the scribe of Getoutofix."""
        given: dict[str, Any] = {"level": body.level, "seed": body.seed, "house": body.house_rules()}
        words = referee.scribe_words(body.language, count=sys.maxsize, **given)
        return {"words": words[body.offset : body.offset + body.count], "total": len(words)}

    @routes.post("suggest", models.Words, "search")
    def suggest(body: models.SuggestRequest) -> Any:
        """What a refused word was perhaps meant to be, likeliest first."""
        return {"words": referee.suggest(body.word, body.language, limit=body.limit, house=body.house_rules())}
