"""Hypothesis strategies for bridge. They build legal values directly, and shrink to the simplest.

For the strategies of states, `complete=True` gives only finished ones, `False` only unfinished
ones, and `None` both.
"""

from bridgecore.strategies._strategies import (
    auctions,
    calls,
    cards,
    contracts,
    deals,
    hands,
    layouts,
    plays,
    positions,
    results,
    rubbers,
    tables,
    views,
)

__all__ = [
    "auctions",
    "calls",
    "cards",
    "contracts",
    "deals",
    "hands",
    "layouts",
    "plays",
    "positions",
    "results",
    "rubbers",
    "tables",
    "views",
]
