"""Sorting the cells of a row by what they say."""

from collections.abc import Sequence
from functools import cache
from typing import Final, TypeVar

import attrs

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.columns import IGNORED, SIDE, Column
from bridgecore._sheets.deal_columns import DEAL_NAMES
from bridgecore._sheets.furniture import SPREADSHEET_ERROR
from bridgecore._sheets.told import cell_error
from bridgecore._values.results import TRICKS_IN_A_DEAL, says_passed_out
from bridgecore.events._columns import MAY_HOLD_A_SCORE, PLAYER_ROLES
from bridgecore.events._written import read_cell

_K = TypeVar("_K")

_SIGNS: Final = {"+": "overtricks", "-": "undertricks"}  # For a figure too small to be a score.
_BELOW_ANY_SCORE: Final = pattern(r"[-+]?[0-4]?[0-9](?:[.,][0-9]{1,2})?")
_IN_OWN_WORDS: Final = frozenset({"home", "visitors"})


@attrs.define
class Row:
    """The cells of a row. Pairs and names are as written, and the rest are tidied."""

    line: int
    played: list[str]  # One for each column that tells of the contract, filled or not.
    labels: dict[str, str] = attrs.Factory(dict)  # The board, the room and the like, by role.
    pairs: dict[Side, str] = attrs.Factory(dict)
    names: list[tuple[Side, str]] = attrs.Factory(list)
    scores: list[tuple[Side, str]] = attrs.Factory(list)
    unread: list[tuple[Column, str]] = attrs.Factory(list)

    def names_of(self, side: Side) -> list[str]:
        """Return the names that it gives for one side."""
        return [name for its_side, name in self.names if its_side is side]


class RowSorter:
    """Sorts the rows under one header. `played` has the columns that tell of the contract."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.played: list[Column] = []
        self._columns: list[tuple[Column, int | None]] = []
        for column in columns:
            role = _SIGNS.get(column.role or "", column.role)
            self._columns.append((column, len(self.played) if role in DEAL_NAMES else None))
            if role in DEAL_NAMES:
                self.played.append(attrs.evolve(column, role=role))
        self._is_a_score = cache(_is_a_score)

    def row(self, line: int, written: list[str], cells: list[str]) -> Row:
        """Return the row of these cells, which are given both as written and tidied."""
        row = Row(line, [""] * len(self.played))
        small: list[tuple[Side, str]] = []
        for (column, place), text, cell in zip(self._columns, written, cells, strict=False):
            role, side = column.role, column.side or Side.NS
            if not cell or role == IGNORED:
                continue
            if role is None:
                row.unread.append((column, cell))
            elif cell[0] == "#" and SPREADSHEET_ERROR.match(cell):
                raise cell_error(column, f"the spreadsheet has left the error {quoted(cell)}")
            elif role == SIDE and _BELOW_ANY_SCORE.fullmatch(cell):
                small.append((side, cell))
            elif role == "score" or (role in MAY_HOLD_A_SCORE and self._is_a_score(role, cell)):
                is_minus = role == "-" and cell[0].isdigit()
                row.scores.append((side.opponents if is_minus else side, cell))
            elif place is not None:
                row.played[place] = cell
            elif role == "pair":
                _put(row.pairs, side, text.strip(), column)
            elif role in PLAYER_ROLES:
                row.names.append((PLAYER_ROLES[role].side, text.strip()))
            elif role in ("names", SIDE):
                row.names.append((side, text.strip()))
            else:
                _put(row.labels, role, text.strip() if role in _IN_OWN_WORDS else cell, column)
        # Under a bare NS or EW, small figures are matchpoints or pairs if each side has one.
        # Otherwise they are a pass-out's 0, or a slip to be reported.
        if len(small) == 1 or all(cell == "0" for _, cell in small):
            row.scores += small
        return row


def _is_a_score(role: str, cell: str) -> bool:
    """Return whether a cell is a score, in a column that may hold something else."""
    if says_passed_out(cell):
        return not role.startswith("contract")
    try:
        meaning = read_cell(cell, Side.NS)
    except BridgeError:
        return True
    if isinstance(meaning, int) and abs(meaning) <= TRICKS_IN_A_DEAL:
        # No score is so small but 0, which elsewhere counts tricks.
        return meaning == 0 and role == "contract"
    # A mistyped score must not pass for a name.
    return meaning is not None or (role == SIDE and cell.lstrip("-+")[:1].isdigit())


def _put(found: dict[_K, str], key: _K, value: str, column: Column) -> None:
    if found.setdefault(key, value) != value:
        raise cell_error(column, f"{quoted(value)} disagrees with another column")
