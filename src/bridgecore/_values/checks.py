"""Run-time checks of arguments, for callers that no type checker has seen."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from bridgecore._errors import BridgeError

_T = TypeVar("_T")


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """Return the error for an argument that is not of the type expected."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def check_type(name: str, value: object, *types: type) -> None:
    """Refuse a value of any other type. `True` does not pass for an `int`."""
    if type(value) not in types and (type(value) is bool or not isinstance(value, types)):
        expected = " or ".join(kind.__name__.replace("NoneType", "None") for kind in types)
        raise wrong_type(name, expected, value)


def check_range(name: str, value: int, lowest: int, highest: int | None = None) -> None:
    """Refuse anything but a whole number in the range."""
    check_type(name, value, int)
    if value < lowest or (highest is not None and value > highest):
        allowed = f"at least {lowest}" if highest is None else f"from {lowest} to {highest}"
        shown = f", not {value}" if value.bit_length() < 64 else ""
        raise BridgeError(f"{name} must be {allowed}{shown}")


def at_most(count: int, items: Iterable[_T], refusal: str) -> tuple[_T, ...]:
    """Return the items, without following an endless iterable past `count`."""
    taken = tuple(islice(items, count + 1))
    if len(taken) > count:
        raise BridgeError(refusal)
    return taken
