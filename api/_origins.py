"""`--cors-origins`: from what an operator writes to what a browser sends."""

import re
from collections.abc import Iterable

import idna

from lexicon._model.errors import BadCallError

ANY_ORIGIN = "*"
_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*)://(\*\.)?([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/*")
_USUAL_PORTS = {"http": 80, "https": 443}


def origins_pattern(origins: Iterable[str]) -> str:
    """A regular expression for the `Origin` headers that these allow."""
    return "|".join(".*" if origin == ANY_ORIGIN else _pattern(origin.lower()) for origin in origins)


def _pattern(origin: str) -> str:
    if not (parts := _ORIGIN.fullmatch(origin)):
        raise _malformed()
    scheme, any_name, host, port = parts.groups()
    try:
        host = host if host.isascii() else idna.encode(host, uts46=True).decode()
    except UnicodeError:
        raise _malformed() from None
    port = "" if port is None or int(port) == _USUAL_PORTS.get(scheme) else f":{int(port)}"
    return re.escape(f"{scheme}://") + (r"[a-z0-9_.-]+\." if any_name else "") + re.escape(host + port)


def _malformed() -> BadCallError:
    return BadCallError(
        "--cors-origins takes origins such as https://example.org or https://*.example.org, with commas between, or *."
    )
