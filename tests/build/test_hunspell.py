"""The Hunspell reader and expander: what files in the wild do, then against Hunspell itself."""

import itertools
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon._build.affixes import HunspellError
from lexicon._build.counts import from_wordfreq
from lexicon._build.hunspell import Dictionary
from lexicon._build.speller import speller
from scripts.compiler.proof import prove
from tests.support import require

PLURAL = "SFX S Y 1\nSFX S 0 s .\n"
KINDS = {
    "conditions": ("SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y", "berry/S\ntoy/S", "berry berries toy toys"),
    "a cross product": (f"PFX U Y 1\nPFX U 0 un .\n{PLURAL}", "tie/US", "tie ties untie unties"),
    "no cross product": (f"PFX U N 1\nPFX U 0 un .\n{PLURAL}", "tie/US", "tie ties untie"),
    "two suffixes": (f"SFX E Y 1\nSFX E 0 er/S .\n{PLURAL}", "lock/E", "lock locker lockers"),
    "a prefix that brings a suffix": (
        f"NEEDAFFIX !\nPFX M Y 2\nPFX M 0 0/S .\nPFX M 0 milli/S .\n{PLURAL}",
        "metre/M!",
        "metre metres millimetre millimetres",
    ),
    "a suffix that brings a prefix": ("PFX U Y 1\nPFX U 0 un .\nSFX D Y 1\nSFX D 0 d/U .", "tie/D", "tie tied untied"),
    "a stem that needs an affix": (f"NEEDAFFIX !\n{PLURAL}", "scissor/!S", "scissors"),
    "a suffix that needs another": (f"NEEDAFFIX !\nSFX E Y 1\nSFX E 0 er/!S .\n{PLURAL}", "pli/E", "pli pliers"),
    "a forbidden form": (f"FORBIDDENWORD *\n{PLURAL}", "sheep/S\nsheeps/*", "sheep"),
    "a piece of compounds": (f"ONLYINCOMPOUND o\n{PLURAL}", "cran/oS\nberry", "berry"),
    "long flags": ("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\nSFX aB Y 1\nSFX aB 0 x .", "cat/AaBb", "cat cats"),
    "numbers as flags": ("FLAG num\nSFX 1 Y 1\nSFX 1 0 x .\nSFX 12 Y 1\nSFX 12 0 s .", "cat/12,7", "cat cats"),
    "UTF-8 flags": ("FLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\nSFX è Y 1\nSFX è 0 x .", "cat/é", "cat cats"),
    "flag aliases": (f"AF 2\nAF X\nAF SD\n{PLURAL}SFX D Y 1\nSFX D 0 ed/2 k", "cat/1\ndog/2", "cat dog dogs"),
    "conversions": ("ICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij", "tĳd", "tijd"),
    "ignored signs": (f"IGNORE ·\n{PLURAL}", "ta·ble/S", "table tables"),
    "fields": (PLURAL, "cat/S po:noun\ndog\t[CAT=nc]\nhen st:hen", "cat cats dog hen"),
    "a whole word stripped": ("FULLSTRIP\nSFX P Y 1\nSFX P go went go", "go/P", "go went"),
    "a whole word not stripped": ("SFX P Y 1\nSFX P go went go", "go/P", "go"),
    "a hyphen in a condition": ("SFX S Y 1\nSFX S 0 s [a-z]", "pa/S\npb/S", "pa pas pb"),
}


def made(aff, dic):
    dictionary = Dictionary(aff, dic)
    return {word for entry in dictionary.entries for word, _, _ in dictionary.forms(entry)}


def files(aff, dic):
    return f"SET UTF-8\n{aff}\n".encode(), f"9\n{dic}\n".encode()


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_rule(kind):
    aff, dic, words = KINDS[kind]
    assert made(*files(aff, dic)) == set(words.split())


@pytest.mark.parametrize("kind", KINDS)
def test_hunspell_agrees_with_each_kind(kind, hunspell):
    aff, dic, words = KINDS[kind]
    with speller(*files(aff, dic)) as accepts:
        assert [word for word in words.split() if not accepts(word)] == []


def test_a_circumfix_is_both_or_neither():
    aff = "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 2\nSFX T 0 t/GX .\nSFX T 0 en ."
    assert made(*files(aff, "mach/T")) == {"mach", "machen", "gemacht"}


def test_fields_may_be_aliases():
    dictionary = Dictionary(*files("AM 1\nAM po:noun st:mouse", "mice\t1"))
    assert dictionary.entries[0].fields == "po:noun st:mouse"


