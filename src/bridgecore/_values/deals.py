"""The four hands: a whole `Deal`, or a `Layout` of hands that may be short or unknown."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random, SystemRandom
from typing import final

import attrs

from bridgecore._basics.bases import HasData, HasPicture, Printable, Rebuildable
from bridgecore._basics.card_sets import WHOLE_DECK, CardSet, card_set, random_halves
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, wrong_type
from bridgecore._basics.seats import SEATS, Seat, seat_name
from bridgecore._basics.words import tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import read_cards, split_hands
from bridgecore._values.hands import HAND_SIZE, Hand, hand_of

_NORTH, _EAST, _SOUTH, _WEST = SEATS


@final
class Deal(Rebuildable, HasPicture):
    """The whole deck in four hands of 13. `deal[seat]` is that seat's hand."""

    __slots__ = ("_held",)
    __match_args__ = ("north", "east", "south", "west")
    _held: dict[Seat, CardSet]

    def __init__(self, north: Hand, east: Hand, south: Hand, west: Hand) -> None:
        hands = dict(zip(SEATS, (north, east, south, west), strict=True))
        for seat, hand in hands.items():
            check_type(seat.name.lower(), hand, Hand)
        self._held = checked_deal({seat: hand.cards for seat, hand in hands.items()})._held

    def __getitem__(self, seat: Seat) -> Hand:
        _check_seat(seat, "deal")
        return hand_of(self._held[seat])

    @property
    def north(self) -> Hand:
        """North's hand."""
        return self[_NORTH]

    @property
    def east(self) -> Hand:
        """East's hand."""
        return self[_EAST]

    @property
    def south(self) -> Hand:
        """South's hand."""
        return self[_SOUTH]

    @property
    def west(self) -> Hand:
        """West's hand."""
        return self[_WEST]

    @property
    def layout(self) -> Layout:
        """The same four hands, as a `Layout`."""
        return Layout(self.north, self.east, self.south, self.west)

    def __str__(self) -> str:
        return "N:" + " ".join(str(self[seat]) for seat in SEATS)

    def __repr__(self) -> str:
        return f"Deal.parse({str(self)!r})"

    @classmethod
    def random(cls, rng: Random | None = None) -> Deal:
        """Return any deal, each as likely as another. The default `rng` is the system's."""
        if rng is None:
            rng = SystemRandom()
        elif not isinstance(rng, Random):
            raise wrong_type("rng", "Random", rng)
        north_south, east_west = random_halves(WHOLE_DECK, rng)
        north, south = random_halves(north_south, rng)
        east, west = random_halves(east_west, rng)
        return deal_of(north, east, south, west)

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Read a compass diagram, hands labelled by seat, or a seat and four hands clockwise.

        One hand may be left out, and `x` is a small card. It raises `ParseError` if the text is
        unreadable, or is not the whole deck in four hands of 13.

        >>> from bridgecore import Deal
        >>> print(Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 -").west)
        432.765.T98.AKQJ
        """
        tidied = tidy(text, "a deal")
        try:  # The form that programs write needs no more than this.
            return checked_deal(
                {seat: read_cards(hand) for seat, hand in split_hands(tidied).items()}
            )
        except BridgeError:
            from bridgecore._notation.printed_hands import parse_hands, with_fourth_hand

        return parse_hands(text, "a deal", lambda hands: checked_deal(with_fourth_hand(hands)))


@final
@attrs.frozen(repr=False)
class Layout(Printable, HasData, HasPicture):
    """Each seat's hand, of any size, or `None` if it is unknown. `layout[seat]` is one of them.

    It raises `BridgeError` if two hands hold the same card.
    """

    north: Hand | None = None
    east: Hand | None = None
    south: Hand | None = None
    west: Hand | None = None

    def __attrs_post_init__(self) -> None:
        hands = dict(zip(SEATS, self._hands(), strict=True))
        seen = 0
        for seat, hand in hands.items():
            check_type(seat.name.lower(), hand, Hand, type(None))
            if hand is not None:
                if hand._held & seen:
                    raise BridgeError(_held_twice({each: hands[each] or () for each in SEATS}))
                seen |= hand._held

    def _hands(self) -> tuple[Hand | None, ...]:
        return self.north, self.east, self.south, self.west

    def __getitem__(self, seat: Seat) -> Hand | None:
        _check_seat(seat, "layout")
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
        from bridgecore._notation.printed_hands import parse_hands

        return parse_hands(
            text, "a layout", lambda hands: cls(*(_hand(hands, seat) for seat in SEATS))
        )


def deal_of(north: CardSet, east: CardSet, south: CardSet, west: CardSet) -> Deal:
    """Return the deal for four sets that the caller knows to share out the deck evenly."""
    deal = object.__new__(Deal)
    deal._held = {_NORTH: north, _EAST: east, _SOUTH: south, _WEST: west}
    return deal


def checked_deal(hands: Mapping[Seat, Sequence[Card]]) -> Deal:
    """Return the deal of these four hands, or say what is wrong with them."""
    north, east, south, west = (card_set(hands.get(seat, ())) for seat in SEATS)
    if north | east | south | west != WHOLE_DECK or set(map(len, hands.values())) != {HAND_SIZE}:
        raise BridgeError(fault_in_hands(hands, HAND_SIZE))
    return deal_of(north, east, south, west)


def fault_in_hands(hands: Mapping[Seat, Sequence[Card]], size: int) -> str | None:
    """Say why these hands, each meant to be of `size` cards, cannot all be at one table."""
    if fault := _held_twice(hands):
        return fault
    for seat, cards in hands.items():
        if len(cards) != size:
            return f"{seat_name(seat)} has {len(cards)} card{'s' * (len(cards) != 1)}, not {size}"
    return None


def _held_twice(hands: Mapping[Seat, Iterable[Card]]) -> str | None:
    holders: dict[Card, Seat] = {}
    for seat, cards in hands.items():
        for card in cards:
            if holders.get(card) is seat:
                return f"{seat_name(seat)} holds {card} twice"
            if card in holders:
                return f"{seat_name(holders[card])} and {seat_name(seat)} both hold {card}"
            holders[card] = seat
    return None


def _hand(hands: Mapping[Seat, Sequence[Card]], seat: Seat) -> Hand | None:
    try:
        return Hand(hands[seat]) if seat in hands else None
    except BridgeError as error:
        raise BridgeError(f"for {seat_name(seat)}, {error}") from None


def _check_seat(seat: object, whole: str) -> None:
    if type(seat) is int:  # As when Python loops over it, from hand 0.
        advice = f"write {whole}[Seat.NORTH] for one hand, or [{whole}[seat] for seat in Seat]"
        raise TypeError(f"a {whole} is no list, and its hands go by seat: {advice}")
    check_type("seat", seat, Seat)
