"""The first half of a record's replay: its calls. Readers need it to put the cards in order."""

from collections.abc import Iterator
from typing import NamedTuple

from bridgecore._basics.calls import Call
from bridgecore._basics.seats import Seat
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, IllegalCallError, called_by, final_contract
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore.records._details import Course
from bridgecore.rulings._as_played import AsPlayed


class Bidding(NamedTuple):
    """What came of a record's calls."""

    caller: Seat | None  # Who called first. If that is unknown, the rest is as if North had.
    auction: Auction  # The calls from that seat, as far as they are legal.
    error: IllegalCallError | None  # For the first call that is not.
    course: Course[Call]

    @property
    def reached(self) -> Contract | PassedOut | None:
        """What the calls come to, if they legally come to an end. Any more are ignored."""
        if not self.auction.is_complete:
            return None
        reached = final_contract(self.auction)
        return reached if self.caller or reached is PASSED_OUT else None

    @property
    def is_in_doubt(self) -> bool:
        """Whether an unreadable call hides how the auction ended."""
        return self.course.is_cut_short and not self.auction.is_complete

    def turns(self) -> Iterator[tuple[Seat, Call]]:
        """Yield every call, legal or not, after the seat that made it."""
        seat, out_of_turn = self.auction.dealer, dict(self.course.out_of_turn)
        for index, call in enumerate(self.course.moves + self.course.later):
            seat = out_of_turn.get(index, seat)
            yield seat, call
            seat = seat.left

    def contract_played(
        self, stated: Contract | PassedOut | None, stand_in: Seat | None = None
    ) -> Contract | None:
        """Return the contract that the cards were played in: the auction's, or else the stated."""
        contract = self.reached
        if not isinstance(contract, Contract):
            contract = stated or self.stood()
        if not isinstance(contract, Contract):
            return None
        if contract.dummy is stand_in:
            return Contract(contract.bid, contract.dummy, contract.doubling)
        return contract

    def stood(self) -> Contract | PassedOut | None:
        """Return what illegal calls came to, if all of them may stand."""
        try:
            return (
                AsPlayed(self.caller, self.turns()).contract if self.error and self.caller else None
            )
        except BridgeError:
            return None


def replay_calls(
    dealer: Seat | None, calls: tuple[Call, ...], course: Course[Call] | None = None
) -> Bidding:
    """Return what comes of some calls. Whether they are legal does not depend on who deals."""
    caller = dict(course.out_of_turn).get(0, dealer) if course else dealer
    course = course or Course(calls)
    try:
        bidding = Bidding(caller, Auction(caller or Seat.NORTH, calls), None, course)
    except IllegalCallError as error:
        bidding = Bidding(caller, error.auction, error, course)
    if course.out_of_turn:
        auction = Auction(dealer or Seat.NORTH)
        try:
            for seat, call in bidding.turns():
                auction = called_by(auction, call, seat)
        except IllegalCallError as error:
            return bidding._replace(error=error)
    return bidding
