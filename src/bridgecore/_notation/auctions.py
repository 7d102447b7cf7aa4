"""How an auction is written. This finds the dealer and the calls; the auction judges them."""

from collections import Counter
from itertools import accumulate, pairwise
from typing import NamedTuple

from bridgecore._basics.calls import PASS, Bid
from bridgecore._basics.seats import Seat, seat_name
from bridgecore._basics.words import AUCTION_LIMIT, check_length, quoted
from bridgecore._errors import ParseError
from bridgecore._notation.calls import PLAIN_CALLS, Line, WrittenCall, running_calls
from bridgecore._notation.grids import read_grid, read_header
from bridgecore._notation.notes import (
    is_all_calls,
    is_empty,
    is_prose,
    plain,
    unnumbered,
    with_plain_marks,
    without_notes,
)
from bridgecore._notation.page import MisprintError, dealers_named, printed_lines, refusal


class WrittenAuction(NamedTuple):
    """The calls, and the dealer if the text or the caller names one."""

    dealer: Seat | None
    calls: list[WrittenCall]
    is_uncontested: bool

    @property
    def first_caller(self) -> Seat | None:
        """The dealer or, if none is named, the seat that the first call is labelled with."""
        return self.dealer or (self.calls[0].seat if self.calls else None)


def read_auction(text: str, dealer: Seat | None, *, uncontested: bool) -> WrittenAuction:
    """Return what the text says, unless it could be read in two ways."""
    check_length(text, "an auction", AUCTION_LIMIT)
    try:
        return _read(text, dealer, uncontested)
    except MisprintError as error:
        raise refusal(text, "an auction", PLAIN_CALLS, error) from None


def _read(text: str, dealer: Seat | None, uncontested: bool) -> WrittenAuction:
    printed = printed_lines(text)
    lines = [(number, plain(line)) for number, line in enumerate(printed, 1)]
    lines = [(number, line) for number, line in lines if not is_empty(line)]
    named = [seat for line in printed for seat in dealers_named(line)]

    for at, (number, line) in enumerate(lines):
        if header := read_header(unnumbered(line)):
            _check_titles(lines[:at])
            first, calls = read_grid(header, number, lines[at + 1 :])
            dealer = _agreed([first, *named], dealer)
            return WrittenAuction(dealer, calls, len(header.cells) == 2)

    calls = running_calls(with_plain_marks(without_notes(_without_titles(lines))))
    _check_unambiguous(text, calls, uncontested)
    return WrittenAuction(_agreed([*named], dealer), calls, uncontested)


def _check_titles(lines: list[Line]) -> None:
    for number, line in lines:
        if is_all_calls(line):
            raise MisprintError("calls come above the header", "the header first", number)


def _without_titles(lines: list[Line]) -> list[Line]:
    for at, (number, line) in enumerate(lines):
        if not is_prose(line):
            return [(number, unnumbered(line)), *lines[at + 1 :]]
    return lines


def _agreed(named: list[Seat | None], given: Seat | None) -> Seat | None:
    seats = list(dict.fromkeys(filter(None, [*named, given])))
    if len(seats) > 1:
        cause = f"it begins with {seat_name(seats[0])}, but the dealer is {seat_name(seats[1])}"
        raise MisprintError(cause, "the first call under the dealer, even if it is a pass")
    return seats[0] if seats else None


def _check_unambiguous(text: str, calls: list[WrittenCall], uncontested: bool) -> None:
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
            " (--uncontested) or head them with two seats; if all four players bid, put the calls"
            " on one line with only spaces between",
            text,
        )


def _brackets_cross_sides(calls: list[WrittenCall]) -> bool:
    """Return whether a pass seems left out, which would hand later calls to the wrong side."""
    return any(
        len({written.is_bracketed for written in side if written.call is not PASS}) > 1
        for side in (calls[::2], calls[1::2])
    )


def _could_be_one_side(calls: list[WrittenCall]) -> bool:
    """Return whether these are bids joined by dashes or in rows of two, as partners write them."""
    has_pairs = is_in_pairs(calls)
    for _ in range(2 if has_pairs else 1):
        if calls and calls[-1].call is PASS:
            calls = calls[:-1]
    if calls and calls[0].call is PASS:  # A passed hand may bid later.
        calls = calls[1:]
    if not all(isinstance(written.call, Bid) and not written.seat for written in calls):
        return False
    return any(has_pairs or "-" in written.gap for written in calls[1:])


def is_in_pairs(calls: list[WrittenCall]) -> bool:
    """Return whether line ends or semicolons set the calls in rows of two."""
    breaks = (after.line > before.line or ";" in after.gap for before, after in pairwise(calls))
    rows = list(accumulate(breaks, initial=0))
    lengths = Counter(row for row, each in zip(rows, calls, strict=False) if not each.all_pass)
    return rows[-1] > 0 and max(lengths.values(), default=0) == 2
