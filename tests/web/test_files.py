"""How the page is served, and its QR codes. No browser is needed."""

import re
from xml.etree import ElementTree

import httpx
import pytest
import segno

from .browsing import WEB

MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".svg": "image/svg+xml"}


@pytest.fixture(scope="module")
def http(server_url):
    with httpx.Client(base_url=server_url, timeout=30) as client:
        yield client


def test_the_page_has_a_strict_policy(http):
    answer = http.get("/")
    assert answer.headers["content-type"] == "text/html; charset=utf-8"
    policy = dict(part.split(" ", 1) for part in answer.headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["form-action"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert answer.headers["referrer-policy"] == "no-referrer"


def test_every_file_is_served_with_its_type_and_revalidated(http):
    files = [path for path in WEB.rglob("*.*") if path.suffix in MEDIA_TYPES]
    assert {path.suffix for path in files} == set(MEDIA_TYPES)
    for path in files:
        address = f"/web/{path.relative_to(WEB).as_posix()}"
        answer = http.get(address)
        assert answer.content == path.read_bytes()
        assert answer.headers["content-type"].partition(";")[0] == MEDIA_TYPES[path.suffix]
        assert answer.headers["cache-control"] == "no-cache"
        assert http.get(address, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304
    assert http.get("/", headers={"If-None-Match": '"older"'}).status_code == 200


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [
        ("GET", "/web/nothing.js", "not_found"),
        ("GET", "/web/", "not_found"),
        ("GET", "/web/%2e%2e/_page.py", "not_found"),
        ("GET", "/v1/nothing", "not_found"),
        ("GET", "/v1/check", "method_not_allowed"),
        ("POST", "/", "method_not_allowed"),
    ],
)
def test_other_addresses_still_get_problem_documents(http, method, path, code):
    answer = http.request(method, path)
    assert (answer.headers["content-type"], answer.json()["code"]) == ("application/problem+json", code)


@pytest.mark.parametrize("link", ["http://192.168.1.20:8000/#/table/abc_DEF-123", "1", "<b>&" * 100])
def test_a_qr_code_draws_the_link(http, link):
    answer = http.get("/v1/qr-code", params={"link": link})
    assert answer.headers["content-type"] == "image/svg+xml"
    drawn = [path.get("d") for path in ElementTree.fromstring(answer.content)]
    assert re.search(' d="([^"]+)"', segno.make_qr(link, error="m").svg_inline())[1] in drawn


@pytest.mark.parametrize(
    "query", ["", "link=", "link=" + "a" * 401, "link=a%20b", "link=%C3%A9", "link=%ED%A0%80", "link=a%0A"]
)
def test_a_bad_link_is_refused(http, query):
    answer = http.get(f"/v1/qr-code?{query}")
    assert (answer.status_code, answer.json()["code"]) == (422, "bad_call")
