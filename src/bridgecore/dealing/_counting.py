"""Counting the hands of one shape and strength, and finding any of them by its number.

There are too many to list. So each suit's holdings are grouped by what they are worth, and the
suits are joined two at a time: the majors, the minors, and then one pair with the other.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple, TypeAlias

import attrs

from bridgecore._basics.card_sets import WHOLE_DECK, CardSet
from bridgecore.dealing._shapes import SUITS, Shape
from bridgecore.dealing._strength import Measure, Strength, choices, has_any

# The measures that a strength limits over the whole hand, with two digits for each, so that one
# addition adds them all: 15 points and 7 losers are worth 1507.
_Worth: TypeAlias = int
_TWO_DIGITS: Final = 100


class _Suit(NamedTuple):
    """The cards of a suit that are `left` to take, and those that the hand is `known` to have."""

    left: CardSet
    known: CardSet
    limits: Strength  # Those on this suit alone.
    measures: tuple[Measure, ...]


@lru_cache(maxsize=64)
def _holdings(suit: _Suit, count: int) -> dict[_Worth, list[CardSet]]:
    """Return the ways to take `count` more cards of a suit, by what its holding is then worth."""
    left, known, limits, measures = suit
    by_worth = defaultdict(list)
    for cards in choices(left, count):
        if not limits or has_any((limits,), known | cards):
            worth = 0
            for measure in measures:
                worth = worth * _TWO_DIGITS + measure(known | cards)
            by_worth[worth].append(cards)
    return by_worth


@attrs.define
class _TwoSuits:
    """Some ways to hold two suits, numbered from 0."""

    size: int = 0
    _firsts: list[int] = attrs.Factory(list)
    _groups: list[tuple[int, list[CardSet], list[CardSet]]] = attrs.Factory(list)

    def add(self, uppers: list[CardSet], lowers: list[CardSet]) -> None:
        """Take in each of some holdings in one suit with each of some in the other."""
        self._firsts.append(self.size)
        self._groups.append((self.size, uppers, lowers))
        self.size += len(uppers) * len(lowers)

    def numbered(self, number: int) -> CardSet:
        """Return the cards of one way."""
        first, uppers, lowers = self._groups[bisect(self._firsts, number) - 1]
        number -= first
        size = len(lowers)
        return uppers[number // size] | lowers[number % size]


@lru_cache(maxsize=256)
def _two_suits(upper: _Suit, lower: _Suit, counts: tuple[int, int]) -> dict[_Worth, _TwoSuits]:
    by_worth: dict[_Worth, _TwoSuits] = defaultdict(_TwoSuits)
    pairs = product(_holdings(upper, counts[0]).items(), _holdings(lower, counts[1]).items())
    for (upper_worth, uppers), (lower_worth, lowers) in pairs:
        by_worth[upper_worth + lower_worth].add(uppers, lowers)
    return by_worth


@attrs.define
class Block:
    """The `size` hands that join majors of one worth to any of the minors that go with it."""

    majors: _TwoSuits
    minors: list[_TwoSuits]
    size: int

    def numbered(self, number: int) -> CardSet:
        """Return one of the hands. Past the last, the numbers go round again."""
        majors = self.majors
        number, major = divmod(number % self.size, majors.size)
        for minors in self.minors:
            if number < minors.size:
                break
            number -= minors.size
        return majors.numbered(major) | minors.numbered(number)


class Completions:
    """The ways to take more cards from a pack, so that with those `known` a hand has a strength."""

    def __init__(self, pack: CardSet, known: CardSet, strength: Strength) -> None:
        overall = [limit for limit in strength if limit.among == WHOLE_DECK]
        measures = tuple(limit.measure for limit in overall)
        self._suits = [
            _Suit(pack & s, known & s, tuple(it for it in strength if not it.among & ~s), measures)
            for s in SUITS
        ]
        self._worths = {0}
        for limit in overall:
            allowed = range(limit.least, limit.most + 1)
            self._worths = {worth * _TWO_DIGITS + n for worth in self._worths for n in allowed}

    def blocks(self, shape: Shape) -> Iterator[Block]:
        """Yield blocks that between them have each way to take cards of this shape, once."""
        spades, hearts, diamonds, clubs = self._suits
        worths, every_minor = self._worths, _two_suits(diamonds, clubs, shape[2:]).items()
        for worth, majors in _two_suits(spades, hearts, shape[:2]).items():
            if minors := [ways for rest, ways in every_minor if worth + rest in worths]:
                yield Block(majors, minors, majors.size * sum([ways.size for ways in minors]))

    def count(self, shape: Shape) -> int:
        """Return in how many ways cards of this shape can be taken."""
        return sum(block.size for block in self.blocks(shape))
