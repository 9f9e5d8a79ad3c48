"""An app served from a thread, for tests that hand `create_app` a referee, and other small helpers."""

import socket
import threading
import time
from contextlib import contextmanager

import httpx
import uvicorn
from lexicon.api._app import create_app
from lexicon.api._settings import Settings


@contextmanager
def serving(referee, folder, **settings):
    app = create_app(Settings(database=f"sqlite:///{folder / 'tables.sqlite'}", **settings), referee)
    server = uvicorn.Server(uvicorn.Config(app, ws="none", log_config=None, timeout_graceful_shutdown=3))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=60) as http:
                http.get("/healthz")
                yield http
        finally:
            server.should_exit = True
            thread.join()


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def coming_from(address):
    """Loopback is a trusted proxy, so this header makes a request another client's."""
    return {"X-Forwarded-For": address}


@contextmanager
def sent(port, request):
    """A connection to a server of this test, with some bytes sent as they are."""
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
        connection.sendall(request)
        yield connection


def raw_post(route, body, *headers):
    head = [f"POST /v1/{route} HTTP/1.1", "Host: lexicon", "Content-Type: application/json", *headers]
    return "\r\n".join([*head, f"Content-Length: {len(body)}", "", body]).encode()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
