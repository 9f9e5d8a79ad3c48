"""The three rule sets."""

from typing import NamedTuple

from .errors import BadCallError
from .letters import LONGEST_GAME_WORD, LONGEST_WORD, SHORTEST_WORD


class RuleSet(NamedTuple):
    name: str
    shortest: int
    longest: int
    is_game: bool  # laid with cards: it must fit a deck or hand, and S may be typed for ß
    has_pairs: bool


PASSWORD = RuleSet("password", SHORTEST_WORD, LONGEST_GAME_WORD, is_game=True, has_pairs=True)
GETOUTOFIX = RuleSet("getoutofix", LONGEST_GAME_WORD, LONGEST_GAME_WORD, is_game=True, has_pairs=False)
SPELLING = RuleSet("spelling", SHORTEST_WORD, LONGEST_WORD, is_game=False, has_pairs=False)
RULE_SETS = {rules.name: rules for rules in (PASSWORD, GETOUTOFIX, SPELLING)}


def find_rules(name: str) -> RuleSet:
    try:
        return RULE_SETS[name]
    except (KeyError, TypeError):
        raise BadCallError(f"Unknown rules. Choose from {', '.join(RULE_SETS)}.") from None
