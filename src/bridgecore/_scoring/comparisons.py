"""Comparing the scores on one board: IMPs, matchpoints, cross-IMPs and Butler (Law 78).

`scores` are always one side's, and answers keep their order.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from fractions import Fraction
from typing import Final, SupportsIndex

from bridgecore._errors import BridgeError
from bridgecore._values.checks import each_of, in_range, whole_number

# The least difference that earns each IMP.
_IMP_STEPS: Final = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
_MOST_TABLES: Final = 10**9


def _checked(scores: Iterable[SupportsIndex]) -> tuple[int, ...]:
    return tuple(whole_number("a score", score) for score in each_of("scores", scores))


def imps(difference: SupportsIndex) -> int:
    """Return the IMPs for a difference in points, with its sign."""
    difference = whole_number("difference", difference)
    won = bisect_right(_IMP_STEPS, abs(difference))
    return -won if difference < 0 else won


def matchpoints(
    scores: Iterable[SupportsIndex], *, expected: SupportsIndex | None = None
) -> tuple[float, ...]:
    """Return 2 for each score beaten and 1 for each tie.

    If more results were `expected` than there are, Neuberg's formula scales them up.
    """
    scores = _checked(scores)
    if expected is None:
        expected = len(scores)
    expected = in_range(
        "expected, which counts the scores given,", expected, len(scores), _MOST_TABLES
    )
    ranked = sorted(scores)
    earned = {}
    for score in set(scores):
        beaten = bisect_left(ranked, score)
        tied = bisect_right(ranked, score) - beaten - 1
        earned[score] = ((2 * beaten + tied + 1) * expected - len(scores)) / len(scores)
    return tuple(earned[score] for score in scores)


def cross_imps(scores: Iterable[SupportsIndex]) -> tuple[float, ...]:
    """Return the mean of the IMPs that each score wins against each of the others."""
    scores = _checked(scores)
    ranked = sorted(scores)
    tables = len(scores)
    earned = {}
    for score in set(scores):
        # Each step is an IMP won from every score that far below, and lost to any that far above.
        won = sum(bisect_right(ranked, score - step) for step in _IMP_STEPS)
        lost = sum(tables - bisect_left(ranked, score + step) for step in _IMP_STEPS)
        earned[score] = (won - lost) / (tables - 1) if tables > 1 else 0.0
    return tuple(earned[score] for score in scores)


def butler_datum(scores: Iterable[SupportsIndex], *, drop: SupportsIndex = 0) -> int:
    """Return the mean, without `drop` scores from each end, to the nearest 10 (halves to even)."""
    ranked = sorted(_checked(scores))
    drop = in_range("drop", drop, 0)
    if 2 * drop >= len(ranked):
        raise BridgeError(f"no score is left to average, of the {len(ranked)} given")
    kept = ranked[drop : len(ranked) - drop]
    return int(round(Fraction(sum(kept), len(kept)), -1))


def butler_imps(scores: Iterable[SupportsIndex], *, drop: SupportsIndex = 0) -> tuple[int, ...]:
    """Return the IMPs that each score wins against the datum."""
    scores = _checked(scores)
    datum = butler_datum(scores, drop=drop)
    return tuple(imps(score - datum) for score in scores)
