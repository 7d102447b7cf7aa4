"""The ways in which a call or a card can break the Laws, and the errors that report them."""

from __future__ import annotations

from typing import Final, Self, final

from bridgecore._basics.bases import Named
from bridgecore._basics.calls import Call
from bridgecore._basics.cards import Card
from bridgecore._basics.seats import Seat, seat_name
from bridgecore._errors import BridgeError


@final
class CallViolation(Named):
    """Why a call is illegal. Where several apply, the first listed is reported."""

    AUCTION_OVER = "auction over"
    OUT_OF_TURN = "out of turn"
    INSUFFICIENT_BID = "insufficient bid"
    NOTHING_TO_DOUBLE = "nothing to double"
    OWN_SIDES_BID = "own side's bid"
    ALREADY_DOUBLED = "already doubled"
    NOTHING_TO_REDOUBLE = "nothing to redouble"
    ALREADY_REDOUBLED = "already redoubled"
    OWN_SIDES_DOUBLE = "own side's double"

    @property
    def law(self) -> int:
        """The number of the Law that is broken."""
        return _LAWS[self][0]


@final
class CardViolation(Named):
    """Why a card is illegal. Where several apply, the first listed is reported."""

    AUCTION_OPEN = "auction open"
    PLAY_OVER = "play over"
    OUT_OF_TURN = "out of turn"
    NOT_HELD = "not held"
    REVOKE = "revoke"

    @property
    def law(self) -> int:
        """The number of the Law that is broken."""
        return _LAWS[self][0]


_LAWS: Final[dict[CallViolation | CardViolation, tuple[int, str]]] = {
    CallViolation.AUCTION_OVER: (39, "the auction is over"),
    CallViolation.OUT_OF_TURN: (17, "it is {turn}'s turn"),
    CallViolation.INSUFFICIENT_BID: (18, "a bid must be higher than {bid}"),
    CallViolation.NOTHING_TO_DOUBLE: (19, "there is no bid to double"),
    CallViolation.OWN_SIDES_BID: (19, "a side cannot double its own bid of {bid}"),
    CallViolation.ALREADY_DOUBLED: (19, "{bid} has already been doubled"),
    CallViolation.NOTHING_TO_REDOUBLE: (19, "there is no double to redouble"),
    CallViolation.ALREADY_REDOUBLED: (19, "{bid} has already been redoubled"),
    CallViolation.OWN_SIDES_DOUBLE: (19, "a side cannot redouble its own double"),
    CardViolation.AUCTION_OPEN: (41, "the auction is not over"),
    CardViolation.PLAY_OVER: (44, "the deal is over"),
    CardViolation.OUT_OF_TURN: (44, "it is {actor}'s turn to choose a card"),
    CardViolation.NOT_HELD: (44, "that hand does not hold it"),
    CardViolation.REVOKE: (61, "that hand can follow suit to {lead}, and must"),
}


def reason(violation: CallViolation | CardViolation, **details: object) -> str:
    """Say in a player's words what is wrong, and under which Law."""
    law, wording = _LAWS[violation]
    return f"{wording.format(**details)} (Law {law})"


def place_of(move: Call | Card, seat: Seat, index: int) -> str:
    """Say which move is meant, counting from 1: `card 6 (trick 2), S3 by East`."""
    number = index + 1
    place = f"card {number} (trick {index // 4 + 1})" if type(move) is Card else f"call {number}"
    return f"{place}, {move} by {seat_name(seat)}"


class IllegalPlayError(BridgeError):
    """A `card` from `seat` that may not be played. It holds no hand, so a server may pass it on.

    `index` counts cards from 0, `violation` says why, and `law` is the number of the Law.
    """

    __module__ = "bridgecore"

    def __init__(
        self, card: Card, seat: Seat, index: int, violation: CardViolation, why: str
    ) -> None:
        self.card = card
        self.seat = seat
        self.index = index
        self.violation = violation
        self.law = violation.law
        self._why = why
        super().__init__(f"{place_of(card, seat, index)}: {why}")

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.card, self.seat, self.index, self.violation, self._why)
