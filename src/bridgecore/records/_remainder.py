"""What only a record's own format can say. Each format has a `Remainder` of its own.

A reader keeps only what the fields could not give again, so a plain record equals itself however
it was laid out.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self, TypeVar

import attrs

from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore.records._record import Record

_T = TypeVar("_T")


class Unreadable(NamedTuple):
    """Text that means nothing, for the audit to report. It may stand `at` a move's index."""

    message: str
    at: int | None = None


def unreadable_moves(words: Sequence[str], move: str, at: int | None) -> Unreadable:
    """Describe words that stand where a call or a card should."""
    more = f" (and {len(words) - 1} more)" if len(words) > 1 else ""
    return Unreadable(f"{quoted(words[0])} is not a {move}{more}", at)


class Written(NamedTuple):
    """The `text` under a name, which its `field` cannot give again. The field `held` this."""

    name: str
    text: str
    is_unreadable: bool
    field: str
    held: object


@attrs.frozen(kw_only=True)
class Remainder:
    """The opaque part of a record. `dropped` names what was read and will never be written."""

    values: tuple[Written, ...] = ()
    dropped: tuple[str, ...] = attrs.field(default=(), eq=False)

    @classmethod
    def of(cls, record: Record) -> Self:
        """Return what a record has of this format's, which may be nothing."""
        return record._remainder if isinstance(record._remainder, cls) else cls()

    def __bool__(self) -> bool:
        return self != type(self)()

    def texts(self, record: Record) -> dict[str, str]:
        """Return the values to write back, by name."""
        return {value.name: value.text for value in self._current(record)}

    def has_table(self, name: str) -> bool:
        """Return whether there is a table of this name, in any letter case."""
        return False

    def faults(self, record: Record) -> Iterator[Unreadable]:
        """Yield what could not be read."""
        for value in self._current(record):
            if value.is_unreadable:
                yield Unreadable(f"{value.name} {quoted(value.text)} means nothing")

    def losses(self) -> Iterator[str]:
        """Name what no other format will be given."""
        return (f"the value of {value.name} as written" for value in self.values)

    def _current(self, record: Record) -> list[Written]:
        return [
            each for each in self.values if _held(record.__getattribute__, each.field) == each.held
        ]


class KeptValues:
    """Gathers the values of one record that its fields cannot hold."""

    def __init__(self, field_of: Mapping[str, str]) -> None:
        self._field_of = field_of
        self._kept: dict[str, tuple[str, bool]] = {}

    def keep(self, name: str, text: str) -> None:
        """Keep a value to write back, unless it is already kept as unreadable."""
        self._kept.setdefault(name, (text, False))

    def read(self, name: str, text: str, parse: Callable[[str], _T]) -> _T | None:
        """Return what a value means. One that means nothing is kept, for the audit to report."""
        try:
            return parse(text) if text else None
        except BridgeError:
            self._kept[name] = text, True
            return None

    def values(self, fields: Mapping[str, object]) -> tuple[Written, ...]:
        """Return them all, each with what its field came to hold."""
        if not self._kept:
            return ()
        return tuple(
            Written(name, *kept, field := self._field_of[name], _held(fields.get, field))
            for name, kept in sorted(self._kept.items())
        )


def _held(look_up: Callable[[str], object], field: str) -> object:
    return look_up("deal") or look_up("hands") if field == "deal" else look_up(field)
