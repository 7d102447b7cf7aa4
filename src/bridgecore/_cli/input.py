"""Reading the file that a command is given, or standard input."""

import sys

from bridgecore._disk import read_stream, read_text
from bridgecore._errors import BridgeError


def read_input(path: str, encoding: str | None, limit: int) -> str:
    """Return a file's text or, for `-`, standard input's."""
    if path != "-":
        return read_text(path, encoding, limit)
    if sys.stdin is None:
        raise BridgeError("standard input is closed: name a file")
    return read_stream(sys.stdin.buffer, encoding, limit)
