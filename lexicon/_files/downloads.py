"""Open data pinned by package, version and hash, fetched with the machine's own package client.

    source = read_pins("dictionaries/fr/sources.toml")["wfrench"]
    words = read_member(fetch(source), "usr/share/dict/french")

A package is only ever read as an archive: nothing in it is installed, unpacked to disk or run.
"""

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
import zlib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib.util import find_spec
from lzma import LZMAError
from pathlib import Path
from typing import NamedTuple

from .._model.errors import LexiconError
from .folders import CACHE_VARIABLE, cache_folder

_CLIENT_SECONDS = 900
_PACKAGE = re.compile(r"[A-Za-z0-9@][A-Za-z0-9@/._+-]*")
_VERSION = re.compile(r"[0-9][A-Za-z0-9.:~+-]*")
_SHA256 = re.compile(r"[0-9a-f]{64}")
_INDEX_FAULT = re.compile(r"Could not fetch URL \S+: (.*?)(?: for url: \S+)? - skipping")
_AR_MAGIC = b"!<arch>\n"
_AR_HEADER = 60


class SourceError(LexiconError):
    """A pinned source is malformed, or lacks what was asked of it."""


class SourceUnavailableError(SourceError):
    """The package client is absent, or could not get the package."""


class SourceMismatchError(SourceError):
    """The package that arrived is not the pinned one."""


class Source(NamedTuple):
    kind: str  # debian, pypi or npm
    package: str
    version: str
    sha256: str
    licence: str = ""
    credit: str = ""

    def __str__(self) -> str:
        return f"{self.kind} package {self.package} {self.version}"


def read_pins(path: str | os.PathLike[str], table: str = "sources") -> dict[str, Source]:
    """The `[sources.NAME]` tables of a TOML file. `package` defaults to NAME; other keys are left to the caller."""
    try:
        with open(path, "rb") as file:
            pins = tomllib.load(file)[table]
        sources = {
            name: Source(
                pin["kind"],
                pin.get("package", name),
                pin["version"],
                pin["sha256"],
                pin.get("licence", ""),
                pin.get("credit", ""),
            )
            for name, pin in pins.items()
        }
    except KeyError as error:
        raise SourceError(f"{os.fspath(path)} lacks the setting {error}.") from None
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise SourceError(f"{os.fspath(path)} cannot be read: {error}") from None
    if not all(isinstance(value, str) for source in sources.values() for value in source):
        raise SourceError(f"In {os.fspath(path)}, every setting of a source must be text in quotes.")
    return sources


def fetch(source: Source) -> Path:
    """The path of the source's archive, its hash checked. It is downloaded unless the cache holds it whole."""
    command = _download_command(source)
    folder = cache_folder() / "sources"
    cached = folder / f"{source.package.replace('/', '-')}-{source.sha256[:16]}"
    try:
        if cached.is_file() and _sha256(cached) == source.sha256:
            return cached
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            archive = _download(source, command, Path(scratch))
            if (found := _sha256(archive)) != source.sha256:
                raise SourceMismatchError(f"The {source} has SHA-256 {found}, but {source.sha256} is pinned.")
            os.replace(archive, cached)
    except OSError as error:
        raise SourceUnavailableError(
            f"The {source} cannot be kept in {folder} ({error.strerror}). Set {CACHE_VARIABLE} to another folder."
        ) from None
    return cached


def _download_command(source: Source) -> list[str]:
    if not (
        _PACKAGE.fullmatch(source.package) and _VERSION.fullmatch(source.version) and _SHA256.fullmatch(source.sha256)
    ):
        raise SourceError(f"The pin of the {source} needs a plain package name, a version and a SHA-256 in hex.")
    # Wheels only: pip would run a source distribution's build script to read its metadata.
    pip = [*_pip(), "download", "--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
    commands = {
        "debian": ["apt-get", "download", f"{source.package}={source.version}"],
        "pypi": [*pip, "--disable-pip-version-check", "-vv", f"{source.package}=={source.version}"],
        "npm": ["npm", "pack", "--ignore-scripts", f"{source.package}@{source.version}"],
    }
    if source.kind not in commands:
        raise SourceError(f"The {source} is of an unknown kind. Choose from {', '.join(commands)}.")
    return commands[source.kind]


def _pip() -> list[str]:
    """An environment made by uv has no pip. Python carries one for `ensurepip`, unless its packager took that out."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    for wheel in Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled").glob("pip-*.whl"):
        return [sys.executable, str(wheel / "pip")]
    others = (["pip3"], ["pip"], ["uv", "tool", "run", "pip"])
    return next((command for command in others if shutil.which(command[0])), ["pip"])


def _download(source: Source, command: list[str], folder: Path) -> Path:
    client = shutil.which(command[0])
    if client is None:
        raise SourceUnavailableError(f"The {source} is fetched with {command[0]}, which is not installed.")
    try:
        done = subprocess.run(
            [client, *command[1:]],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_CLIENT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise SourceUnavailableError(f"The {source} did not arrive within {_CLIENT_SECONDS} seconds.") from None
    files = [path for path in folder.iterdir() if path.is_file()]
    if done.returncode or len(files) != 1:
        raise SourceUnavailableError(f"The {source} could not be downloaded: {_reason(done.stdout, done.stderr)}")
    return files[0]


def _reason(log: str, errors: str) -> str:
    """Where an index refuses or is out of reach, pip's error says that it has no versions. Only its log says why."""
    for fault in _INDEX_FAULT.findall(log):
        if not fault.startswith("404"):
            return f"the package index did not serve it ({fault}). Check pip's index, proxy and credentials."
    lines = errors.strip().splitlines()
    return " ".join([line for line in lines if line.startswith("ERROR: ")][-3:] or lines[-3:]) or "it gave no reason"


def _sha256(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_members(archive: Path, *patterns: str) -> dict[str, bytes]:
    """The files of a .deb, wheel or tarball whose paths match a glob, sorted by path. Each glob must match."""
    try:
        found = dict(sorted(_matching_files(archive, patterns)))
    except (OSError, EOFError, ValueError, LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile) as error:
        raise SourceError(f"{archive} cannot be read as a package: {error}") from None
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in found):
            raise SourceError(f"{archive} holds no file like {pattern}.")
    return found


def read_member(archive: Path, pattern: str) -> bytes:
    """The one file whose path matches a glob."""
    found = read_members(archive, pattern)
    if len(found) > 1:
        raise SourceError(f"{archive} holds {len(found)} files like {pattern}, where one was expected.")
    return found.popitem()[1]


def _matching_files(archive: Path, patterns: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    def wanted(name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    data = archive.read_bytes()
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as wheel:
            yield from ((name, wheel.read(name)) for name in wheel.namelist() if wanted(name) and name[-1] != "/")
        return
    with tarfile.open(fileobj=io.BytesIO(_debian_payload(data) if data.startswith(_AR_MAGIC) else data)) as tar:
        for member in tar:
            name = member.name.removeprefix("./")
            if member.isfile() and wanted(name) and (file := tar.extractfile(member)):
                yield name, file.read()


def _debian_payload(deb: bytes) -> bytes:
    """A .deb is an ar archive, whose member data.tar.* holds the files."""
    at = len(_AR_MAGIC)
    while header := deb[at : at + _AR_HEADER]:
        at += _AR_HEADER
        size = abs(int(header[48:58]))
        if header.startswith(b"data.tar"):
            return deb[at : at + size]
        at += size + size % 2
    raise ValueError("it has no data.tar")
