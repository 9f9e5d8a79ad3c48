"""Real server processes on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx


class Server:
    """`lexicon serve` with these flags. Its output goes to a log in `folder`."""

    def __init__(self, folder, *flags, env=None):
        handle, log = tempfile.mkstemp(".log", "server-", folder)
        self._log = Path(log)
        command = [sys.executable, "-m", "lexicon", "serve", "--port", "0", *map(str, flags)]
        with open(handle, "wb") as output:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=os.environ | (env or {})
            )
        try:
            self.url = self._address()
            httpx.get(f"{self.url}/healthz", timeout=120)
        except BaseException:
            self.kill()
            raise

    def _address(self):
        deadline = time.monotonic() + 120
        while not (found := re.search(r"Lexicon is at (\S+)\n", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the server did not start:\n{self.log}")
            time.sleep(0.02)
        return found[1]

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
