"""How `RemoteReferee` gets to its server. Every proxy and redirect here is a mock on loopback."""

import copy
import json
import os
import pickle
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from lexicon import RemoteError, RemoteReferee
from lexicon._referee.connection import proxy_for


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@contextmanager
def mock(answer):
    """`answer` takes a request's path, and gives the status, headers and JSON."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            asked.append(self.path)
            status, headers, body = answer(self.path)
            self.send_response_only(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


@pytest.mark.parametrize("status", [307, 308])
def test_it_follows_a_redirect_that_keeps_the_body(server_url, status):
    with mock(lambda path: (status, {"Location": server_url + path}, "")) as (url, _), RemoteReferee(url) as remote:
        assert remote.check("crepes", "fr").word == "crêpes"


def failure_at(url):
    with RemoteReferee(url) as remote, pytest.raises(RemoteError) as caught:
        remote.check("cat", "en")
    return str(caught.value)


def test_other_redirects_are_named(server_url):
    with mock(lambda path: (301, {"Location": server_url + path}, "")) as (url, _):
        assert f"redirects to {server_url} (HTTP 301)" in failure_at(url)
    with mock(lambda path: (308, {"Location": path}, "")) as (url, _):
        assert "without end" in failure_at(url)


def test_it_never_follows_from_https_to_http():
    onward = httpx.MockTransport(lambda _: httpx.Response(308, headers={"Location": "http://127.0.0.1/"}))
    with RemoteReferee("https://127.0.0.1") as remote:
        remote._connection._http._transport = onward
        with pytest.raises(RemoteError, match="redirects to http://"):
            remote.check("cat", "en")


@pytest.mark.parametrize(("retry_after", "requests"), [("0", 3), ("1", 1), ("soon", 1), ("9" * 400, 1)])
def test_it_waits_for_a_rate_limit_no_longer_than_its_timeout(retry_after, requests, monkeypatch):
    problem = {"code": "too_many_requests", "detail": "Slow down."}
    with mock(lambda _: (429, {"Retry-After": retry_after}, problem)) as (url, asked), RemoteReferee(url) as remote:
        monkeypatch.setattr(remote._connection, "_timeout", 0.25)
        with pytest.raises(RemoteError, match="429: Slow down"):
            remote.check("cat", "en")
    assert len(asked) == requests


@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http"), ("ALL_PROXY", "socks5")])
def test_loopback_does_not_go_to_a_proxy(server_url, monkeypatch, variable, scheme):
    with mock(lambda _: (502, {}, "")) as (proxy, asked):
        monkeypatch.setenv(variable, proxy.replace("http", scheme))
        with RemoteReferee(server_url) as remote:
            assert remote.check("cat", "en")
    assert not asked


def test_another_host_does_and_the_proxy_shares_the_blame(monkeypatch):
    with mock(lambda _: (502, {}, "")) as (proxy, asked):
        monkeypatch.setenv("HTTP_PROXY", proxy.replace("//", "//ana:hunter2@"))
        assert f"through the proxy {proxy} " in failure_at("http://lexicon.invalid")
    assert asked == ["http://lexicon.invalid/v1/check"]


@pytest.mark.parametrize(
    ("proxy", "cause"), [("socks5://127.0.0.1", r"httpx\[socks\]"), ("ftp://127.0.0.1", "not one of")]
)
def test_a_proxy_that_cannot_be_used_is_explained(monkeypatch, proxy, cause):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("ALL_PROXY", proxy)
    with pytest.raises(RemoteError, match=cause):
        RemoteReferee("http://lexicon.invalid")


@pytest.mark.parametrize("exempt", ["*", "other.test, *", ".invalid", "lexicon.invalid:81", "http://lexicon.invalid"])
def test_no_proxy_is_heeded(monkeypatch, exempt):
    monkeypatch.setenv("ALL_PROXY", "127.0.0.1:3128")
    assert proxy_for(httpx.URL("http://lexicon.invalid:81")) == "http://127.0.0.1:3128"
    assert not any(proxy_for(httpx.URL(f"http://{host}")) for host in ("localhost", "[::1]", "127.0.0.2"))
    monkeypatch.setenv("NO_PROXY", exempt)
    assert proxy_for(httpx.URL("http://lexicon.invalid:81")) is None


def test_a_used_one_pickles_and_copies(server_url):
    with RemoteReferee(server_url) as remote:
        remote._language("fr")
        others = pickle.loads(pickle.dumps(remote)), copy.deepcopy(remote)
    for other in others:
        with other:
            assert other.check("cat", "en")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_parent_and_child_get_their_own_answers_after_a_fork(server_url):
    with RemoteReferee(server_url, timeout=20) as remote:
        remote.check("cat", "en")
        if not (child := os.fork()):
            try:
                os._exit(any(remote.check("dog", "en").word != "dog" for _ in range(200)))
            finally:
                os._exit(2)
        assert all(remote.check("cat", "en").word == "cat" for _ in range(200))
        assert os.waitpid(child, 0)[1] == 0