@pytest.mark.parametrize(
    ("aff", "dic"),
    [
        (b"# caf\xe9\nSET UTF-8\n" + PLURAL.encode(), "1\ncafé/S\n".encode()),
        (b"SET ISO8859-15\r\n" + PLURAL.replace("\n", "\r\n").encode(), b"1\r\ncaf\xe9/S\r\n"),
        (b"\xef\xbb\xbfSET UTF-8\n" + PLURAL.replace(" ", "\t").encode(), "\ufeff1\n\n\tnote\ncafé/S".encode()),
        (PLURAL.encode(), b"1\ncaf\xe9/S"),
        (PLURAL.encode(), "1\ncafé/S".encode()),
    ],
)
def test_encodings_and_line_ends(aff, dic):
    assert made(aff, dic) == {"café", "cafés"}


@pytest.mark.parametrize(
    ("aff", "dic", "cause"),
    [
        (b"SET KLINGON", b"1\ncat", "encoding klingon"),
        (b"SET UTF-16", b"1\ncat", "encoding utf-16"),
        (b"", "1\ncat".encode("utf-16"), "plain text"),
        (b"", b"cat\ndog", "number of entries"),
        (b"SFX S Y 1\nSFX S 0", b"1\ncat", "cut short"),
        (b"SFX S Y 1\nSFX S 0 s .\nSFX S 0 x .", b"1\ncat", "more SFX rules for S"),
        (b"COMPLEXPREFIXES", b"1\ncat", "COMPLEXPREFIXES"),
    ],
)
def test_a_fault_is_named(aff, dic, cause):
    with pytest.raises(HunspellError, match=cause):
        Dictionary(aff, dic)


def invented(seed):
    """A tiny language over three letters, whose affixes carry flags."""
    draw = random.Random(seed)

    def letters(least, most):
        return "".join(draw.choices("abc", k=draw.randint(least, most)))

    def some(flags):
        return "".join(flag for flag in flags if draw.random() < 0.4)

    aff = ["NEEDAFFIX !"]
    for kind, flag, may_carry in (
        ("PFX", "P", "S"),
        ("PFX", "Q", ""),
        ("SFX", "S", "Q"),
        ("SFX", "T", "U"),
        ("SFX", "U", ""),
    ):
        aff.append(f"{kind} {flag} {draw.choice('YYN')} 2")
        for _ in range(2):
            strip, carried = letters(0, 1), some(may_carry)
            condition = strip or draw.choice([".", "a", "[^b]", "[bc]"])
            aff.append(f"{kind} {flag} {strip or 0} {letters(1, 1)}{'/' * bool(carried)}{carried} {condition}")
    return files("\n".join(aff), "\n".join(f"{letters(2, 3)}/Z{some('PQST!')}" for _ in range(4)))


@pytest.mark.parametrize("seed", range(40))
def test_an_invented_language_is_exactly_what_hunspell_accepts(seed, hunspell):
    strings = ["".join(letters) for size in range(1, 7) for letters in itertools.product("abc", repeat=size)]
    with speller(*invented(seed)) as accepts:
        assert made(*invented(seed)) == set(filter(accepts, strings))


@pytest.mark.parametrize(("name", "code"), [("nl", "nl"), ("de_DE_frami", "de")])
def test_a_real_dictionary_is_exactly_what_hunspell_accepts(name, code, hunspell):
    path = Path(f"/usr/share/hunspell/{name}.dic")
    require(path.is_file(), f"Hunspell's dictionary {name} is not installed.")
    proof = prove(path.with_suffix(".aff").read_bytes(), path.read_bytes(), list(from_wordfreq(code))[:50_000])
    assert min(proof.checked, proof.accepted) > 10_000
    assert (proof.refused, proof.missed) == ([], [])


PIECES = (
    *("SFX", "PFX", "AF", "AM", "FLAG", "long", "num", "UTF-8", "SET", "ICONV", "OCONV", "IGNORE", "NEEDAFFIX"),
    *("FORBIDDENWORD", "CIRCUMFIX", "FULLSTRIP", "S", "Y", "0", "1", "2", "9" * 30, "s/S", "a/1", "/", "_", "_a", "²"),
    *(".", "[", "]", "[^", "[]", "[^]", "[\\]", "(", "*", "\\", "é", "\udce9", "cat", "cat/S", "st:", "\t", "#"),
)
texts = st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join), max_size=6).map("\n".join)


@pytest.mark.fuzz
@settings(max_examples=300)
@given(st.sampled_from(["", "SFX S Y 9\nSFX S 0 s ", "PFX S Y 9\nPFX S ", "ICONV 1\nICONV ", "SET "]), texts, texts)
def test_any_files_give_words_or_a_named_fault(start, aff, dic):
    with suppress(HunspellError):
        words = made(*(text.encode("utf-8", "surrogateescape") for text in (start + aff, f"1\ncat/S\n{dic}")))
        assert all(len(word) < 500 for word in words)
