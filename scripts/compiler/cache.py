"""Results that are slow to derive, kept under a hash of all that they depend on."""

import gzip
import hashlib
import os
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from .forms import Forms


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:20]


def code_of(*patterns: str) -> list[bytes]:
    """The compiler's own source files, so that changed code never meets an old result."""
    return [path.read_bytes() for pattern in patterns for path in sorted(Path(__file__).parent.glob(pattern))]


def cached(folder: Path, name: str, key: str, derive: Callable[[], Forms]) -> Forms:
    path = folder / f"{name}.{key}.gz"
    try:
        lines = gzip.decompress(path.read_bytes()).decode().splitlines()
        return {form: value for form, _, value in (line.partition("\t") for line in lines)}
    except (OSError, EOFError, ValueError, zlib.error):
        pass  # absent or damaged: derive it again
    forms = derive()
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob(f"{name}.*.gz"):
        stale.unlink(missing_ok=True)
    beside = path.with_suffix(f".{os.getpid()}")
    beside.write_bytes(gzip.compress("\n".join(map("\t".join, forms.items())).encode(), 1))
    os.replace(beside, path)
    return forms
