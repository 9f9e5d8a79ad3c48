"""Read a Hunspell .aff file: its encoding, its way of writing flags, and its affix rules.

    SFX S Y 2               the suffixes of flag S, which may join a prefix (Y), in two rules
    SFX S y ies [^aeiou]y   take off y and put on ies, where the word ends in a consonant and y
    SFX S 0 er/S .          take off nothing and put on er, which may take the suffixes of S in turn

Like Hunspell, it passes over lines that it does not know. Rules for compounds are only noticed.
"""

import codecs
import re
from collections.abc import Callable, Iterable
from sys import intern
from typing import NamedTuple

from .._model.errors import LexiconError

Flags = frozenset[str]
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_COMPOUNDING = ("COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE")
_CONDITION_PLACE = re.compile(r"\[[^\]]*\]|.")
_BLANKS = re.compile(r"[ \t]+")


class HunspellError(LexiconError):
    """A Hunspell dictionary cannot be read."""


class Affix(NamedTuple):
    flag: str
    strip: str
    add: str
    flags: Flags  # what the affixed word may take, or must
    crosses: bool  # whether a prefix and a suffix may both be put on


class Rules:
    """The prefixes or the suffixes of one flag."""

    def __init__(self, is_suffix: bool) -> None:
        self._is_suffix = is_suffix
        self._by_condition: dict[re.Pattern[str], list[Affix]] = {}
        self._reach = 1
        self._fitting: dict[str, list[Affix]] = {}

    def add(self, affix: Affix, condition: str) -> None:
        places = [_as_pattern(place) for place in _CONDITION_PLACE.findall(condition)]
        pattern = "".join(places) + "$" if self._is_suffix else "^" + "".join(places)
        self._by_condition.setdefault(re.compile(pattern), []).append(affix)
        self._reach = max(self._reach, len(places), len(affix.strip))

    def fitting(self, word: str) -> list[Affix]:
        """The affixes that a word can take. Only its edge decides, and many words share an edge."""
        edge = word[-self._reach :] if self._is_suffix else word[: self._reach]
        if edge not in self._fitting:
            has = edge.endswith if self._is_suffix else edge.startswith
            groups = (affixes for condition, affixes in self._by_condition.items() if condition.search(edge))
            self._fitting[edge] = [affix for affixes in groups for affix in affixes if has(affix.strip)]
        return self._fitting[edge]


def _as_pattern(place: str) -> str:
    if len(place) == 1:
        return "." if place == "." else re.escape(place)
    negated = place[1] == "^"
    if letters := re.escape(place[1 + negated : -1]):
        return f"[{'^' * negated}{letters}]"
    return "." if negated else "(?!)"


def encoding_of(aff: bytes, dic: bytes = b"") -> str:
    """Hunspell takes files that name none for Latin-1, but one written by hand today is more likely in UTF-8."""
    declared = re.search(rb"(?:^|\r)(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+([!-~]+)", aff, re.MULTILINE)
    name = declared[1].decode().lower() if declared else "utf-8" if _is_utf_8(aff + dic) else "latin-1"
    name = _ENCODINGS.get(name, name)
    try:
        if b"SET".decode(name, "replace") == "SET":
            return name
    except (LookupError, UnicodeError):
        pass
    raise HunspellError(f"The .aff file names the encoding {name}, which cannot be read. Save both files as UTF-8.")


def _is_utf_8(data: bytes) -> bool:
    return not data.isascii() and "\ufffd" not in data.decode(errors="replace")


