"""What only a whole column shows: whether it counts all the tricks, or those over six."""

from collections.abc import Sequence
from typing import Final

from bridgecore._basics.calls import BIDS
from bridgecore._sheets.deal_columns import DealColumns
from bridgecore._sheets.remarks import Report
from bridgecore._sheets.sheet import Header
from bridgecore._values.results import Result
from bridgecore.evening._deals import HARDLY_MAKING

_TOP_LEVEL: Final = BIDS[-1].level


class TrickCounts:
    """Doubts a column whose figures look as if they were counted in the other way."""

    def __init__(self, header: Header, columns: DealColumns) -> None:
        self._header = header
        self._of_levels = columns.level_made
        self._of_tricks = columns.tricks
        self._sevens: list[tuple[int, str]] = []
        self._is_past_seven = False
        self._rows = self._like_levels = 0

    def add(self, line: int, cells: Sequence[str], result: Result) -> None:
        """Note a row's figures."""
        level = result.contract.level
        for place in self._of_levels:
            if cells[place] == "7" and level == 1:
                self._sevens.append((line, self._header.columns[place].name))
            self._is_past_seven |= cells[place].isdecimal() and int(cells[place]) > _TOP_LEVEL
        if self._of_tricks:
            self._rows += 1
            self._is_past_seven |= result.tricks_taken > _TOP_LEVEL and not self._of_levels
            is_far_down = result.undertricks >= HARDLY_MAKING
            self._like_levels += is_far_down and result.tricks_taken >= level

    def finish(self, report: Report) -> None:
        """Make any remarks."""
        if self._is_past_seven:
            for line, name in self._sevens:
                message = "7 is read as the level made, though other rows there count tricks"
                report.doubt(line, message, name)
        elif self._like_levels > max(1, self._rows / 2):
            message = "all the tricks are counted, though it may count only those over six"
            report.doubt(self._header.line, message, self._header.columns[self._of_tricks[0]].name)
