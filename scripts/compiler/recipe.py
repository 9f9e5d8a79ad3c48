"""A language's recipe: named word lists, each read from a source or made from other lists.

    [lists.plurals]                     # a list starts from a source or from other lists,
    from = ["nouns"]
    rewrite = [['[aeiou]$', '\\g<0>s']]  # may be turned into other forms,
    in = ["corpus"]                     # and is then filtered

The list called `words` becomes the pack. docs/maintainers/recipes.md describes every key.
"""

import inspect
import json
import re
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lexicon._build.counts import Zipfs
from lexicon._files.downloads import fetch, read_members, read_pins

from . import cache, frequency, labels, steps
from .forms import Forms, RecipeError, collect, is_playable, link, playable
from .readers import READERS

RECIPE_FILE = "sources.toml"
Spec = dict[str, Any]


class Recipe:
    def __init__(self, folder: Path, derived: Path, on_list: Callable[[str], None] = lambda name: None) -> None:
        self.folder = folder
        self.path = folder / RECIPE_FILE
        self.sources = read_pins(self.path)
        self.settings: Spec = tomllib.loads(self.path.read_text(encoding="utf-8"))
        self.specs: dict[str, Spec] = self.settings.get("lists", {})
        self._derived = derived
        self._on_list = on_list
        self._made: dict[str, Forms] = {}
        self._making: set[str] = set()

    @property
    def zipfs(self) -> Zipfs:
        return frequency.zipfs(self.settings.get("wordfreq", self.folder.name))

    def __getitem__(self, name: str) -> Forms:
        if name not in self._made:
            if name not in self.specs:
                raise RecipeError(f"{self.path} has no list called {name}.")
            if name in self._making:
                raise RecipeError(f"In {self.path}, the list {name} is made from itself.")
            self._making.add(name)
            try:
                self._made[name] = self._make(name, dict(self.specs[name]))
            except (KeyError, TypeError, re.error) as error:
                raise RecipeError(f"In {self.path}, the list {name} has a missing or wrong setting: {error}") from error
            finally:
                self._making.remove(name)
            self._on_list(name)
        return self._made[name]

    def forget(self) -> None:
        """Free the lists that have been made."""
        self._made.clear()

    def union(self, names: Iterable[str]) -> Forms:
        lists = [self[name] for name in names]
        return lists[0] if len(lists) == 1 else collect(pair for forms in lists for pair in forms.items())

    def files(self, source: str, patterns: Iterable[str]) -> list[bytes]:
        return list(read_members(fetch(self.sources[source]), *patterns).values())

    def _make(self, name: str, spec: Spec) -> Forms:
        if "read" in spec:
            forms = self._read(name, spec.pop("read"))
        elif "file" in spec:
            forms = dict.fromkeys(labels.read_labels(self.folder / spec.pop("file")), "")
        elif "not_words" in spec:
            sections = labels.read_sections(self.folder / labels.NOT_WORDS_FILE)
            forms = {word.partition("=")[0]: "" for name in spec.pop("not_words") for word in sections.get(name, ())}
        elif "supplement" in spec:
            forms = labels.read_supplement(self.folder / labels.SUPPLEMENT_FILE, self.union(spec.pop("supplement")))
        elif spec.pop("glossary", False):
            headwords = labels.read_headwords(self.folder / labels.GLOSSARY_FILE)
            forms = playable((lemma, link(lemma, part)) for lemma, part, _ in headwords)
        elif "words" in spec:
            forms = dict.fromkeys(spec.pop("words"), "")
        elif spec.pop("corpus", False):
            forms = dict.fromkeys(filter(is_playable, self.zipfs), "")
        else:
            forms = self.union(spec.pop("from"))
        for key, value in spec.items():
            if key not in steps.STEPS:
                raise RecipeError(f"In {self.path}, the list {name} has the unknown key {key}.")
            forms = steps.STEPS[key](self, forms, value)
        return forms

    def _read(self, name: str, spec: Spec) -> Forms:
        options = dict(spec)
        reader, source, patterns = READERS[options.pop("format")], options.pop("source"), options.pop("files")

        def read() -> Forms:
            return playable(reader(self.files(source, patterns), **options))

        inputs = json.dumps([spec, self.sources[source].sha256]).encode()
        key = cache.digest([inputs, *cache.code_of(f"readers/{Path(inspect.getfile(reader)).name}")])
        return cache.cached(self._derived, f"{self.folder.name}-{name}", key, read)
