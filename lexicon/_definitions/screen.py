"""What a language's pack and plan say of others' text: how to mend it, and whether a child may read it."""

import re
from functools import lru_cache

from .._model.letters import fold
from .._model.words import Form
from .opened import Opened
from .plan import read_plan
from .text import plain

_VOWEL = re.compile("[aeiou]..")
LETTERS = re.compile(r"[^\W\d_]+")
_WORDS_REMEMBERED = 50_000


class Screen:
    def __init__(self, opened: Opened) -> None:
        self.language, self.pack = opened.language, opened.pack
        self.plan = read_plan(self.language.folder)
        self.is_offensive = lru_cache(maxsize=_WORDS_REMEMBERED)(self._is_offensive)

    def form(self, spelling: str) -> Form | None:
        """The word spelled so, or else so in lower case."""
        forms = {form.spelling: form for form in self.pack.forms(fold(spelling.lower()) or "")}
        return forms.get(spelling) or forms.get(spelling.lower())

    def _is_offensive(self, spelling: str) -> bool:
        form = self.form(spelling)
        return bool(form and form.offensive)

    def has_offensive(self, text: str) -> bool:
        return any(map(self.is_offensive, LETTERS.findall(text)))

    def is_delicate(self, text: str) -> bool:
        return bool(self.plan.unsuitable.search(text.lower()))

    def is_fit(self, text: str) -> bool:
        """For a child."""
        return not (self.is_delicate(text) or self.has_offensive(text))

    def may_be_word(self, spelling: str) -> bool:
        """Not a phrase, name or abbreviation."""
        if not (spelling.islower() or (self.language.capitalises_nouns and spelling.istitle())):
            return False
        return len(spelling) > 1 and fold(spelling.lower()) is not None

    def mended(self, text: str) -> str:
        """A package's text made plain, up to the sentence in which noise starts, with lost apostrophes put back."""
        if noise := self.plan.noise.search(text):
            text = text[: text.rfind(". ", 0, noise.start() + 1) + 1]
        text = plain(text)
        return LETTERS.sub(lambda word: self._elided(word[0]), text) if self.plan.elisions else text

    def _elided(self, word: str) -> str:
        for start in filter(word.startswith, self.plan.elisions):
            rest = word.removeprefix(start)
            if _VOWEL.match(rest) and self.form(rest) and not self.form(word):
                return f"{start}'{rest}"
        return word


screen_for = lru_cache(maxsize=8)(Screen)
