"""What each side earns on each line of a session, and the order that this puts the pairs in.

Everything is worked in fractions, so that a tie is a tie.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from math import lcm
from typing import Final, SupportsIndex, TypeAlias, final

import attrs

from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern
from bridgecore._display.grid import Drawable, Grid
from bridgecore._errors import BridgeError
from bridgecore._scoring.comparisons import (
    Earnings,
    butler_imps,
    exact_cross_imps,
    exact_matchpoints,
)
from bridgecore.events._adjusted import (
    AVERAGE_MINUS,
    AVERAGE_PLUS,
    IMPS_FOR_AVERAGES,
    WHOLE,
    Artificial,
    RealScore,
    Weighted,
    own_score,
)
from bridgecore.events._drawing import columns_picture, to_two_places
from bridgecore.events._pairs import (
    FINES_NEED_MATCHPOINTS,
    Datum,
    Method,
    Session,
    TravellerLine,
    checked_winners,
    pairs_in,
)

_Award: TypeAlias = tuple[Fraction, Fraction]  # North-South's, and East-West's.

METHOD_NAMES: Final = {
    Method.MATCHPOINTS: "Matchpoints",
    Method.BUTLER: "Butler IMPs",
    Method.CROSS_IMPS: "Cross-IMPs",
}
_LIST_NAMES: Final = {None: "", Side.NS: "North-South", Side.EW: "East-West"}
_MOST_REPEATS: Final = 1_000_000
_DIGITS: Final = pattern("[0-9]+")


@final
@attrs.frozen
class Standing:
    """A `pair`'s `place`, which it shares if it `is_tied`, and its players' `names`, or "".

    `direction` is the list that it is in, or `None` if there is one winner. `score` is its mean
    for a board, times the most `boards_played` in that list. `percentage` is `None` at IMPs.
    """

    pair: str
    names: str
    direction: Side | None
    place: int
    is_tied: bool
    boards_played: int
    score: float
    percentage: float | None


@final
@attrs.frozen
class Ranking(Drawable):
    """The `standings` by a `method`: best first, and North-South's before East-West's.

    `awards` has what North-South and East-West earn on each of the session's lines, in its order.
    `top` is the most matchpoints that a board gives, or `None` at IMPs, and `datum` is `None`
    but for Butler. `fines` pair each fined pair with all that it loses, in per cent of a top.
    """

    method: Method
    standings: tuple[Standing, ...]
    awards: tuple[tuple[float, float], ...]
    top: int | None
    datum: Datum | None
    fines: tuple[tuple[str, int], ...]
    _lines: tuple[TravellerLine, ...] = attrs.field(eq=False, repr=False)  # For the travellers.

    def _pictures(self) -> Sequence[Grid]:
        return [
            _list_picture(self, list(standings), direction)
            for direction, standings in groupby(self.standings, lambda each: each.direction)
        ]


def rank_pairs(
    session: Session,
    *,
    method: Method | None = None,
    winners: SupportsIndex | None = None,
    datum: Datum | None = None,
) -> Ranking:
    """Return the ranking of a session, by its own `method`, `winners` and `datum` unless given.

    It raises `BridgeError` if no board was played twice. At IMPs it does so for a fine, a weighted
    score, and an artificial one of other than 60, 50 or 40.

    >>> from bridgecore.events import Session, TravellerLine, rank_pairs
    >>> session = Session([TravellerLine(1, "1", "2", 420), TravellerLine(1, "3", "4", -50)])
    >>> [(each.place, each.pair) for each in rank_pairs(session, winners=1).standings]
    [(1, '1'), (1, '4'), (3, '2'), (3, '3')]
    """
    check_type("session", session, Session)
    check_type("method", method, Method, type(None))
    check_type("datum", datum, Datum, type(None))
    lists = pair_lists(session.lines, checked_winners(winners) or session.winners)
    field = _Field(method or session.method, datum or session.datum, _tables(session.lines))
    if field.top is None:
        _check_fit_for_imps(session)

    awards = _awards(session.lines, field)
    earned = _by_pair(zip(session.lines, awards, strict=True))
    fines = Counter[str]()
    for pair, percent in session.fines:
        fines[pair] += percent
    means = {pair: _mean(figures) for pair, figures in earned.items()}
    for pair, percent in fines.items():
        means[pair] -= field.share(percent) / len(earned[pair])

    names = dict(session.names)
    standings = []
    for direction, pairs in lists.items():
        most_boards = max((len(earned[pair]) for pair in pairs), default=0)
        standings += [
            Standing(
                pair=pair,
                names=names.get(pair, ""),
                direction=direction,
                place=place,
                is_tied=is_tied,
                boards_played=len(earned[pair]),
                score=float(means[pair] * most_boards),
                percentage=float(means[pair] * WHOLE / field.top) if field.top else None,
            )
            for pair, place, is_tied in _places(pairs, means)
        ]
    return Ranking(
        method=field.method,
        standings=tuple(standings),
        awards=tuple((float(ns), float(ew)) for ns, ew in awards),
        top=field.top,
        datum=field.datum if field.method is Method.BUTLER else None,
        fines=tuple(sorted(fines.items())),
        lines=session.lines,
    )


def _tables(lines: Sequence[TravellerLine]) -> int:
    """Return the most tables that played any board."""
    boards = Counter[int]()
    for line in lines:
        boards[line.board] += line.multiplicity
    if boards.total() - len(lines) > _MOST_REPEATS:
        raise BridgeError(f"the multiplicities may add at most {_MOST_REPEATS:,} tables' scores")
    tables = max(boards.values(), default=0)
    if tables < 2:
        raise BridgeError("no board was played twice, so there is nothing to rank")
    return tables


def _check_fit_for_imps(session: Session) -> None:
    if session.fines:
        raise BridgeError(FINES_NEED_MATCHPOINTS)
    for line in session.lines:
        score = line.score_ns
        if isinstance(score, Weighted):
            raise BridgeError(f"board {line.board} has a weighted score, which needs matchpoints")
        if isinstance(score, Artificial) and not {score.ns, score.ew} <= IMPS_FOR_AVERAGES.keys():
            raise BridgeError(
                f"board {line.board} has the artificial score {score}:"
                " at IMPs a side may be given only 60, 50 or 40"
            )


@attrs.frozen
class _Field:
    """How the scores of so many `tables` are compared."""

    method: Method
    datum: Datum
    tables: int

    @property
    def top(self) -> int | None:
        return 2 * (self.tables - 1) if self.method is Method.MATCHPOINTS else None

    def share(self, percent: int) -> Fraction:
        """Return what a percentage of a board is worth."""
        if self.top is None:
            return Fraction(IMPS_FOR_AVERAGES[percent])
        return Fraction(percent * self.top, WHOLE)

    def artificial(self, percent: int, own_mean: Fraction | None) -> Fraction:
        """Return what a percentage is worth to a pair with that mean on its real scores (12C2)."""
        if own_mean is not None and percent == AVERAGE_PLUS:
            return max(self.share(percent), own_mean)
        if own_mean is not None and percent == AVERAGE_MINUS:
            return min(self.share(percent), own_mean)
        return self.share(percent)

    def compare(self, scores: Sequence[RealScore]) -> dict[RealScore, _Award]:
        """Return what each score on a board earns. Each direction is compared within itself."""
        different = set(scores)
        ns, ew = ({score: own_score(score, side) for score in different} for side in Side)
        for_ns, for_ew = (self._within([own[score] for score in scores]) for own in (ns, ew))
        return {score: (for_ns[ns[score]], for_ew[ew[score]]) for score in different}

    def _within(self, scores: Sequence[int | Weighted]) -> dict[int | Weighted, Fraction]:
        numerators, denominator = self._earnings(scores)
        return {
            score: Fraction(
                sum(percent * numerators[part] for percent, part in _parts(score)),
                WHOLE * denominator,
            )
            for score in set(scores)
        }

    def _earnings(self, scores: Sequence[int | Weighted]) -> Earnings:
        if self.method is Method.MATCHPOINTS:
            frequencies = Counter[int]()
            for score, times in Counter(scores).items():
                for percent, part in _parts(score):
                    frequencies[part] += percent * times
            return exact_matchpoints(frequencies, self.tables)
        plain = [score for score in scores if isinstance(score, int)]
        if self.method is Method.CROSS_IMPS:
            return exact_cross_imps(plain)
        to_the_middle = (len(plain) - 1) // 2
        drops = {Datum.MEAN: 0, Datum.TRIMMED: min(1, to_the_middle), Datum.MEDIAN: to_the_middle}
        won = butler_imps(plain, drop=drops[self.datum], halves_away=True)
        return dict(zip(plain, won, strict=True)), 1


def _parts(score: int | Weighted) -> tuple[tuple[int, int], ...]:
    return score.parts if isinstance(score, Weighted) else ((WHOLE, score),)


def _awards(lines: Sequence[TravellerLine], field: _Field) -> list[_Award]:
    """Return each line's award. Artificial scores come last, as they depend on the real ones."""
    real = [(line, score) for line in lines if not isinstance(score := line.score_ns, Artificial)]
    boards: dict[tuple[int, int], list[RealScore]] = defaultdict(list)
    for line, score in real:
        boards[line.board, line.version] += [score] * line.multiplicity
    compared = {board: field.compare(scores) for board, scores in boards.items()}
    given = pairs_in(line for line in lines if isinstance(line.score_ns, Artificial))
    earned = _by_pair(
        (line, compared[line.board, line.version][score])
        for line, score in real
        if line.ns_pair in given or line.ew_pair in given
    )
    own_means = {pair: _mean(earned[pair]) for pair in given if pair in earned}

    def award(line: TravellerLine) -> _Award:
        if not isinstance(score := line.score_ns, Artificial):
            return compared[line.board, line.version][score]
        return (
            field.artificial(score.ns, own_means.get(line.ns_pair)),
            field.artificial(score.ew, own_means.get(line.ew_pair)),
        )

    return list(map(award, lines))


