"""What a table and a view share: a move, who chooses it, and when a card or a claim may come."""

from abc import ABC
from typing import TYPE_CHECKING, Final, TypeAlias

from bridgecore._basics.bases import HasData
from bridgecore._basics.calls import CALL_TYPES, Call
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat
from bridgecore._errors import BridgeError
from bridgecore._rules.violations import CardViolation, reason
from bridgecore._values.contracts import Contract

MOVE_TYPES: Final = (*CALL_TYPES, Card)

if TYPE_CHECKING:
    Move: TypeAlias = Call | Card
else:
    # Pydantic gives a union the first of its types that will do, and so would guess at `2♦`.
    class Move(HasData, ABC):
        """A `Call` or a `Card`. To a type checker it is their union."""

        @classmethod
        def __subclasshook__(cls, kind):
            return kind in MOVE_TYPES or NotImplemented


def check_move(move: Move, reader: str = "parse_move") -> None:
    """Refuse anything but a call or a card. `reader` would parse it, were it text."""
    check_type("a move", move, Card, *CALL_TYPES, reader=reader)


def actor(turn: Seat, contract: Contract) -> Seat:
    """Return who chooses the next card: declarer plays dummy's hand too (Law 41)."""
    return contract.declarer if turn is contract.dummy else turn


def why_no_play(is_complete: bool) -> CardViolation:
    """Return why no card can be played, when the play is not under way."""
    return CardViolation.PLAY_OVER if is_complete else CardViolation.AUCTION_OPEN


def claim_refusal(is_complete: bool) -> BridgeError:
    """Return the error for a claim, when the play is not under way."""
    return BridgeError(f"no tricks can be claimed: {reason(why_no_play(is_complete))}")
