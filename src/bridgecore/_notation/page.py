"""What printed auctions and deals share: their characters, their captions, and their faults."""

import re
from typing import Final

from bridgecore._basics.seats import SEAT_WORDS, VULNERABILITY_WORDS, Seat
from bridgecore._basics.words import any_of, pattern, spelt, unreadable
from bridgecore._errors import BridgeError, ParseError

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
    rf"(?:(?:DEALER|DLR)\b\.?:?\s*(?P<after>{SEAT_PATTERN})\b(?!-)"
    rf"|(?P<before>{SEAT_PATTERN}) (?:DEALS|DEALER|DEALT|TO DEAL)\b"
    rf"(?!:|(?<=DEALER) (?:{SEAT_PATTERN})\b(?![-/]))"
    rf"|{_VULNERABLE}:?\s*(?:{_WHO})(?!\w)|(?:{_WHO}) {_VULNERABLE}(?!:)|(?:LOVE|GAME) ALL\b"
    r"|(?:BOARD|DEAL|HAND|AUCTION|EXAMPLE|PROBLEM|QUESTION|ENDING|DIAGRAM)"
    r" ?#?[0-9]{1,4}\b(?!\.\w|[♠♥♦♣])"
    r"|(?:AUCTION|BIDDING):"
    r"|(?:IMPS|MPS|MATCHPOINTS)\b)(?: ?[.,;:/])?"
)


class MisprintError(BridgeError):
    """Why text cannot be read, with an example of what would mend it, and its line if known."""

    def __init__(self, cause: str, example: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.example = example
        self.line = line


def refusal(text: str, what: str, example: str, cause: BridgeError) -> ParseError:
    """Return the error for text that is not `what`, with the cause's own example if it has one."""
    if not isinstance(cause, MisprintError):
        return unreadable(text, what, example, cause)
    error = unreadable(text, what, cause.example, cause)
    error.line = cause.line if len(text.splitlines()) > 1 else None
    return error


def printed_lines(text: str) -> list[str]:
    """Return the lines with one spelling for each character, and with their spacing."""
    lines = (text.upper() if text.isascii() else spelt(text.translate(_PASTED))).splitlines()
    if ">" in text or "[" in text:  # Only for speed.
        return [blanked(_FORUM_MARKUP, line) for line in lines]
    return lines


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
