"""The recipes of docs/server.md, as they are written, against the real programs."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

from lexicon import RemoteReferee

from ..servers import Server
from ..support import require
from .serving import coming_from, eventually, is_listening

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/server.md").read_text("utf-8")


def recipe(kind):
    return re.search(rf"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[1]


@contextmanager
def nginx(folder, server, path):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    require(program, "nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    locations = re.sub(r"(location (= )?)/", rf"\1{path}", recipe("nginx")).replace("http://127.0.0.1:8000", server.url)
    folders = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"access_log off; {folders} server {{ listen 127.0.0.1:{port}; {locations} }}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ {http} }}")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            yield f"http://127.0.0.1:{port}{path}"
        finally:
            process.terminate()


@pytest.fixture(scope="module", params=["/", "/lexicon/"])
def proxied(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with (
        Server(folder, "--metrics", "--tables-per-client", 1) as server,
        nginx(folder, server, request.param) as url,
        httpx.Client(base_url=url, timeout=60) as http,
    ):
        yield http


@pytest.mark.parametrize("page", ["", "docs", "docs/"])
def test_pages_find_their_files_behind_nginx(proxied, page):
    answer = proxied.get(page, follow_redirects=True).raise_for_status()
    assert str(answer.url) == f"{proxied.base_url}{page.rstrip('/')}"
    links = re.findall(r"""(?:src=|href=|url: )["']([^"'#]+)""", answer.text)
    assert len(links) >= 4
    for link in links:
        assert urljoin(str(answer.url), link).startswith(str(proxied.base_url))
        proxied.get(urljoin(str(answer.url), link)).raise_for_status()


def test_words_are_judged_and_metrics_hidden_behind_nginx(proxied):
    with RemoteReferee(str(proxied.base_url).rstrip("/")) as remote:
        assert remote.check("crepes", "fr").word == "crêpes"
    assert proxied.post("v1/check", json={"word": "a" * (1 << 20)}).json()["code"] == "too_large"
    assert proxied.head("healthz").status_code == 200
    assert proxied.get("metrics").status_code == 404


def test_a_table_streams_behind_nginx_and_no_client_can_name_itself(proxied):
    new = {"game": "password", "language": "en", "name": "Ana"}
    table = proxied.post("v1/tables", json=new).json()["table"]
    with proxied.stream("GET", f"v1/tables/{table}/events") as stream:
        views = (line for line in stream.iter_lines() if line.startswith("data:"))
        assert "Ana" in next(views)
        proxied.post(f"v1/tables/{table}/seats", json={"name": "Ben"}, auth=("family", "password")).raise_for_status()
        assert "Ben" in next(views)
    assert proxied.post("v1/tables", json=new, headers=coming_from("192.0.2.1")).status_code == 429


def test_systemd_accepts_the_unit_and_the_server_its_flags(tmp_path):
    require(shutil.which("systemd-analyze"), "systemd is not installed")
    unit = tmp_path / "lexicon.service"
    unit.write_text(recipe("ini").replace("/opt/lexicon/bin", str(Path(sys.executable).parent)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr  # an unknown key is only a warning
    _, command, *flags = shlex.split(re.search("ExecStart=(.*)", recipe("ini"))[1])
    assert command == "serve"
    with Server(tmp_path, *flags) as server:
        assert httpx.get(f"{server.url}/healthz").status_code == 200


def test_the_licence_statements_agree(server_url):
    licence = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    assert httpx.get(f"{server_url}/openapi.json", timeout=60).json()["info"]["license"]["identifier"] == licence
    assert f'"{licence}"' in (ROOT / "NOTICE").read_text("utf-8")