def _by_pair(awarded: Iterable[tuple[TravellerLine, _Award]]) -> dict[str, list[Fraction]]:
    earned = defaultdict(list)
    for line, (north_south, east_west) in awarded:
        earned[line.ns_pair].append(north_south)
        earned[line.ew_pair].append(east_west)
    return earned


def _mean(figures: Sequence[Fraction]) -> Fraction:
    """Return the mean. Adding the fractions one by one would take several times as long."""
    ratios = [figure.as_integer_ratio() for figure in figures]
    common = lcm(*(denominator for _, denominator in ratios))
    total = sum(numerator * (common // denominator) for numerator, denominator in ratios)
    return Fraction(total, common * len(figures))


def pair_lists(lines: Sequence[TravellerLine], winners: int | None) -> dict[Side | None, list[str]]:
    """Return the pairs of each list, in the order of their numbers."""
    north_south = Counter(line.ns_pair for line in lines)
    east_west = Counter(line.ew_pair for line in lines)
    pairs = sorted(north_south.keys() | east_west.keys(), key=in_numerical_order)
    if winners == 1 or (winners is None and north_south.keys() & east_west.keys()):
        return {None: pairs}
    return {
        Side.NS: [pair for pair in pairs if north_south[pair] >= east_west[pair]],
        Side.EW: [pair for pair in pairs if north_south[pair] < east_west[pair]],
    }


def in_numerical_order(pair: str) -> tuple[str, str]:
    """Return a key that puts pair 9 before pair 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), pair), pair


def _places(pairs: list[str], means: Mapping[str, Fraction]) -> Iterator[tuple[str, int, bool]]:
    """Yield each pair, best first, with its place and whether that is shared: 4, 4, 6."""
    place = 1
    for _, equals in groupby(sorted(pairs, key=means.__getitem__, reverse=True), means.get):
        level = list(equals)
        for pair in level:
            yield pair, place, len(level) > 1
        place += len(level)


def _list_picture(ranking: Ranking, standings: list[Standing], direction: Side | None) -> Grid:
    fines = {pair: f"{percent}%" for pair, percent in ranking.fines}
    columns = {
        # A tie's mark hangs to the right, so that the places stay in line.
        "Place": [f"{each.place}{'=' if each.is_tied else ' '}" for each in standings],
        "Pair": [each.pair for each in standings],
        "Names": [each.names for each in standings],
        "Boards": [str(each.boards_played) for each in standings],
        "Fine": [fines.get(each.pair, "") for each in standings],
        METHOD_NAMES[ranking.method]: [to_two_places(each.score) for each in standings],
        "%": [to_two_places(each.percentage) for each in standings],
    }
    caption = _LIST_NAMES[direction]
    if ranking.datum in (Datum.MEAN, Datum.MEDIAN):
        caption = f"{caption or 'All pairs'}, against the {ranking.datum}"
    return columns_picture(caption, columns, words=("Pair", "Names"))
