"""A lock that a forked child can take."""

import os
import threading
from weakref import WeakSet


class ForkSafeLock:
    """Guards work that is only ever redone, never left half done, so a child may start with it free.

    A plain lock that another thread holds at a fork stays held in the child for ever.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        _LOCKS.add(self)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *error: object) -> None:
        self._lock.release()


_LOCKS: WeakSet[ForkSafeLock] = WeakSet()


def _free_all() -> None:
    for lock in _LOCKS:
        lock._lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_free_all)
