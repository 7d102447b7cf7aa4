"""The WE and THEY sheet that players keep."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final, TypeAlias

from bridgecore._basics.seats import Side
from bridgecore._display.calls import call_label
from bridgecore._display.grid import Grid, Rule
from bridgecore._scoring.sheet import Entry, EntryKind, ScoreSheet
from bridgecore._values.results import Result, margin_text

_Columns: TypeAlias = dict[Side, list[tuple[str, str]]]

_BLANK: Final = ("", "")


def _empty_columns() -> _Columns:
    return {side: [] for side in Side}


def _what_for(entry: Entry, result: Result) -> str:
    contract = f"{call_label(result.contract.bid)}{result.contract.doubling}"
    if entry.kind is EntryKind.TRICKS:
        return contract
    if entry.kind in (EntryKind.OVERTRICKS, EntryKind.UNDERTRICKS):
        return f"{contract} {margin_text(result)}"
    return f"{contract} {entry.kind}"


def _side_by_side(columns: _Columns) -> list[Sequence[str]]:
    pairs = zip_longest(columns[Side.NS], columns[Side.EW], fillvalue=_BLANK)
    return [we + they for we, they in pairs] or [_BLANK + _BLANK]


def sheet_picture(sheet: ScoreSheet) -> Grid:
    """Return the sheet: bonuses growing upward from the line, and a rule under each game."""
    above = _empty_columns()
    games = [_empty_columns()]
    for number, row in enumerate(sheet.rows, 1):
        for entry in row.score.entries:
            assert isinstance(row.outcome, Result)
            figure = str(entry.points), f"#{number} {_what_for(entry, row.outcome)}"
            (games[-1] if entry.is_below_line else above)[entry.side].append(figure)
        if row.game_won_by:
            games.append(_empty_columns())
    for entry in sheet.bonuses:
        above[entry.side].append((str(entry.points), str(entry.kind)))
    if len(games) > 1 and not any(games[-1].values()) and sheet.is_final:
        games.pop()

    rows: list[Sequence[str] | Rule] = [("", "WE (NS)", "", "THEY (EW)"), "thin"]
    rows += [*reversed(_side_by_side(above)), "thick"]
    for game in games:
        rows += [*_side_by_side(game), "thin"]
    totals = {side: [(str(sheet.total(side)), "total")] for side in Side}
    rows += _side_by_side(totals)
    width = max(len(cell) for row in rows if not isinstance(row, str) for cell in row)
    return Grid(rows, has_heading=True, figures=(0, 2), divider=2, least_widths=(5, width) * 2)
