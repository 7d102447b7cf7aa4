"""What an auction ends in, a contract or a deal passed out, and what its tricks are worth."""

from __future__ import annotations

from typing import Final, final

import attrs

from bridgecore._basics.bases import Constant, HasData, Printable, shared_instance
from bridgecore._basics.calls import BIDS, Bid, Doubling
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEATS, Seat
from bridgecore._basics.suits import Strain
from bridgecore._basics.words import tidy, unreadable
from bridgecore._errors import BridgeError
from bridgecore._notation.results import Said, declaring_seat, read_phrases, required

GAME: Final = 100

_MULTIPLIER: Final = {Doubling.UNDOUBLED: 1, Doubling.DOUBLED: 2, Doubling.REDOUBLED: 4}


def trick_value(strain: Strain) -> int:
    """Return what a trick scores undoubled, unless it is the first at no trumps."""
    return 20 if strain.trumps and strain.trumps.is_minor else 30


def trick_points(bid: Bid, doubling: Doubling) -> int:
    """Return what a contract scores below the line when it is made."""
    first_trick_extra = 10 if bid.strain is Strain.NOTRUMP else 0
    return (bid.level * trick_value(bid.strain) + first_trick_extra) * _MULTIPLIER[doubling]


def makes_game(points: int) -> bool:
    """Return whether so many points below the line are a game."""
    return points >= GAME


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
        """Read a contract: `4HX by S`, `4HSX` or `4♥ doubled by South`."""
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
