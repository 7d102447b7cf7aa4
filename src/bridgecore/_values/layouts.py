"""Hands of any size, some of which may be unknown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import final

import attrs

from bridgecore._errors import BridgeError
from bridgecore._values.bases import HasData, Printable
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.hands import Hand
from bridgecore._values.seats import SEATS, Seat, seat_name


@final
@attrs.frozen(repr=False)
class Layout(Printable, HasData):
    """Each seat's hand, of any size, or `None` if it is unknown. `layout[seat]` is one of them.

    It raises `BridgeError` if two hands hold the same card.
    """

    north: Hand | None = None
    east: Hand | None = None
    south: Hand | None = None
    west: Hand | None = None

    def __attrs_post_init__(self) -> None:
        known: dict[Seat, Hand] = {}
        for seat, hand in zip(SEATS, self._hands(), strict=True):
            check_type(seat.name.lower(), hand, Hand, type(None))
            if hand is not None:
                for other, others_hand in known.items():
                    if hand._held & others_hand._held:
                        card = next(card for card in hand if card in others_hand)
                        both = f"{seat_name(other)} and {seat_name(seat)}"
                        raise BridgeError(f"{both} both hold {card}")
                known[seat] = hand

    def _hands(self) -> tuple[Hand | None, ...]:
        return self.north, self.east, self.south, self.west

    def __getitem__(self, seat: Seat) -> Hand | None:
        check_type("seat", seat, Seat)
        return self._hands()[SEATS.index(seat)]

    def __str__(self) -> str:
        return "N:" + " ".join("-" if hand is None else str(hand) for hand in self._hands())

    def __repr__(self) -> str:
        return f"Layout.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Layout:
        """Read a compass diagram, hands labelled by seat, or a seat and four hands clockwise.

        A hand that is left out, or is `-`, is unknown. It raises `ParseError` if the text is
        unreadable, or gives a card twice.

        >>> from bridgecore import Layout
        >>> print(Layout.parse("North: ♠AJ ♥K ♣2  South: ♠4 ♥2 ♦A ♣A"))
        N:AJ.K..2 - 4.2.A.A -
        """
        from bridgecore._values.printed.hands import parse_hands

        return parse_hands(
            text, "a layout", lambda hands: cls(*(_hand(hands, seat) for seat in SEATS))
        )


def _hand(hands: Mapping[Seat, Sequence[Card]], seat: Seat) -> Hand | None:
    try:
        return Hand(hands[seat]) if seat in hands else None
    except BridgeError as error:
        raise BridgeError(f"for {seat_name(seat)}, {error}") from None
