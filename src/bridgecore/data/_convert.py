"""To data and back, with the types that a type checker needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias, TypeVar, cast, overload

from bridgecore._rules.auction import Auction
from bridgecore._rules.play import Play
from bridgecore._rules.position import Position
from bridgecore._rules.table import Table
from bridgecore._rules.view import View
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import ScoringRules
from bridgecore._scoring.sheet import DealScore, ScoreSheet
from bridgecore._values.bases import Named
from bridgecore._values.calls import Bid
from bridgecore._values.cards import Card
from bridgecore._values.checks import wrong_type
from bridgecore._values.contracts import Contract
from bridgecore._values.data import Data, dump, has_data, is_one_way, load, members
from bridgecore._values.deals import Deal
from bridgecore._values.hands import Hand
from bridgecore._values.layouts import Layout
from bridgecore._values.results import Honours, Result
from bridgecore._values.tricks import Trick

if TYPE_CHECKING:
    from typing_extensions import TypeForm

    from bridgecore.rulings import AsPlayed

Value: TypeAlias = Named | Card | Hand | Deal | Layout | Trick | Bid | Contract | Honours | Result
State: TypeAlias = (
    "Auction | Play | Position | Table | View | AsPlayed | Rubber | Chicago | ScoringRules"
)
Score: TypeAlias = DealScore | ScoreSheet
_T = TypeVar("_T", bound="Value | State")


@overload
def to_data(value: Value) -> str: ...
@overload
def to_data(value: State | Score) -> dict[str, Data]: ...
def to_data(value: Value | State | Score) -> Data:
    """Return what `json.dumps` takes: text for a value, and an object for a state or a score.

    It raises `TypeError` for anything else.

    >>> from bridgecore import Auction, Card, Seat
    >>> from bridgecore.data import to_data
    >>> to_data(Card.parse("ace of spades"))
    'SA'
    >>> to_data(Auction.parse("1NT X", dealer=Seat.WEST))
    {'dealer': 'W', 'calls': ['1NT', 'X']}
    """
    if not has_data(type(value)):
        raise wrong_type("value", "one of bridgecore's, such as a Card or a Rubber", value)
    return dump(value)


def from_data(kind: TypeForm[_T], data: object) -> _T:
    """Return the value or state that `to_data` gave this data for, checked as when first built.

    `kind` is its type, or a union such as `Call`, `Move` or `Outcome`, and `data` is what
    `json.loads` gives. It raises `BridgeError`, which says where the data is wrong.

    >>> from bridgecore import Move
    >>> from bridgecore.data import from_data
    >>> from_data(Move, "2D"), from_data(Move, "D2")
    (Bid(2, Strain.DIAMONDS), Card(Suit.DIAMONDS, Rank.TWO))
    """
    if not all(has_data(each) and not is_one_way(each) for each in members(kind)):
        raise TypeError(f"kind must be the type of a value or a state, not {kind!r}")
    return cast("_T", load(kind, data))
