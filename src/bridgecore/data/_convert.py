"""To data and back, with the types that a type checker needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, cast, overload

from bridgecore._basics.checks import wrong_type
from bridgecore.data._forms import Data, dump, load, members
from bridgecore.data._kinds import Report, State, Value

if TYPE_CHECKING:
    from typing_extensions import TypeForm
else:
    TypeForm = type  # The nearest that Python 3.11 has.

_T = TypeVar("_T", bound=Value | State)


@overload
def to_data(value: Value) -> str: ...
@overload
def to_data(value: State | Report) -> dict[str, Data]: ...
def to_data(value: Value | State | Report) -> Data:
    """Return what `json.dumps` takes: text for a value, and an object for a state or a score.

    >>> from bridgecore import Auction, Card, Seat
    >>> from bridgecore.data import to_data
    >>> to_data(Card.parse("ace of spades"))
    'SA'
    >>> to_data(Auction.parse("1NT X", dealer=Seat.WEST))
    {'dealer': 'W', 'calls': ['1NT', 'X']}
    """
    if not isinstance(value, Value | State | Report):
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
    if not all(
        isinstance(each, type) and issubclass(each, Value | State) for each in members(kind)
    ):
        raise TypeError(f"kind must be the type of a value or a state, not {kind!r}")
    return cast("_T", load(kind, data))
