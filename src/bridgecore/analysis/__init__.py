"""What a hand is worth, how a suit breaks, what makes, and par. `solver` finds what makes."""

from bridgecore.analysis._makeable import Makeable
from bridgecore.analysis._par import Par, par, rubber_par
from bridgecore.analysis._valuation import (
    controls,
    length_points,
    losers,
    quick_tricks,
    shortness_points,
    split_odds,
)

__all__ = [
    "Makeable",
    "Par",
    "controls",
    "length_points",
    "losers",
    "par",
    "quick_tricks",
    "rubber_par",
    "shortness_points",
    "split_odds",
]
