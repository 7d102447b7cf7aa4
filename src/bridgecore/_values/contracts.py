"""What an auction ends in: a contract, or a deal passed out."""

from __future__ import annotations

from typing import Final, final

import attrs

from bridgecore._errors import BridgeError
from bridgecore._values.bases import Constant, HasData, Printable, shared_instance
from bridgecore._values.calls import BIDS, Bid, Doubling
from bridgecore._values.checks import check_type
from bridgecore._values.notation import tidy, unreadable
from bridgecore._values.result_notation import Said, declaring_seat, read_phrases, required
from bridgecore._values.seats import SEATS, Seat
from bridgecore._values.suits import Strain
from bridgecore._values.trick_points import makes_game, trick_points


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Contract(Printable, HasData):
    """The final `bid`, its `declarer` and its `doubling`."""

    bid: Bid
    declarer: Seat
    doubling: Doubling = Doubling.UNDOUBLED

    def __new__(cls, bid: Bid, declarer: Seat, doubling: Doubling = Doubling.UNDOUBLED) -> Contract:
        """Return the contract of that bid, declarer and doubling."""
        check_type("bid", bid, Bid)
        check_type("declarer", declarer, Seat)
        check_type("doubling", doubling, Doubling)
        return CONTRACTS[bid, doubling][declarer]

    @property
    def level(self) -> int:
        """The level of the bid."""
        return self.bid.level

    @property
    def strain(self) -> Strain:
        """The strain of the bid."""
        return self.bid.strain

    @property
    def dummy(self) -> Seat:
        """Declarer's partner."""
        return self.declarer.partner

    @property
    def opening_leader(self) -> Seat:
        """The player on declarer's left (Law 41)."""
        return self.declarer.left

    @property
    def is_game(self) -> bool:
        """Whether making it earns a game without the help of a part-score."""
        return makes_game(trick_points(self.bid, self.doubling))

    def __reduce__(self) -> tuple[object, ...]:
        return Contract, (self.bid, self.declarer, self.doubling)

    def __str__(self) -> str:
        return f"{self.bid}{self.doubling} by {self.declarer}"

    def __repr__(self) -> str:
        doubling = "" if self.doubling is Doubling.UNDOUBLED else f", {self.doubling!r}"
        return f"Contract({self.bid!r}, {self.declarer!r}{doubling})"

    @classmethod
    def parse(cls, text: str) -> Contract:
        """Read a contract: `4HX by S`, `4HSX` or `4♥ doubled by South`.

        It raises `ParseError` for anything else.
        """
        tidied = tidy(text, "a contract")
        try:
            said = read_phrases(tidied)
            if said.tricks_taken is not None or said.honours_points is not None:
                raise BridgeError("it goes on to give a result")
            return contract_said(said)
        except BridgeError as error:
            raise unreadable(text, "a contract", "4HX by S", error) from None


CONTRACTS: Final = {
    (bid, doubling): {
        seat: shared_instance(Contract, bid=bid, declarer=seat, doubling=doubling) for seat in SEATS
    }
    for bid in BIDS
    for doubling in Doubling
}


def contract_said(said: Said) -> Contract:
    """Return the contract that a text gave."""
    contracts = CONTRACTS[required(said.bid, "what was bid"), said.doubling or Doubling.UNDOUBLED]
    return contracts[declaring_seat(said)]


@final
class PassedOut(Constant):
    """The type of `PASSED_OUT`."""

    PASSED_OUT = "passed out"


PASSED_OUT: Final = PassedOut.PASSED_OUT
"""How a deal ends when all four players pass."""
