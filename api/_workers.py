"""Several worker processes on one socket. They end with their parent, however it ends."""

import multiprocessing
import os
import shutil
import signal
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # prometheus_client reads it as it is imported


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = {worker.pid for worker in self.processes}
        super().keep_subprocess_alive()
        if METRICS_FOLDER in os.environ:
            from prometheus_client.multiprocess import mark_process_dead

            for pid in before - {worker.pid for worker in self.processes}:
                mark_process_dead(pid)  # type: ignore[no-untyped-call]  # or its streams would count for ever


def run_workers(config: uvicorn.Config, listener: socket.socket, *, with_metrics: bool) -> bool:
    """Until a signal stops them. False means that one could not start."""
    supervisor = _Supervisor(config, sockets=[listener])
    with _metrics_folder() if with_metrics else nullcontext():
        supervisor.run()
    return all(worker.exitcode != STARTUP_FAILURE for worker in supervisor.processes)


@contextmanager
def _metrics_folder() -> Iterator[None]:
    with tempfile.TemporaryDirectory(prefix="lexicon-metrics-", ignore_cleanup_errors=True) as folder:
        os.environ[METRICS_FOLDER] = folder
        yield


def end_with_parent() -> None:
    """In a worker: stop in good order once the parent is gone, which frees the port for the next server."""
    if (parent := multiprocessing.parent_process()) is None:
        return

    def watch() -> None:
        parent.join()
        if folder := os.environ.get(METRICS_FOLDER):
            shutil.rmtree(folder, ignore_errors=True)
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=watch, name="parent", daemon=True).start()
