"""Databases as people set them up, damage them and back them up, with the real programs."""

import logging
import multiprocessing
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from lexicon.api._tables import database
from lexicon.api._tables.database import Database, DatabaseDownError, database_url
from lexicon.api._tables.store import Store

from lexicon import BadCallError

from ...servers import Server, postgres_programs
from ...support import require
from .players import Site, ok, play_out, refusal

MANUAL = Path(__file__).parents[3] / "docs" / "storage.md"
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix")


def execute(url, statement):
    engine = database.open_engine(database_url(url))
    with engine.connect() as connection:
        connection.exec_driver_sql(statement)
    engine.dispose()


def sql_ascii_database(postgres):
    url = postgres.new_database()
    name = f"ascii_{sa.make_url(url).database}"
    execute(url, f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' TEMPLATE template0")
    return f"{url.rpartition('/')[0]}/{name}"


@contextmanager
def pgbouncer(url):
    """In front of that database, handing each transaction to any session."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    require(program, "PgBouncer is not installed")
    behind = sa.make_url(url)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={behind.port} user={behind.username}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        with subprocess.Popen([program, "pgbouncer.ini"], cwd=folder, user=user, stderr=subprocess.DEVNULL) as process:
            try:
                while process.poll() is None and not is_listening(port):
                    time.sleep(0.05)
                yield behind.set(port=port).render_as_string(hide_password=False)
            finally:
                process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def plays_a_game(folder, url):
    with Server(folder, "--database", url) as server, Site(server) as site:
        players = site.table(bots=["easy"], start=False)
        players.append(players[0].spectator().join("Zoë"))
        ok(players[0].send("POST", "/start"))
        with players[1].stream():
            for number in range(12):
                ok(players[0].swap(f"key {number}"))
            assert play_out(players, Random(1))["seats"][3]["name"] == "Zoë"
    assert "ERROR" not in server.log


@on_unix
def test_postgresql_behind_pgbouncer(postgres, tmp_path):
    with pgbouncer(postgres.new_database()) as url:
        plays_a_game(tmp_path, url)


def test_a_sql_ascii_database(postgres, tmp_path):
    plays_a_game(tmp_path, sql_ascii_database(postgres))


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_damaged_row_is_one_tables_trouble_and_stays_out_of_the_log(kind, request, tmp_path):
    if kind == "sqlite":
        url, not_utf8 = f"sqlite:///{tmp_path}/tables.sqlite", "CAST(x'ff' AS TEXT)"
        more = ["state = x'00', due_at = 'soon'", "revision = 'x'"]
    else:
        url, more = sql_ascii_database(request.getfixturevalue("postgres")), []
        not_utf8 = "convert_from('\\xff', 'SQL_ASCII')"
    damages = [f"state = state || {not_utf8}, revision = 99, due_at = 1", f"house = house || {not_utf8}", *more]
    damages += ["state = '[]'", "state = replace(state, '\"name\"', '\"nom\"')", "house_digest = 'x'"]
    with Server(tmp_path, "--database", url) as server, Site(server) as site:
        sound = site.table()[0]
        with sound.stream() as views:
            next(views)
            for damage in damages:
                broken = site.table()[0]
                with broken.stream():
                    execute(url, f"UPDATE lexicon_tables SET {damage} WHERE id = '{broken.table}'")
                    assert refusal(broken.send("GET", "/house")) == (503, "unreadable_table"), damage
                    assert ok(sound.swap())["version"] == next(views)["version"]
    assert not any(text in server.log for text in ("ERROR", "Traceback", "game_name"))


def _create(url, together):
    store = Store(database_url(url))
    together.wait()
    store.pulse()


@on_unix
def test_processes_create_one_sqlite_file_together(tmp_path):
    def create_together(url):
        together = processes.Barrier(3)
        started = [processes.Process(target=_create, args=(url, together)) for _ in range(3)]
        for process in started:
            process.start()
        for process in started:
            process.join()
        return [process.exitcode for process in started]

    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__, "alembic.command"])
    assert [create_together(f"sqlite:///{tmp_path}/{number}/tables.sqlite") for number in range(12)] == [[0] * 3] * 12


def test_a_full_disk_is_logged_once_though_reads_succeed(tmp_path, caplog, monkeypatch):
    def fill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(1000000)")

    with closing(Database(database_url(f"sqlite:///{tmp_path}/tables.sqlite"))) as full:
        for _ in range(20):
            with pytest.raises(DatabaseDownError):
                full.write(fill)
            assert full.read(lambda connection: connection.scalar(sa.text("SELECT 1"))) == 1
        monkeypatch.setattr(database, "_QUIET_SECONDS", 0)
        full.read(lambda _: None)
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING] == [
        "The database fails, so table routes answer 503: database or disk is full",
        "The database works again.",
    ]


@pytest.mark.parametrize(("version", "workers", "warns"), [((3, 51, 2), 2, 1), ((3, 51, 3), 2, 0), ((3, 40, 1), 1, 0)])
def test_several_workers_on_an_old_sqlite_are_warned(version, workers, warns, monkeypatch, caplog):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    database.warn_of_old_sqlite(database_url("sqlite:///tables.sqlite"), workers)
    assert caplog.text.count("corrupt") == warns


def test_without_its_driver_postgresql_is_refused_with_the_way_out(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadCallError, match="Install libpq"):
        Store(database_url("postgresql://127.0.0.1:1/lexicon"))


@on_unix
def test_the_manuals_backup_is_private_and_restores_a_running_game(new_database, tmp_path):
    def run_the_manuals(start, url):
        (commands,) = re.findall(rf"```sh\n({start}.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
        path = f"{postgres_programs()}{os.pathsep}{os.environ['PATH']}"
        commands = commands.replace("postgresql://USER@HOST/NAME", url)
        subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env={"PATH": path}, umask=0o022, check=True)

    url = new_database()
    if is_sqlite := url.startswith("sqlite"):
        require(shutil.which("sqlite3"), "sqlite3 is not installed")
        url = f"sqlite:///{tmp_path}/tables.sqlite"
    with Server(tmp_path, "--database", url) as server, Site(server) as site:
        host, _ = players = site.table(clock=None)
        kept = host.compose()
        run_the_manuals(r"\(umask 077; sqlite3" if is_sqlite else r"\(umask 077; pg_dump", url)
        ok(players[1].swap())
        server.kill()
        url = url if is_sqlite else new_database()
        run_the_manuals("rm " if is_sqlite else "pg_restore", url)
        assert {path.stat().st_mode & 0o077 for path in (*tmp_path.glob("backup.*"), *tmp_path.glob("*.sqlite"))} == {0}
        with Server(tmp_path, "--database", url) as site.servers[0]:
            assert (host.view()["version"], host.view()["word"]) == (kept["version"], kept["word"])
            assert play_out(players, Random(1))["winners"]
