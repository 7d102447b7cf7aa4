"""What printed auctions and deals share: their characters, their captions, and their faults."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from bridgecore._basics.seats import SEAT_WORDS, VULNERABILITY_WORDS, Seat
from bridgecore._basics.words import any_of, pattern, spelt, unreadable
from bridgecore._errors import BridgeError, ParseError
from bridgecore._notation.excerpts import Excerpt

SEAT_PATTERN: Final = any_of(SEAT_WORDS)

# Word's Symbol font, once pasted as plain text; its dots, bars and arrows; spaces of any width.
_PASTED: Final = str.maketrans(
    dict(zip("§¨©ª", "♣♦♥♠", strict=True))
    | {"…": "...", "│": "|", "→": "-"}
    | dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
)
_FORUM_MARKUP: Final = pattern(r"^ *>[> ]*|\[/?(?:CODE|PRE|QUOTE)\]")
_WHO: Final = any_of(word for word in VULNERABILITY_WORDS if "VUL" not in word)
_VULNERABLE: Final = r"VUL(?:NERABLE|NERABILITY|N)?\b\.?"
_CAPTION: Final = pattern(
    r"\b(?=[A-OQ-Z]|PR)"  # Only for speed: it passes over bids, passes and the ends of words.
    rf"(?:(?:DEALER|DLR)\b\.?:?\s*(?P<after>{SEAT_PATTERN})\b(?!-)"  # Dealer: North
    rf"|(?P<before>{SEAT_PATTERN}) (?:DEALS|DEALER|DEALT|TO DEAL)\b"  # North deals, but not
    rf"(?!:|(?<=DEALER) (?:{SEAT_PATTERN})\b(?![-/]))"  # Ann West Dealer East
    rf"|{_VULNERABLE}:?\s*(?:{_WHO})(?!\w)"  # Vul: NS
    rf"|(?:{_WHO}) {_VULNERABLE}(?!:)|(?:LOVE|GAME) ALL\b"  # NS vul
    r"|(?:BOARD|DEAL|HAND|AUCTION|EXAMPLE|PROBLEM|QUESTION|ENDING|DIAGRAM)"
    r" ?#?[0-9]{1,4}\b(?!\.\w|[♠♥♦♣])"  # Board 7, where the 7 starts no hand or bid
    r"|(?:AUCTION|BIDDING):"
    r"|(?:IMPS|MPS|MATCHPOINTS)\b)(?: ?[.,;:/])?"
)


class MisprintError(BridgeError):
    """Why text cannot be read, with an `example` of what would mend it.

    It has the `word` at fault, or else the `line`, where either is known.
    """

    def __init__(
        self, cause: str, example: str, *, word: Excerpt | None = None, line: Excerpt | None = None
    ) -> None:
        super().__init__(cause)
        self.example = example
        self.word = word
        self.line = line


def refusal(text: str, what: str, example: str, cause: BridgeError) -> ParseError:
    """Return the error for text that is not `what`, with the cause's own example if it has one."""
    if not isinstance(cause, MisprintError):
        return unreadable(text, what, example, cause)
    error = unreadable(text, what, cause.example, cause)
    error.span = cause.word and cause.word.span
    if (where := cause.word or cause.line) and len(text.splitlines()) > 1:
        error.line = line_number(text, where.span[0])
    return error


def line_number(text: str, place: int) -> int:
    """Return the line, from 1, that a character of the text is on."""
    return len(text[: place + 1].splitlines())


def placed_lines(text: str) -> Iterator[Excerpt]:
    """Yield each of `printed_lines`, with its place in the text."""
    start = 0
    for line, with_end in zip(text.splitlines(), text.splitlines(keepends=True), strict=True):
        places: Sequence[int] = range(start, start + len(line) + 1)
        tidied = _spelt(line)
        if "…" in line or len(tidied) < len(line):  # It becomes three dots, and others nothing.
            widths = [*(len(_spelt(character)) for character in line), 1]
            places = [at for at, width in zip(places, widths, strict=True) for _ in range(width)]
        yield Excerpt(blanked(_FORUM_MARKUP, tidied), places)
        start += len(with_end)


def _spelt(text: str) -> str:
    return spelt(text if text.isascii() else text.translate(_PASTED))


def printed_lines(text: str) -> list[str]:
    """Return the lines with one spelling for each character, and with their spacing."""
    return [blanked(_FORUM_MARKUP, line) for line in _spelt(text).splitlines()]


def blanked(unwanted: re.Pattern[str], line: str) -> str:
    """Return the line with spaces in place of all that matches, so that its columns hold."""
    return unwanted.sub(lambda found: " " * len(found[0]), line)


def without_captions(line: str) -> str:
    """Return the line with spaces in place of any board, dealer or vulnerability."""
    return blanked(_CAPTION, line)


def dealers_named(line: str) -> list[Seat]:
    """Return each seat that the line says is the dealer."""
    named = (found["after"] or found["before"] for found in _CAPTION.finditer(line))
    return [SEAT_WORDS[seat] for seat in named if seat]
