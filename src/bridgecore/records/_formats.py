"""What the readers and writers of every format share."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Final, TypeVar

from bridgecore._basics.checks import check_type, each_of
from bridgecore._disk import FilePath, write_text
from bridgecore._errors import BridgeError
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore.records._record import Record

_T = TypeVar("_T")

FILE_LIMIT: Final = 256_000_000
SUFFIXES: Final = frozenset({".pbn", ".lin"})
UNKNOWN: Final = frozenset({"", "?", "-"})

_BATCH: Final = 32
_TRICKS: Final = {f"{n:0{width}}": n for n in range(TRICKS_IN_A_DEAL + 1) for width in (1, 2)}
_NOT_IN_A_LINE: Final = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


def in_batches(items: Iterator[_T]) -> Iterator[_T]:
    """Yield the items, making a few at a time. A step that is repeated stays in the CPU's cache."""
    while batch := list(islice(items, _BATCH)):
        yield from batch


def each_record(records: Iterable[Record]) -> Iterator[Record]:
    """Iterate over an argument that should hold records."""
    for record in each_of("records", records):
        check_type("a record", record, Record)
        yield record


def write_records(
    path: FilePath, records: Iterable[Record], dumps: Callable[[list[Record]], str], suffix: str
) -> None:
    """Write a file of one format, unless its name is the other's or that would only empty it."""
    name = os.fspath(path)
    if (given := os.path.splitext(name)[1].lower()) in SUFFIXES - {suffix}:
        raise BridgeError(f"{name} is named as {given[1:].upper()}: use {given[1:]}.write")
    listed = list(each_record(records))
    text = dumps(listed)
    if not listed and os.path.isfile(name) and os.path.getsize(name) > len(text):
        why = "a reader gives its records only once, so make a list of them"
        raise BridgeError(f"there are no records to write in place of those in {name}: {why}")
    write_text(path, text)


def one_line(text: str) -> str:
    """Return text with a space for each character that a line of a file cannot hold."""
    return text if text.isprintable() else _NOT_IN_A_LINE.sub(" ", text)


def read_tricks_taken(text: str) -> int:
    """Read a number of tricks."""
    if text not in _TRICKS:
        raise BridgeError("not a number of tricks")
    return _TRICKS[text]
