"""The data of what is worked out, which is written and never read back.

The keys are those that the command prints.
"""

from collections.abc import Iterable
from typing import TypedDict

from bridgecore._basics.cards import Card
from bridgecore._basics.seats import Seat, Side, Vulnerability
from bridgecore._scoring.sheet import DealScore, Entry, ScoreSheet
from bridgecore._values.results import Outcome, Result
from bridgecore.analysis import Par
from bridgecore.solver import CostlyCard


class _Totals(TypedDict):
    NS: int
    EW: int


class _Entry(TypedDict):
    side: Side
    kind: str
    points: int
    below_line: bool


class _DealScore(TypedDict):
    entries: list[_Entry]
    totals: _Totals


class _Row(TypedDict):
    outcome: Outcome
    vulnerability: Vulnerability
    entries: list[_Entry]
    game_won_by: Side | None


class _Sheet(TypedDict):
    final: bool
    winner: Side | None
    totals: _Totals
    deals: list[_Row]
    bonuses: list[_Entry]


class _Par(TypedDict):
    score: int
    results: list[Result]


class _CostlyCard(TypedDict):
    index: int
    seat: Seat
    card: Card
    cost: int
    better: list[Card]


def deal_score_report(score: DealScore) -> _DealScore:
    """Return the entries of one deal, and their totals."""
    return _DealScore(entries=_entries(score.entries), totals=_totals(score))


def sheet_report(sheet: ScoreSheet) -> _Sheet:
    """Return a sheet's totals, deals and bonuses."""
    deals = [
        _Row(
            outcome=row.outcome,
            vulnerability=row.vulnerability,
            entries=_entries(row.score.entries),
            game_won_by=row.game_won_by,
        )
        for row in sheet.rows
    ]
    return _Sheet(
        final=sheet.is_final,
        winner=sheet.winner,
        totals=_totals(sheet),
        deals=deals,
        bonuses=_entries(sheet.bonuses),
    )


def par_report(par: Par) -> _Par:
    """Return North-South's score at par, and the results that reach it."""
    return _Par(score=par.score, results=list(par.results))


def costly_card_report(costly: CostlyCard) -> _CostlyCard:
    """Return a card that cost a trick, and those that would not have."""
    return _CostlyCard(
        index=costly.index,
        seat=costly.seat,
        card=costly.card,
        cost=costly.cost,
        better=list(costly.better),
    )


def _totals(score: DealScore | ScoreSheet) -> _Totals:
    return _Totals(NS=score.total(Side.NS), EW=score.total(Side.EW))


def _entries(entries: Iterable[Entry]) -> list[_Entry]:
    return [
        _Entry(
            side=entry.side,
            kind=entry.kind.name,
            points=entry.points,
            below_line=entry.is_below_line,
        )
        for entry in entries
    ]
