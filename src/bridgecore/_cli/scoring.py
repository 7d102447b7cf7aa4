"""`bridgecore rubber`, `chicago` and `score`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence

from bridgecore._cli.output import FINE, counted, say, say_json
from bridgecore._disk import read_stream, read_text
from bridgecore._display.diagram import diagram
from bridgecore._errors import BridgeError
from bridgecore._scoring.chicago import Chicago, ChicagoStyle, score_chicago
from bridgecore._scoring.deal import score_deal
from bridgecore._scoring.lines import SHEET_LIMIT
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._scoring.scale import ScoringRules
from bridgecore._scoring.sheet import DealScore, Entry, ScoreSheet
from bridgecore._values.results import parse_outcome
from bridgecore._values.seats import Side, seat_name
from bridgecore.evening._series import parse_chicagos, parse_rubbers


def _rules(options: Namespace) -> ScoringRules:
    return ScoringRules(honours=not options.no_honours, flat_penalties=options.flat_penalties)


def _sheet_text(options: Namespace) -> str:
    if options.file != "-":
        return read_text(options.file, options.encoding, SHEET_LIMIT)
    if sys.stdin is None:
        raise BridgeError("standard input is closed: name a file")
    return read_stream(sys.stdin.buffer, options.encoding, SHEET_LIMIT)


def rubber_command(options: Namespace) -> int:
    """Print each rubber of a sheet."""
    text = _sheet_text(options)
    rubbers = parse_rubbers(text, first_dealer=options.dealer, rules=_rules(options))
    return _print_evening(rubbers, list(map(score_rubber, rubbers)), options.json)


def chicago_command(options: Namespace) -> int:
    """Print each Chicago of a sheet."""
    chicagos = parse_chicagos(
        _sheet_text(options),
        first_dealer=options.dealer,
        rules=_rules(options),
        style=ChicagoStyle(options.style),
        dealer_vulnerable=not options.non_dealer_vulnerable,
    )
    return _print_evening(chicagos, list(map(score_chicago, chicagos)), options.json)


def _print_evening(
    played: Sequence[Rubber | Chicago], sheets: list[ScoreSheet], as_json: bool
) -> int:
    totals = _totals(sheets)
    if as_json:
        say_json({"totals": totals, "sheets": list(map(_sheet_json, sheets))})
        return FINE
    for number, (series, sheet) in enumerate(zip(played, sheets, strict=True), 1):
        abandoned = " (abandoned)" if isinstance(series, Rubber) and series.abandoned else ""
        heading = f"{type(series).__name__} {number}{abandoned}"
        say(f"{heading}\n{diagram(sheet)}\n{_verdict(series, sheet)}\n")
    name = type(played[0]).__name__ if played else "deal"
    count = counted(len(played), name.replace("Rubber", "rubber"))
    say(f"Total of {count}: NS {totals['NS']}, EW {totals['EW']}")
    return FINE


def _verdict(series: Rubber | Chicago, sheet: ScoreSheet) -> str:
    if not sheet.is_final:
        return f"Not finished: {seat_name(series.dealer)} deals, vulnerable {series.vulnerability}"
    return f"{sheet.winner} win by {sheet.net(sheet.winner)}" if sheet.winner else "A tie"


def _totals(scores: Sequence[ScoreSheet | DealScore]) -> dict[str, int]:
    return {str(side): sum(score.total(side) for score in scores) for side in Side}


def _entries_json(entries: Iterable[Entry]) -> list[dict[str, object]]:
    return [
        {
            "side": str(entry.side),
            "kind": entry.kind.name,
            "points": entry.points,
            "below_line": entry.is_below_line,
        }
        for entry in entries
    ]


def _sheet_json(sheet: ScoreSheet) -> dict[str, object]:
    return {
        "final": sheet.is_final,
        "winner": sheet.winner and str(sheet.winner),
        "totals": _totals([sheet]),
        "deals": [
            {
                "outcome": str(row.outcome),
                "vulnerability": str(row.vulnerability),
                "entries": _entries_json(row.score.entries),
                "game_won_by": row.game_won_by and str(row.game_won_by),
            }
            for row in sheet.rows
        ],
        "bonuses": _entries_json(sheet.bonuses),
    }


def score_command(options: Namespace) -> int:
    """Print one deal, itemised, and its duplicate score."""
    from bridgecore.duplicate import duplicate_score  # Only this command pays for its table.

    outcome = parse_outcome(" ".join(options.result))
    vulnerability, rules = options.vulnerable, _rules(options)
    score = score_deal(outcome, vulnerability, rules=rules)
    duplicate = {str(s): duplicate_score(outcome, vulnerability, s, rules=rules) for s in Side}
    if options.json:
        say_json(
            {
                "outcome": str(outcome),
                "vulnerability": str(vulnerability),
                "entries": _entries_json(score.entries),
                "totals": _totals([score]),
                "duplicate": duplicate,
            }
        )
        return FINE
    say(f"{outcome}, vulnerable {vulnerability}")
    for entry in score.entries:
        where = "below" if entry.is_below_line else "above"
        say(f"  {entry.side} {entry.points:>5}  {where} the line  {entry.kind}")
    say(f"Duplicate score: NS {duplicate['NS']}, EW {duplicate['EW']}")
    return FINE
