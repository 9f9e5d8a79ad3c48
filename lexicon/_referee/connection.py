"""`RemoteReferee`'s way to its server: proxies, redirects, rate limits and failures.

The word routes change nothing, so any request may be sent again.
"""

import ipaddress
import os
import time
import urllib.request
from typing import Any

import httpx

from .._model.errors import BadCallError, RemoteError

_KEEPING_THE_BODY = (307, 308)
_MOST_REDIRECTS = 5
_SHORTEST_WAIT = 0.1


class Connection:
    """A copy, or a forked child, opens connections of its own."""

    def __init__(self, url: str, timeout: float) -> None:
        try:
            self._address = address = httpx.URL(url)
        except (httpx.InvalidURL, TypeError, UnicodeError):
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise BadCallError("A server's address looks like http://127.0.0.1:8000.")
        self.server = f"The Lexicon server at {_shown(address)}"
        self._timeout = timeout
        self._proxy = proxy_for(address)
        self._http, self._process = self._new_client(), os.getpid()

    def __reduce__(self) -> tuple[Any, ...]:
        return Connection, (str(self._address), self._timeout)

    def close(self) -> None:
        self._http.close()

    def __del__(self) -> None:
        if hasattr(self, "_http"):
            self.close()

    def send(self, method: str, route: str, body: str | None = None) -> httpx.Response:
        """Over the rate limit, it waits as told and asks again, for up to the timeout in all."""
        if self._http.is_closed:
            raise BadCallError("This RemoteReferee is closed.")
        if self._process != os.getpid():  # or parent and child would read each other's answers
            self._inherited = self._http  # closing it could wait for a lock that was held at the fork
            self._http, self._process = self._new_client(), os.getpid()
        request = self._http.build_request(method, f"v1/{route}", content=body)
        patience = float("inf") if self._timeout is None else self._timeout
        while True:
            response = self._following_redirects(request)
            if (wait := _wait_asked(response)) is None or (patience := patience - wait) < 0:
                return response
            time.sleep(wait)

    def _new_client(self) -> httpx.Client:
        try:
            transport = httpx.HTTPTransport(proxy=self._proxy)
        except ImportError:
            cause = "it is a SOCKS proxy, which needs: pip install 'httpx[socks]'"
        except (ValueError, httpx.InvalidURL):
            cause = "its address is not one of HTTP or SOCKS 5"
        else:
            headers = {"Content-Type": "application/json"}
            return httpx.Client(base_url=self._address, timeout=self._timeout, headers=headers, transport=transport)
        raise RemoteError(
            f"The proxy that the environment names cannot be used: {cause}. "
            f"To do without it, add {self._address.host} to NO_PROXY."
        )

    def _following_redirects(self, request: httpx.Request) -> httpx.Response:
        for _ in range(_MOST_REDIRECTS + 1):
            response = self._exchange(request)
            if (onward := response.next_request) is None:
                return response
            loses_tls = (request.url.scheme, onward.url.scheme) == ("https", "http")
            if loses_tls or not (response.status_code in _KEEPING_THE_BODY or request.method == "GET"):
                raise RemoteError(
                    f"{self.server} redirects to {_shown(onward.url)} (HTTP {response.status_code}). "
                    "Give that address if you trust it."
                )
            request = onward
        raise RemoteError(f"{self.server} redirects without end.")

    def _exchange(self, request: httpx.Request) -> httpx.Response:
        try:
            try:
                return self._http.send(request)
            except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
                return self._http.send(request)  # a server may close an idle connection just as it is used
        except httpx.TimeoutException:
            raise RemoteError(f"{self.server} did not answer{self.way} within {self._timeout:g} seconds.") from None
        except httpx.HTTPError as error:
            raise RemoteError(f"{self.server} cannot be reached{self.way}: {error}") from None

    @property
    def way(self) -> str:
        """For messages: a failure may be the proxy's."""
        return "" if self._proxy is None else f" through the proxy {_shown(httpx.URL(self._proxy))}"


def proxy_for(address: httpx.URL) -> str | None:
    """The proxy that the environment or the system names. To a proxy, a loopback address would be its own."""
    proxies = urllib.request.getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    if not proxy or _is_this_computer(address.host):
        return None
    exempt = [name.strip().rpartition("://")[2] for name in proxies.get("no", "").split(",")]
    names = (address.host, address.netloc.decode())
    if "*" in exempt or any(name in exempt or urllib.request.proxy_bypass(name) for name in names):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _is_this_computer(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _wait_asked(response: httpx.Response) -> float | None:
    seconds = response.headers.get("Retry-After", "") if response.status_code == 429 else ""
    return max(float(seconds), _SHORTEST_WAIT) if seconds.isascii() and seconds.isdigit() else None


def _shown(address: httpx.URL) -> str:
    """Without any password."""
    return f"{address.scheme}://{address.netloc.decode()}"
