"""Requests that clients really send, below the level of the routes."""

import json
import re
import shutil
import subprocess
from contextlib import suppress

import httpx
import pytest
from lexicon.api._origins import origins_pattern
from lexicon.api._settings import read_settings

from lexicon import BadCallError

from ..support import require
from .serving import raw_post, sent

CAT = json.dumps({"word": "cat", "language": "en"})
UPGRADE = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk")


def all_of(connection):
    return b"".join(iter(lambda: connection.recv(1 << 16), b""))


def test_curl_with_http2(server):
    require(shutil.which("curl"), "curl is not installed")
    url, flags = f"{server.url}/v1/check", ["-sS", "--http2", "-H", "Content-Type: application/json"]
    assert subprocess.check_output(["curl", *flags, "-d", CAT, url, url]).count(b'"valid":true') == 2
    assert "upgrade" not in server.log


@pytest.mark.parametrize("piece", [1, 50, 10_000])
def test_offers_to_upgrade_are_passed_over_however_the_bytes_arrive(server, piece):
    requests = raw_post("check", CAT, *UPGRADE) * 2 + raw_post("check", CAT, "Connection: close")
    with sent(server.port, b"") as connection:
        for at in range(0, len(requests), piece):
            connection.sendall(requests[at : at + piece])
        assert all_of(connection).count(b'"valid":true') == 3


def test_a_length_with_many_zeros(server):
    request = raw_post("check", CAT, "Connection: close").replace(b"Length: ", b"Length: " + b"0" * 5000)
    with sent(server.port, request) as connection:
        assert b'"valid":true' in all_of(connection)


def test_endless_headers_are_cut_off(server):
    answer = b""
    with sent(server.port, b"GET /healthz HTTP/1.1\r\nX: ") as connection, suppress(ConnectionError):
        connection.sendall(b"x" * (2 << 20) + b"\r\nConnection: close\r\n\r\n")
        answer = all_of(connection)
    assert b"200 OK" not in answer
    assert httpx.get(f"{server.url}/healthz", headers={"Cookie": "x" * 30_000}).status_code == 200


def test_every_method_with_a_body_is_limited(server_url):
    assert httpx.patch(f"{server_url}/v1/tables/x", json={"language": "x" * (1 << 20)}).status_code == 413


def test_head_of_health(server_url):
    assert httpx.head(f"{server_url}/healthz").status_code == 200


def test_a_final_slash_is_redirected_with_its_body_and_query(server_url):
    with httpx.Client(base_url=server_url, follow_redirects=True) as http:
        assert http.post("/v1/check/", json=json.loads(CAT)).json()["valid"]
        assert http.get("/v1/qr-code/?link=x").status_code == 200
        assert http.get("/%2Fother.example/", follow_redirects=False).headers["location"] == "../other.example"


@pytest.mark.parametrize(
    ("written", "allowed", "refused"),
    [
        ("HTTPS://Games.Example/", "https://games.example", "https://games.example.org"),
        ("https://games.example:443", "https://games.example", "http://games.example"),
        ("http://games.example:443", "http://games.example:443", "http://games.example"),
        ("https://*.example.org", "https://a.b.example.org", "https://badexample.org"),
        ("https://*.example.org", "https://a.example.org", "https://a.example.org.other.example"),
        ("https://bücher.example", "https://xn--bcher-kva.example", "https://bucher.example"),
        ("http://[::1]:5173", "http://[::1]:5173", "http://[::1]"),
        ("capacitor://localhost", "capacitor://localhost", "http://localhost"),
    ],
)
def test_origins_match_as_browsers_send_them(written, allowed, refused):
    pattern = origins_pattern(read_settings({"cors_origins": f"https://first.example, {written}"}).origins)
    assert re.fullmatch(pattern, allowed)
    assert not re.fullmatch(pattern, refused)


@pytest.mark.parametrize(
    "written", ["example.org", "https://a.*.org", "https://a.org/x", "https://u@a.org", "https://"]
)
def test_an_origin_that_could_never_match_is_refused(written):
    with pytest.raises(BadCallError, match="--cors-origins"):
        read_settings({"cors_origins": written})
