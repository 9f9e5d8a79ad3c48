"""A language's rules, as its `language.toml` gives them, and the names that it answers to."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from .cards import normal_pairs
from .errors import UnknownLanguageError
from .letters import ALPHABET, fold
from .words import PARTS

MAX_NAME = 64
_REGION = r"-(?:[a-z]{2}|[0-9]{3})(?:[.@].*)?"


class Joint(NamedTuple):
    """One way in which a word starts a compound: *Schule* drops its e in *Schulhof*."""

    part: str
    drop: str = ""
    add: str = ""
    inflected: bool = False  # any form may stand there, not just the lemma


class RegularForm(NamedTuple):
    """A way to make a form that some words do not follow: *runned* is made from *run*, and *ran* is meant."""

    part: str
    typed: str  # a regular expression for the whole row of cards
    lemmas: tuple[str, ...]  # each may refer to its groups
    meant: str  # a regular expression for the rows of the lemma's forms that can be meant


class Language(NamedTuple):
    """All that differs between languages apart from their words. docs/maintainers/formats.md explains each key."""

    code: str
    folder: str
    name: str
    native_name: str
    vowels: str
    aliases: tuple[str, ...] = ()
    pairs: tuple[str, ...] = ()
    capitalises_nouns: bool = False
    keyboard: Mapping[str, str] = MappingProxyType({})
    keyboard_endings: Mapping[str, str] = MappingProxyType({})
    compounds: tuple[Joint, ...] = ()
    sound_alikes: tuple[tuple[str, ...], ...] = ()
    sounds: tuple[tuple[str, str], ...] = ()
    regular_forms: tuple[RegularForm, ...] = ()
    word_headers: tuple[str, ...] = ()
    enchant: tuple[str, ...] = ()
    install_hint: str = ""
    like: str = ""

    def is_called(self, name: str) -> bool:
        """Whether this is the language of `fr`, `FR`, `fr-CA`, `fr_FR.UTF-8`, `French` or `français`."""
        plain, code = plain_name(name), plain_name(self.code)
        if plain.startswith(code) and (plain == code or re.fullmatch(_REGION, plain[len(code) :])):
            return True
        return plain in map(plain_name, (self.name, self.native_name, *self.aliases))


def plain_name(name: str) -> str:
    """A language's name without what never matters in it: case, marks, and `_` for `-`."""
    text = name[: 2 * MAX_NAME].strip().lower().replace("_", "-")
    if text.isascii():
        return text
    return "".join(sign for sign in unicodedata.normalize("NFD", text) if not unicodedata.combining(sign))


def code_meant(name: str, codes: Iterable[str], readable: Callable[[], Iterable[Language]]) -> str:
    """The code that a name means: itself, else that of the first language so called, else its start (`fr-x`).

    `readable` gives the languages whose rules can be read. It is not asked when the name is a code.
    """
    if not isinstance(name, str) or len(name) > MAX_NAME:
        raise _unknown(name, readable())
    plain, by_plain = plain_name(name), {plain_name(code): code for code in codes}
    if plain in by_plain:
        return by_plain[plain]
    languages = list(readable())
    for language in languages:
        if language.is_called(name):
            return language.code
    if (start := plain.partition("-")[0]) in by_plain:
        return by_plain[start]
    raise _unknown(name, languages)


def _unknown(name: object, languages: Iterable[Language]) -> UnknownLanguageError:
    listed = sorted(f"{language.code} ({language.name})" for language in languages)
    choices = f"Choose from {', '.join(listed)}."
    error = UnknownLanguageError(f"Unknown language{f' {name[:30]!r}' if isinstance(name, str) else ''}. {choices}")
    error._choices = choices
    return error


