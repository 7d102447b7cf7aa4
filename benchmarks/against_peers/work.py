"""The boards that every row uses, and what a row is."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.boards import played_tables

BOARDS = 1_000
TABLES = played_tables(BOARDS)


class Work(NamedTuple):
    """One row of the comparison. `theirs` is given whatever `prepare` returns, made untimed."""

    ours: Callable[[], object]
    theirs: Callable[..., object]
    count: int = BOARDS
    prepare: Callable[[], object] = lambda: None
