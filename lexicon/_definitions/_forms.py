"""Readers of form-to-lemma tables. Each yields (form, lemma), a form's likeliest lemma first."""

import lzma
from collections import defaultdict
from collections.abc import Iterator, Mapping

_SIMPLEMMA_MAGIC = b"SMFC1"
_REPEAT_LEMMA = 254
_WHOLE_LEMMA = 255


def simplemma(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """Sorted records: the bytes that a form shares with the one before, its own, then its lemma as an edit of it."""
    for packed in files.values():
        data = lzma.decompress(packed)
        if not data.startswith(_SIMPLEMMA_MAGIC + b"\0"):
            raise ValueError("this is not a forward-sorted simplemma table")
        stream = iter(data[len(_SIMPLEMMA_MAGIC) + 1 :])
        form = lemma = b""
        for _ in range(_number(stream)):
            form = form[: _number(stream)] + _counted_bytes(stream)
            cut = _byte(stream)
            if cut != _REPEAT_LEMMA:
                lemma = (b"" if cut == _WHOLE_LEMMA else form[: len(form) - cut]) + _counted_bytes(stream)
            yield form.decode(), lemma.decode()


def _byte(stream: Iterator[int]) -> int:
    for byte in stream:
        return byte
    raise ValueError("the table is cut short")


def _number(stream: Iterator[int]) -> int:
    """Seven bits a byte, lowest first."""
    byte = _byte(stream)
    return byte if byte < 128 else byte - 128 + (_number(stream) << 7)


def _counted_bytes(stream: Iterator[int]) -> bytes:
    return bytes([_byte(stream) for _ in range(_number(stream))])


def conjugations(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """A line a verb: its infinitive, then its forms, between commas."""
    for data in files.values():
        for line in data.decode("utf-8-sig").splitlines():
            if not line.startswith(";"):
                infinitive, *forms = line.split(",")
                yield from ((form, infinitive) for form in dict.fromkeys(forms) if form)


def lexique(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """A row for each form, lemma and part of speech, with how often films and books use it."""
    uses: defaultdict[tuple[str, str], float] = defaultdict(float)
    for data in files.values():
        for line in data.decode("latin-1").split("\n")[1:]:
            if line.strip():
                form, _, lemma, *_, films, books = line.split("\t")[:10]
                uses[form, lemma] += float(films.replace(",", ".")) + float(books.replace(",", "."))
    yield from sorted(uses, key=uses.__getitem__, reverse=True)
