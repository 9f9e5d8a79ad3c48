"""The tables' clock: the wall clock, less all the time in which no server could take a move.

While any timer may be running, servers keep a pulse in the database. Whoever finds that it has stopped adds the gap to
the time lost. Deadlines are stored on this clock, so an outage is given back to every table by changing one number.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from .._problems import ProblemError
from .store import Pulse

_BEAT_EVERY = 0.5  # seconds
_OUTAGE = 1.5  # a longer gap between beats is one
_TRUSTED = 1.0  # no server can have found an outage since a beat as recent as this

Beat = Callable[[float, float], Awaitable[Pulse]]


class Clock:
    def __init__(self, beat: Beat, longest_wait: float) -> None:
        """`longest_wait` is that of the timers that nobody acts on, such as the wait for a seat."""
        self._beat = beat
        self._longest_wait = longest_wait
        self.pulse = Pulse(0.0, 0.0)
        self._needed_until = 0.0
        self._beating: asyncio.Task[ProblemError | None] | None = None

    @property
    def lost(self) -> float:
        return self.pulse.lost

    def now(self) -> float:
        """It stands still while the pulse does. Await `wind` first."""
        pulse = self.pulse
        return min(time.time(), pulse.beat_at + _OUTAGE) - pulse.lost

    async def wind(self) -> None:
        """Learn of any outage, and keep the pulse going for as long as a timer started now could run."""
        self._needed_until = time.monotonic() + self._longest_wait + _OUTAGE
        if time.time() - self.pulse.beat_at > _TRUSTED:
            await self._beat_once()

    async def run(self) -> None:
        """An idle server writes nothing. That counts as an outage, but no timer is running to gain by it."""
        while True:
            if time.monotonic() < self._needed_until:
                with suppress(ProblemError):  # the store has logged why
                    await self._beat_once()
            await asyncio.sleep(_BEAT_EVERY)

    async def _beat_once(self) -> None:
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._take_pulse())
        if failure := await asyncio.shield(self._beating):
            raise ProblemError(failure.status, failure.code, failure.detail, failure.headers)

    async def _take_pulse(self) -> ProblemError | None:
        try:
            self.pulse = await self._beat(_BEAT_EVERY / 2, _OUTAGE)
        except ProblemError as error:
            return error
        return None
