"""Checking the scores that a sheet has written against those that its deals earn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from bridgecore._basics.seats import Side
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import ScoringRules
from bridgecore._scoring.sheet import Entry, EntryKind, SheetRow
from bridgecore._sheets.remarks import Report, in_column
from bridgecore._sheets.sheet import Line
from bridgecore.evening._sittings import score_series

_BOTH_SIDES: Final = tuple(Side)


class Written(NamedTuple):
    """The `points` on a `line`, which may be in a `column` and may be one `side`'s.

    Outside a column, or where it `is_summary` on a line with no deal, it has no other excuse for
    being there, and is refused if it fits nothing.
    """

    line: Line
    column: str | None
    side: Side | None
    points: int
    is_summary: bool = False

    def scorers(self) -> Iterable[Side]:
        """Return the sides that may have scored it."""
        if self.side is None:
            return _BOTH_SIDES
        return [self.side if self.points > 0 else self.side.opponents]


class _Tally:
    def __init__(self) -> None:
        self.above = dict.fromkeys(_BOTH_SIDES, 0)
        self.below = dict.fromkeys(_BOTH_SIDES, 0)

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            (self.below if entry.is_below_line else self.above)[entry.side] += entry.points

    def figures(self, side: Side, bonus: int) -> tuple[int, ...]:
        above, below, other = self.above[side], self.below[side], side.opponents
        lead = above + below - self.above[other] - self.below[other]
        return below, above, above + below, lead, above + bonus, above + below + bonus, lead + bonus


class WrittenScores:
    """The scores written on one sheet, by sitting and deal."""

    def __init__(self) -> None:
        self._written: dict[tuple[int, int], list[Written]] = defaultdict(list)

    def add(self, sitting: int, deal: int, written: Written) -> None:
        """Keep a score to be checked, once it is known how its sitting ended."""
        if written.points:
            self._written[sitting, deal].append(written)

    def check(self, played: Sequence[Rubber | Chicago], report: Report) -> None:
        """Doubt each score that is neither a part of its deal's nor a running total."""
        evening = _Tally()
        for number, series in enumerate(played if self._written else ()):
            sheet, sitting, game = score_series(series), _Tally(), _Tally()
            for deal, row in enumerate(sheet.rows):
                tallies = evening, sitting, game
                for tally in tallies:
                    tally.add(row.score.entries)
                bonuses = sheet.bonuses if deal == len(sheet.rows) - 1 else ()
                for written in self._written.get((number, deal), ()):
                    if not _fits(written, row, bonuses, tallies, series.rules):
                        _object(written, row, report)
                game = _Tally() if row.game_won_by else game
            evening.add(sheet.bonuses)


def _object(written: Written, row: SheetRow, report: Report) -> None:
    line, column, _, points, is_summary = written
    if is_summary:
        cause = f"{points} has no deal, and is not a total of those above: give the deal itself"
        report.refuse(line.number, line.text, in_column(column, cause))
    elif column is None:
        cause = f"{points} is no score for {row.outcome!s}: for honours write, say, 100 honours"
        report.refuse(line.number, line.text, cause)
    else:
        report.doubt(line.number, f"{points} is no score for {row.outcome!s}, nor a total", column)


def _fits(
    written: Written,
    row: SheetRow,
    bonuses: Sequence[Entry],
    tallies: Sequence[_Tally],
    rules: ScoringRules,
) -> bool:
    points = abs(written.points)
    for side in written.scorers():
        bonus = lead_bonus = 0
        for entry in bonuses:
            bonus += entry.points * (entry.side is side)
            lead_bonus += entry.points if entry.side is side else -entry.points
        if points == bonus or (
            not written.is_summary and _is_the_deals(points, row, side, bonus, rules)
        ):
            return True
        for tally in tallies:
            if points in tally.figures(side, lead_bonus):
                return True
    return False


def _is_the_deals(points: int, row: SheetRow, side: Side, bonus: int, rules: ScoringRules) -> bool:
    """Return whether points are some of a side's for a deal, or its duplicate score."""
    sums, honours = [0, bonus], 0
    for entry in row.score.entries:
        if entry.side is side:
            sums += [each + entry.points for each in sums]
            honours += entry.points * (entry.kind is EntryKind.HONOURS)
    if len(sums) == 2 or points in sums:
        return points in sums
    duplicate = duplicate_score(row.outcome, row.vulnerability, side, rules=rules)
    return points in (duplicate, duplicate + honours)
