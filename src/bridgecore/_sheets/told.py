"""Putting together what several cells say of one deal."""

from typing import Final

import attrs

from bridgecore._basics.seats import SEAT_WORDS
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, Said
from bridgecore._sheets.cells import Bound, Meaning, cell_example
from bridgecore._sheets.columns import Column
from bridgecore._sheets.remarks import in_column

_PARTS: Final = tuple(field.name for field in attrs.fields(Said))


class CellError(BridgeError):
    """A refusal that already names its column."""


def cell_error(column: Column, cause: object, role: str | None = None) -> CellError:
    """Return the refusal of a cell, with an example that fits a column in that role."""
    example = f" (write, say, {cell_example(role)})" if role else ""
    return CellError(in_column(column.name, f"{cause}{example}"))


def _differ(one: object, other: object) -> bool:
    if not (isinstance(one, str) and isinstance(other, str)):
        return one != other
    if one in SEAT_WORDS and other in SEAT_WORDS:
        return SEAT_WORDS[one] is not SEAT_WORDS[other]
    return PLAYER_WORDS[one].side is not PLAYER_WORDS[other].side


class Told:
    """What a row has `said` of its deal.

    `doubts` has a message for each cell that was overruled, and `unread` each cell that could not
    be read and was not needed. `guessed` has the columns that were needed, though their names are
    known only in part. A row `is_only_made` if no cell counts its tricks.
    """

    __slots__ = ("_bounds", "doubts", "guessed", "is_only_made", "said", "unread")

    def __init__(self, said: Said) -> None:
        self.said = said
        self.is_only_made = False
        self.doubts: list[tuple[Column, str]] = []
        self.guessed: list[Column] = []
        self.unread: list[tuple[Column, str]] = []
        self._bounds: set[Bound] = set()

    def add(self, meaning: Meaning) -> None:
        """Add what a cell says. It raises `BridgeError` if an earlier one says otherwise."""
        if part := self._disputed(meaning):
            raise BridgeError(f"this and another column disagree on the {part.replace('_', ' ')}")
        if isinstance(meaning, Bound):
            self._bounds.add(meaning)
            return
        for part in _PARTS:
            if (value := getattr(meaning, part)) is not None and getattr(self.said, part) is None:
                setattr(self.said, part, value)

    def offer(self, meaning: Meaning, column: Column, cell: str) -> None:
        """Add what a cell says if its column's name may mean something else."""
        if column.role is None:
            if isinstance(meaning, Said) and self._lacks(meaning) and not self._disputed(meaning):
                self.add(meaning)
                self.guessed.append(column)
        elif self._disputed(meaning):
            self.doubts.append((column, f"{quoted(cell)} is not read, as another column differs"))
        else:
            self.add(meaning)

    def finish(self, error: BridgeError | None) -> None:
        """Settle the tricks. If a part is missing it raises `error`, or else `BridgeError`."""
        said = self.said
        assert said.bid
        bounds = self._bounds
        # With no undertricks there may still be overtricks, so that alone settles nothing.
        if said.tricks_taken is None and self._is_settled() and Bound.DOWN not in bounds:
            said.tricks_taken = said.bid.tricks_needed
            self.is_only_made = Bound.NO_OVERTRICKS not in bounds or len(bounds) == 1
        if error and (said.declarer is None or said.tricks_taken is None):
            raise error
        if said.honours_holder and said.honours_points is None:
            raise BridgeError("it says who held honours, but not their points")

    def _is_settled(self) -> bool:
        return Bound.MADE in self._bounds or Bound.NO_OVERTRICKS in self._bounds

    def _lacks(self, more: Said) -> bool:
        if more.tricks_taken is not None and self._is_settled():
            return False
        return any(
            getattr(more, part) is not None and getattr(self.said, part) is None for part in _PARTS
        )

    def _disputed(self, meaning: Meaning) -> str | None:
        said = self.said
        assert said.bid
        if isinstance(meaning, Bound):
            tricks, bounds = said.tricks_taken, {meaning}
        else:
            for part in _PARTS:
                value = getattr(meaning, part)
                earlier = None if value is None else getattr(said, part)
                if earlier is not None and _differ(value, earlier):
                    return part
            tricks, bounds = meaning.tricks_taken, self._bounds
        if tricks is None or all(each.allows(tricks - said.bid.tricks_needed) for each in bounds):
            return None
        return "tricks_taken"
