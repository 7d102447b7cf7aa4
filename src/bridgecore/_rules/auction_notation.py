"""How an auction is written. This finds the calls; the auction judges them."""

from typing import Final, NamedTuple

from bridgecore._errors import BridgeError, ParseError
from bridgecore._values.calls import (
    ALERT_MARKS,
    BID_PATTERN,
    NON_BID_WORDS,
    PASS,
    Bid,
    Call,
    bid_in,
)
from bridgecore._values.notation import any_of, pattern, quoted, tidy, unreadable
from bridgecore._values.seats import SEAT_WORDS, Seat

AUCTION_LIMIT: Final = 100_000

_BRACKETS: Final = {"(": 1, "[": 1, ")": -1, "]": -1}
_GAP: Final = pattern(r"[-,;.()\[\] ]*")
_CALL: Final = pattern(
    rf"(?:(?P<seat>{any_of(SEAT_WORDS)}) ?:[ (\[]*)?"
    rf"(?:(?P<all_pass>AP|ALL[- ]?PASS(?:ED)?|PASSED[- ]OUT)|(?P<word>{any_of(NON_BID_WORDS)})"
    rf"|(?=[A-Z]|[0-9]{{1,2}}(?![0-9])){BID_PATTERN})(?![A-Z0-9]) ?[{ALERT_MARKS}]*"
)


class WrittenCall(NamedTuple):
    """One call as it was written."""

    call: Call
    seat: Seat | None
    is_all_pass: bool
    follows_dash: bool
    is_bracketed: bool


def read_calls(text: str, *, uncontested: bool) -> list[WrittenCall]:
    """Return the calls in the text, unless it could be read in two ways."""
    tidied = tidy(text, "an auction", AUCTION_LIMIT)
    try:
        calls = _scan(tidied)
    except BridgeError as error:
        raise unreadable(text, "an auction", "1H Pass 2H X", error) from None

    has_brackets = any(written.is_bracketed for written in calls)
    if uncontested and has_brackets:
        message = "brackets mark the opponents' calls, which an uncontested auction leaves out"
        raise ParseError(message, text)
    if has_brackets and _brackets_cross_sides(calls):
        message = "one side's calls are both in and out of brackets: write every pass"
        raise ParseError(f"{quoted(text)} is ambiguous: {message}", text)
    if not uncontested and not has_brackets and _could_be_one_side(calls):
        raise ParseError(
            f"{quoted(text)} is ambiguous: if these are one side's calls, pass uncontested=True"
            " (--uncontested); if all four players bid, separate the calls with spaces",
            text,
        )
    return calls


def _scan(tidied: str) -> list[WrittenCall]:
    calls: list[WrittenCall] = []
    at = brackets = 0
    while gap := _GAP.match(tidied, at):  # pragma: no branch - a gap may be empty
        at = gap.end()
        dashes = gap[0].count("-")
        if dashes > (1 if calls and at < len(tidied) else 0):
            raise BridgeError(f"call {len(calls) + 1} is a dash, which only separates calls")
        if at == len(tidied):
            break
        found = _CALL.match(tidied, at)
        if not found:
            raise BridgeError(
                f"call {len(calls) + 1}, {quoted(tidied[at:].split()[0])}, is no call"
            )
        try:
            call = bid_in(found) if found["level"] else NON_BID_WORDS.get(found["word"], PASS)
        except BridgeError as error:
            raise BridgeError(f"in call {len(calls) + 1}, {error}") from None
        seat = SEAT_WORDS.get(found["seat"])
        brackets += sum(_BRACKETS.get(mark, 0) for mark in gap[0] + found[0])
        calls.append(WrittenCall(call, seat, bool(found["all_pass"]), bool(dashes), brackets > 0))
        at = found.end()
    return calls


def _brackets_cross_sides(calls: list[WrittenCall]) -> bool:
    """Return whether a pass seems left out, which would hand later calls to the wrong side."""
    return any(
        len({written.is_bracketed for written in side if written.call is not PASS}) > 1
        for side in (calls[::2], calls[1::2])
    )


def _could_be_one_side(calls: list[WrittenCall]) -> bool:
    """Return whether these are bids joined by dashes, as partners write their own calls."""
    if calls and calls[-1].call is PASS:
        calls = calls[:-1]
    if calls and calls[0].call is PASS:  # A passed hand may bid later.
        calls = calls[1:]
    if not all(isinstance(written.call, Bid) and not written.seat for written in calls):
        return False
    return any(written.follows_dash for written in calls[1:])
