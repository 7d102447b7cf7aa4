"""What a hand type asks for apart from a shape: points, losers, controls and high cards."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import combinations
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.card_sets import CardSet, card_set, cards_in
from bridgecore._basics.cards import DECK, Rank
from bridgecore._values.hands import HIGH_CARD_POINTS, hand_of
from bridgecore.analysis._valuation import holding_controls, holding_losers
from bridgecore.dealing._shapes import CLUBS, DIAMONDS, HEARTS, SPADES, SUITS

# Something that is counted in each suit, and added up.
Measure: TypeAlias = Callable[[CardSet], int]


def choices(cards: CardSet, count: int) -> Iterator[CardSet]:
    """Yield every way to take `count` of the cards."""
    return map(sum, combinations([card._bit for card in cards_in(cards)], count))


_COURT: Final = card_set(card for card in DECK if card.rank in HIGH_CARD_POINTS)
_MAJOR_COURT: Final = _COURT & (SPADES | HEARTS)
_MINOR_COURT: Final = _COURT & (DIAMONDS | CLUBS)
_POINTS: Final = {
    held: hand_of(held).hcp
    for court in (_MAJOR_COURT, _MINOR_COURT)
    for count in range(court.bit_count() + 1)
    for held in choices(court, count)
}


def points_of(cards: CardSet) -> int:
    """Return the high-card points of any number of cards."""
    return _POINTS[cards & _MAJOR_COURT] + _POINTS[cards & _MINOR_COURT]


def _over_the_suits(count: Callable[[Collection[Rank]], int]) -> Measure:
    """Return the measure for a count of one holding, in which any card below the jack is an x."""

    @cache
    def in_a_suit(court: CardSet, small: int) -> int:
        return count([card.rank for card in cards_in(court)] + [Rank.TWO] * small)

    def measure(cards: CardSet) -> int:
        court, small = cards & _COURT, cards & ~_COURT
        return sum(in_a_suit(court & s, (small & s).bit_count()) for s in SUITS if cards & s)

    return measure


losers_of: Final = _over_the_suits(holding_losers)
controls_of: Final = _over_the_suits(holding_controls)


class Limit(NamedTuple):
    """A range for a measure of the hand's cards `among` the whole deck, or some of one suit."""

    measure: Measure
    among: CardSet
    least: int
    most: int


Strength: TypeAlias = tuple[Limit, ...]


def has_any(strengths: tuple[Strength, ...], hand: CardSet) -> bool:
    """Return whether a hand is within every limit of at least one of the strengths."""
    for strength in strengths:  # Not `any` and `all`, which take three times as long.
        for measure, among, least, most in strength:
            if not least <= measure(hand & among) <= most:
                break
        else:
            return True
    return False
