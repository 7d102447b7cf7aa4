"""What a player counts from one hand: its worth, and how the missing cards will lie."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction
from math import comb
from typing import Final, SupportsIndex

from bridgecore._basics.cards import Rank
from bridgecore._basics.checks import check_type, in_range
from bridgecore._basics.suits import Suit
from bridgecore._errors import BridgeError
from bridgecore._values.hands import HAND_SIZE, Hand

_CONTROLS: Final = {Rank.ACE: 2, Rank.KING: 1}
_TOP_THREE: Final = (Rank.ACE, Rank.KING, Rank.QUEEN)
_SHORTNESS_POINTS: Final = {0: 3, 1: 2, 2: 1}


def _holdings(hand: Hand) -> dict[Suit, tuple[Rank, ...]]:
    check_type("hand", hand, Hand)
    return {suit: hand.holding(suit) for suit in Suit}


def holding_controls(holding: Collection[Rank]) -> int:
    """Return the controls in one suit."""
    return sum(_CONTROLS.get(rank, 0) for rank in holding)


def holding_losers(holding: Collection[Rank]) -> int:
    """Return the losers in one suit."""
    return sum(rank not in holding for rank in _TOP_THREE[: len(holding)])


def _holding_quick_tricks(holding: tuple[Rank, ...]) -> float:
    match holding:
        case (Rank.ACE, Rank.KING, *_):
            return 2.0
        case (Rank.ACE, Rank.QUEEN, *_):
            return 1.5
        case (Rank.ACE, *_) | (Rank.KING, Rank.QUEEN, *_):
            return 1.0
        case (Rank.KING, _, *_):
            return 0.5
    return 0.0


def controls(hand: Hand) -> int:
    """Return a hand's controls: 2 for an ace and 1 for a king.

    >>> from bridgecore import Hand
    >>> from bridgecore.analysis import controls
    >>> controls(Hand.parse("AKJ852.K4.Q762.3"))
    4
    """
    return sum(map(holding_controls, _holdings(hand).values()))


def losers(hand: Hand) -> int:
    """Return the losing trick count.

    In each suit, take as many of the ace, king and queen as it has cards, and count those that it
    lacks. So K, Kx and AQ are one loser each, and Qx and Qxx are two.

    >>> from bridgecore import Hand
    >>> from bridgecore.analysis import losers
    >>> losers(Hand.parse("AKJ852.K4.Q762.3"))
    5
    """
    return sum(map(holding_losers, _holdings(hand).values()))


def quick_tricks(hand: Hand) -> float:
    """Return a hand's quick tricks: AK is 2, AQ 1.5, A or KQ 1, and a guarded king 0.5.

    >>> from bridgecore import Hand
    >>> from bridgecore.analysis import quick_tricks
    >>> quick_tricks(Hand.parse("AKJ852.K4.Q762.3"))
    2.5
    """
    return sum(map(_holding_quick_tricks, _holdings(hand).values()))


def length_points(hand: Hand) -> int:
    """Return a point for each card over four in a suit.

    >>> from bridgecore import Hand
    >>> from bridgecore.analysis import length_points
    >>> length_points(Hand.parse("AKJ852.K4.Q762.3"))
    2
    """
    return sum(len(holding[4:]) for holding in _holdings(hand).values())


def shortness_points(hand: Hand, *, trumps: Suit | None = None) -> int:
    """Return 3 for a void, 2 for a singleton and 1 for a doubleton, outside the trump suit.

    >>> from bridgecore import Hand, Suit
    >>> from bridgecore.analysis import shortness_points
    >>> shortness_points(Hand.parse("AKJ852.K4.Q762.3"), trumps=Suit.HEARTS)
    2
    """
    check_type("trumps", trumps, Suit, type(None))
    lengths = (len(holding) for suit, holding in _holdings(hand).items() if suit is not trumps)
    return sum(_SHORTNESS_POINTS.get(length, 0) for length in lengths)


def split_odds(
    cards: SupportsIndex, *, vacant: tuple[SupportsIndex, SupportsIndex] = (13, 13)
) -> tuple[Fraction, ...]:
    """Return the chance that the first of two hands has none of the missing cards, one, and so on.

    `vacant` is how many of each hand's cards are still unknown. It raises `BridgeError` if they
    leave no room for the missing cards.

    >>> from bridgecore.analysis import split_odds
    >>> print(*split_odds(2))
    6/25 13/25 6/25
    """
    check_type("vacant", vacant, tuple, list)
    if len(vacant) != 2:
        raise BridgeError("vacant must be two numbers, one for each hand")
    first, second = (in_range("a hand's vacant places", each, 0, HAND_SIZE) for each in vacant)
    missing = in_range("the missing cards", cards, 0, first + second)
    ways = [comb(first, held) * comb(second, missing - held) for held in range(missing + 1)]
    return tuple(Fraction(each, sum(ways)) for each in ways)
