"""Read the files that say what the sources do not: the supplement, the glossary and the lists of words."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexicon._model.words import PARTS

from .forms import Forms, RecipeError, change, collect, is_playable, link, split_links

SUPPLEMENT_FILE = "supplement.txt"
GLOSSARY_FILE = "glossary.txt"
FAMILY_FILE = "family-words.txt"
NOT_WORDS_FILE = "not-words.txt"
OVERCOUNTED_FILE = "overcounted.txt"
OFFENSIVE_FILE = "offensive.txt"
REFUSED_FILE = "refused.txt"
_NOT_NAMES = "# Not names"


class Headword(NamedTuple):
    lemma: str
    part: str
    rest: str  # its other forms, or its definition


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise RecipeError(f"{path} cannot be read: {error}") from None


def _words(text: str) -> list[str]:
    return re.sub(r"#.*", "", text).split()


def read_labels(path: Path) -> list[str]:
    """The words of a data file: any number on a line, with comments after `#`."""
    return _words(_text(path))


def overcounted_names(folder: Path) -> list[str]:
    return _words(_text(folder / OVERCOUNTED_FILE).partition(_NOT_NAMES)[0])


def read_sections(path: Path) -> dict[str, list[str]]:
    """The words under each `[heading]`."""
    sections: dict[str, list[str]] = {}
    words: list[str] = []
    for word in read_labels(path):
        if word.startswith("["):
            words = sections.setdefault(word.strip("[]"), [])
        else:
            words.append(word)
    return sections


def read_headwords(path: Path) -> Iterator[Headword]:
    """Lines of `lemma | part | …`."""
    for number, line in enumerate(_text(path).splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            cells = [cell.strip() for cell in line.split("|")]
            if len(cells) != 3 or cells[1] not in PARTS:
                raise RecipeError(f"Line {number} of {path} must be `lemma | part | …`, with a part of {PARTS}.")
            yield Headword(*cells)


def read_supplement(path: Path, models: Forms) -> Forms:
    """`like WORD` gives a lemma the forms that WORD has among the models."""
    headwords = list(read_headwords(path))
    likes = {entry: entry.rest.split()[1] for entry in headwords if re.fullmatch(r"like \w+", entry.rest)}
    paradigms: dict[tuple[str, str], list[str]] = {(model, entry.part): [] for entry, model in likes.items()}
    names = set(likes.values())
    chosen = {links for links in set(models.values()) if any(lemma in names for lemma, _ in split_links(links))}
    for form, links in models.items():
        if links in chosen:
            for key in paradigms.keys() & set(split_links(links)):
                paradigms[key].append(form)

    def forms_of(entry: Headword) -> list[str]:
        if entry not in likes:
            return entry.rest.split()
        model = likes[entry]
        made = [new for form in paradigms[model, entry.part] if (new := by_analogy(model, form, entry.lemma))]
        if len(made) < 2:
            raise RecipeError(f"In {path}, {entry.lemma} cannot be inflected like the {entry.part} {model}.")
        return made

    pairs = ((form, link(entry.lemma, entry.part)) for entry in headwords for form in (entry.lemma, *forms_of(entry)))
    return collect(pair for pair in pairs if is_playable(pair[0]))


def by_analogy(model: str, form: str, lemma: str) -> str:
    """What is to the lemma as the form is to the model, or nothing: *machen*, *gemacht*; *liken*, *gelikt*."""
    at = max(form.find(model[:3]), 0)
    taken, put = change(model, form[at:])
    fits = lemma.endswith(taken) and len(taken) < len(model) - 1
    return form[:at] + lemma.removesuffix(taken) + put if fits else ""
