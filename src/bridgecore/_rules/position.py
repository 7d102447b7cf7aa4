"""An ending: the play from any point at which all four hands are known."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

from bridgecore._errors import BridgeError
from bridgecore._rules.card_play import CardPlay, Start
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.layouts import Layout
from bridgecore._values.seats import SEATS, Seat, seat_name
from bridgecore._values.suits import Strain


@final
class Position(CardPlay[tuple[Layout, Strain, Seat]]):
    """Four hands of one size, the strain, who leads, and the cards played since. All are legal.

    >>> from bridgecore import Card, Layout, Position, Seat, Strain
    >>> layout = Layout.parse("N:AQ... 43... 2.2.. KJ...")
    >>> position = Position(layout, Strain.NOTRUMP, Seat.SOUTH).after(Card.parse("S2"))
    >>> print(position.turn, position.remaining)
    W N:AQ... 43... .2.. KJ...
    """

    __slots__ = ()
    __match_args__ = ("layout", "strain", "leader", "cards")

    def __new__(
        cls, layout: Layout, strain: Strain, leader: Seat, cards: Iterable[Card] = ()
    ) -> Position:
        """Return the position after these cards.

        It raises `BridgeError` if a hand is unknown or of another size, and `IllegalPlayError` at
        the first illegal card.
        """
        check_type("layout", layout, Layout)
        check_type("strain", strain, Strain)
        check_type("leader", leader, Seat)
        hands = {}
        for seat in SEATS:
            if (hand := layout[seat]) is None:
                raise BridgeError(f"a position needs {seat_name(seat)}'s hand, which is unknown")
            hands[seat] = hand
        if len(set(map(len, hands.values()))) > 1:
            sizes = ", ".join(f"{seat_name(seat)} {len(hand)}" for seat, hand in hands.items())
            raise BridgeError(f"a position needs hands of one size, and these have: {sizes}")
        held = {seat: hand._held for seat, hand in hands.items()}
        return cls._from(Start(held, strain.trumps, (layout, strain, leader)), leader, cards)

    @property
    def layout(self) -> Layout:
        """The hands at the start."""
        return self._start.given[0]

    @property
    def strain(self) -> Strain:
        """The trump suit, or no trumps."""
        return self._start.given[1]

    @property
    def leader(self) -> Seat:
        """Who led first."""
        return self._start.given[2]

    @property
    def remaining(self) -> Layout:
        """The hands now."""
        return Layout(*map(self.hand, SEATS))
