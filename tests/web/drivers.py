"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds of these, so each is spoken to in
its own form of WebDriver: Firefox by Marionette, and WebKit over HTTP."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time

import httpx

from ..support import require
from .browsing import PATIENCE


def until(condition):
    deadline = time.monotonic() + 2 * PATIENCE / 1000
    while not (found := condition()):
        assert time.monotonic() < deadline, "the browser never got there"
        time.sleep(0.1)
    return found


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _connect(port):
    with contextlib.suppress(ConnectionError):
        return socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE / 1000)


@contextlib.contextmanager
def _running(command, folder, **variables):
    home = {name: str(folder) for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=os.environ | home | variables, start_new_session=True, **quiet)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextlib.contextmanager
def firefox(folder):
    """Yields `send(command, **parameters)`, for the commands `go`, `run` and `act`."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox is not on PATH (Debian: apt install firefox-esr)")
    port = _free_port()
    preferences = {"marionette.port": port, "network.dns.disabled": True, "intl.accept_languages": "en"}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    names = {"go": "Navigate", "run": "ExecuteScript", "act": "PerformActions"}
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with _running(command, folder), until(lambda: _connect(port)) as line, line.makefile("rb") as incoming:

        def receive():
            return json.loads(incoming.read(int(b"".join(iter(lambda: incoming.read(1) or b":", b":")))))

        def send(name, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", parameters]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert error is None, error
            return (result or {}).get("value")

        receive()  # its greeting
        send("NewSession")
        yield send


@contextlib.contextmanager
def webkit(folder):
    """Yields the same `send` as `firefox`."""
    programs = [shutil.which("xvfb-run"), shutil.which("WebKitWebDriver")]
    require(all(programs), "WebKit's driver is not on PATH (Debian: apt install webkit2gtk-driver xvfb xauth)")
    port = _free_port()
    paths = {"go": "url", "run": "execute/sync", "act": "actions"}
    command = [programs[0], "--auto-servernum", programs[1], f"--port={port}"]
    with (
        _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1", LANG="C.UTF-8"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=2 * PATIENCE / 1000, trust_env=False) as http,
    ):
        until(lambda: _connect(port)).close()

        def post(path, body):
            answer = http.post(path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        session = post("/session", {"capabilities": {}})["sessionId"]
        yield lambda name, **parameters: post(f"/session/{session}/{paths.get(name, name)}", parameters)
        http.delete(f"/session/{session}")
