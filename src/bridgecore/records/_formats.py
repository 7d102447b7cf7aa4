"""What the readers and writers of every format share."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Final, TypeVar

from bridgecore._errors import BridgeError
from bridgecore._values.results import TRICKS_IN_A_DEAL

_T = TypeVar("_T")

FILE_LIMIT: Final = 256_000_000
UNKNOWN: Final = frozenset({"", "?", "-"})

_BATCH: Final = 32
_TRICKS: Final = {f"{n:0{width}}": n for n in range(TRICKS_IN_A_DEAL + 1) for width in (1, 2)}
_NOT_IN_A_LINE: Final = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


def in_batches(items: Iterator[_T]) -> Iterator[_T]:
    """Yield the items, making a few at a time. A step that is repeated stays in the CPU's cache."""
    while batch := list(islice(items, _BATCH)):
        yield from batch


def one_line(text: str) -> str:
    """Return text with a space for each character that a line of a file cannot hold."""
    return text if text.isprintable() else _NOT_IN_A_LINE.sub(" ", text)


def read_tricks_taken(text: str) -> int:
    """Read a number of tricks."""
    if text not in _TRICKS:
        raise BridgeError("not a number of tricks")
    return _TRICKS[text]
