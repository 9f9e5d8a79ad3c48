"""Listen, say where, and run the workers."""

import ipaddress
import os
import socket
import sys
from contextlib import suppress
from dataclasses import replace

import uvicorn

from lexicon._model.errors import BadCallError

from ._settings import Settings
from ._tables.database import database_url
from ._workers import run_workers

_SECONDS_TO_FINISH = 3
_SECONDS_TO_ANSWER_PARENT = 10  # a worker that is starting on a busy machine is not hung
_CANNOT_START = 2


def serve(settings: Settings) -> int:
    database_url(settings.database)  # a bad one is reported now, not by each worker
    settings = _within_systems_means(settings)
    _allow_many_streams()
    os.environ.update(settings.as_environment())  # workers are new processes
    config = uvicorn.Config(
        f"{__package__}._app:app_for_worker",
        factory=True,
        workers=settings.workers,
        http=f"{__package__}._http:Http",
        forwarded_allow_ips=_in_both_families(settings.trusted_proxies),
        log_level="warning",
        access_log=False,  # a careless client may put a secret in a URL
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        timeout_worker_healthcheck=_SECONDS_TO_ANSWER_PARENT,
    )
    with _listen(settings) as listener:
        print(_welcome(settings.host, listener.getsockname()[1]), flush=True)
        if settings.workers > 1:
            return 0 if run_workers(config, listener, with_metrics=settings.metrics) else _CANNOT_START
        server = uvicorn.Server(config)
        with suppress(SystemExit):  # uvicorn's way to say that it could not start
            server.run([listener])
        return 0 if server.started else _CANNOT_START


def _within_systems_means(settings: Settings) -> Settings:
    """On Windows, workers that share a socket must use `select`, which fails past 512 connections."""
    if sys.platform == "win32" and settings.workers > 1:
        print("On Windows a server has one worker. For more, run several servers behind a proxy.", file=sys.stderr)
        return replace(settings, workers=1)
    return settings


def _in_both_families(proxies: str) -> list[str]:
    """A socket that listens on `::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    listed = [proxy.strip() for proxy in proxies.split(",")]
    for proxy in listed[:]:
        with suppress(ValueError):
            network = ipaddress.IPv4Network(proxy)
            listed.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed


def _allow_many_streams() -> None:
    """Each stream is an open file, and many systems start a process with room for 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if hard > 0 else max(soft, 10_240), hard))


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    both = _takes_both_families(settings.host)
    try:
        listener = socket.create_server(
            (settings.host, settings.port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise BadCallError(
            f"Cannot listen on {settings.host}, port {settings.port}: {cause}. Choose another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def _takes_both_families(host: str) -> bool:
    return host == "::" and socket.has_dualstack_ipv6()


def _welcome(host: str, port: int) -> str:
    here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://[{here}]:{port}" if ":" in here else f"http://{here}:{port}"
    lines = [f"Lexicon is at {address}", f"Its API is documented at {address}/docs"]
    if host == "0.0.0.0" or _takes_both_families(host):
        lines.append(f"Others on your network can open http://{_network_address()}:{port}")
    elif here in ("127.0.0.1", "::1", "localhost"):
        lines.append("Only this computer can reach it. To open it to your home network, add --host 0.0.0.0")
    return "\n".join([*lines, "Press Ctrl+C to stop."])


def _network_address() -> str:
    """The address that the machine's own name has, or else that name as home networks resolve it."""
    name = socket.gethostname()
    try:
        addresses = socket.gethostbyname_ex(name)[2]
    except OSError:
        addresses = []
    return next((found for found in addresses if not found.startswith("127.")), f"{name.partition('.')[0]}.local")
