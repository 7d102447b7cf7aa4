"""The score that counts on a line: the written one, checked against its contract."""

from collections.abc import Sequence
from functools import cache

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._scoring.duplicate import tabulate_scores
from bridgecore._sheets.columns import Column
from bridgecore._sheets.remarks import Report
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore.events._adjusted import Artificial
from bridgecore.events._played import Played, PlayedReader
from bridgecore.events._written import Written, read_written


@cache
def _possible_scores() -> frozenset[int]:
    """Return the size of every score that there is, at either vulnerability."""
    rows = (row for contract in tabulate_scores().values() for row in contract.values())
    return frozenset({0, *(abs(score) for row in rows for score in row)})


class ScoreReader:
    """Reads the scores of one file, in which the same few results come again and again.

    Its `columns` are those that tell of the contract and its result.
    """

    def __init__(self, report: Report, columns: Sequence[Column]) -> None:
        reader = PlayedReader(columns)
        self._report = report
        self._read_written = cache(read_written)
        self._read_played = cache(reader.read)
        self._has_contract = reader.has_contract

    def score(
        self,
        line: int,
        board: int,
        scores: tuple[tuple[Side, str], ...],
        cells: tuple[str, ...],
        vulnerability: Vulnerability,
    ) -> Written | None:
        """Return what the `scores` say or, if there are none, what the columns' `cells` do."""
        written = self._read_written(scores)
        if written is None and any(cells):
            played = self._read_played(cells, vulnerability)
            if played.score is None:
                raise BridgeError(_unreadable(cells, played))
            for column, message in played.doubts:
                self._report.doubt(line, message, column.name)
            return played.score
        if isinstance(written, int) and (misfit := self._misfit(written, cells, vulnerability)):
            self._report.doubt(line, f"on board {board}, NS {written} counts, but {misfit}")
        elif isinstance(written, Artificial) and _may_not_be_percentages(written, scores):
            message = f"on board {board}, {written} is taken for two percentages"
            self._report.doubt(line, f"{message}: write % after each if they are")
        return written

    def _misfit(self, written: int, cells: tuple[str, ...], vulnerability: Vulnerability) -> str:
        if not self._has_contract(cells):
            return "" if abs(written) in _possible_scores() else "no contract scores that"
        played = self._read_played(cells, vulnerability)
        if written in played.possible:
            return ""
        if not played.possible:
            return f"it is not checked: {_unreadable(cells, played)}"
        worth = "cannot score that" if played.score is None else f"scores NS {played.score}"
        return f"{_shown(cells)} {worth} (vulnerable: {vulnerability})"


def _may_not_be_percentages(score: Artificial, cells: tuple[tuple[Side, str], ...]) -> bool:
    """Return whether bare figures may be each side's points, as in 50/0, or tricks, as in 10/3."""
    is_bare = any(cell[0].isdigit() and "%" not in cell for _, cell in cells)
    return is_bare and min(score.ns, score.ew) <= TRICKS_IN_A_DEAL


def _shown(cells: tuple[str, ...]) -> str:
    return quoted(" ".join(filter(None, cells)))


def _unreadable(cells: tuple[str, ...], played: Played) -> str:
    return f"cannot read {_shown(cells)} as a result: {played.cause}"
