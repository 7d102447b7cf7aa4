"""How an auction is written. This finds the dealer and the calls; the auction judges them."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from bridgecore._basics.calls import PASS, Bid
from bridgecore._basics.seats import SEATS, Seat, seat_name
from bridgecore._basics.words import AUCTION_LIMIT, check_length, quoted
from bridgecore._errors import ParseError
from bridgecore._notation.calls import PLAIN_CALLS, WrittenCall, running_calls
from bridgecore._notation.excerpts import Excerpt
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
from bridgecore._notation.page import (
    MisprintError,
    dealers_named,
    line_number,
    placed_lines,
    refusal,
)

_ROW_ENDS: Final = frozenset("\n;/")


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
    printed = list(placed_lines(text))
    lines = [line for line in map(plain, printed) if not is_empty(line.text)]
    named = _one_dealer([seat for line in printed for seat in dealers_named(line.text)], dealer)

    for at in range(len(lines)):
        if header := read_header(lines[at : at + len(SEATS)]):
            _check_titles(lines[:at])
            first, calls = read_grid(header, lines[at + header.height :])
            if header.height > 1 and calls and first and first is header.seats[0]:
                # Pasting drops the empty cells before the dealer, or leaves empty lines for them.
                first = None if named else _unless_gaps(first, text, lines[at:], calls[0])
            return WrittenAuction(_agreed(first, named), calls, len(header.cells) == 2)

    calls = running_calls(with_plain_marks(without_notes(_without_titles(lines))))
    _check_slashes(calls)
    if _has_sides_marked(calls):
        calls = _with_unwritten_passes(calls, uncontested)
    elif not uncontested and _could_be_one_side(calls):
        raise ParseError(
            f"{quoted(text)} is ambiguous: if these are one side's calls, pass uncontested=True"
            " (--uncontested) or head them with two seats; if all four players bid, put the calls"
            " on one line with only spaces between",
            text,
        )
    return WrittenAuction(named, calls, uncontested)


def _check_titles(lines: list[Excerpt]) -> None:
    for line in lines:
        if is_all_calls(line.text):
            raise MisprintError("calls come above the header", "the header first", line=line)


def _unless_gaps(seat: Seat, text: str, lines: list[Excerpt], first: WrittenCall) -> Seat:
    """Return the seat, if the lines from a header down to the first call are evenly spaced."""
    starts = (line.span[0] for line in lines[: 2 * len(SEATS) + 1])  # With the players' names.
    numbers = [line_number(text, start) for start in starts if start <= first.word.span[0]]
    if len({below - above for above, below in pairwise(numbers)}) > 1:
        cause = "the empty lines before the first call may be seats that did not call"
        raise MisprintError(cause, "Dealer North, above the header", line=first.word)
    return seat


def _without_titles(lines: list[Excerpt]) -> list[Excerpt]:
    for at, line in enumerate(lines):
        if not is_prose(line.text):
            return [line.painted(unnumbered(line.text)), *lines[at + 1 :]]
    return lines


def _one_dealer(named: list[Seat], given: Seat | None) -> Seat | None:
    seats = list(dict.fromkeys([*named, given] if given else named))
    if len(seats) > 1:
        cause = f"it has two dealers, {seat_name(seats[0])} and {seat_name(seats[1])}"
        raise MisprintError(cause, "only one")
    return seats[0] if seats else None


def _agreed(first: Seat | None, dealer: Seat | None) -> Seat | None:
    if first and dealer and first is not dealer:
        cause = f"it begins with {seat_name(first)}, but the dealer is {seat_name(dealer)}"
        raise MisprintError(cause, "the first call under the dealer, even if it is a pass")
    return first or dealer


def _check_slashes(calls: list[WrittenCall]) -> None:
    """Refuse the likes of `2D/2H`, unless slashes are what separates all the calls."""
    if any("/" not in written.gap for written in calls[1:]):
        for written in calls[1:]:
            if written.gap == "/":
                cause = f"the / before {quoted(written.word.text)} may mean 'or'"
                raise MisprintError(cause, "one call, or a space each side", word=written.word)


def _has_sides_marked(calls: list[WrittenCall]) -> bool:
    """Return whether some calls are in brackets, as the opponents' are, and some are not."""
    has_theirs = any(written.is_bracketed and not written.is_all_pass for written in calls)
    return has_theirs and not all(written.is_bracketed for written in calls)


def _with_unwritten_passes(calls: list[WrittenCall], uncontested: bool) -> list[WrittenCall]:
    """Return the calls, with a pass before any that would otherwise fall to the wrong side."""
    if uncontested:
        cause = "brackets mark the opponents' calls, which an uncontested auction leaves out"
        word = next(written.word for written in calls if written.is_bracketed)
        raise MisprintError(cause, "1NT-2C-2H-4H", word=word)
    marked = []
    is_their_turn = None  # Nobody knows, until a call shows its side.
    for written, is_theirs in zip(calls, _sides_shown(calls), strict=True):
        is_early = None not in (is_theirs, is_their_turn) and is_theirs is not is_their_turn
        marked.append(written._replace(is_after_unwritten_pass=is_early))
        called = is_their_turn if is_theirs is None else is_theirs
        is_their_turn = None if called is None else not called
    return marked


def _sides_shown(calls: list[WrittenCall]) -> Iterator[bool | None]:
    """Yield whether each call is theirs, as those in brackets are; `None` for anybody's pass."""
    bracketed_passes = {
        at for at, written in enumerate(calls) if written.call is PASS and written.is_bracketed
    }
    for at, written in enumerate(calls):
        is_lone = at in bracketed_passes and not bracketed_passes & {at - 1, at + 1}
        shows_side = written.call is not PASS or (is_lone and not written.is_all_pass)
        yield written.is_bracketed if shows_side else None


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
    gaps = [written.gap for written in calls[1:]]
    return bool(gaps) and (has_pairs or "-" in "".join(gaps) or all("/" in gap for gap in gaps))


def is_in_pairs(calls: list[WrittenCall]) -> bool:
    """Return whether line ends, semicolons or slashes set the calls in rows of two."""
    breaks = (not _ROW_ENDS.isdisjoint(written.gap) for written in calls[1:])
    rows = list(accumulate(breaks, initial=0))
    lengths = Counter(row for row, each in zip(rows, calls, strict=False) if not each.is_all_pass)
    return rows[-1] > 0 and max(lengths.values(), default=0) == 2
