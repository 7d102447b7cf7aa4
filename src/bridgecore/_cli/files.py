"""Reading and writing the files that a command is given.

PBN and LIN are imported where they are used, so that the other commands never load them.
"""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from bridgecore._disk import decode, read_bytes, read_stream, write_text
from bridgecore._errors import BridgeError, ParseError

if TYPE_CHECKING:
    from bridgecore.records import Record


def read_input(path: str, encoding: str | None, limit: int) -> str:
    """Return a file's text or, for `-`, standard input's."""
    return decode(read_input_bytes(path, limit), encoding)


def read_input_bytes(path: str, limit: int) -> bytes:
    """Return a file's bytes or, for `-`, standard input's."""
    if path != "-":
        return read_bytes(path, limit)
    if sys.stdin is None:
        raise BridgeError("standard input is closed: name a file")
    return read_stream(sys.stdin.buffer, limit)


def suffix(path: str) -> str:
    """Return the end of a file's name, such as `.pbn`, in small letters."""
    return os.path.splitext(path)[1].lower()


def is_record_file(path: str) -> bool:
    """Return whether a file's name says that it is PBN or LIN."""
    return suffix(path) in (".pbn", ".lin")


def read_records(path: str, encoding: str | None) -> Iterator[Record]:
    """Read a file or standard input, in the format that its name gives or else its text."""
    from bridgecore import lin, pbn
    from bridgecore.pbn._games import has_pbn
    from bridgecore.records._formats import FILE_LIMIT

    text = read_input(path, encoding, FILE_LIMIT)
    if suffix(path) == ".lin":
        return lin.loads(text)
    if suffix(path) == ".pbn" or has_pbn(text):
        return pbn.loads(text)
    try:
        return lin.loads(text)
    except ParseError as error:
        raise BridgeError(f"it has no PBN tag, and {error}") from None


def is_the_input(out: str, path: str) -> bool:
    """Return whether `out` is the file that `path` reads, under any name or as standard input."""
    with suppress(OSError):
        return os.path.samestat(os.stat(out), os.stat(sys.stdin.fileno() if path == "-" else path))
    return False


def check_free(path: str, *, force: bool) -> None:
    """Refuse to write to a file that has anything in it, unless forced."""
    if not force and os.path.isfile(path) and os.path.getsize(path):
        raise FileExistsError(errno.EEXIST, "it exists already: give --force to replace it", path)


def write_output(path: str, text: str, *, force: bool) -> None:
    """Write a file. It may have come to exist while the command was working."""
    check_free(path, force=force)
    write_text(path, text)
