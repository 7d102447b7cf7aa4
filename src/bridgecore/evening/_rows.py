"""The rows under one header."""

from collections.abc import Sequence
from typing import Final

from bridgecore._basics.words import VALUE_LIMIT, quoted, tidy
from bridgecore._errors import BridgeError
from bridgecore._notation.results import Said
from bridgecore._scoring.series import says_abandoned
from bridgecore._sheets import furniture
from bridgecore._sheets.cells import BOUND_WORDS, NO
from bridgecore._sheets.columns import IGNORED, SIDE, Column
from bridgecore._sheets.deal_columns import DealColumns, has_a_contract
from bridgecore._sheets.sheet import Header, Line, Sheet, plain_cells
from bridgecore._sheets.told import CellError, Told, cell_error
from bridgecore._values.contracts import PASSED_OUT
from bridgecore._values.results import Outcome, Result, says_passed_out
from bridgecore.evening._announcements import series_number
from bridgecore.evening._columns import SEAT_ROLES, names_in, unknown_words
from bridgecore.evening._context import Context, points_in
from bridgecore.evening._counts import TrickCounts
from bridgecore.evening._deals import DealReader
from bridgecore.evening._mentions import has_a_deal, is_like_a_deal, is_only_prose, said_in
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._unread import UnreadCells, check_words

_REMEMBERED: Final = 10_000
_HOLD_SEATS: Final = ("dealer", "vulnerability", *SEAT_ROLES)


