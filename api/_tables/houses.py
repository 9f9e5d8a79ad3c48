"""A table's house rules. They can run to 20,000 words, so they are read and parsed only when a move needs them."""

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from lexicon import House

_MOST_KEPT = 32 << 20  # characters
_LEAST_WEIGHT = 16 << 10  # so that small houses are not kept without number


def digest_of(text: str) -> str:
    return f"{len(text)}:{hashlib.sha256(text.encode()).hexdigest()}"


def _size(digest: str) -> int:
    return int(digest.partition(":")[0])


@dataclass(frozen=True)
class TableHouse:
    digest: str
    rules: Callable[[], House] = field(compare=False)  # it may read the database
    unstored: str | None = field(default=None, compare=False)  # the JSON, if it has yet to be stored with its digest

    @classmethod
    def of(cls, house: House) -> Self:
        text = json.dumps(house.to_dict())
        return cls(digest_of(text), lambda: house, text)

    @property
    def size(self) -> int:
        return _size(self.digest)


NO_HOUSE = TableHouse.of(House())


class ParsedHouses:
    """The houses used last, by digest. Keeping a `House` also keeps what the referee has worked out for it."""

    def __init__(self) -> None:
        self._houses: OrderedDict[str, House] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def get(self, digest: str) -> House | None:
        with self._lock:
            if digest in self._houses:
                self._houses.move_to_end(digest)
            return self._houses.get(digest)

    def keep(self, digest: str, house: House) -> None:
        with self._lock:
            if digest not in self._houses:
                self._houses[digest] = house
                self._weight += max(_size(digest), _LEAST_WEIGHT)
            while self._weight > _MOST_KEPT:
                self._weight -= max(_size(self._houses.popitem(last=False)[0]), _LEAST_WEIGHT)
