"""Cutting and dealing a pack, as at the table. A pack is listed from its top card."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, SupportsIndex

from bridgecore._basics.cards import DECK, Card, distinct_cards
from bridgecore._basics.checks import check_type, in_range
from bridgecore._basics.seats import CLOCKWISE_FROM, Seat
from bridgecore._errors import BridgeError
from bridgecore._values.deals import Deal, checked_deal

_SMALLEST_CUT: Final = 4


def _whole_pack(pack: Iterable[Card]) -> tuple[Card, ...]:
    cards = distinct_cards(pack, len(DECK), "a pack")
    if len(cards) < len(DECK):
        raise BridgeError(f"a pack has 52 cards, not {len(cards)}")
    return cards


def cut_pack(pack: Iterable[Card], depth: SupportsIndex) -> tuple[Card, ...]:
    """Return the pack with its top `depth` cards put under. Each part needs at least four.

    It raises `BridgeError` for a shallower cut, or unless the pack has each of the 52 cards once.

    >>> from bridgecore import DECK, cut_pack
    >>> print(*cut_pack(DECK, 13)[:3])
    D2 D3 D4
    """
    cards = _whole_pack(pack)
    depth = in_range("the depth of a cut", depth, _SMALLEST_CUT, len(DECK) - _SMALLEST_CUT)
    return cards[depth:] + cards[:depth]


def deal_pack(pack: Iterable[Card], dealer: Seat) -> Deal:
    """Deal all 52 cards from the top, one at a time, starting on the dealer's left.

    It raises `BridgeError` unless the pack has each of the 52 cards once.

    >>> import random
    >>> from bridgecore import DECK, Seat, cut_pack, deal_pack
    >>> pack = random.Random(1).sample(DECK, 52)
    >>> pack[20] in deal_pack(cut_pack(pack, 20), Seat.NORTH)[Seat.EAST]
    True
    """
    check_type("dealer", dealer, Seat)
    cards = _whole_pack(pack)
    return checked_deal(
        {seat: cards[turn::4] for turn, seat in enumerate(CLOCKWISE_FROM[dealer.left])}
    )