def lines_of(data: bytes, encoding: str) -> list[str]:
    """A byte that the encoding lacks is kept as a surrogate: it may be a flag, or stand in a comment."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data:
        raise HunspellError("Hunspell files are plain text, in UTF-8 or a one-byte encoding. This one is not.")
    return re.split(r"\r\n?|\n", data.removeprefix(codecs.BOM_UTF8).decode(encoding, "surrogateescape"))


class Affixes:
    """The contents of an .aff file. `wanted` chooses among its rules."""

    def __init__(self, aff: bytes, encoding: str, wanted: Callable[[Affix], bool]) -> None:
        self.encoding = encoding
        rows = [_BLANKS.split(line.strip(" \t")) for line in lines_of(aff, self.encoding)]
        self._tables: dict[str, list[list[str]]] = {}
        for name, *values in rows:
            self._tables.setdefault(name, []).append(values)
        if "COMPLEXPREFIXES" in self._tables:
            raise HunspellError("The .aff file uses COMPLEXPREFIXES (two prefixes on a word), which is not supported.")
        self._style = self._setting("FLAG")
        self._flag_aliases = [self._split(values[0]) for values in self._table("AF")]
        self._field_aliases = [" ".join(values) for values in self._table("AM")]
        self._known_flags: dict[str, Flags] = {}
        self._ignored = dict.fromkeys(map(ord, self._setting("IGNORE")))
        self.needs_affix = self._flag("NEEDAFFIX") or self._flag("PSEUDOROOT")
        self.forbidden = self._flag("FORBIDDENWORD")
        self.only_in_compound = self._flag("ONLYINCOMPOUND")
        self.circumfix = self._flag("CIRCUMFIX")
        self.strips_whole_words = "FULLSTRIP" in self._tables
        self.has_compounds = any(name in self._tables for name in _COMPOUNDING)
        self.as_stored = _converter(self._table("ICONV"))
        self.as_written = _converter(self._table("OCONV"))
        self.prefixes = self._rules("PFX", wanted)
        self.suffixes = self._rules("SFX", wanted)

    def flags(self, text: str) -> Flags:
        """The flags after a slash, which may be the number of an AF line."""
        if text not in self._known_flags:
            aliases = self._flag_aliases
            found = (aliases[at] if (at := _place(text, len(aliases))) >= 0 else ()) if aliases else self._split(text)
            self._known_flags[text] = frozenset(map(intern, found))
        return self._known_flags[text]

    def fields(self, text: str) -> str:
        """What an entry says of its word, such as `po:noun st:mouse`, which may be the number of an AM line."""
        at = _place(text, len(self._field_aliases))
        return self._field_aliases[at] if at >= 0 else text

    def without_ignored(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    def _setting(self, name: str) -> str:
        return next((values[0] for values in self._tables.get(name, ()) if values), "")

    def _table(self, name: str) -> list[list[str]]:
        """A table's first line is its size."""
        return [values for values in self._tables.get(name, ())[1:] if values]

    def _flag(self, name: str) -> str:
        return next(iter(self._split(self._setting(name))), "")

    def _split(self, text: str) -> list[str]:
        if self._style == "num":
            return [number.lstrip("0") for number in re.findall("[0-9]+", text)]
        if self._style != "UTF-8":  # flags are then bytes, whatever the encoding
            text = text.encode(self.encoding, "surrogateescape").decode("latin-1")
        return [text[at : at + 2] for at in range(0, len(text) - 1, 2)] if self._style == "long" else list(text)

    def _rules(self, kind: str, wanted: Callable[[Affix], bool]) -> dict[str, Rules]:
        rules: dict[str, Rules] = {}
        flag, crosses, left = "", False, 0
        for values in self._tables.get(kind, ()):
            if len(values) < 3 or not (named := self._split(values[0])):
                raise HunspellError(f"The .aff file has a rule that is cut short: {' '.join([kind, *values])[:60]}")
            if not left or named[0] != flag:
                if values[1] not in ("Y", "N") or not re.fullmatch("[0-9]{1,9}", values[2]):
                    raise HunspellError(f"The .aff file has more {kind} rules for {values[0][:20]} than it announces.")
                flag, crosses, left = named[0], values[1] == "Y", int(values[2])
                continue
            left -= 1
            add, _, flags = values[2].partition("/")
            strip, add = ("" if text == "0" else self.without_ignored(text) for text in (values[1], add))
            affix = Affix(flag, strip, add, self.flags(flags), crosses)
            if self.only_in_compound not in affix.flags and wanted(affix):
                rules.setdefault(flag, Rules(kind == "SFX")).add(affix, values[3] if len(values) > 3 else ".")
        return rules


def _place(number: str, size: int) -> int:
    """Where in a table of aliases this number points, or -1."""
    return int(number) - 1 if size and re.fullmatch("[0-9]{1,9}", number) and int(number) <= size else -1


def _converter(table: Iterable[list[str]]) -> Callable[[str], str]:
    """The longest match at each place is replaced. An underscore ties it to the word's start or end."""
    changes = {values[0]: values[1] for values in table if len(values) > 1 and values[0].strip("_")}
    if not changes:
        return str
    olds = sorted(changes, key=lambda old: (-len(old.strip("_")), -len(old)))
    tied = ("^" * old.startswith("_") + re.escape(old.strip("_")) + "$" * old.endswith("_") for old in olds)
    patterns = list(tied)
    anywhere, which = re.compile("|".join(patterns)), re.compile("|".join(f"({pattern})" for pattern in patterns))

    def convert(word: str) -> str:
        if not anywhere.search(word):
            return word
        return which.sub(lambda found: changes[olds[(found.lastindex or 1) - 1]], word)

    return convert
