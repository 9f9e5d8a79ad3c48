"""Results that are slow to derive, kept under a hash of all that they depend on."""

import ast
import gzip
import hashlib
import os
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from pathlib import Path
from sys import intern

from .forms import Forms

_ROOT = Path(__file__).parents[2]
_LIBRARIES = ("Unidecode", "wordfreq")


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:20]


def code_of(*patterns: str) -> list[bytes]:
    """These files of the compiler, all the project's code that they import, and the versions of the libraries."""
    paths = {path for pattern in patterns for path in Path(__file__).parent.glob(pattern)}
    pending = list(paths)
    while pending:
        found = set(_imported_files(pending.pop())) - paths
        paths |= found
        pending += found
    versions = [unicodedata.unidata_version, *map(metadata.version, _LIBRARIES)]
    return [*sorted(map(Path.read_bytes, paths)), " ".join(versions).encode()]


def _imported_files(path: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            base = (path.parents[node.level - 1] if node.level else _ROOT).joinpath(*(node.module or "").split("."))
            for module in (base, *(base / alias.name for alias in node.names)):
                yield from filter(Path.is_file, (module.with_suffix(".py"), module / "__init__.py"))


def cached(folder: Path, name: str, key: str, derive: Callable[[], Forms]) -> Forms:
    path = folder / f"{name}.{key}.gz"
    try:
        lines = gzip.decompress(path.read_bytes()).decode().splitlines()
        return {form: intern(value) for form, _, value in (line.partition("\t") for line in lines)}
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
