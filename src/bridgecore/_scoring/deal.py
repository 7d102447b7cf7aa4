"""The score of one deal, item by item."""

from __future__ import annotations

from functools import lru_cache

from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Vulnerability
from bridgecore._scoring import scale
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._scoring.sheet import DealScore, Entry, EntryKind
from bridgecore._values.contracts import PassedOut, trick_points
from bridgecore._values.results import Outcome, Result


def score_deal(
    outcome: Outcome, vulnerability: Vulnerability, *, rules: ScoringRules = THE_LAWS
) -> DealScore:
    """Return what a deal scores above and below the line, before any game or rubber bonus.

    >>> from bridgecore import Result, Side, Vulnerability, score_deal
    >>> score = score_deal(Result.parse("3NT by S +1"), Vulnerability.NONE)
    >>> score.below(Side.NS), score.above(Side.NS)
    (100, 30)
    """
    check_deal(outcome, vulnerability, rules)
    if not isinstance(outcome, Result):
        return DealScore(())
    return _score_result(outcome, outcome.contract.declarer.side in vulnerability, rules)


@lru_cache(maxsize=8192)  # A long sheet has the same results again and again.
def _score_result(result: Result, vulnerable: bool, rules: ScoringRules) -> DealScore:
    entries = _entries_for_play(result, vulnerable, rules)
    if result.honours and rules.honours:
        entries.append(Entry(result.honours.side, EntryKind.HONOURS, result.honours.points))
    return DealScore(tuple(entries))


def score_duplicate_deal(
    outcome: Outcome, vulnerability: Vulnerability, rules: ScoringRules
) -> DealScore:
    """Return a deal's score when it stands alone: no honours, but a game or part-score bonus."""
    if not isinstance(outcome, Result):
        return DealScore(())
    declarers = outcome.contract.declarer.side
    vulnerable = declarers in vulnerability
    entries = _entries_for_play(outcome, vulnerable, rules)
    if outcome.is_made and outcome.contract.is_game:
        entries.append(Entry(declarers, EntryKind.GAME_BONUS, scale.game_bonus(vulnerable)))
    elif outcome.is_made:
        entries.append(Entry(declarers, EntryKind.PART_SCORE_BONUS, scale.DUPLICATE_PART_SCORE))
    return DealScore(tuple(entries))


def _entries_for_play(result: Result, vulnerable: bool, rules: ScoringRules) -> list[Entry]:
    contract = result.contract
    declarers = contract.declarer.side
    if not result.is_made:
        points = scale.penalty(contract, result.undertricks, vulnerable, rules)
        return [Entry(declarers.opponents, EntryKind.UNDERTRICKS, points)]
    items = (
        (EntryKind.TRICKS, trick_points(contract.bid, contract.doubling)),
        (EntryKind.OVERTRICKS, result.overtricks * scale.overtrick_value(contract, vulnerable)),
        (EntryKind.INSULT, scale.insult(contract, rules)),
        (EntryKind.SLAM, scale.slam_bonus(contract, vulnerable)),
    )
    return [Entry(declarers, kind, points) for kind, points in items if points]


def check_outcome(outcome: Outcome) -> None:
    """Refuse anything but a result or a pass-out."""
    check_type("an outcome", outcome, Result, PassedOut, reader="parse_outcome")


def check_deal(outcome: Outcome, vulnerability: Vulnerability, rules: ScoringRules) -> None:
    """Refuse arguments of the wrong type for scoring a deal."""
    check_outcome(outcome)
    check_type("vulnerability", vulnerability, Vulnerability)
    check_type("rules", rules, ScoringRules)
