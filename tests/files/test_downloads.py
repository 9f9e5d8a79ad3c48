"""Pinned sources: fetched by a stand-in package client, checked, cached and read."""

import hashlib
import io
import os
import sys
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lexicon import LexiconError
from lexicon._files import downloads
from lexicon._files.downloads import (
    Source,
    SourceError,
    SourceMismatchError,
    SourceUnavailableError,
    fetch,
    read_member,
    read_members,
    read_pins,
)

FILES = {"usr/share/dict/b": b"beta\n", "usr/share/dict/a": b"alpha\n", "usr/share/doc/odd": b"odd"}


def tarball(files, compression="gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as tar:
        link = tarfile.TarInfo("./usr/share/dict/link")
        link.type, link.linkname = tarfile.SYMTYPE, "a"
        tar.addfile(link)
        for name, content in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return data.getvalue()


def deb(files):
    members = {"debian-binary": b"2.0\n", "control.tar.gz": b"odd", "data.tar.xz": tarball(files, "xz")}
    return b"!<arch>\n" + b"".join(
        f"{name:48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2) for name, data in members.items()
    )


def wheel(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.mkdir("usr/share/dict/folder")
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class Client:
    """Stands in for apt-get, pip and npm: it records its arguments, then saves `payload` or fails."""

    def __init__(self):
        self.payload = deb(FILES)
        self.calls = []

    def pin(self, kind="debian", **changes):
        return Source(kind, "words", "1.0", hashlib.sha256(self.payload).hexdigest())._replace(**changes)

    def run(self, command, *, cwd, **options):
        self.calls.append(command)
        if self.payload is None:
            return downloads.subprocess.CompletedProcess(command, 100, "", "E: Version '1.0' was not found\n")
        (cwd / "download").write_bytes(self.payload)
        return downloads.subprocess.CompletedProcess(command, 0, "", "")


@pytest.fixture
def client(tmp_path, monkeypatch):
    client = Client()
    monkeypatch.setenv("LEXICON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(downloads.shutil, "which", lambda name: name)
    monkeypatch.setattr(downloads.subprocess, "run", client.run)
    return client


@pytest.mark.parametrize(
    ("kind", "needed"),
    [
        ("debian", ["apt-get", "download", "words=1.0"]),
        ("pypi", [sys.executable, "--no-deps", "--only-binary=:all:", "words==1.0"]),
        ("npm", ["npm", "pack", "--ignore-scripts", "words@1.0"]),
    ],
)
def test_the_pinned_version_is_asked_for_and_no_package_code_may_run(client, kind, needed):
    assert fetch(client.pin(kind)).read_bytes() == client.payload
    assert set(needed) <= set(client.calls[0])


def test_a_source_is_downloaded_once_unless_its_copy_is_damaged(client):
    path = fetch(client.pin())
    assert fetch(client.pin()) == path
    assert len(client.calls) == 1
    path.write_bytes(b"damaged")
    assert fetch(client.pin()).read_bytes() == client.payload


def test_another_package_than_the_pinned_one_is_refused_and_not_kept(client, tmp_path):
    with pytest.raises(SourceMismatchError, match="0" * 64):
        fetch(client.pin(sha256="0" * 64))
    assert os.listdir(tmp_path / "cache" / "sources") == []


def test_a_failed_download_passes_on_the_reason(client):
    pin = client.pin()
    client.payload = None
    with pytest.raises(SourceUnavailableError, match=r"words 1\.0.*was not found"):
        fetch(pin)


def test_an_absent_client_is_named(client, monkeypatch):
    monkeypatch.setattr(downloads.shutil, "which", lambda name: None)
    with pytest.raises(SourceUnavailableError, match="npm, which is not installed"):
        fetch(client.pin("npm"))


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A package index on loopback, as the real pip's only one. It has `words`, unless given a `status` to answer."""
    name = "words-1.0-py3-none-any.whl"
    payload = wheel(
        {
            "words-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: words\nVersion: 1.0\n",
            "words-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
    )

    class Index(BaseHTTPRequestHandler):
        status = 200
        pin = Source("pypi", "words", "1.0", hashlib.sha256(payload).hexdigest())

        def do_GET(self):
            self.send_response(self.status)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(payload if self.path.endswith(name) else f'<a href="/{name}">{name}</a>'.encode())

        def log_message(self, *_):
            pass

    for variable in [name for name in os.environ if name.startswith("PIP_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    with HTTPServer(("127.0.0.1", 0), Index) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}/simple")
        monkeypatch.setenv("LEXICON_CACHE", str(tmp_path / "cache"))
        yield Index
        server.shutdown()


@pytest.mark.parametrize(("status", "said"), [(403, "index did not serve it.*403.*Forbidden"), (404, "No matching")])
def test_an_index_that_refuses_is_told_from_one_that_lacks_the_package(index, status, said):
    index.status = status
    with pytest.raises(SourceUnavailableError, match=said):
        fetch(index.pin)


def test_an_environment_without_pip_borrows_one(index, monkeypatch):
    monkeypatch.setattr(downloads, "find_spec", lambda name: None)
    assert "-m" not in downloads._pip()
    assert zipfile.is_zipfile(fetch(index.pin))


def test_a_cache_that_cannot_be_written_names_the_setting(client, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with pytest.raises(SourceUnavailableError, match="LEXICON_CACHE"):
        fetch(client.pin())


@pytest.mark.parametrize(
    "fault", [{"package": "--help"}, {"package": "a b"}, {"version": ">=1"}, {"sha256": "abc"}, {"kind": "cargo"}]
)
def test_a_malformed_pin_reaches_no_client(client, fault):
    with pytest.raises(SourceError):
        fetch(client.pin()._replace(**fault))
    assert client.calls == []


@pytest.mark.parametrize("pack", [deb, wheel, tarball])
def test_members_are_read_by_glob_in_order(tmp_path, pack):
    archive = tmp_path / "archive"
    archive.write_bytes(pack(FILES))
    assert list(read_members(archive, "*/dict/*").values()) == [b"alpha\n", b"beta\n"]
    assert read_member(archive, "usr/share/doc/odd") == b"odd"
    with pytest.raises(SourceError, match="2 files"):
        read_member(archive, "*/dict/*")
    with pytest.raises(SourceError, match=r"no file like \*/c"):
        read_members(archive, "*/a", "*/c")


@pytest.mark.parametrize("data", [b"", b"text", b"PK\x03\x04", b"!<arch>\n", deb(FILES)[:-90], tarball(FILES)[:60]])
def test_a_broken_archive_is_a_clear_error(tmp_path, data):
    archive = tmp_path / "archive"
    archive.write_bytes(data)
    with pytest.raises(LexiconError, match="cannot be read as a package"):
        read_members(archive, "*")


def test_pins_are_read_from_toml(tmp_path):
    path = tmp_path / "sources.toml"
    path.write_text('[sources.words]\nkind = "npm"\nversion = "1"\nsha256 = "ab"\nlicence = "MIT"\nnote = "ignored"')
    assert read_pins(path) == {"words": Source("npm", "words", "1", "ab", "MIT")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[sources.words]\nkind = "npm"', "lacks the setting 'version'"),
        ("[sources", "cannot be read"),
        ("sources = 1", "cannot be read"),
        ('[sources.words]\nkind = "npm"\nversion = 1.0\nsha256 = "ab"', "in quotes"),
    ],
)
def test_a_malformed_pin_file_is_a_clear_error(tmp_path, text, message):
    path = tmp_path / "sources.toml"
    path.write_text(text)
    with pytest.raises(SourceError, match=message):
        read_pins(path)
