"""A batch is judged in short turns. Between them other batches have theirs, and one whose client has gone stops."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from lexicon import Verdict

from ._lanes import Lane
from ._refusals import note_verdicts
from ._word_routes import json_response

_TURN = 0.01  # seconds
_MOST_HELD = 4 << 20  # bytes. Under many sound pairs a verdict has 1,000 readings, and a batch would fill the memory.


async def batch_response(request: Request, verdicts: Iterator[Verdict], lane: Lane) -> Response:
    parts, held = _parts(request, verdicts, lane), bytearray()
    async for part in parts:
        held += part
        if len(held) > _MOST_HELD:
            return StreamingResponse(_streamed(bytes(held), parts), media_type="application/json")
    return json_response(bytes(held))


async def _parts(request: Request, verdicts: Iterator[Verdict], lane: Lane) -> AsyncIterator[bytes]:
    def take_turn() -> bytes:
        taken, until = [], time.monotonic() + _TURN
        for verdict in verdicts:
            taken.append(verdict)
            if time.monotonic() > until:
                break
        note_verdicts(request.scope, (verdict.reason for verdict in taken))
        return b",".join([to_json(verdict.to_dict()) for verdict in taken])

    yield b'{"verdicts":['
    separator = b""
    while part := await lane.run(request, take_turn):
        yield separator + part
        separator = b","
    yield b"]}"


async def _streamed(start: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield start
    with suppress(ClientDisconnect):
        async for part in rest:
            yield part
