"""A table of text records, and for each row the number of its record. Far fewer records than rows exist."""

import zlib
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

_Parsed = TypeVar("_Parsed")


def record_sections(name: str, record_of_row: Sequence[str]) -> dict[str, bytes]:
    counts = Counter(record_of_row)
    records = sorted(counts, key=lambda record: (-counts[record], record))  # small numbers compress best
    number_of = {record: number for number, record in enumerate(records)}
    numbers = array(_typecode(len(records)), map(number_of.__getitem__, record_of_row))
    return {name: zlib.compress("\n".join(records).encode(), 9), f"{name}_numbers": zlib.compress(numbers.tobytes(), 9)}


def _typecode(records: int) -> str:
    return "H" if records <= 1 << 16 else "I"


class Records(Generic[_Parsed]):
    """Each record is parsed when it is first asked for."""

    def __init__(self, texts: bytes | memoryview, numbers: bytes | memoryview, parse: Callable[[str], _Parsed]) -> None:
        self.texts = zlib.decompress(texts).decode().split("\n")
        self.numbers = array(_typecode(len(self.texts)), zlib.decompress(numbers))
        self._parse = parse
        self._parsed: list[_Parsed | None] = [None] * len(self.texts)

    def of_row(self, row_id: int) -> _Parsed:
        number = self.numbers[row_id]
        parsed = self._parsed[number]
        if parsed is None:
            parsed = self._parsed[number] = self._parse(self.texts[number])
        return parsed
