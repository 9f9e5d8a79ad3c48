"""One reader for each file format. It takes the files' bytes and a recipe's options, and yields (form, lemma)."""

import csv
import gzip
import io
import json
import lzma
import re
from collections.abc import Callable, Iterator, Sequence

from lexicon._model.letters import LONGEST_WORD

from .forms import Pairs, RecipeError, collect, is_playable
from .hunspell import Dictionary, speller


def _text(data: bytes) -> str:
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def lines(files: Sequence[bytes], *, pattern: str = r"^(\w+)$") -> Pairs:
    """Plain or gzipped text. The pattern's first group is a form, and its second, if any, the lemma."""
    for data in files:
        for found in re.finditer(pattern, _text(data), re.MULTILINE):
            yield found[1], found[2] if found.re.groups > 1 else ""


def hunspell(
    files: Sequence[bytes], *, skip_rules: str = "(?!)", entries: str = "", skip_entries: str = "(?!)"
) -> Pairs:
    """An .aff and a .dic file. The entry patterns are searched in each line of the .dic."""
    aff, dic = files
    dictionary = Dictionary(aff, dic, skip_rules)

    def expanded() -> Pairs:
        for stem, flags, line in dictionary.entries():
            if re.search(entries, line) and not re.search(skip_entries, line):
                named = re.search(r"(?:\[\$|\bst:)(\w+)", line)  # an irregular form may name its lemma
                lemma = named[1] if named else stem
                yield from ((form, lemma) for form in dictionary.forms(stem, flags) if len(form) <= LONGEST_WORD)

    with speller(aff, dic) as confirms:
        yield from (pair for pair in collect(expanded()).items() if is_playable(pair[0]) and confirms(pair[0]))


def paradigms(files: Sequence[bytes]) -> Pairs:
    """JSON that maps each lemma to its forms, nested to any depth."""

    def strings(node: object) -> Iterator[str]:
        if isinstance(node, str):
            yield node
        elif isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from strings(child)

    for data in files:
        for lemma, table in json.loads(data).items():
            if lemma.isalpha():
                yield from ((form, lemma) for form in {lemma, *strings(table)})


def table(files: Sequence[bytes], *, columns: str, tags: str, rows: str = "", skip_rows: str = "(?!)") -> Pairs:
    """CSV with a lemma first on each row. `columns` matches the forms' headers; the row patterns, column `tags`."""
    for data in files:
        header, *body = csv.reader(io.StringIO(_text(data)))
        wanted, tagged = [at for at, name in enumerate(header) if re.search(columns, name)], header.index(tags)
        for row in body:
            if row[0].isalpha() and re.search(rows, row[tagged]) and not re.search(skip_rows, row[tagged]):
                yield from ((form, row[0]) for form in {row[0], *(row[at] for at in wanted)})


def thesaurus(files: Sequence[bytes]) -> Pairs:
    """A MyThes file: its headwords and their synonyms."""
    for data in files:
        for line in _text(data).splitlines()[1:]:
            yield from ((word, "") for word in line.split("|"))


def front_coded(files: Sequence[bytes]) -> Pairs:
    """simplemma's tables. A form is told as a change to the one before it, and its lemma as a change to the form."""
    same_lemma, whole_lemma = 254, 255
    for data in files:
        stream = io.BytesIO(lzma.decompress(data))
        if stream.read(5) != b"SMFC1":
            raise RecipeError("This is not a front-coded lemma table.")
        step = -1 if stream.read(1)[0] & 1 else 1
        form = lemma = b""
        for _ in range(_varint(stream)):
            form = form[: _varint(stream)] + stream.read(_varint(stream))
            if (cut := stream.read(1)[0]) != same_lemma:
                lemma = (b"" if cut == whole_lemma else form[: len(form) - cut]) + stream.read(_varint(stream))
            if (name := lemma[::step].decode()).isalpha():
                yield form[::step].decode(), name


def _varint(stream: io.BytesIO) -> int:
    byte = stream.read(1)[0]
    return byte if byte < 0x80 else byte & 0x7F | _varint(stream) << 7


READERS: dict[str, Callable[..., Pairs]] = {
    reader.__name__: reader for reader in (lines, hunspell, paradigms, table, thesaurus, front_coded)
}
