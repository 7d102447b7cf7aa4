"""Seats, sides and vulnerability."""

from __future__ import annotations

from typing import Final, final

from bridgecore._basics.bases import Named, enum_property
from bridgecore._basics.checks import check_type
from bridgecore._basics.words import look_up, spellings


@final
class Seat(Named):
    """A place at the table. It knows its `left`, `partner`, `right` and `side`."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @enum_property
    def left(self) -> Seat:
        """The next seat clockwise."""
        return seat_after(self, 1)

    @enum_property
    def partner(self) -> Seat:
        """The seat opposite."""
        return seat_after(self, 2)

    @enum_property
    def right(self) -> Seat:
        """The seat before this one."""
        return seat_after(self, 3)

    @enum_property
    def side(self) -> Side:
        """The partnership that this seat belongs to."""
        return Side.NS if self in Side.NS.seats else Side.EW

    @classmethod
    def parse(cls, text: str) -> Seat:
        """Read a seat: `N` or `North`."""
        return look_up(SEAT_WORDS, text, "a seat", "N or North")


@final
class Side(Named):
    """A partnership. It knows its `seats` and its `opponents`."""

    NS = "NS"
    EW = "EW"

    @enum_property
    def opponents(self) -> Side:
        """The other side."""
        return Side.EW if self is Side.NS else Side.NS

    @enum_property
    def seats(self) -> tuple[Seat, Seat]:
        """The two partners, North or East first."""
        return (Seat.NORTH, Seat.SOUTH) if self is Side.NS else (Seat.EAST, Seat.WEST)

    @classmethod
    def parse(cls, text: str) -> Side:
        """Read a side: `NS`, `N-S` or `North-South`. `We` could be either, and is refused."""
        return look_up(SIDE_WORDS, text, "a side", "NS or EW")


@final
class Vulnerability(Named):
    """Which sides are vulnerable. Ask with `side in vulnerability`."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    BOTH = "Both"

    def __contains__(self, side: Side) -> bool:
        check_type("side", side, Side)
        return side in _VULNERABLE_SIDES[self]

    @classmethod
    def parse(cls, text: str) -> Vulnerability:
        """Read a vulnerability: `None`, `Love`, `N-S`, `Both`, `game all`."""
        return look_up(VULNERABILITY_WORDS, text, "a vulnerability", "None, NS, EW or Both")


SEATS: Final = tuple(Seat)
CLOCKWISE_FROM: Final = {seat: SEATS[place:] + SEATS[:place] for place, seat in enumerate(SEATS)}


def seat_after(seat: Seat, turns: int) -> Seat:
    """Return the seat that many turns clockwise."""
    return CLOCKWISE_FROM[seat][turns % 4]


def seat_name(seat: Seat) -> str:
    """Return the seat as a message spells it: `North`."""
    return seat.name.title()


_VULNERABLE_SIDES: Final = {
    Vulnerability.NONE: frozenset[Side](),
    Vulnerability.NS: frozenset({Side.NS}),
    Vulnerability.EW: frozenset({Side.EW}),
    Vulnerability.BOTH: frozenset(Side),
}
_VULNERABILITY_OF: Final = {sides: name for name, sides in _VULNERABLE_SIDES.items()}


def vulnerability_of(*sides: Side) -> Vulnerability:
    """Return the vulnerability in which just these sides are vulnerable."""
    return _VULNERABILITY_OF[frozenset(sides)]


SEAT_WORDS: Final = spellings({seat: f"{seat},{seat.name}" for seat in Seat})
SIDE_WORDS: Final = {
    word: seat.side
    for seat in Seat
    for join in ("", "-", "/", " ", " - ", " / ", "&", " & ")
    for word in (f"{seat}{join}{seat.partner}", f"{seat.name}{join}{seat.partner.name}")
    if word != "WE"
}
_WHO_IS_VULNERABLE: Final = spellings(
    {
        Vulnerability.NONE: "NONE,LOVE,LOVE ALL,NEITHER,NOBODY,NIL,-",
        Vulnerability.BOTH: "BOTH,ALL,GAME ALL",
    }
) | {word: vulnerability_of(side) for word, side in SIDE_WORDS.items()}
VULNERABILITY_WORDS: Final = {
    word + ending: vulnerability
    for word, vulnerability in _WHO_IS_VULNERABLE.items()
    for ending in ("", " VUL", " VULNERABLE")
}
