"""A spreadsheet's header, and what the cells under it say."""

from __future__ import annotations

from typing import Final

import attrs

from bridgecore._errors import BridgeError
from bridgecore._sheets.rows import split_row
from bridgecore._values.notation import pattern, quoted, spellings, tidy
from bridgecore._values.result_notation import Said, read_phrases
from bridgecore._values.results import says_passed_out
from bridgecore._values.seats import SEAT_WORDS, VULNERABILITY_WORDS, Seat, Vulnerability
from bridgecore.evening._cells import add_cells
from bridgecore.evening._furniture import ROW_NUMBER, SPREADSHEET_ERROR

_SEPARATORS: Final = ",;\t|"
_COLUMNS: Final = spellings(
    {
        "contract": "CONTRACT,CONTRACTS,FINAL CONTRACT",
        "declarer": "DECLARER,DECL,DEC,BY,PLAYED BY,DECLARED BY",
        "doubled": "DOUBLED,DOUBLE,DOUBLING,DBL,DBLD,X,X/XX,DBL/RDBL,D/R,RISK,DOUBLED/REDOUBLED",
        "redoubled": "REDOUBLED,RDBL,XX",
        "tricks": "TRICKS,TRICKS TAKEN,TRICKS WON,TRICKS MADE",
        "overtricks": "OVERTRICKS,OVER TRICKS,OVER,OT",
        "+/-": "+/-,+-,±,OVER/UNDER,OVER/UNDERTRICKS,OVER/UNDER TRICKS",
        "undertricks": "UNDERTRICKS,UNDER TRICKS,UNDER,UT,DOWN,DOWN BY,TRICKS DOWN,OFF",
        "result": "RESULT,RESULTS",
        "honours": "HONOURS,HONORS,HONOUR,HONOR,HONS,HON,HNRS",
        "held by": "HELD BY,HOLDER,HONOURS HELD BY,HONORS HELD BY",
        "rubber": "RUBBER,RUBBER NO,RUBBER NUMBER,RUBBER ID,RUB,CHICAGO",
        "dealer": "DEALER,DLR",
        "vulnerability": "VULNERABILITY,VULNERABLE,VULN,VUL",
    }
)
# Ignoring a column with such a name would settle the wrong amount.
_BEARS_ON_THE_SCORE: Final = pattern(
    r"\b(?:HONOU?RS?|(?:RE)?DOUBLED|R?DBL|CONTRACT ?[0-9]+)\b"
    r"|\b(?:(?:OVER|UNDER) ?TRICKS?|DOWN)\b(?! (?:POINTS|PTS|SCORE))"
)
_NOT_THE_NAME: Final = pattern(r"\(.*|[#?:.*']")
_NOTHING: Final = frozenset({"", "-", "N/A"})
_WHOLE_NUMBER: Final = pattern(r"([-+]?[0-9]+)[.,]0+")  # As "10.0", from a column of numbers.


@attrs.frozen
class Header:
    """An export's separator, and each name's column: `None` if unknown, "" if unnamed."""

    separator: str
    names: tuple[str, ...]
    columns: tuple[str | None, ...]

    @staticmethod
    def find(line: str) -> Header | None:
        """Return the header that this line is, if it names a contract column and another."""
        for separator in _SEPARATORS:
            try:
                cells = split_row([line], separator)
            except BridgeError:
                continue
            names = [
                _NOT_THE_NAME.sub("", tidy(cell.replace("_", " "), "a line")).strip()
                for cell in cells
            ]
            columns = tuple(_COLUMNS.get(name) if name else "" for name in names)
            if "contract" in columns and len(columns) > 1:
                for cell, name, column in zip(cells, names, columns, strict=True):
                    if column is None and _BEARS_ON_THE_SCORE.search(name):
                        raise BridgeError(
                            f"the column {quoted(cell)} may bear on the score:"
                            " remove it, or call it Doubled, Overtricks, Undertricks or Honours"
                        )
                return Header(separator, tuple(names), columns)
        return None

    def row(self, cells: list[str]) -> Row:
        """Return the row of these tidied cells."""
        if any(cells[len(self.columns) :]):
            raise BridgeError(f"it has more cells than the header's {len(self.columns)}")
        row = Row([cell for cell in cells if cell])
        for name, column, cell in zip(self.names, self.columns, cells, strict=False):
            if cell in _NOTHING:
                continue
            cell = _WHOLE_NUMBER.sub(r"\1", cell).lstrip("'")
            if column == "" and cell in ("X", "XX"):
                raise BridgeError(f"{cell} stands in a column with no name: call it Doubled")
            if column == "dealer" and cell in SEAT_WORDS:
                row.dealer = SEAT_WORDS[cell]
            elif column == "vulnerability" and cell in VULNERABILITY_WORDS:
                row.vulnerability = VULNERABILITY_WORDS[cell]
            elif not column or column in ("dealer", "vulnerability"):
                row.ignored.append((name, cell))
            elif SPREADSHEET_ERROR.match(cell):
                raise BridgeError(f"the {column} column holds the error {quoted(cell)}")
            elif column == "rubber":
                row.rubber = cell
            elif column == "contract" and not row.contract:
                row.contract = cell
            else:
                row.details.append((column, cell))
        return row


@attrs.define
class Row:
    """The cells of one row that are `filled`, sorted by what they are for."""

    filled: list[str]
    contract: str = ""
    rubber: str = ""
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None
    details: list[tuple[str, str]] = attrs.Factory(list)
    ignored: list[tuple[str, str]] = attrs.Factory(list)  # Each after its column's name.

    @property
    def is_unused(self) -> bool:
        """Whether it was at most numbered in advance, and never filled in."""
        is_numbered = len(self.ignored) <= 1 and all(
            ROW_NUMBER.fullmatch(cell) for _, cell in self.ignored
        )
        return is_numbered and not self.contract and not self.details

    def said(self) -> Said | None:
        """Return what the cells say together, or `None` for a pass-out. They must agree."""
        if says_passed_out(self.contract):
            for column, cell in self.details:
                if cell not in ("0", "NO", "FALSE", "NONE") and not says_passed_out(cell):
                    raise BridgeError(f"a deal that is passed out has no {column}")
            return None
        if not self.contract:
            raise BridgeError("the contract column is empty")
        said = read_phrases(self.contract)
        add_cells(said, self.details, self.ignored)
        return said
