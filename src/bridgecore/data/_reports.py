"""The data of what is worked out, which is written and never read back.

The keys are those that the command prints.
"""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from bridgecore._basics.cards import Card
from bridgecore._basics.seats import Seat, Side, Vulnerability
from bridgecore._scoring.sheet import DealScore, Entry, ScoreSheet
from bridgecore._values.results import Outcome, Result
from bridgecore.analysis import Par
from bridgecore.rulings import Option, Ruling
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


class _Option(TypedDict):
    choice: str
    clause: str
    text: str
    barred_once: list[Seat]
    barred_throughout: list[Seat]
    has_lead_restriction: bool
    is_penalty_card: bool
    then: Mapping[str, object] | None  # Another ruling, which a schema cannot spell out for ever.


class _Ruling(TypedDict):
    clause: str
    text: str
    decided_by: Seat | None
    options: list[_Option]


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


def ruling_report(ruling: Ruling) -> _Ruling:
    """Return a ruling's whole tree of choices."""
    return _Ruling(
        clause=ruling.clause,
        text=ruling.text,
        decided_by=ruling.decided_by,
        options=list(map(_option, ruling.options)),
    )


def _option(option: Option) -> _Option:
    return _Option(
        choice=option.choice.name,
        clause=option.clause,
        text=option.text,
        barred_once=list(option.barred_once),
        barred_throughout=list(option.barred_throughout),
        has_lead_restriction=option.has_lead_restriction,
        is_penalty_card=option.is_penalty_card,
        then=option.then and ruling_report(option.then),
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
