"""What a row says besides its deal: its rubber, players, dealer, date and written scores."""

from collections.abc import Iterator, Sequence
from typing import Final

from bridgecore._basics.seats import (
    SIDE_WORDS,
    VULNERABILITY_WORDS,
    Seat,
    Side,
    Vulnerability,
    vulnerability_of,
)
from bridgecore._basics.words import pattern, quoted
from bridgecore._notation.results import PLAYER_WORDS, WE_AND_THEY
from bridgecore._scoring.chicago import Chicago
from bridgecore._sheets.cells import NO, YES
from bridgecore._sheets.columns import SIDE, Column
from bridgecore._sheets.furniture import SPREADSHEET_ERROR
from bridgecore._sheets.sheet import Header, Line, Sheet
from bridgecore._sheets.told import cell_error
from bridgecore.evening._announcements import series_number
from bridgecore.evening._columns import SEAT_ROLES
from bridgecore.evening._mentions import THOUSANDS, said_in
from bridgecore.evening._names import Names, name_in, partners_in, players_in
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._sittings import form_name
from bridgecore.evening._unread import UnreadCells
from bridgecore.evening._written import Written

DITTO: Final = pattern(r"[\"'〃]+|DITTO|DO\.")
_MARKS_A_WIN: Final = {*YES, *NO, "WON", *SIDE_WORDS, *WE_AND_THEY} - {"0", "N"}
_FIGURE: Final = pattern(r"(?:(?<![0-9 ])-)?[0-9]+")
_FIGURES: Final = pattern(r"(?:[-+/,.()=0-9 ]|ABOVE|BELOW)*")
_TIME_OF_DAY: Final = pattern(r"[ T]?[0-9]+:[0-9]{2}.*")
_VULNERABILITIES: Final = VULNERABILITY_WORDS | {
    word: vulnerability_of(side) for word, side in WE_AND_THEY.items()
}


def points_in(column: Column, cell: str) -> list[int]:
    """Return the scores that a cell holds. Under a side, a 7 is a pair's number and no score."""
    if column.role not in ("score", "total", SIDE) or not _FIGURES.fullmatch(cell):
        return []
    figures = [cell] if cell.isdecimal() else _FIGURE.findall(THOUSANDS.sub("", cell))
    points = list(map(int, figures))
    return [] if column.role == SIDE and any(each % 10 for each in points) else points


