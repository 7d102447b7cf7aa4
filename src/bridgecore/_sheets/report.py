"""What a reader has to say of the lines and columns that it did not simply read."""

from __future__ import annotations

from operator import itemgetter

import attrs

from bridgecore._basics.checks import check_type
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError, ParseError
from bridgecore._sheets.headers import Column
from bridgecore._sheets.remarks import Remark, RemarkKind, in_column


@attrs.frozen
class Tab:
    """One of a workbook's tabs: its `number` in order, and its `name`."""

    number: int
    name: str


@attrs.frozen
class Place:
    """A `line`, from 1, and its `text`. In a workbook it has a `tab`, and a `first` filled cell."""

    line: int
    text: str = ""
    tab: Tab | None = None
    first: int = 0


class CellError(BridgeError):
    """Why the cell in one `column` cannot be read."""

    def __init__(self, column: Column, cause: str) -> None:
        super().__init__(cause)
        self.column = column


class Report:
    """Gathers the remarks on a sheet and its refusals, so that reading can go on past a fault.

    A doubt is a refusal unless it is `lenient`, and so is whatever is skipped if it is `strict`.
    """

    def __init__(self, *, strict: bool = False, lenient: bool = False) -> None:
        check_type("strict", strict, bool)
        check_type("lenient", lenient, bool)
        if strict and lenient:
            raise BridgeError("choose either strict or lenient")
        self._strict = strict
        self._lenient = lenient
        self._remarks: dict[tuple[tuple[int, int], Remark], None] = {}  # In order, each once.
        self._refusals: dict[tuple[tuple[int, int], str], str] = {}
        self.has_lost_a_line = False  # If so, those after it may seem wrong when they are not.

    def skip(self, at: Place | int, message: str, column: Column | None = None) -> None:
        """Note prose, or a column, that is not read and cannot change the score."""
        if self._strict:
            self._refuse(at, f"{message} (refused, being strict)", column, "skipped: ")
        else:
            self.remark(at, RemarkKind.SKIPPED, message, column)

    def doubt(self, at: Place | int, message: str, column: Column | None = None) -> None:
        """Note something that may be innocent, and may change the score."""
        if self._lenient:
            self.remark(at, RemarkKind.DOUBTFUL, message, column)
        else:
            way_on = "mend it, or pass over it with --lenient or lenient=True"
            self._refuse(at, f"{message} ({way_on})", column, "doubtful: ")

    def refuse(
        self, at: Place | int, cause: str | BridgeError, column: Column | None = None
    ) -> None:
        """Note a line that cannot be read, however lenient the reading."""
        self.has_lost_a_line = True
        column = cause.column if isinstance(cause, CellError) else column
        self._refuse(at, cause if isinstance(cause, str) else cause.args[0], column)

    def remark(
        self, at: Place | int, kind: RemarkKind, message: str, column: Column | None = None
    ) -> None:
        """Note something that refuses nothing, however strict the reading."""
        place = Place(at) if isinstance(at, int) else at
        name = column.name if column else None
        remark = Remark(place.line, name, kind, _in_tab(place, column) + message)
        self._remarks[_order(place), remark] = None

    def _refuse(self, at: Place | int, cause: str, column: Column | None, kind: str = "") -> None:
        place = Place(at) if isinstance(at, int) else at
        message = kind + in_column(column.name if column else None, _in_tab(place, column) + cause)
        self._refusals[_order(place), message] = place.text

    def close(self) -> tuple[Remark, ...]:
        """Return the remarks, in the order of the sheet's lines.

        It raises `ParseError` for the first refusal, with each later one among its `__notes__`.
        """
        if not self._refusals:
            return tuple(remark for _, remark in sorted(self._remarks, key=itemgetter(0)))
        first, *others = sorted(self._refusals, key=itemgetter(0))
        (_, line), message = first
        error = ParseError(message, self._refusals[first], line)
        for (_, line), message in others:
            error.add_note(f"line {line}: {message}")
        raise error


def _order(place: Place) -> tuple[int, int]:
    return place.tab.number if place.tab else 0, place.line


def _in_tab(place: Place, column: Column | None) -> str:
    if not place.tab:
        return ""
    letters, rest = "", (column.place if column else place.first) + 1
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"at {letters}{place.line} of the tab {quoted(place.tab.name)}, "
