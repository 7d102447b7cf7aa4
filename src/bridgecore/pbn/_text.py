"""Text in PBN: strings, comments, and what fits on a line."""

import re
from collections.abc import Iterator
from typing import Final

from bridgecore.records._formats import one_line
from bridgecore.records._record import TAG_NAME

LONGEST_LINE: Final = 253  # And its CRLF makes 255.
STRING_BODY: Final = r'[^"\\\n]*(?:\\.[^"\\\n]*)*'

_LINE_OF_A_TAG: Final = re.compile(rf'\n *\[ *{TAG_NAME} *"')
_ESCAPE: Final = re.compile(r'\\(["\\])')
_PIECE: Final = re.compile(rf".{{1,{LONGEST_LINE - 3}}}(?: |$)|.{{{LONGEST_LINE - 3}}}")
_LINE: Final = re.compile(".+")


def lines_of(text: str) -> Iterator[str]:
    """Yield the lines that are not empty, as they can be written."""
    return (line for raw in _LINE.finditer(text) if (line := one_line(raw[0]).strip()))


def unescaped(value: str) -> str:
    """Return what stands between the quotes of a string, as text."""
    return one_line(_ESCAPE.sub(r"\1", value) if "\\" in value else value)


def escaped(value: str, *, has_widths: bool) -> str:
    """Return text as it stands between quotes. The backslash before a column's width stays one."""
    first, *pieces = (piece.replace('"', '\\"') for piece in value.split("\\"))
    return first + "".join(
        ("\\" if has_widths and piece[:1].isdigit() else "\\\\") + piece for piece in pieces
    )


def is_comment(item: str) -> bool:
    """Return whether something that follows a tag is a comment."""
    return item[0] in "{;"


def is_comment_left_open(comment: str) -> bool:
    """Return whether a comment looks as if it had lost its `}`, and run on to another's."""
    return "{" in comment[1:] and bool(_LINE_OF_A_TAG.search(comment))


def fitted(text: str) -> list[str]:
    """Return the lines of a comment as they can be written: short enough, and without tabs."""
    return [piece for line in text.split("\n") for piece in _PIECE.findall(one_line(line)) or [""]]
