"""Comparing scores: IMPs, matchpoints, cross-IMPs, Butler (Law 78) and victory points.

`scores` are always one side's, and answers keep their order.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from typing import Final, SupportsIndex, TypeAlias

from bridgecore._basics.checks import check_type, each_of, in_range, whole_number
from bridgecore._errors import BridgeError

# The least difference that earns each IMP.
_IMP_STEPS: Final = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
_MOST_TABLES: Final = 10**9

Earnings: TypeAlias = tuple[dict[int, int], int]
"""What each different score earns, exactly: its numerator, and the denominator of them all."""


def _checked(scores: Iterable[SupportsIndex]) -> tuple[int, ...]:
    return tuple(whole_number("a score", score) for score in each_of("scores", scores))


def _in_order(scores: Sequence[int], earnings: Earnings) -> tuple[float, ...]:
    numerators, denominator = earnings
    return tuple(numerators[score] / denominator for score in scores)


def imps(difference: SupportsIndex) -> int:
    """Return the IMPs for a difference in points, with its sign."""
    difference = whole_number("difference", difference)
    won = bisect_right(_IMP_STEPS, abs(difference))
    return -won if difference < 0 else won


def exact_matchpoints(frequencies: Mapping[int, int], expected: int) -> Earnings:
    """Return each score's matchpoints by Neuberg's formula, from how often it was got.

    Only the frequencies' proportions matter, so they may be counted in parts of a table.
    """
    total = sum(frequencies.values())
    numerators, beaten = {}, 0
    for score, frequency in sorted(frequencies.items()):
        numerators[score] = (2 * beaten + frequency) * expected - total
        beaten += frequency
    return numerators, total


def matchpoints(
    scores: Iterable[SupportsIndex], *, expected: SupportsIndex | None = None
) -> tuple[float, ...]:
    """Return 2 for each score beaten and 1 for each tie.

    If more results were `expected` than there are, Neuberg's formula scales them up. It raises
    `BridgeError` if fewer were.

    >>> from bridgecore.duplicate import matchpoints
    >>> matchpoints([420, 450, 420, -50])
    (3.0, 6.0, 3.0, 0.0)
    """
    scores = _checked(scores)
    if expected is None:
        expected = len(scores)
    expected = in_range(
        "expected, which counts the scores given,", expected, len(scores), _MOST_TABLES
    )
    return _in_order(scores, exact_matchpoints(Counter(scores), expected))


def exact_cross_imps(scores: Sequence[int]) -> Earnings:
    """Return each score's mean IMPs against the others."""
    ranked = sorted(scores)
    tables = len(scores)
    numerators = {}
    for score in set(scores):
        # Each step is an IMP won from every score that far below, and lost to any that far above.
        won = sum(bisect_right(ranked, score - step) for step in _IMP_STEPS)
        lost = sum(tables - bisect_left(ranked, score + step) for step in _IMP_STEPS)
        numerators[score] = won - lost
    return numerators, max(1, tables - 1)


def cross_imps(scores: Iterable[SupportsIndex]) -> tuple[float, ...]:
    """Return the mean of the IMPs that each score wins against each of the others."""
    scores = _checked(scores)
    return _in_order(scores, exact_cross_imps(scores))


def butler_datum(
    scores: Iterable[SupportsIndex], *, drop: SupportsIndex = 0, halves_away: bool = False
) -> int:
    """Return the mean, without `drop` scores from each end, to the nearest 10.

    A half goes to the even ten or, with `halves_away`, away from zero. It raises `BridgeError` if
    `drop` is negative or leaves no score.
    """
    ranked = sorted(_checked(scores))
    drop = in_range("drop", drop, 0)
    check_type("halves_away", halves_away, bool)
    if 2 * drop >= len(ranked):
        raise BridgeError(f"no score is left to average, of the {len(ranked)} given")
    kept = ranked[drop : len(ranked) - drop]
    mean = Fraction(sum(kept), len(kept))
    if halves_away:
        size = (abs(mean) + 5) // 10 * 10
        return -size if mean < 0 else size
    return int(round(mean, -1))


def butler_imps(
    scores: Iterable[SupportsIndex], *, drop: SupportsIndex = 0, halves_away: bool = False
) -> tuple[int, ...]:
    """Return the IMPs that each score wins against the datum. It raises as `butler_datum` does."""
    scores = _checked(scores)
    datum = butler_datum(scores, drop=drop, halves_away=halves_away)
    return tuple(imps(score - datum) for score in scores)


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
