"""What only LIN can say of a board: enough to write it back whole."""

from collections.abc import Iterator
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.words import quoted
from bridgecore._rules.moves import Move
from bridgecore.lin._boards import Pair
from bridgecore.lin._header import Header
from bridgecore.lin._values import board_number
from bridgecore.records._record import Record
from bridgecore.records._remainder import Remainder, Unreadable, unreadable_moves

# The field that each key speaks for.
FIELD_OF: Final = {
    "ah": "board",
    "qx": "board",
    "sv": "vulnerability",
    "md": "deal",
    "rs": "contract",
    "mc": "tricks_taken",
}


class Tail(NamedTuple):
    """The `words` from the first that is unreadable, and the `moves` before them."""

    moves: tuple[Move, ...]
    words: tuple[str, ...]

    def after(self, moves: tuple[Move, ...]) -> tuple[str, ...]:
        """Return the words, unless the moves have since been changed."""
        return self.words if moves == self.moves else ()


NO_TAIL: Final = Tail((), ())


@attrs.frozen(kw_only=True)
class LinRemainder(Remainder):
    """The rest of a LIN board. What is never written, or is the whole file's, is not compared."""

    calls: Tail = NO_TAIL
    cards: Tail = NO_TAIL
    names: str = ""  # A `pn` in which commas leave no way of telling whose is whose.
    pairs: tuple[Pair, ...] = ()
    unread: tuple[str, ...] = attrs.field(default=(), eq=False)
    has_claim: bool = attrs.field(default=False, eq=False)
    header: Header | None = attrs.field(default=None, eq=False)

    def faults(self, record: Record) -> Iterator[Unreadable]:
        """Yield what could not be read."""
        yield from super().faults(record)
        if words := self.calls.after(record.calls):
            yield unreadable_moves(words[:1], "call", len(record.calls))
        if words := self.cards.after(record.cards):
            yield unreadable_moves(words[:1], "card", len(record.cards))
        if self.unread:
            yield Unreadable(f"{quoted(self.unread[0])} is no part of a LIN record")

    def losses(self) -> Iterator[str]:
        """Name what no other format will be given."""
        if self.calls.words or self.cards.words:
            yield "moves after one that is unreadable"
        if self.names:
            yield "names that cannot be told apart"
        if self.pairs or (self.header and self.header.pairs):
            yield "chat and display settings"
        if self.header:
            yield "the match's scoring, carry-over and list of results"
        yield from super().losses()


# Where a record stands in a match


def is_closed(record: Record) -> bool:
    """Return whether the record is from the closed room."""
    return (record.tag("Room") or "").strip().lower() in ("closed", "c")


def labelled_as(record: Record) -> str:
    """Return the board's number for its `qx`, or nothing if it has none."""
    kept = LinRemainder.of(record).texts(record).get("qx")
    board = record.board or ""
    return kept or (board if board.isascii() and board.isdigit() else "")


def slot_of(record: Record) -> int | None:
    """Return where the record's result goes in a list that has two to a board, from board 0."""
    number = board_number(labelled_as(record))
    return None if number is None else 2 * number + is_closed(record)