class Rows:
    """Reads the rows under one `header`."""

    def __init__(self, header: Header, sheet: Sheet, scorer: Scorer, deals: DealReader) -> None:
        self.header = header
        self._has_contracts = has_a_contract(header.columns)
        self._sheet, self._scorer, self._deals = sheet, scorer, deals
        self.columns = DealColumns(header.columns)
        self._unread = UnreadCells(header.columns, sheet.report)
        self.context = Context(header, sheet, scorer, self._unread)
        self._others = [
            (place, column)
            for place, column in enumerate(header.columns)
            if place not in self.columns.places and column.role not in (IGNORED, "rubber")
        ]
        # A long sheet has the same deal again and again, which is the same while the players are.
        self._known: dict[tuple[object, ...], tuple[Told, Result]] = {}
        self._names = scorer.names
        self._used: set[Column] = set()
        self._filled: set[int] = set()
        self._counts = TrickCounts(header, self.columns)
        for column in header.columns:
            if names := names_in(column):
                scorer.seat(Line(header.line, "", ""), names)
            elif words := unknown_words(column):
                sheet.doubt_name(header, column, words)

    def finish(self) -> None:
        """Remark on what only the whole of a column shows."""
        self._unread.finish()
        self._counts.finish(self._sheet.report)
        for place, column in self._others:
            is_there = column.name or place in self._filled
            if column.role is None and is_there and column not in self._used:
                self._sheet.skip_column(self.header, column)

    def claims(self, line: Line) -> bool:
        """Return whether a line must be a row. `We, They` may be just a title over typed deals."""
        text = line.text.strip(" ")
        return self._has_contracts or self.header.separator in (text[0], text[-1])

    def may_have(self, line: Line) -> bool:
        """Return whether a line can be a row. Under `We, They`, longer prose is a title."""
        fits = line.text.count(self.header.separator) < len(self.header.columns)
        return fits or self.claims(line) or not is_only_prose(line.tidied)

    def cells(self, line: Line) -> list[str]:
        """Return a row's cells, as written."""
        return self._sheet.cells(line, self.header, self._is_a_row)

    def _is_a_row(self, text: str) -> bool:
        tidied = tidy(text[:VALUE_LIMIT], "a line of a sheet")
        first = min(self.columns.places, default=0)
        return text.count(self.header.separator) > first and is_like_a_deal(tidied)

    def play(self, line: Line, written: list[str]) -> BridgeError | None:
        """Play the row's deal, or return why it has none. It raises if the deal has a fault."""
        try:
            cells = plain_cells(written, self.header)
            names = self.context.players(cells, written)
            place, text = self._contract(cells)
        except BridgeError as error:
            return error
        column = self.header.columns[place]
        if names and (says_passed_out(text) or has_a_deal(text)):
            self.context.seat(line, cells, names)
        try:
            said = None if says_passed_out(text) else self._deals.said(text)
        except BridgeError as error:
            is_error = furniture.SPREADSHEET_ERROR.match(text)
            cause = "is an error from the spreadsheet" if is_error else f"is not read, as {error}"
            return cell_error(column, f"{quoted(text)} {cause}", "contract")
        self.context.follow_rubber(line, cells, has_deal=True)
        self.context.follow_labels(line, cells, place)
        outcome = self._outcome(line, cells, place, text, said)
        if self.header.columns[0].role in ("counter", IGNORED) and cells[0].isdecimal():
            self._scorer.number_deal(line, int(cells[0]))
        self._scorer.deal(line, outcome, self.context.follow_rota(line, cells))
        for _, score in self.context.scores(line, cells):
            self._scorer.write(score)
        return None

    def _contract(self, cells: Sequence[str]) -> tuple[int, str]:
        place, text = self.columns.contract(cells)
        if place is not None:
            return place, text
        found = [
            (place, cell)
            for place, column in self._others
            if column.role == SIDE and (cell := cells[place]) and place not in self.context.named
            if cell not in NO and not points_in(column, cell)
            if not self._has_contracts or said_in(cell)
        ]
        if len(found) > 1 and not all(says_passed_out(cell) for _, cell in found):
            raise CellError("both sides' columns are filled in: give each deal a row of its own")
        if not found:
            raise self.columns.no_contract()
        return found[0]

    def _outcome(
        self, line: Line, cells: Sequence[str], place: int, text: str, said: Said | None
    ) -> Outcome:
        outcome: Outcome = PASSED_OUT
        told = None
        if said:
            told, outcome = self._told(line, cells, place, text, said)
            self._deals.check(told.said, outcome, line.number, line.tidied)
        else:
            self.columns.check_passed_out(cells)
        unread = told.unread.copy() if told else []
        for other, column in self._others:
            if (cell := cells[other]) and other != place and other not in self.context.named:
                self._filled.add(other)
                if not (told and column in told.guessed) and not points_in(column, cell):
                    unread.append((column, cell))
        for column, cell in unread:
            if column.role in (None, "notes") and not cell.isdecimal():
                self._doubt_a_break(line, column, cell)
            if is_only_prose(cell):
                self._unread.clear(column)
                continue
            if not cell.isdecimal():
                check_words(column, self._scorer.seats(cell), outcome)
            if told and isinstance(outcome, Result) and column.role not in _HOLD_SEATS:
                self._unread.check(line.number, column, cell, outcome, told.is_only_made)
        return outcome

    def _doubt_a_break(self, line: Line, column: Column, cell: str) -> None:
        message = f"{quoted(cell)} is not read: give it a row of its own"
        if says_abandoned(cell):
            self._scorer.doubt_unless_ended(line, message)
        elif self._scorer.deals and cell.startswith(("RUBBER", "CHICAGO")) and series_number(cell):
            self._sheet.report.doubt(line.number, message, column.name)

    def _told(
        self, line: Line, cells: Sequence[str], place: int, text: str, said: Said
    ) -> tuple[Told, Result]:
        if self._scorer.names is not self._names or len(self._known) > _REMEMBERED:
            self._names, self._known = self._scorer.names, {}
        key = place, text, *[cells[at] for at in self.columns.tried]
        if key not in self._known:
            told = self.columns.tell(said, place, cells, self._scorer.seats)
            self.columns.check_complete(said)
            told.is_only_made |= text.rpartition(" ")[2] in BOUND_WORDS
            self._known[key] = told, self._deals.result(said)
        told, result = self._known[key]
        for column, message in told.doubts:
            self._sheet.report.doubt(line.number, message, column.name)
        self._counts.add(line.number, cells, result)
        for column in told.guessed:
            if column not in self._used:
                self._used.add(column)
                self._sheet.doubt_name(self.header, column, column.name)
        return told, result
