"""Comparing the scores on one board: IMPs, matchpoints, cross-IMPs and Butler (Law 78).

`scores` are always one side's, and answers keep their order.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Final, SupportsIndex, TypeAlias

from bridgecore._errors import BridgeError
from bridgecore._values.checks import check_type, each_of, in_range, whole_number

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
    """Return the IMPs for a difference in points, with its sign.

    It raises nothing but `TypeError`.
    """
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
    """Return the mean of the IMPs that each score wins against each of the others.

    It raises nothing but `TypeError`.
    """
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
