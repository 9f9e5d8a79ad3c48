"""How `RemoteReferee` fails. What it shares with `Referee` is tested through the `any_referee` fixture."""

import inspect
import json
import pickle
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lexicon import BadCallError, Referee, RemoteError, RemoteReferee


def test_it_has_every_method_of_the_referee_with_the_same_arguments():
    methods = [name for name in vars(Referee) if not name.startswith("_")]
    assert "lookup" in methods
    for name in methods:
        local, remote = (inspect.signature(getattr(kind, name)) for kind in (Referee, RemoteReferee))
        assert local.parameters == remote.parameters


@pytest.mark.parametrize("url", ["", "localhost:8000", "ftp://127.0.0.1", "http://", None])
def test_a_bad_address(url):
    with pytest.raises(BadCallError, match="looks like"):
        RemoteReferee(url)


def test_a_server_that_is_down_or_silent():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with RemoteReferee(f"http://ana:hunter2@127.0.0.1:{silent.getsockname()[1]}", timeout=0.2) as remote:
            with pytest.raises(RemoteError, match="cannot be reached") as caught:
                remote.check("secret", "en")
            silent.listen()
            with pytest.raises(RemoteError, match=r"within 0\.2 seconds"):
                remote.check("secret", "en")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(("status", "body"), [(200, b"<html>"), (200, b"[]"), (200, b"{}"), (502, b"Bad gateway")])
def test_a_server_that_is_not_lexicon(status, body):
    class Stranger(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Stranger) as server:
        threading.Thread(target=server.handle_request).start()
        with (
            RemoteReferee(f"http://127.0.0.1:{server.server_port}") as remote,
            pytest.raises(RemoteError, match=f"no Lexicon answer .HTTP {status}"),
        ):
            remote.check("cat", "en")


@contextmanager
def answering(status, answer):
    class Later(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    with HTTPServer(("127.0.0.1", 0), Later) as server:
        threading.Thread(target=server.handle_request).start()
        with RemoteReferee(f"http://127.0.0.1:{server.server_port}") as remote:
            yield remote


def test_it_puts_up_with_a_later_servers_fields_reasons_and_notes(referee):
    later = referee.check("xqzt", "en").to_dict() | {"reason": "too_silly", "notes": ["silly"], "mood": "calm"}
    with answering(200, later) as remote:
        verdict = remote.check("xqzt", "en")
    assert (verdict.valid, verdict.reason, verdict.notes) == (False, "too_silly", ("silly",))
    assert verdict.to_dict()["reason"] == verdict.reason.value == "too_silly"
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_it_puts_up_with_an_earlier_servers_verdict(referee):
    verdict = referee.check("cat", "en")
    with answering(200, {k: v for k, v in verdict.to_dict().items() if k not in ("notes", "blanks")}) as remote:
        assert remote.check("cat", "en") == verdict


def test_a_later_servers_error_is_told_in_its_own_words():
    problem = {"code": "on_holiday", "detail": "Back on Monday.", "until": 7}
    with answering(418, problem) as remote, pytest.raises(RemoteError, match="418: Back on Monday"):
        remote.check("cat", "en")
