"""Making anybody's text safe to show, and measuring it."""

import unicodedata
from typing import Final

_IN_ASCII: Final = str.maketrans("♠♥♦♣─═│┼╪", "SHDC-=|++")
_CONTROLS: Final = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029)
_DIRECTIONS: Final = (0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_INERT: Final = {
    **{code: ascii(chr(code))[1:-1] for code in _CONTROLS if chr(code) not in "\t\n"},
    **dict.fromkeys(_DIRECTIONS, ""),
}
_INERT_LINE: Final = _INERT | dict.fromkeys(b"\t\n\r", " ")


def in_ascii(text: str) -> str:
    """Return text with letters for suits, and plain characters for lines."""
    return text.translate(_IN_ASCII)


def inert(text: str) -> str:
    """Return lines with their control characters spelt out, and no changes of direction."""
    return text.replace("\r\n", "\n").translate(_INERT)


def inert_line(text: str) -> str:
    """Return `inert` text on one line, and with no tab."""
    return text if text.isprintable() else text.translate(_INERT_LINE)


def width(text: str) -> int:
    """Return how many of a terminal's columns a line fills."""
    if text.isascii():
        return len(text)
    return sum(map(_columns, unicodedata.normalize("NFC", text)))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):  # Accents, joiners and the like.
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
