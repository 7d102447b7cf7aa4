"""Checking the arguments that a session and a match have in common."""

from collections.abc import Iterable
from itertools import islice
from typing import Final, SupportsIndex, TypeVar, cast

from bridgecore._basics.checks import check_type, each_of, in_range

_A = TypeVar("_A")
_B = TypeVar("_B")

LARGEST: Final = 999_999_999


def board_number(number: SupportsIndex) -> int:
    """Return a board's number, unless it is below 1 or has more than nine digits."""
    return in_range("a board's number", number, 1, LARGEST)


def points(score: SupportsIndex) -> int:
    """Return a score, unless it has more than nine digits."""
    return in_range("a score", score, -LARGEST, LARGEST)


def two_of(name: str, items: tuple[_A, _B]) -> tuple[_A, _B]:
    """Return the two items of a tuple, a list or the like."""
    taken = tuple(islice(each_of(name, items), 3))
    if len(taken) != 2:
        raise TypeError(f"{name} must be two items, not {'more' if taken[2:] else len(taken)}")
    return cast("tuple[_A, _B]", taken)


def all_of(name: str, items: Iterable[_A], kind: type[_A]) -> tuple[_A, ...]:
    """Return the items, which must all be of one type."""
    checked = []
    for item in each_of(name, items):
        check_type(f"each of the {name}", item, kind)
        checked.append(item)
    return tuple(checked)
