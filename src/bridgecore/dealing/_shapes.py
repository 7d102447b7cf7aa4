"""Suit lengths: a shape has them spades first, and a pattern has them in any order."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Final, TypeAlias

from bridgecore._basics.card_sets import WHOLE_DECK, WHOLE_SUIT, CardSet
from bridgecore._basics.checks import check_type
from bridgecore._basics.suits import SPADES_FIRST
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._values.hands import HAND_SIZE

Shape: TypeAlias = tuple[int, int, int, int]

BALANCED: Final = ("4333", "4432", "5332")
"""The patterns of a balanced hand: no void, no singleton, and at most one doubleton."""
SEMI_BALANCED: Final = (*BALANCED, "5422", "6322")
"""The patterns of a balanced hand, and those with two doubletons."""

SUITS: Final = tuple(WHOLE_SUIT[suit] for suit in SPADES_FIRST)
SPADES, HEARTS, DIAMONDS, CLUBS = SUITS

# The lengths that a type may limit, by their names.
LENGTHS: Final[dict[str, Callable[[Shape], int]]] = {
    **{suit.name.lower(): itemgetter(place) for place, suit in enumerate(SPADES_FIRST)},
    "major": lambda shape: max(shape[:2]),
    "minor": lambda shape: max(shape[2:]),
}

PATTERN_TEXT: Final = "[0-9]{4}|[0-9]{1,2}(?:-[0-9]{1,2}){3}"
_PATTERN: Final = pattern(PATTERN_TEXT)


def shape_of(cards: CardSet) -> Shape:
    """Return how many of these cards are in each suit."""
    return (
        (cards & SPADES).bit_count(),
        (cards & HEARTS).bit_count(),
        (cards & DIAMONDS).bit_count(),
        (cards & CLUBS).bit_count(),
    )


def shapes_from(pack: CardSet, size: int) -> Iterator[Shape]:
    """Yield every shape that `size` of the pack's cards could have."""
    spades, hearts, diamonds, clubs = shape_of(pack)
    for s in range(min(spades, size) + 1):
        for h in range(min(hearts, size - s) + 1):
            minors = size - s - h
            for d in range(max(minors - clubs, 0), min(diamonds, minors) + 1):
                yield s, h, d, minors - d


def _pattern_of(shape: Shape) -> str:
    return ("-" if max(shape) > 9 else "").join(map(str, sorted(shape, reverse=True)))


PATTERN_OF: Final = {shape: _pattern_of(shape) for shape in shapes_from(WHOLE_DECK, HAND_SIZE)}


def patterns_with(*lengths: int) -> tuple[str, ...]:
    """Return the patterns that have a suit of any of these lengths, flattest first."""
    found = {text for shape, text in PATTERN_OF.items() if not set(shape).isdisjoint(lengths)}
    return tuple(sorted(found, key=read_shape))


def read_shape(text: str) -> Shape:
    """Read four lengths, such as `4432` or `10-1-1-1`, in the order written."""
    check_type("a pattern", text, str)
    if _PATTERN.fullmatch(text):
        spades, hearts, diamonds, clubs = map(int, text.split("-") if "-" in text else text)
        if (shape := (spades, hearts, diamonds, clubs)) in PATTERN_OF:
            return shape
    raise BridgeError(f"a pattern is four suit lengths that make 13, and {quoted(text)} is not")