def language_from(code: str, folder: str, data: Mapping[str, Any]) -> Language:
    """Check the settings of a `language.toml`. The `ValueError` names the one that is wrong."""
    if unknown := data.keys() - Language._fields[2:]:
        raise ValueError(f"it has an unknown setting, {min(unknown)!r}")
    if missing := {"name", "native_name", "vowels"} - data.keys():
        raise ValueError(f"it lacks the setting {min(missing)!r}")
    settings: dict[str, Any] = {"enchant": (code,), "install_hint": f"hunspell-{code}"}
    for key, value in data.items():
        read, wanted = _SETTINGS[key]
        try:
            settings[key] = read(value)
        except (TypeError, ValueError):
            raise ValueError(f"{key} must be {wanted}") from None
    return Language(code, folder, **settings)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _text(value: object) -> str:
    _require(isinstance(value, str) and value.strip() and value.isprintable())
    return str(value)


def _texts(value: Any) -> tuple[str, ...]:
    _require(isinstance(value, list))
    return tuple(map(_text, value))


def _flag(value: object) -> bool:
    _require(isinstance(value, bool))
    return bool(value)


def _vowels(value: object) -> str:
    vowels = _text(value).upper()
    _require(set(vowels) <= set(ALPHABET))
    return "".join(dict.fromkeys(vowels))


def _is_letters(text: str) -> bool:
    return text == text.lower() and fold(text) is not None


def _keyboard(key_form: str, most_letters: int) -> Callable[[Any], Mapping[str, str]]:
    def read(value: Any) -> Mapping[str, str]:
        _require(isinstance(value, dict))
        for key, letters in value.items():
            _require(re.fullmatch(key_form, key) and _is_letters(_text(letters)) and len(letters) <= most_letters)
            _require(not any(letter.isascii() for letter in letters))
        return dict(value)

    return read


def _sound_alikes(value: object) -> tuple[tuple[str, ...], ...]:
    groups = tuple(tuple(group.split()) for group in _texts(value))
    _require(all(sound.isascii() and _is_letters(sound) for group in groups for sound in group))
    return groups


def _sounds(value: object) -> tuple[tuple[str, str], ...]:
    """Their expressions are compiled by the first suggestion, as that would slow every cold check."""
    rules = tuple(rule.partition(" >") for rule in _texts(value))
    _require(all(spelling and arrow for spelling, arrow, _ in rules))
    return tuple((spelling, sound.strip()) for spelling, _, sound in rules)


def _regular_forms(value: Any) -> tuple[RegularForm, ...]:
    _require(isinstance(value, list))
    forms = [RegularForm(**form) for form in value]
    _require(all(form.part in PARTS and _text(form.typed) and _text(form.meant) for form in forms))
    return tuple(form._replace(lemmas=_texts(form.lemmas)) for form in forms)


def _joints(value: Any) -> tuple[Joint, ...]:
    _require(isinstance(value, list))
    joints = tuple(Joint(**joint) for joint in value)
    for joint in joints:
        _flag(joint.inflected)
        _require(joint.part in PARTS and _is_letters("a" + joint.drop + joint.add))
    return joints


_SETTINGS: dict[str, tuple[Callable[[Any], Any], str]] = {
    "name": (_text, "text"),
    "native_name": (_text, "text"),
    "vowels": (_vowels, 'letters from A to Z, such as "AEIOU"'),
    "aliases": (_texts, "a list of texts"),
    "pairs": (lambda value: normal_pairs(_texts(value)), 'a list such as ["B=V"], linking six letters at most'),
    "capitalises_nouns": (_flag, "true or false"),
    "keyboard": (_keyboard("[a-z]{2}", 1), 'a table of two plain letters for a marked one, such as ae = "ä"'),
    "keyboard_endings": (_keyboard("[a-z]'", 4), 'a table such as "e\'" = "èé"'),
    "compounds": (_joints, 'a list of joints such as { part = "noun", drop = "e" }'),
    "sound_alikes": (_sound_alikes, 'a list of groups of small plain letters, such as ["f ph"]'),
    "sounds": (_sounds, 'a list of rules such as ["ph > f"]'),
    "regular_forms": (_regular_forms, "a list of tables, each with a part, typed, lemmas and meant"),
    "word_headers": (_texts, "a list of texts"),
    "enchant": (_texts, "a list of texts"),
    "install_hint": (_text, "text"),
    "like": (_text, "a language's code"),
}
