"""Listen, say where, and run the workers."""

import os
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.supervisors import Multiprocess

from lexicon._model.errors import BadCallError

from ._settings import Settings
from ._tables.database import database_url

_EVERYWHERE = ("0.0.0.0", "::")
_SECONDS_TO_FINISH = 3


def serve(settings: Settings) -> int:
    database_url(settings.database)  # a bad one is reported now, not by each worker
    _allow_many_streams()
    os.environ.update(settings.as_environment())  # workers are new processes
    config = uvicorn.Config(
        f"{__package__}._app:app_for_worker",
        factory=True,
        workers=settings.workers,
        forwarded_allow_ips=settings.trusted_proxies,
        log_level="warning",
        access_log=False,  # a careless client may put a secret in a URL
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    with _listen(settings) as listener:
        print(_welcome(settings.host, listener.getsockname()[1]), flush=True)
        if settings.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
            return 0
        server = uvicorn.Server(config)
        server.run([listener])
        return 0 if server.started else 2


def _allow_many_streams() -> None:
    """Each stream is an open file, and many systems start a process with room for 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if hard > 0 else max(soft, 10_240), hard))


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise BadCallError(
            f"Cannot listen on {settings.host}, port {settings.port}: {cause}. Choose another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def _welcome(host: str, port: int) -> str:
    here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://[{here}]:{port}" if ":" in here else f"http://{here}:{port}"
    lines = [f"Lexicon is at {address}", f"Its API is documented at {address}/docs"]
    if host in _EVERYWHERE:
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
