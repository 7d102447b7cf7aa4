"""What each side earns on each line of a session, exactly."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import Final, TypeAlias

from bridgecore._errors import BridgeError
from bridgecore._scoring.comparisons import (
    Earnings,
    butler_imps,
    exact_cross_imps,
    exact_matchpoints,
)
from bridgecore.events._lines import (
    AVERAGE,
    AVERAGE_MINUS,
    AVERAGE_PLUS,
    WHOLE,
    Artificial,
    TravellerLine,
    Weighted,
)
from bridgecore.events._session import Method

Award: TypeAlias = tuple[Fraction, Fraction]
"""What North-South and East-West earn."""
_RealScore: TypeAlias = int | Weighted

_ARTIFICIAL_IMPS: Final = {AVERAGE_PLUS: 3, AVERAGE: 0, AVERAGE_MINUS: -3}


class Scorer:
    """Compares a session's lines by one method.

    `top` is what the two sides of a real score earn between them, so at IMPs it is 0.
    """

    def __init__(self, lines: Sequence[TravellerLine], method: Method) -> None:
        self._lines = lines
        self._method = method
        self._tables = max(Counter(line.board for line in lines).values(), default=0)
        if self._tables < 2:
            raise BridgeError("no board was played twice, so there is nothing to rank")
        self.top = 2 * (self._tables - 1) if method is Method.MATCHPOINTS else 0
        if method is not Method.MATCHPOINTS:
            for line in lines:
                _check_fit_for_imps(line)

    def awards(self) -> list[Award]:
        """Return each line's award."""
        boards: dict[tuple[int, int], list[_RealScore]] = defaultdict(list)
        for line in self._lines:
            if not isinstance(line.score_ns, Artificial):
                boards[line.board, line.version].append(line.score_ns)
        compared = {board: self._compare(scores) for board, scores in boards.items()}

        def real_award(line: TravellerLine, score: _RealScore) -> Award:
            return compared[line.board, line.version][score]

        earned = by_pair(
            (line, real_award(line, line.score_ns))
            for line in self._lines
            if not isinstance(line.score_ns, Artificial)
        )
        own_means = {pair: mean(figures) for pair, figures in earned.items()}
        return [
            (
                self._artificial(score.ns, own_means.get(line.ns_pair)),
                self._artificial(score.ew, own_means.get(line.ew_pair)),
            )
            if isinstance(score := line.score_ns, Artificial)
            else real_award(line, score)
            for line in self._lines
        ]

    def _compare(self, scores: list[_RealScore]) -> dict[_RealScore, Award]:
        numerators, denominator = self._earnings(scores)
        awards = {}
        for score in set(scores):
            hundredths = sum(percent * numerators[part] for percent, part in _parts(score))
            north_south = Fraction(hundredths, WHOLE * denominator)
            awards[score] = north_south, self.top - north_south
        return awards

    def _earnings(self, scores: list[_RealScore]) -> Earnings:
        if self._method is Method.MATCHPOINTS:
            frequencies = Counter[int]()
            for score in scores:
                for percent, part in _parts(score):
                    frequencies[part] += percent
            return exact_matchpoints(frequencies, self._tables)
        plain = [score for score in scores if isinstance(score, int)]
        if self._method is Method.CROSS_IMPS:
            return exact_cross_imps(plain)
        won = butler_imps(plain, drop=1 if len(plain) >= 3 else 0, halves_away=True)
        return dict(zip(plain, won, strict=True)), 1

    def _artificial(self, percent: int, own_mean: Fraction | None) -> Fraction:
        """Return what a percentage is worth to a pair with that mean on its real scores (12C2)."""
        if self._method is Method.MATCHPOINTS:
            given = Fraction(percent * self.top, WHOLE)
        else:
            given = Fraction(_ARTIFICIAL_IMPS[percent])
        if own_mean is not None and percent == AVERAGE_PLUS:
            return max(given, own_mean)
        if own_mean is not None and percent == AVERAGE_MINUS:
            return min(given, own_mean)
        return given


def _parts(score: _RealScore) -> tuple[tuple[int, int], ...]:
    return score.parts if isinstance(score, Weighted) else ((WHOLE, score),)


def _check_fit_for_imps(line: TravellerLine) -> None:
    score = line.score_ns
    if isinstance(score, Weighted):
        raise BridgeError(f"board {line.board} has a weighted score, which needs matchpoints")
    if isinstance(score, Artificial) and not {score.ns, score.ew} <= _ARTIFICIAL_IMPS.keys():
        raise BridgeError(
            f"board {line.board} has the artificial score {score}:"
            " at IMPs a side may be given only 60, 50 or 40"
        )


def by_pair(awarded: Iterable[tuple[TravellerLine, Award]]) -> dict[str, list[Fraction]]:
    """Return what each pair earned on each of its lines."""
    earned = defaultdict(list)
    for line, (north_south, east_west) in awarded:
        earned[line.ns_pair].append(north_south)
        earned[line.ew_pair].append(east_west)
    return earned


def mean(figures: Sequence[Fraction]) -> Fraction:
    """Return the mean. Adding the fractions one by one would take several times as long."""
    ratios = [figure.as_integer_ratio() for figure in figures]
    common = lcm(*(denominator for _, denominator in ratios))
    total = sum(numerator * (common // denominator) for numerator, denominator in ratios)
    return Fraction(total, common * len(figures))
