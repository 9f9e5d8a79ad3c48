"""Starting, stopping, and what several workers must agree on."""

import errno
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from lexicon.api import _server
from lexicon.api._settings import Settings
from prometheus_client.parser import text_string_to_metric_families

from lexicon import _cli

from ..servers import Server
from .serving import coming_from, eventually, is_listening

CAT = {"word": "cat", "language": "en"}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [int(child) for child in children if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()]


def total(url, name, **labels):
    families = text_string_to_metric_families(httpx.get(f"{url}/metrics", timeout=60).text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def test_workers_end_with_a_killed_parent(tmp_path):
    with Server(tmp_path, "--workers", 2) as server:
        server.kill()
        eventually(lambda: not is_listening(server.port))


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("broken", ["_app.create_app", "_app._open_languages"])
def test_a_start_that_fails_has_status_2(tmp_path, workers, broken):
    (tmp_path / "breaking.py").write_text(f"from lexicon.api import _app\n{broken} = lambda *_: 1 / 0\n")
    (tmp_path / "serve.py").write_text(
        "import breaking, sys, lexicon._cli\nif __name__ == '__main__':\n    sys.exit(lexicon._cli.main())\n"
    )
    command = [sys.executable, "serve.py", "serve", "--port", "0", "--workers", workers]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 2
    assert "division by zero" in done.stderr


def test_every_address_means_both_families_and_the_proxy_is_still_trusted(tmp_path):
    if not socket.has_dualstack_ipv6():
        pytest.skip("this system has no IPv6")
    with Server(tmp_path, "--host", "::", "--word-requests-per-minute", 1) as server:
        assert "Others on your network" in server.log
        url = f"http://127.0.0.1:{server.port}/v1/check"
        statuses = [httpx.post(url, json=CAT, headers=coming_from(f"192.0.2.{n}")).status_code for n in (1, 2, 2)]
        assert statuses == [200, 200, 429]


def test_windows_has_one_worker(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert _server._within_systems_means(Settings(workers=4)).workers == 1
    assert "one worker" in capsys.readouterr().err


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch):
    closed, bad_name = OSError(errno.EINVAL, "Invalid argument"), OSError(errno.EINVAL, "Invalid argument", "a?.txt")
    monkeypatch.setattr(sys, "platform", "linux")
    assert not _cli._is_closed_pipe(closed)
    monkeypatch.setattr(sys, "platform", "win32")
    assert _cli._is_closed_pipe(closed)
    assert not _cli._is_closed_pipe(bad_name)


def test_a_users_damaged_language_does_not_fail_health(tmp_path, own_language):
    (own_language(tmp_path / "languages") / "words.pack").write_bytes(b"damaged")
    with Server(tmp_path, env={"LEXICON_DATA_DIR": str(tmp_path)}) as server, httpx.Client(base_url=server.url) as http:
        assert http.get("/healthz").status_code == 200
        assert http.get("/v1/languages").json()["damaged"] == ["own"]
        assert http.post("/v1/check", json={"word": "kat", "language": "own"}).json()["code"] == "damaged_pack"
        assert "words.pack is damaged" in server.log


def test_metrics_are_off_unless_asked_for(server_url):
    assert httpx.get(f"{server_url}/metrics").status_code == 404


def test_metrics_count_and_tell_no_secret(tmp_path):
    with Server(tmp_path, "--metrics") as server, httpx.Client(base_url=server.url, timeout=60) as http:
        table = http.post("/v1/tables", json={"game": "password", "language": "en", "name": "Secret"}).json()["table"]
        http.post("/v1/check/batch", json={"words": ["secretxq", "secretqx", "cat", "c"], "language": "en"})
        http.post("/v1/check", json={"word": "secretxq", "language": "en"})
        http.post("/v1/check", json={"word": "cat", "language": "secret"})
        for path in ("/secret", "/secret/", "/web/secret", "/static-offline-docs/secret", "/v1/tables/secret"):
            http.get(path)
        with http.stream("GET", f"/v1/tables/{table}/events"):
            assert total(server.url, "lexicon_open_streams") == 1
        eventually(lambda: total(server.url, "lexicon_open_streams") == 0)
        assert total(server.url, "lexicon_live_tables") == 1
        assert total(server.url, "lexicon_refused_words_total", reason="unknown_word") == 3
        assert total(server.url, "lexicon_refused_words_total") == 4
        assert total(server.url, "lexicon_refused_requests_total", reason="unknown_language") == 1
        assert total(server.url, "lexicon_requests_total", route="/v1/tables/{table}", status="404") == 1
        assert total(server.url, "lexicon_request_seconds_count", route="/v1/check") == 2
        text = http.get("/metrics").text
    assert "secret" not in text.lower()
    assert table not in text
    documented = re.findall(
        r"^\| `(lexicon_\w+)`", Path(__file__).parents[2].joinpath("docs/server.md").read_text("utf-8"), re.M
    )
    assert set(documented) == {name for name in re.findall(r"# TYPE (\w+)", text) if not name.endswith("_created")}


@on_linux
def test_metrics_add_up_over_workers_and_outlive_one(tmp_path):
    with Server(tmp_path, "--metrics", "--workers", 2) as server, ExitStack() as streams:
        url, new = server.url, {"game": "password", "language": "en", "name": "Ana"}
        table = httpx.post(f"{url}/v1/tables", json=new, timeout=60).json()["table"]
        eventually(lambda: len(workers_of(server)) == 2)
        workers = workers_of(server)
        for paused in workers:  # so that the other takes these connections
            os.kill(paused, signal.SIGSTOP)
            try:
                httpx.post(f"{url}/v1/check", json=CAT, timeout=60).raise_for_status()
                streams.enter_context(httpx.stream("GET", f"{url}/v1/tables/{table}/events", timeout=60))
            finally:
                os.kill(paused, signal.SIGCONT)
        assert total(url, "lexicon_open_streams") == 2
        assert total(url, "lexicon_live_tables") == 1
        os.kill(workers[0], signal.SIGKILL)
        eventually(lambda: workers[0] not in workers_of(server))
        eventually(lambda: total(url, "lexicon_open_streams") == 1)
        assert total(url, "lexicon_requests_total", route="/v1/check") == 2
    assert server.process.returncode == 0
