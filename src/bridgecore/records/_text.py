"""What the readers and writers of every format share."""

import re
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._values.results import declarers_tricks

FILE_LIMIT: Final = 256_000_000
UNKNOWN: Final = frozenset({"", "?", "-"})
HOLDING: Final = "([2-9TJQKA]{0,13})"
_NOT_IN_A_LINE: Final = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")


def one_line(text: str) -> str:
    """Return text with a space for each character that a line of a file cannot hold."""
    return text if text.isprintable() else _NOT_IN_A_LINE.sub(" ", text)


def read_tricks_taken(text: str) -> int:
    """Read a number of tricks."""
    if not (text.isascii() and text.isdigit() and len(text) <= 2):
        raise BridgeError("not a number of tricks")
    return declarers_tricks(int(text))
