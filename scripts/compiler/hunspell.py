"""Spell out a Hunspell dictionary, and ask Hunspell itself whether the forms are right.

An entry is a stem with flags, and a flag names a group of affix rules. A stem takes one suffix, then any suffix
that the first one's own flags allow, then one prefix. Compounds are never generated. Hunspell's `unmunch` gets
these files wrong, and this expander could too: so no form is used until `speller` has confirmed it.
"""

import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lexicon._model.errors import NotInstalledError

_NOT_ALONE = ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD")
_TAG = "qaa"  # reserved for private use, so that no system dictionary can answer for the pinned one


class Affix(NamedTuple):
    strip: str
    add: str
    flags: frozenset[str]


class Entry(NamedTuple):
    stem: str
    flags: frozenset[str]
    line: str


def encoding_of(aff: bytes) -> str:
    declared = re.search(rb"^(?:\xef\xbb\xbf)?SET\s+(\S+)", aff, re.MULTILINE)
    return declared[1].decode() if declared else "latin-1"


class Dictionary:
    def __init__(self, aff: bytes, dic: bytes, skip_rules: str = "(?!)") -> None:
        """`skip_rules` is searched in each affix rule, written `flag strip add`."""
        self._skips = re.compile(skip_rules).search
        encoding = encoding_of(aff)
        rows = [line.split() for line in aff.decode(encoding).lstrip("\ufeff").splitlines()]
        settings = {row[0]: row[1] for row in rows if len(row) >= 2}
        self._flags = cache(lambda text: _split_flags(text, settings.get("FLAG", "")))
        self._not_alone = {settings[name] for name in _NOT_ALONE if name in settings}
        self._never = self._not_alone - {settings.get("NEEDAFFIX")}
        self._dic = dic.decode(encoding)
        self._crosses: set[tuple[str, str]] = set()
        # By kind and flag, then by condition: many rules share one, and it is tested once.
        self._rules: dict[str, dict[str, dict[re.Pattern[str], list[Affix]]]] = {"PFX": {}, "SFX": {}}
        for row in rows:
            if len(row) >= 4 and row[0] in self._rules:
                self._add_rule(*row[:5])

    def _add_rule(self, kind: str, flag: str, strip: str, added: str, condition: str = ".") -> None:
        if flag not in self._rules[kind]:
            self._rules[kind][flag] = {}
            if strip == "Y":
                self._crosses.add((kind, flag))
            return
        add, _, flags = added.partition("/")
        affix = Affix("" if strip == "0" else strip, "" if add == "0" else add, self._flags(flags))
        if (affix.add and not affix.add.isalpha()) or affix.flags & self._never or self._skips(f"{flag} {strip} {add}"):
            return
        condition = condition.replace("-", r"\-")
        pattern = re.compile(f"{condition}$" if kind == "SFX" else f"^{condition}")
        self._rules[kind][flag].setdefault(pattern, []).append(affix)

    def entries(self) -> Iterator[Entry]:
        for line in self._dic.splitlines()[1:]:
            head, *notes = line.split(maxsplit=1) or [""]
            stem, _, flags = head.partition("/")
            is_phrase = bool(notes) and not flags and not re.match(r"\w\w:|\[", notes[0])
            if stem.isalpha() and not is_phrase and not line[0].isspace():
                yield Entry(stem, self._flags(flags), line)

    def forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        """The forms of one entry. A form may come twice."""
        if flags & self._never:
            return
        bases = [(stem, flags, True)]
        for once, affix, crosses in self._suffixed(stem, flags):
            bases.append((once, affix.flags, crosses))
            bases += [(twice, last.flags, crosses) for twice, last, _ in self._suffixed(once, affix.flags)]
        prefixes = self._rules["PFX"]
        for base, own_flags, crosses in bases:
            if not own_flags & self._not_alone:
                yield base
            for flag in prefixes.keys() & (flags | own_flags):
                if base == stem or (crosses and ("PFX", flag) in self._crosses):
                    yield from self._prefixed(base, flag)

    def _suffixed(self, word: str, flags: frozenset[str]) -> Iterator[tuple[str, Affix, bool]]:
        for flag in flags:
            for condition, affixes in self._rules["SFX"].get(flag, {}).items():
                if condition.search(word):
                    crosses = ("SFX", flag) in self._crosses
                    for affix in affixes:
                        if word.endswith(affix.strip):
                            yield word.removesuffix(affix.strip) + affix.add, affix, crosses

    def _prefixed(self, word: str, flag: str) -> Iterator[str]:
        for condition, affixes in self._rules["PFX"][flag].items():
            if condition.search(word):
                yield from (affix.add + word[len(affix.strip) :] for affix in affixes if word.startswith(affix.strip))


def _split_flags(text: str, style: str) -> frozenset[str]:
    if style == "long":
        return frozenset(text[at : at + 2] for at in range(0, len(text), 2))
    return frozenset(text.split(",") if style == "num" else text)


@contextmanager
def speller(aff: bytes, dic: bytes) -> Iterator[Callable[[str], bool]]:
    """Hunspell's own check of exactly these files, through PyEnchant."""
    missing = "The compiler needs Enchant with its Hunspell provider (on Debian: apt install libenchant-2-2)."
    before = os.environ.get("ENCHANT_CONFIG_DIR")
    with tempfile.TemporaryDirectory() as config:
        folder = Path(config, "hunspell")
        folder.mkdir()
        (folder / f"{_TAG}.aff").write_bytes(aff)
        (folder / f"{_TAG}.dic").write_bytes(dic)
        os.environ["ENCHANT_CONFIG_DIR"] = config
        try:
            try:
                import enchant
            except (ImportError, AssertionError):
                raise NotInstalledError(missing) from None
            broker = enchant.Broker()
            broker.set_ordering(_TAG, "hunspell")
            if not broker.dict_exists(_TAG):
                raise NotInstalledError(missing)
            yield broker.request_dict(_TAG).check
        finally:
            if before is None:
                del os.environ["ENCHANT_CONFIG_DIR"]
            else:
                os.environ["ENCHANT_CONFIG_DIR"] = before
