"""Doing one job on many files, on every core.

The standard pools wait for their running jobs, and can hang if a worker is killed. Here each
worker has a pipe of its own and shares no lock, so any of them can be ended at any moment.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Final, TypeVar

from bridgecore._errors import BridgeError

_T = TypeVar("_T")

_WORTH_WORKERS: Final = 16  # Fewer files are done before the workers would have started.
_SECONDS_BETWEEN_LOOKS: Final = 0.1
_DIED: Final = "a worker process died, perhaps for lack of memory, so not every file was checked"


def in_order(job: Callable[[str], _T], paths: Sequence[str]) -> Generator[_T, None, None]:
    """Yield each path's result. Closing this ends every worker, and one that dies is an error."""
    if len(paths) < _WORTH_WORKERS:
        yield from map(job, paths)
        return
    count = min(os.cpu_count() or 1, len(paths))
    workers, pipes = [], []
    try:
        with _ctrl_c_held_back():
            for first in range(count):
                pipe, to_pipe = multiprocessing.Pipe(duplex=False)
                with to_pipe:
                    share = job, paths[first::count], to_pipe
                    worker = multiprocessing.Process(target=_work, args=share, daemon=True)
                    worker.start()
                workers.append(worker)
                pipes.append(pipe)
        for index in range(len(paths)):
            pipe = pipes[index % count]
            _wait_for(pipe, workers)
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                raise BridgeError(_DIED) from None
            yield result
    finally:
        with _ctrl_c_held_back():
            for worker, pipe in zip(workers, pipes, strict=True):
                worker.kill()
                worker.join()
                pipe.close()


def _wait_for(pipe: Connection, workers: Sequence[multiprocessing.Process]) -> None:
    """Wait for a result, unless any worker dies first."""
    while not pipe.poll(_SECONDS_BETWEEN_LOOKS):
        if any(worker.exitcode for worker in workers):
            raise BridgeError(_DIED)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Put off Ctrl-C, where the system can, so that no worker is half started or left running."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(job: Callable[[str], object], paths: Sequence[str], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the main process answers Ctrl-C.
    with suppress(RuntimeError):  # A cap on memory may leave no room for a thread.
        Thread(target=_end_with_the_parent, daemon=True).start()
    for path in paths:
        pipe.send(job(path))


def _end_with_the_parent() -> None:
    """A parent that is killed has no chance to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
