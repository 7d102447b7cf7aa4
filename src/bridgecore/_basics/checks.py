"""Run-time checks of arguments, for callers that no type checker has seen."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import SupportsIndex, TypeVar

from bridgecore._errors import BridgeError

_T = TypeVar("_T")


def wrong_type(name: str, expected: str, value: object, reader: str = "") -> TypeError:
    """Return the error for an argument of the wrong type. `reader` would parse it, were it text."""
    found = f"the class {value.__name__}" if isinstance(value, type) else type(value).__name__
    advice = f": read text with {reader}" if reader and isinstance(value, str) else ""
    for part in expected.lower().split(" or "):  # As when a table is given for its auction.
        if _has_part(type(value), part):
            advice = f": give its .{part}"
    return TypeError(f"{name} must be {expected}, not {found}{advice}")


def _has_part(kind: type, name: str) -> bool:
    """Return whether one of our types holds such a part. NumPy's `.random` is not a `Random`."""
    is_ours = kind.__module__.startswith("bridgecore")
    return is_ours and hasattr(kind, name) and not callable(getattr(kind, name))


def check_type(name: str, value: object, *types: type, reader: str = "") -> None:
    """Refuse a value of any other type. `True` does not pass for an `int`."""
    if type(value) not in types and (type(value) is bool or not isinstance(value, types)):
        expected = " or ".join(kind.__name__.replace("NoneType", "None") for kind in types)
        parsers = (f"{kind.__name__}.parse" for kind in types if hasattr(kind, "parse"))
        raise wrong_type(name, expected, value, reader or next(parsers, ""))


def whole_number(name: str, value: SupportsIndex) -> int:
    """Return an `int`, or the like from NumPy, as a plain `int`. `True` is not one."""
    if type(value) is int:
        return value
    if type(value) is bool or not hasattr(value, "__index__"):
        raise wrong_type(name, "int", value)
    return operator.index(value)


def in_range(name: str, value: SupportsIndex, lowest: int, highest: int | None = None) -> int:
    """Return a whole number, unless it is out of the range."""
    number = whole_number(name, value)
    if number < lowest or (highest is not None and number > highest):
        allowed = f"at least {lowest}" if highest is None else f"from {lowest} to {highest}"
        shown = f", not {number}" if number.bit_length() < 64 else ""
        raise BridgeError(f"{name} must be {allowed}{shown}")
    return number


def each_of(name: str, items: Iterable[_T], reader: str = "") -> Iterator[_T]:
    """Iterate over an argument. Text would give its letters and a mapping its keys: not those."""
    if type(items) is tuple or not (isinstance(items, str | bytes | Mapping) and items):
        try:
            return iter(items)
        except TypeError:
            pass
    raise wrong_type(name, "a list or the like", items, reader)


def at_most(count: int, items: Iterable[_T], refusal: str) -> tuple[_T, ...]:
    """Return the items, without following an endless iterable past `count`."""
    taken = tuple(islice(items, count + 1))
    if len(taken) > count:
        raise BridgeError(refusal)
    return taken
