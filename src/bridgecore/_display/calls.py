"""Pictures of calls, and of what they come to."""

from collections.abc import Mapping, Sequence
from typing import Final

from bridgecore._basics.calls import Bid, Call
from bridgecore._basics.seats import CLOCKWISE_FROM, Seat, seat_name
from bridgecore._display.grid import Grid
from bridgecore._rules.auction import Auction
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.results import Result, margin_text

_COLUMNS: Final = CLOCKWISE_FROM[Seat.WEST]


def call_label(call: Call) -> str:
    """Return a call with its suit as a symbol."""
    if isinstance(call, Bid) and call.strain.trumps:
        return f"{call.level}{call.strain.trumps.symbol}"
    return str(call)


def contract_label(contract: Contract | PassedOut) -> str:
    """Return a contract as players print it: `4♠X by North`."""
    if not isinstance(contract, Contract):
        return str(contract)
    return f"{call_label(contract.bid)}{contract.doubling} by {seat_name(contract.declarer)}"


def tricks_label(contract: Contract, tricks_taken: int) -> str:
    """Return declarer's tricks, and how far they are from the contract: `9 tricks (-1)`."""
    margin = margin_text(Result(contract, tricks_taken=tricks_taken))
    return f"{tricks_taken} trick{'s' * (tricks_taken != 1)} ({margin})"


def calls_picture(turns: Sequence[tuple[Seat, str]], names: Mapping[Seat, str]) -> Grid:
    """Return calls under West, North, East and South, and under the names of any players."""
    cells: list[str] = []
    for seat, label in turns:  # A record may have a call out of turn, which skips cells too.
        cells += [""] * ((_COLUMNS.index(seat) - len(cells)) % 4) + [label]
    cells += [""] * (-len(cells) % 4)
    rows = [list(map(seat_name, _COLUMNS))]
    if names:
        rows.append([names.get(seat, "") for seat in _COLUMNS])
    rows += [cells[start : start + 4] for start in range(0, len(cells), 4)]
    return Grid(rows, has_heading=True, least_widths=(5, 5, 5, 5))


def auction_picture(auction: Auction) -> Grid:
    """Return the grid, with `?` for whoever is to call."""
    turns = [(seat, call_label(call)) for seat, call in auction.turns]
    return calls_picture(turns if auction.is_complete else [*turns, (auction.turn, "?")], {})
