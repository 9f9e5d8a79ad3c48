"""Real servers on loopback, for benchmarks and tests: Lexicon's, and a throwaway PostgreSQL."""

import glob
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Self

import httpx


class Server:
    """`lexicon serve` with these flags. Its log, and its tables unless a flag says otherwise, go in `folder`."""

    def __init__(self, folder: str | Path, *flags: object, env: Mapping[str, str] | None = None) -> None:
        handle, log = tempfile.mkstemp(".log", "server-", folder)
        self._log = Path(log)
        command = [sys.executable, "-m", "lexicon", "serve", "--port", "0", *map(str, flags)]
        variables = {**os.environ, "LEXICON_DATABASE": f"sqlite:///{Path(folder, 'tables.sqlite')}", **(env or {})}
        with open(handle, "wb") as output:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=variables
            )
        try:
            self.url = self._address()
            httpx.get(f"{self.url}/healthz", timeout=120)
        except BaseException:
            self.kill()
            raise

    def _address(self) -> str:
        deadline = time.monotonic() + 120
        while not (found := re.search(r"Lexicon is at (\S+)\n", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the server did not start:\n{self.log}")
            time.sleep(0.02)
        return found[1]

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def postgres_programs() -> Path | None:
    """The folder of `initdb`, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    return None if found is None else Path(found).resolve().parent


class Postgres:
    """A cluster of its own with default settings, which a test may stop and start. It is deleted at the end."""

    def __init__(self) -> None:
        self._folder = tempfile.mkdtemp(prefix="lexicon-postgres-")
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._databases = 0
        self._run("initdb", "-D", "data", "-U", "lexicon", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()

    def new_database(self) -> str:
        self._databases += 1
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "lexicon", f"db{self._databases}")
        return f"postgresql://lexicon:unused-password@127.0.0.1:{self._port}/db{self._databases}"

    def start(self) -> None:
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(Path(postgres_programs() or "", program)), *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)
