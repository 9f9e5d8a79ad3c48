"""The words gathered for a user's language, and the limit on their number."""

from collections.abc import Callable

from .._model.errors import BadCallError
from .sieve import Sieve

MOST_FORMS = 4_000_000
Origin = tuple[str, str | None]  # a lemma and its part of speech
Progress = Callable[[str, float | None], None]  # what is being done, and how much of it is, from 0 to 1, if known


def too_many(estimate: int | None = None) -> BadCallError:
    size = f"about {float(f'{estimate:.2g}'):,.0f} forms or more" if estimate else "too many forms"
    return BadCallError(
        f"This dictionary has {size}, and a language may have {MOST_FORMS:,} at most. "
        "Compile a list of the words that are in real use, with --words alone."
    )


class Harvest:
    def __init__(self, capitalises_nouns: bool) -> None:
        self.sieve = Sieve(capitalises_nouns)
        self.origins: dict[str, tuple[Origin, ...]] = {}  # by spelling
        self.counts: dict[str, float] = {}  # uses of a spelling, where a list gives them
        self.entries = 0
        self.remarks: list[str] = []

    def add(self, spelling: str, origins: tuple[Origin, ...] = ()) -> None:
        known = self.origins.setdefault(spelling, origins)
        if known is not origins:
            self.origins[spelling] = tuple(dict.fromkeys(known + origins))
        elif len(self.origins) > MOST_FORMS:
            raise too_many()
