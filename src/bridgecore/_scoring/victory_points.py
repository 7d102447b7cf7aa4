"""The World Bridge Federation's continuous victory-point scale."""

from decimal import Decimal
from functools import lru_cache
from math import sqrt
from typing import Final, SupportsIndex

from bridgecore._values.checks import in_range, whole_number

# Victory points are counted in hundredths here.
_DRAW: Final = 1000
_BLITZ: Final = 2000
_TAU: Final = (sqrt(5) - 1) / 2
# By this many boards every IMP is worth the smallest step, 0.01, so the scale changes no more.
_FLATTEST: Final = 1_000_000


def _work_out_scale(boards: int) -> tuple[int, ...]:
    blitz_margin = 15 * sqrt(boards)
    scale = [_DRAW]
    while scale[-1] < _BLITZ:
        share = (1 - _TAU ** (3 * len(scale) / blitz_margin)) / (1 - _TAU**3)
        by_formula = _DRAW + round((_BLITZ - _DRAW) * share)
        scale.append(min(_BLITZ, max(by_formula, scale[-1] + 1)))

    # Rounding can make an IMP worth more than the one before it. Mend the lowest such place first.
    margin = 1
    while margin < len(scale) - 1:
        if scale[margin + 1] - scale[margin] > scale[margin] - scale[margin - 1]:
            scale[margin] += 1
            margin = max(1, margin - 1)
        else:
            margin += 1
    return tuple(scale)


_winners_scale: Final = lru_cache(maxsize=64)(_work_out_scale)


def victory_points(margin: SupportsIndex, *, boards: SupportsIndex) -> Decimal:
    """Return a team's victory points, out of 20, for its margin in IMPs; negative if it lost.

    It raises `BridgeError` unless there is at least one board.

    >>> from bridgecore.duplicate import victory_points
    >>> victory_points(12, boards=8)
    Decimal('14.39')
    """
    margin = whole_number("margin", margin)
    boards = in_range("the number of boards", boards, 1)
    scale = _winners_scale(min(boards, _FLATTEST))
    winners = scale[min(abs(margin), len(scale) - 1)]
    hundredths = winners if margin > 0 else _BLITZ - winners
    return Decimal(f"{hundredths}e-2")
