"""The hands of a record: a deal, a layout, or a misdeal that is neither."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from bridgecore._basics.card_sets import WHOLE_DECK, CardSet, card_set
from bridgecore._basics.cards import DECK, Card, Rank
from bridgecore._basics.seats import SEATS, Seat
from bridgecore._basics.suits import SPADES_FIRST, Suit
from bridgecore._errors import BridgeError
from bridgecore._values.deals import Deal, Layout, checked_deal, deal_of
from bridgecore._values.hands import HAND_SIZE, Hand
from bridgecore.records._details import Holders, Misdeal
from bridgecore.records._record import Record

HOLDING: Final = "([2-9TJQKA]{0,13})"

_CLUB: Final = {str(card.rank): card for card in DECK if card.suit is Suit.CLUBS}
# A set of clubs, times this, is the same ranks in another suit.
_SPADES, _HEARTS, _DIAMONDS, _ = (card_set([Card(suit, Rank.TWO)]) for suit in SPADES_FIRST)


class Dealt(NamedTuple):
    """What some hands come to. At most one of the three is given."""

    deal: Deal | None = None
    hands: Layout | None = None
    misdeal: Misdeal = ()

    @property
    def layout(self) -> Layout | None:
        """The deal's hands, or else `hands`."""
        return self.deal.layout if self.deal else self.hands

    def holders(self) -> Holders:
        """Return the cards of each hand that is known."""
        if (hands := self.deal or self.hands) is None:
            return dict(self.misdeal)
        return {seat: hand.cards for seat in SEATS if (hand := hands[seat]) is not None}


NOT_DEALT: Final = Dealt()


def dealt(held: Holders) -> Dealt:
    """Return what the known hands come to."""
    if not any(held.values()):
        return NOT_DEALT
    try:
        return Dealt(checked_deal(held))
    except BridgeError:
        pass
    try:
        return Dealt(hands=Layout(*(Hand(held[seat]) if seat in held else None for seat in SEATS)))
    except BridgeError:
        return Dealt(
            misdeal=tuple((seat, tuple(sorted(held[seat]))) for seat in SEATS if seat in held)
        )


def plain_deal(first: Seat, holdings: Sequence[str]) -> Deal | None:
    """Return the deal of holdings such as `AKT2`, clockwise from a seat, if they make one.

    There are 16, or 12 if the last hand holds the rest. This is how programs write a deal, and it
    is read without looking at each card.
    """
    by_hand = zip(*[map(_as_clubs, holdings)] * 4, strict=True)
    held = [s * _SPADES | h * _HEARTS | d * _DIAMONDS | c for s, h, d, c in by_hand]
    if len("".join(holdings)) != HAND_SIZE * len(held):
        return None
    if len(held) == 3:
        held.append(WHOLE_DECK ^ (held[0] | held[1] | held[2]))
    north_at = -SEATS.index(first)
    north, east, south, west = held[north_at:] + held[:north_at]
    is_even = north.bit_count() == east.bit_count() == south.bit_count() == west.bit_count()
    is_whole = north | east | south | west == WHOLE_DECK and north.bit_count() == HAND_SIZE
    return deal_of(north, east, south, west) if is_even and is_whole else None


@lru_cache(maxsize=1 << 14)  # Every holding, with its ranks rising or falling.
def _as_clubs(ranks: str) -> CardSet:
    return card_set(map(_CLUB.__getitem__, ranks))


def known_hands(record: Record) -> Holders:
    """Return the cards of each hand that the record gives, even if they could not be dealt."""
    return Dealt(record.deal, record.hands, record._details.misdeal).holders()
