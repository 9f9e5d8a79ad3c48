"""Word lists and tables of forms."""

import csv
import gzip
import io
import json
import lzma
import re
from collections.abc import Sequence

from ..forms import Pairs, RecipeError, link
from .tagging import Parts, links, tagger


def _text(data: bytes) -> str:
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def lines(files: Sequence[bytes], *, pattern: str = r"^(\w+)$", parts: Parts | None = None) -> Pairs:
    """Plain or gzipped text. The pattern's first group, or `form`, is a form. `parts` is searched in its group `tags`.

    A form with a part is its own lemma, unless the pattern has a group `lemma`.
    """
    parts_of = tagger(parts)
    for data in files:
        for found in re.finditer(pattern, _text(data), re.MULTILINE):
            named = found.groupdict("")
            tagged = parts_of(named.get("tags", ""))
            form = named.get("form", found[1])
            yield form, links(named.get("lemma", form if tagged else ""), tagged)


def paradigms(files: Sequence[bytes], *, part: str, cells: str = "", joined: bool = False) -> Pairs:
    """JSON that maps each lemma to its forms, nested to any depth. `cells` is searched in a form's keys: `.past.S1`.

    A cell may hold a verb and the particle that has left it: *holt*, *ab*. These are words, but the form of
    *abholen* is *abholt*, which `joined` gives in their place.
    """
    wanted = re.compile(cells).search

    def pairs(lemma: str, node: object, keys: str) -> Pairs:
        if isinstance(node, str) and wanted(keys):
            yield node, link(lemma, part)
        elif isinstance(node, list) and len(node) == 2 and lemma.startswith(node[1]) and lemma != node[1]:
            if wanted(keys):
                yield from [(node[1] + node[0], link(lemma, part))] if joined else ((word, "") for word in node)
        elif isinstance(node, list):
            yield from (pair for child in node for pair in pairs(lemma, child, keys))
        elif isinstance(node, dict):
            yield from (pair for key, child in node.items() for pair in pairs(lemma, child, f"{keys}.{key}"))

    for data in files:
        for lemma, table in json.loads(data).items():
            if lemma.isalpha():
                yield from dict.fromkeys([*pairs(lemma, lemma, ""), *pairs(lemma, table, "")])


def table(
    files: Sequence[bytes], *, columns: str, tags: str, part: str = "", rows: str = "", skip_rows: str = "(?!)"
) -> Pairs:
    """CSV with a lemma first on each row. `columns` matches the forms' headers; the row patterns, column `tags`."""
    for data in files:
        header, *body = csv.reader(io.StringIO(_text(data)))
        wanted, tagged = [at for at, name in enumerate(header) if re.search(columns, name)], header.index(tags)
        for row in body:
            if row[0].isalpha() and re.search(rows, row[tagged]) and not re.search(skip_rows, row[tagged]):
                yield from ((form, link(row[0], part)) for form in sorted({row[0], *(row[at] for at in wanted)}))


def thesaurus(files: Sequence[bytes], *, parts: Parts | None = None) -> Pairs:
    """A MyThes file: its headwords and their synonyms. `parts` is searched in the label of each sense."""
    parts_of = tagger(parts)
    for data in files:
        headword = ""
        for line in _text(data).splitlines()[1:]:
            first, *rest = line.split("|")
            if len(rest) == 1 and rest[0].isdigit():
                headword = first
            elif tagged := parts_of(first):
                yield headword, links(headword, tagged)
            yield from ((word, "") for word in (first, *rest))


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
