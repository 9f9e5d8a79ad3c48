"""Named sections under one hash.

    magic (8 bytes) | format (u32) | SHA-256 of the rest | size of the contents (u32) | contents (JSON) | sections

marisa does not notice damage, so nothing is opened before the hash is checked, and the checked bytes stay in memory:
a file that changes later cannot crash the process.
"""

import hashlib
import json
import os
import struct
from collections.abc import Mapping
from typing import Any, NamedTuple

from .._model.errors import PackError

FORMAT = 2
_MAGIC = b"LEXPACK\n"
_HEADER = struct.Struct("<8sI32s")
_LENGTH = struct.Struct("<I")
_REMEDY = "Reinstall Lexicon to restore it, or compile it again if it is your own."


class Container(NamedTuple):
    digest: str
    facts: dict[str, Any]
    sections: dict[str, memoryview]


def write_container(path: str, facts: Mapping[str, Any], sections: Mapping[str, bytes]) -> None:
    listing = json.dumps({**facts, "sections": {name: len(data) for name, data in sections.items()}}).encode()
    body = b"".join((_LENGTH.pack(len(listing)), listing, *sections.values()))
    beside = f"{path}.{os.getpid()}.new"
    with open(beside, "wb") as file:
        file.write(_HEADER.pack(_MAGIC, FORMAT, hashlib.sha256(body).digest()) + body)
    os.replace(beside, path)


def read_container(path: str) -> Container:
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise PackError(f"The word pack {path} cannot be read ({error.strerror}). {_REMEDY}") from None
    if len(data) < _HEADER.size or not data.startswith(_MAGIC):
        raise PackError(f"The word pack {path} is damaged: it does not start as a pack does. {_REMEDY}")
    _, version, digest = _HEADER.unpack_from(data)
    if version != FORMAT:
        raise PackError(f"The word pack {path} is damaged or has format {version}; this is format {FORMAT}. {_REMEDY}")
    body = memoryview(data)[_HEADER.size :]
    if hashlib.sha256(body).digest() != digest:
        raise PackError(f"The word pack {path} is damaged: its hash is wrong. {_REMEDY}")
    start = _LENGTH.size + _LENGTH.unpack_from(body)[0]
    facts = json.loads(bytes(body[_LENGTH.size : start]))
    sections = {}
    for name, size in facts.pop("sections").items():
        sections[name] = body[start : start + size]
        start += size
    return Container(digest.hex(), facts, sections)
