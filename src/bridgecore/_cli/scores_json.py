"""Scores, as `--json` gives them."""

from collections.abc import Iterable, Sequence

from bridgecore._scoring.sheet import DealScore, Entry, ScoreSheet
from bridgecore._values.seats import Side


def totals_json(scores: Sequence[ScoreSheet | DealScore]) -> dict[str, int]:
    """Return each side's total."""
    return {str(side): sum(score.total(side) for score in scores) for side in Side}


def entries_json(entries: Iterable[Entry]) -> list[dict[str, object]]:
    """Return each entry."""
    return [
        {
            "side": str(entry.side),
            "kind": entry.kind.name,
            "points": entry.points,
            "below_line": entry.is_below_line,
        }
        for entry in entries
    ]


def sheet_json(sheet: ScoreSheet) -> dict[str, object]:
    """Return a rubber's or a Chicago's sheet."""
    return {
        "final": sheet.is_final,
        "winner": sheet.winner and str(sheet.winner),
        "totals": totals_json([sheet]),
        "deals": [
            {
                "outcome": str(row.outcome),
                "vulnerability": str(row.vulnerability),
                "entries": entries_json(row.score.entries),
                "game_won_by": row.game_won_by and str(row.game_won_by),
            }
            for row in sheet.rows
        ],
        "bonuses": entries_json(sheet.bonuses),
    }
