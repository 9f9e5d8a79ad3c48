"""The reader of wiktextract's JSON Lines: a line is one word, in one language and part of speech, with its senses."""

import json
import re
import unicodedata
from typing import Any, NamedTuple

from .meaning import FUNCTION_WORD

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r", "intj": "o", "num": "o", "particle": "o"} | dict.fromkeys(
    ("article", "conj", "contraction", "det", "postp", "prep", "pron"), FUNCTION_WORD
)
_NOT_WORDS = {"name", "abbrev", "affix", "character", "infix", "interfix", "prefix", "suffix", "symbol", "punct"}
_NOT_A_SENSE = {"abbreviation", "acronym", "initialism", "misspelling", "no-gloss"}
_LINKED = {"form-of", "alt-of"}
_DATED = {"archaic", "dated", "historical", "obsolete", "outdated", "rare"}
# Tags are in English. Raw tags and topics are those that wiktextract did not translate.
_VULGAR = re.compile(r"\b(?:v[ou]lg|obs[cz]?[eèéö]n|osceno|off?ens|slur|malsonante|chulo|calão|derb\b|injurieu|insult)")
_ADULT = re.compile(
    r"\b(?:se(?:x|ss)(?:u|olog|e?\b)|er[oó]ti|érot|porn|prostitu|bdsm|derog|p[eé]jor|desp[er]|spregi|abwert|drugs)"
)
_MOST_SENSES = 50
_LONGEST_GLOSS = 2_000
_LONGEST_WORD = 60
_SURROGATE = re.compile("[\ud800-\udfff]")


class BadLineError(ValueError):
    """A line is not one of wiktextract's."""


class Gloss(NamedTuple):
    text: str
    vulgar: bool
    adult: bool
    dated: bool


class Article(NamedTuple):
    word: str
    code: str  # of the word's language
    language_name: str  # the same, in the language of the edition; empty if not given
    part: str
    glosses: list[Gloss]
    lemmas: list[str]  # the words of which it is a form or another spelling


def read_article(line: str) -> Article | None:
    """None for a sound line that is about no word: a redirect, name, symbol or affix."""
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise BadLineError from None
    if not isinstance(data, dict):
        raise BadLineError
    if "redirect" in data and "word" not in data:
        return None
    word, code, pos = _text(data.get("word")), _text(data.get("lang_code")).lower(), _text(data.get("pos") or "")
    if pos in _NOT_WORDS or len(word) > _LONGEST_WORD:
        return None
    article = Article(word, code, _text(data.get("lang") or ""), _PARTS.get(pos, ""), [], [])
    labels = _labels(data)
    for sense in _items(data, "senses", dict)[:_MOST_SENSES]:
        _add_sense(article, sense, labels)
    return article


def _add_sense(article: Article, sense: dict[str, Any], of_word: set[str]) -> None:
    own = _labels(sense)
    labels = own | of_word
    links = _items(sense, "form_of", dict) + _items(sense, "alt_of", dict)
    glosses = _items(sense, "glosses", str)
    if labels & _NOT_A_SENSE and not links:
        return
    if links or own & _LINKED:  # its gloss is grammar, such as "plural of cat"
        if not own & (_NOT_A_SENSE - {"no-gloss"}):
            article.lemmas.extend(_text(link.get("word"))[:_LONGEST_WORD] for link in links[:_MOST_SENSES])
    elif glosses:  # a sub-sense repeats its parents' glosses before its own
        vulgar, adult = (any(map(pattern.search, labels)) for pattern in (_VULGAR, _ADULT))
        article.glosses.append(Gloss(_text(glosses[-1]), vulgar, adult, bool(labels & _DATED)))


def _labels(data: dict[str, Any]) -> set[str]:
    return {label.lower() for key in ("tags", "raw_tags", "topics") for label in _items(data, key, str)}


def _items(data: dict[str, Any], key: str, kind: type) -> list[Any]:
    items = data.get(key)
    if items is None:
        return []
    if not isinstance(items, list) or not all(isinstance(item, kind) for item in items):
        raise BadLineError
    return items


def _text(value: object) -> str:
    if not isinstance(value, str) or _SURROGATE.search(value):
        raise BadLineError
    return unicodedata.normalize("NFC", value[:_LONGEST_GLOSS]).strip()
