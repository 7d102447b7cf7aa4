"""Which calls are legal (Laws 18, 19, 22 and 39), and who declares.

Legality depends only on the stage that an auction has reached, and there are 425 of those. Each
stage's legal calls, and where they lead, are worked out once from `violation` and `advance`.
"""

from collections.abc import Iterable
from typing import Final

from bridgecore._basics.calls import CALLS, DOUBLE, PASS, REDOUBLE, Bid, Call, Doubling
from bridgecore._basics.seats import Seat
from bridgecore._rules.violations import CallViolation

_UNDOUBLED, _DOUBLED, _REDOUBLED = Doubling


class Stage:
    """The last bid, its doubling, and the passes since anybody did anything else.

    `is_own_sides_bid` is whether the side that is to call made that bid. The passes show it,
    unless somebody has called out of turn.
    """

    __slots__ = ("after", "bid", "doubling", "is_over", "is_own_sides_bid", "legal_calls", "passes")
    after: dict[Call, "Stage"]
    legal_calls: tuple[Call, ...]

    def __init__(
        self, bid: Bid | None, doubling: Doubling, passes: int, is_own_sides_bid: bool | None = None
    ) -> None:
        self.bid = bid
        self.doubling = doubling
        self.passes = passes
        self.is_over = passes == (3 if bid else 4)
        if is_own_sides_bid is None:
            was_partners = passes == 1  # The last call other than a pass.
            is_own_sides_bid = not was_partners if doubling is _DOUBLED else was_partners
        self.is_own_sides_bid = is_own_sides_bid


def violation(stage: Stage, call: Call) -> CallViolation | None:
    """Return why the side that is to call may not make the call, if there is a reason."""
    if stage.is_over:
        return CallViolation.AUCTION_OVER
    if call is PASS:
        return None
    if call is DOUBLE:
        if stage.bid is None:
            return CallViolation.NOTHING_TO_DOUBLE
        if stage.is_own_sides_bid:
            return CallViolation.OWN_SIDES_BID
        return None if stage.doubling is _UNDOUBLED else CallViolation.ALREADY_DOUBLED
    if call is REDOUBLE:
        if stage.doubling is _UNDOUBLED:
            return CallViolation.NOTHING_TO_REDOUBLE
        if stage.doubling is _REDOUBLED:
            return CallViolation.ALREADY_REDOUBLED
        return None if stage.is_own_sides_bid else CallViolation.OWN_SIDES_DOUBLE
    return None if stage.bid is None or call > stage.bid else CallViolation.INSUFFICIENT_BID


def declarer(turns: Iterable[tuple[Seat, Call]]) -> Seat:
    """Return who, of the side that bid last, first bid the strain of its last bid.

    `Auction` uses a faster twin, `_fast_declarer`: change both.
    """
    bids = [(seat, call) for seat, call in turns if isinstance(call, Bid)]
    last_bidder, last_bid = bids[-1]
    return next(
        seat
        for seat, bid in bids
        if seat.side is last_bidder.side and bid.strain is last_bid.strain
    )


def advance(stage: Stage, call: Call) -> tuple[Bid | None, Doubling, int]:
    """Return the bid, doubling and passes of the stage that a call leads to."""
    if call is PASS:
        return stage.bid, stage.doubling, stage.passes + 1
    if call is DOUBLE:
        return stage.bid, _DOUBLED, 0
    if call is REDOUBLE:
        return stage.bid, _REDOUBLED, 0
    return call, _UNDOUBLED, 0


def link_stages() -> Stage:
    """Return the stage before any call, linked by legal calls to every other."""
    stages = [Stage(None, _UNDOUBLED, 0)]
    known: dict[tuple[Bid | None, Doubling, int], Stage] = {}
    for stage in stages:  # The list grows as new stages are reached.
        stage.legal_calls = tuple(call for call in CALLS if not violation(stage, call))
        stage.after = {}
        for call in stage.legal_calls:
            reached = advance(stage, call)
            if reached not in known:
                known[reached] = Stage(*reached)
                stages.append(known[reached])
            stage.after[call] = known[reached]
    return stages[0]


OPENING: Final = link_stages()
