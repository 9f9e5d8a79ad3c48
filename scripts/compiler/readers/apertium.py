"""Apertium's compiled analysers: transducers that read a form and write its lemma and tags (`casa<n><f><sg>`)."""

import io
from collections.abc import Iterator, Sequence

from lexicon._model.letters import LONGEST_WORD

from ..forms import Pairs, RecipeError
from .tagging import Parts, links, tagger

Arc = tuple[str, str, int]  # what is read, what is written, and the next state


def apertium(files: Sequence[bytes], *, parts: Parts) -> Pairs:
    """The lower-case words of the main section. `parts` is searched in a word's tags, written `n f sg`."""
    parts_of = tagger(parts)
    for data in files:
        for form, written in _paths(*_main_transducer(io.BytesIO(data))):
            lemma, _, tags = written.partition("<")
            if lemma.isalpha() and (found := parts_of(tags.replace("><", " ").rstrip(">"))):
                yield form, links(lemma, found)


def _paths(start: int, finals: set[int], arcs: list[list[Arc]]) -> Iterator[tuple[str, str]]:
    pending: list[tuple[str, str, tuple[int, ...]]] = [("", "", (start,))]
    while pending:
        form, written, passed = pending.pop()
        if passed[-1] in finals:
            yield form, written
        for read, writes, state in arcs[passed[-1]]:
            if state not in passed and len(form + read) <= LONGEST_WORD:
                pending.append((form + read, written + writes, (*passed, state)))


def _main_transducer(stream: io.BytesIO) -> tuple[int, set[int], list[list[Arc]]]:
    def number() -> int:
        """The first two bits count the further bytes."""
        first = stream.read(1)[0]
        return int.from_bytes(bytes([first & 0x3F]) + stream.read(first >> 6))

    def text() -> str:
        return "".join(chr(number()) for _ in range(number()))

    def symbol() -> str:
        code = number() - len(tags)
        return f"<{tags[-code - 1]}>" if code < 0 else chr(code) if code else ""

    def expect(magic: bytes) -> None:
        if stream.read(12) != magic + bytes(8):
            raise RecipeError("This is not an Apertium analyser without weights.")

    expect(b"LTTB")
    text()  # the alphabet
    tags = [text() for _ in range(number())]
    labels = [(symbol(), symbol()) for _ in range(number())]
    for _ in range(number()):
        name = text()
        expect(b"LTTD")
        start, finals, final = number(), set(), 0
        for _ in range(number()):
            finals.add(final := final + number())
        arcs: list[list[Arc]] = [[] for _ in range(number())]
        for state, leaving in enumerate(arcs):
            label = 0
            for _ in range(number()):
                (read, writes), target = labels[label := label + number()], (state + number()) % len(arcs)
                if not read or (read.isalpha() and read.islower()):
                    leaving.append((read, writes, target))
        if name == "main@standard":
            return start, finals, arcs
    raise RecipeError("The Apertium analyser has no main section.")
