"""Reading and writing the files that a command is given.

PBN and LIN are imported where they are used, so that the other commands never load them.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from bridgecore._disk import read_stream, read_text, write_text
from bridgecore._errors import BridgeError, ParseError

if TYPE_CHECKING:
    from bridgecore.records import Record


def read_input(path: str, encoding: str | None, limit: int) -> str:
    """Return a file's text or, for `-`, standard input's."""
    if path != "-":
        return read_text(path, encoding, limit)
    if sys.stdin is None:
        raise BridgeError("standard input is closed: name a file")
    return read_stream(sys.stdin.buffer, encoding, limit)


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def is_record_file(path: str) -> bool:
    """Return whether a file's name says that it is PBN or LIN."""
    return _suffix(path) in (".pbn", ".lin")


def read_records(path: str, encoding: str | None) -> Iterator[Record]:
    """Read a file or standard input, in the format that its name gives or else its text."""
    from bridgecore import lin, pbn
    from bridgecore.pbn._games import has_pbn
    from bridgecore.records._formats import FILE_LIMIT

    text = read_input(path, encoding, FILE_LIMIT)
    if _suffix(path) == ".lin":
        return lin.loads(text)
    if _suffix(path) == ".pbn" or has_pbn(text):
        return pbn.loads(text)
    try:
        return lin.loads(text)
    except ParseError as error:
        raise BridgeError(f"it has no PBN tag, and {error}") from None


def write_records(path: str, records: Iterable[Record]) -> list[list[str]]:
    """Write a file in the format that its name gives, and return what each record lost."""
    from bridgecore import lin, pbn
    from bridgecore.records._losses import losses

    if not is_record_file(path):
        raise BridgeError("the name to write to must end in .pbn or .lin")
    loads, dumps = (pbn.loads, pbn.dumps) if _suffix(path) == ".pbn" else (lin.loads, lin.dumps)
    records = list(records)
    text = dumps(records)
    lost = [list(losses(*pair)) for pair in zip(records, loads(text), strict=True)]
    write_text(path, text)
    return lost
