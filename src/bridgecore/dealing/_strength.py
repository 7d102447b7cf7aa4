"""High-card points, and the hands of one shape that have enough of them and not too many.

There are too many such hands to list, so they are numbered. Each suit's holdings are grouped by
length and points, and the suits are joined two at a time: the majors, and the minors.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, combinations, product
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.card_sets import CardSet, card_set, cards_in
from bridgecore._basics.cards import DECK
from bridgecore._values.hands import HIGH_CARD_POINTS, hand_of
from bridgecore.dealing._shapes import CLUBS, DIAMONDS, HEARTS, SPADES, Shape


def _choices(cards: CardSet, count: int) -> Iterator[CardSet]:
    """Yield every way to take `count` of the cards."""
    return map(sum, combinations([card._alone for card in cards_in(cards)], count))


_MAJORS: Final = SPADES | HEARTS
_MINORS: Final = DIAMONDS | CLUBS
_COURT: Final = card_set(card for card in DECK if card.rank in HIGH_CARD_POINTS)
_MAJOR_COURT: Final = _COURT & _MAJORS
_MINOR_COURT: Final = _COURT & _MINORS
_POINTS: Final = {
    held: hand_of(held).hcp
    for court in (_MAJOR_COURT, _MINOR_COURT)
    for count in range(court.bit_count() + 1)
    for held in _choices(court, count)
}
_MOST_IN_TWO_SUITS: Final = max(_POINTS.values())


def points_of(cards: CardSet) -> int:
    """Return the high-card points of any number of cards."""
    return _POINTS[cards & _MAJOR_COURT] + _POINTS[cards & _MINOR_COURT]


class Strength(NamedTuple):
    """What a hand type asks for, apart from a shape: these cards, and points in this range."""

    cards: CardSet
    least: int
    most: int


def has_any(strengths: tuple[Strength, ...], hand: CardSet) -> bool:
    """Return whether a hand has at least one of the strengths."""
    points = points_of(hand)
    for cards, least, most in strengths:  # Not `any`, which takes three times as long.
        if least <= points <= most and hand & cards == cards:
            return True
    return False


@lru_cache(maxsize=64)
def _holdings(suit: CardSet, held: CardSet, length: int) -> dict[int, list[CardSet]]:
    """Return, by their points, the holdings of one length from `suit` that include `held`."""
    by_points = defaultdict(list)
    if length >= held.bit_count():
        for others in _choices(suit & ~held, length - held.bit_count()):
            by_points[points_of(held | others)].append(held | others)
    return by_points


class TwoSuits:
    """Every way to hold two suits of given lengths, numbered from the fewest points to the most."""

    __slots__ = ("_firsts", "_groups", "_weaker", "spans")

    def __init__(self, upper: dict[int, list[CardSet]], lower: dict[int, list[CardSet]]) -> None:
        self._groups: list[tuple[int, list[CardSet], list[CardSet]]] = []
        counts = [0] * (_MOST_IN_TWO_SUITS + 1)
        first = 0
        for upper_points, lower_points in sorted(product(upper, lower), key=sum):
            uppers, lowers = upper[upper_points], lower[lower_points]
            self._groups.append((first, uppers, lowers))
            first += len(uppers) * len(lowers)
            counts[upper_points + lower_points] += len(uppers) * len(lowers)
        self._firsts = [first for first, _, _ in self._groups]
        self._weaker = list(accumulate(counts, initial=0))  # How many have fewer points than this.
        self.spans = [(points, self.span(points, points)) for points, n in enumerate(counts) if n]

    def span(self, least: int, most: int) -> tuple[int, int]:
        """Return the first number, and the count, of the ways whose points are in a range."""
        least, most = max(least, 0), min(most, _MOST_IN_TWO_SUITS)
        if least > most:
            return 0, 0
        return self._weaker[least], self._weaker[most + 1] - self._weaker[least]

    def numbered(self, number: int) -> CardSet:
        """Return the cards of one way."""
        first, uppers, lowers = self._groups[bisect(self._firsts, number) - 1]
        number -= first
        size = len(lowers)
        return uppers[number // size] | lowers[number % size]


@lru_cache(maxsize=256)
def _two_suits(upper: CardSet, lower: CardSet, held: CardSet, lengths: tuple[int, int]) -> TwoSuits:
    return TwoSuits(
        _holdings(upper, held & upper, lengths[0]), _holdings(lower, held & lower, lengths[1])
    )


@attrs.define
class Block:
    """The hands that join any of a span of majors to any of a span of minors."""

    majors: TwoSuits
    first_major: int
    major_count: int
    minors: TwoSuits
    first_minor: int
    minor_count: int

    @property
    def size(self) -> int:
        """How many hands it has."""
        return self.major_count * self.minor_count

    def numbered(self, number: int) -> CardSet:
        """Return one of the hands. Past the last, the numbers go round again."""
        major = self.first_major + number % self.major_count
        minor = self.first_minor + number // self.major_count % self.minor_count
        return self.majors.numbered(major) | self.minors.numbered(minor)


def blocks(pack: CardSet, shape: Shape, strength: Strength) -> Iterator[Block]:
    """Yield blocks that between them have each hand of this shape and strength, once."""
    held, least, most = strength
    majors = _two_suits(pack & SPADES, pack & HEARTS, held & _MAJORS, shape[:2])
    minors = _two_suits(pack & DIAMONDS, pack & CLUBS, held & _MINORS, shape[2:])
    for points, major_span in majors.spans:
        first_minor, minor_count = minors.span(least - points, most - points)
        if minor_count:
            yield Block(majors, *major_span, minors, first_minor, minor_count)


def count_hands(pack: CardSet, shape: Shape, strength: Strength) -> int:
    """Return how many hands from the pack have this shape and strength."""
    return sum(block.size for block in blocks(pack, shape, strength))