class Context:
    """Follows the columns under one header that do not tell of the deal."""

    def __init__(self, header: Header, sheet: Sheet, scorer: Scorer, unread: UnreadCells) -> None:
        self._header = header
        self._sheet = sheet
        self._scorer = scorer
        self._unread = unread
        self._last: dict[int, str] = {}
        self._rubbers = self._with_role("rubber")[-1:]
        self._people = self._with_role(SIDE, *SEAT_ROLES)
        self._rota = self._with_role("dealer", "vulnerability")
        self._scores = self._with_role("score", "total", SIDE)
        self._labels = self._with_role("date", SIDE, None, *SEAT_ROLES)
        self.named: set[int] = set()

    def _with_role(self, *roles: str | None) -> list[tuple[int, Column]]:
        return [(at, each) for at, each in enumerate(self._header.columns) if each.role in roles]

    def follow_rubber(self, line: Line, cells: Sequence[str], *, has_deal: bool) -> None:
        """Start a new rubber where its column changes. A bonus or a tick there is refused."""
        scorer, numbering = self._scorer, self._scorer.column
        for place, column in self._rubbers:
            if not (cell := cells[place]) or DITTO.fullmatch(cell):
                continue
            number, before = series_number(cell), numbering.label
            is_bonus = number and number % 100 == 0 and before not in (number, number - 1)
            if is_bonus or cell in _MARKS_A_WIN or SPREADSHEET_ERROR.match(cell):
                cause = f"it must number the rubbers, and has {quoted(cell)} (write, say, 2)"
                raise cell_error(column, cause)
            label = cell if number is None else number
            if before is None:
                numbering.relabel(label)
            elif label != before:
                if scorer.deals and type(label) is not type(before):
                    message = f"{quoted(cell)} is taken to start a new {form_name(scorer.start)}"
                    self._sheet.report.doubt(line.number, message, column.name)
                scorer.renumber(numbering, label)
            elif has_deal and numbering.has_ended and number is not None:
                numbering.relabel(label)
                scorer.runs_on(line, number)

    def players(self, cells: Sequence[str], written: Sequence[str]) -> Names:
        """Return those whom the row names, and leave their cells' places in `named`."""
        names: dict[Seat, str] = {}
        self.named = set()
        for place, column in self._people:
            cell, text = cells[place], written[place]
            if not cell or cell in NO or cell in YES or said_in(cell):
                continue
            found: Names | None
            if column.role != SIDE:
                name = name_in(text) if cell != "X" and not DITTO.fullmatch(cell) else None
                found = {SEAT_ROLES[column.role or ""]: name} if name else None
            else:
                found = partners_in(text, column.side) if column.side else players_in(text)
            if found and not DITTO.fullmatch(cell):
                names |= found
                self.named.add(place)
        if len(names.keys() | self._scorer.names.keys()) == 4 or len(names) == 2:
            return names
        self.named = set()
        return {}

    def seat(self, line: Line, cells: Sequence[str], names: Names) -> None:
        """Seat the row's players, once it is known to be no total or heading."""
        scorer, was_under_way = self._scorer, self._scorer.deals
        if names:
            scorer.seat(line, names)
        for place, column in self._rubbers if was_under_way and not scorer.deals else ():
            if not cells[place] or series_number(cells[place]) == scorer.column.label:
                message = f"the partners change, so a new {form_name(scorer.start)} is begun"
                self._sheet.report.doubt(line.number, message, column.name)

    def follow_rota(self, line: Line, cells: Sequence[str]) -> Vulnerability | None:
        """Note the row's dealer, and return its vulnerability."""
        vulnerability = None
        for place, column in self._rota:
            if column.role == "vulnerability":
                vulnerability = _VULNERABILITIES.get(cells[place])
            elif cells[place]:
                self._scorer.name_dealer(line, cells[place], column.name)
        return vulnerability

    def follow_labels(self, line: Line, cells: Sequence[str], taken: int | None) -> None:
        """Doubt a rubber that runs across dates, tables, or what may be its number or players."""
        scorer, has_doubted = self._scorer, False
        for place, column in self._labels:
            cell = cells[place]
            if not cell or place == taken or place in self.named or DITTO.fullmatch(cell):
                continue
            if column.role is None:
                self._suspect(line.number, column, cell, self._last.get(place))
            elif points_in(column, cell) or cell in YES or cell == "X":
                continue
            cell = _TIME_OF_DAY.sub("", cell) if column.role == "date" else cell
            before, self._last[place] = self._last.get(place), cell
            if column.role not in (None, "date") and before is None and not cell.isdecimal():
                self._sheet.report.skip(self._header.line, _NO_NAMES, column.name)
            if column.role is None or has_doubted or before == cell:
                continue
            if scorer.deals and before is not None:
                name = form_name(scorer.start)
                message = f"the {name} runs on from {quoted(before)} to {quoted(cell)}"
            elif column.role != "date" and scorer.names:
                message = f"{quoted(cell)} is not read, and may mean new partnerships"
            else:
                continue
            self._sheet.report.doubt(line.number, message, column.name)
            has_doubted = True

    def _suspect(self, line: int, column: Column, cell: str, before: str | None) -> None:
        """Try a cell of an unknown column as the rubber's number, the players and the dealer."""
        scorer, suspect = self._scorer, self._unread.suspect
        is_break = bool(scorer.deals) and before not in (None, cell)
        if not self._rubbers:
            number, last = series_number(cell), series_number(before or "0")
            is_counting = number is not None and last is not None and 0 <= number - last <= 1
            suspect(line, column, cell, "rubber", is_break if is_counting else None)
        is_pair = "&" in cell and partners_in(cell, Side.NS)
        is_new_pair = is_break or (bool(scorer.names) and before not in (None, cell))
        suspect(line, column, cell, "players", is_new_pair if is_pair else None)
        if isinstance(scorer.start, Chicago):
            dealer = PLAYER_WORDS.get(scorer.seats(cell))
            suspect(
                line,
                column,
                cell,
                "dealer",
                dealer and dealer.side is not scorer.current.dealer.side,
            )

    def scores(self, line: Line, cells: Sequence[str]) -> Iterator[tuple[Column, Written]]:
        """Yield each score that is written in the row."""
        for place, column in self._scores:
            for points in points_in(column, cells[place]) if cells[place] else ():
                if points:
                    yield column, Written(line, column.name, column.side, points)


_NO_NAMES: Final = "it is not read: players are written as Ann & Bob"
