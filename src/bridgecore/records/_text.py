"""What the readers and writers of both formats share."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeVar

from bridgecore._errors import BridgeError
from bridgecore._values.cards import Card
from bridgecore._values.checks import in_range
from bridgecore._values.deals import Deal, deal_of
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore._values.seats import SEATS, Seat
from bridgecore.records._extras import FIELD_OF, LIN_FIELD_OF, Hands, Value

_T = TypeVar("_T")

FILE_LIMIT: Final = 256_000_000
UNKNOWN: Final = frozenset({"", "?", "-"})
_NOT_IN_A_LINE: Final = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")
_FIELD_OF: Final = {**FIELD_OF, **LIN_FIELD_OF}


def one_line(text: str) -> str:
    """Return text with a space for each character that a line of a file cannot hold."""
    return text if text.isprintable() else _NOT_IN_A_LINE.sub(" ", text)


def read_tricks_taken(text: str) -> int:
    """Read a number of tricks."""
    if not (text.isascii() and text.isdigit() and len(text) <= 2):
        raise BridgeError("not a number of tricks")
    in_range("tricks", int(text), 0, TRICKS_IN_A_DEAL)
    return int(text)


def deal_or_hands(hands: Mapping[Seat, Sequence[Card]]) -> tuple[Deal | None, Hands]:
    """Return the deal or, if these hands do not make one, the hands in a fixed order."""
    try:
        return deal_of(hands), ()
    except BridgeError:
        known = [seat for seat in SEATS if seat in hands] if any(hands.values()) else []
        return None, tuple((seat, tuple(sorted(hands[seat]))) for seat in known)


def field_of(name: str) -> str | None:
    """Return the field of a record that a tag or key speaks for."""
    return _FIELD_OF[name]


class KeptValues:
    """Gathers the values of one record that its fields cannot hold."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, bool]] = {}

    def keep(self, name: str, text: str, *, is_unreadable: bool = False) -> None:
        """Keep a value to write back."""
        self._kept[name] = text, is_unreadable

    def forget(self, name: str) -> None:
        """Drop a value that its field turns out to hold in full."""
        del self._kept[name]

    def read(self, name: str, text: str, parse: Callable[[str], _T]) -> _T | None:
        """Return what a value means. One that means nothing is kept, for the audit to report."""
        try:
            return parse(text) if text else None
        except BridgeError:
            self.keep(name, text, is_unreadable=True)
            return None

    def values(self, **fields: object) -> tuple[Value, ...]:
        """Return them all, each with what its field came to hold."""
        if not self._kept:
            return ()
        return tuple(
            Value(name, text, fields.get(field_of(name) or ""), is_unreadable)
            for name, (text, is_unreadable) in sorted(self._kept.items())
        )
