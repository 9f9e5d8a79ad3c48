"""uvicorn's fast HTTP/1.1 parser, with two gaps closed.

It takes a request that offers an upgrade, as `curl --http2` does, to end with its headers, and so loses the body.
And it lets headers grow without end.
"""

from collections.abc import Callable
from typing import Any

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_LONGEST_HEAD = 64 << 10


class _Parser(HttpRequestParser):
    def __init__(self, protocol: "Http", feed: Callable[[bytes], None]) -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn does
        self._feed = feed

    def feed_data(self, data: Any) -> None:
        self._feed(data)


class Http(HttpToolsProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.parser = _Parser(self, self._feed)
        self._head_size: int | None = None  # None outside a request's head
        self._plain_head = b""  # that of a request which offered an upgrade, to be parsed in its place

    def _feed(self, data: bytes) -> None:
        if self._head_size is not None:
            self._head_size += len(data)
        while data:
            try:
                HttpRequestParser.feed_data(self.parser, data)
                data = b""
            except HttpParserUpgrade as upgrade:
                if not self._plain_head:  # CONNECT
                    raise
                data, self._plain_head = self._plain_head + data[upgrade.args[0] :], b""
                self.parser = _Parser(self, self._feed)
        if (self._head_size or 0) > _LONGEST_HEAD:
            raise HttpParserError

    def on_message_begin(self) -> None:
        self._head_size = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_size = None
        if not (self.parser.should_upgrade() and any(name == b"upgrade" for name, _ in self.headers)):
            return super().on_headers_complete()
        start = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        headers = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._plain_head = b"\r\n".join([start, *headers, b"", b""])
        return None

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()
