"""Duplicate bridge: boards, scores, IMPs, matchpoints and victory points."""

from bridgecore._scoring.comparisons import (
    butler_datum,
    butler_imps,
    cross_imps,
    imps,
    matchpoints,
    victory_points,
)
from bridgecore._scoring.duplicate import board_dealer, board_vulnerability, duplicate_score

__all__ = [
    "board_dealer",
    "board_vulnerability",
    "butler_datum",
    "butler_imps",
    "cross_imps",
    "duplicate_score",
    "imps",
    "matchpoints",
    "victory_points",
]
