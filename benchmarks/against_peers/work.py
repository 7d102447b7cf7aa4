"""The boards that every row uses, and what a row is."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.boards import played_tables

BOARDS = 1_000
TABLES = played_tables(BOARDS)


class Work(NamedTuple):
    """One row of the comparison. `theirs` is given whatever `prepare` returns, made untimed.

    An outside program is not charged for the time of `start_up`, and a slow one may be set
    `their_count` pieces of work in place of `count`.
    """

    ours: Callable[[], object]
    theirs: Callable[..., object]
    count: int = BOARDS
    prepare: Callable[[], object] = lambda: None
    start_up: Callable[[], object] | None = None
    their_count: int | None = None


class MissingPeerError(Exception):
    """An outside program is not installed. The message says how to get it."""
