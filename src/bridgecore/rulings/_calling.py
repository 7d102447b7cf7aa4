"""An auction in which insufficient bids and calls out of turn may have stood."""

from __future__ import annotations

from typing import NamedTuple

from bridgecore._rules.auction import Auction
from bridgecore._rules.bidding import OPENING, Stage, advance, declarer, violation
from bridgecore._rules.violations import CallViolation, IllegalCallError, reason
from bridgecore._values.calls import Bid, Call
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore._values.seats import Seat, Side, seat_name
from bridgecore.rulings._irregularity import Irregularity


class Calling(NamedTuple):
    """The calls that stood, each after its seat. `bidders` is the side that bid last."""

    dealer: Seat
    turns: tuple[tuple[Seat, Call], ...] = ()
    stage: Stage = OPENING
    bidders: Side | None = None
    irregularities: tuple[Irregularity, ...] = ()

    def turn(self) -> Seat:
        """Return who calls next: the turn goes on from whoever called last (Law 29A)."""
        return self.turns[-1][0].left if self.turns else self.dealer

    def contract(self) -> Contract | PassedOut | None:
        """Return what the auction came to, or `None` while it is open."""
        if not self.stage.is_over:
            return None
        if self.stage.bid is None:
            return PASSED_OUT
        return Contract(self.stage.bid, declarer(self.turns), self.stage.doubling)

    def violation(self, seat: Seat, call: Call) -> CallViolation | None:
        """Return why a seat could not make the call even in its turn, if there is a reason."""
        stage = self.stage
        is_own_sides_bid = seat.side is self.bidders
        return violation(Stage(stage.bid, stage.doubling, stage.passes, is_own_sides_bid), call)

    def is_ended_by(self, call: Call) -> bool:
        """Return whether the call would be the last of the passes that end an auction."""
        return Stage(*advance(self.stage, call)).is_over

    def false_ending(self, seat: Seat, call: Call) -> str | None:
        """Say what a pass does, if it is the last of three and one of them skipped a player."""
        if self.is_ended_by(call):
            callers = [caller for caller, _ in self.turns] + [seat]
            for index in range(len(callers) - 3, len(callers)):
                due = callers[index - 1].left
                if callers[index] is not due:
                    return (
                        f"does not end the auction: {seat_name(due)} was skipped, so the passes"
                        f" from call {index + 1} on are cancelled, and it is {seat_name(due)}'s"
                        " turn"
                    )
        return None

    def after(self, seat: Seat, call: Call) -> Calling:
        """Return the auction with one more call, unless that may never stand."""
        broken = self.violation(seat, call)
        if broken and broken is not CallViolation.INSUFFICIENT_BID:
            raise self._refusal(seat, call, broken, reason(broken, bid=self.stage.bid))
        if does_not_end := self.false_ending(seat, call):
            why = f"this pass {does_not_end} (Law 17D3)"
            raise self._refusal(seat, call, CallViolation.OUT_OF_TURN, why)
        index = len(self.turns)
        out_of_turn = None if seat is self.turn() else CallViolation.OUT_OF_TURN
        stood = (Irregularity(seat, call, index, each) for each in (out_of_turn, broken) if each)
        return Calling(
            self.dealer,
            self.turns + ((seat, call),),
            Stage(*advance(self.stage, call)),
            seat.side if isinstance(call, Bid) else self.bidders,
            self.irregularities + tuple(stood),
        )

    def before_the_last(self) -> Calling:
        """Return the auction as it was before its last call."""
        calling = Calling(self.dealer)
        for seat, call in self.turns[:-1]:
            calling = calling.after(seat, call)
        return calling

    def _refusal(self, seat: Seat, call: Call, broken: CallViolation, why: str) -> IllegalCallError:
        legal = self.turns[: self.irregularities[0].index] if self.irregularities else self.turns
        auction = Auction(self.dealer, [call for _, call in legal])
        return IllegalCallError(auction, call, seat, broken, len(self.turns), why)
