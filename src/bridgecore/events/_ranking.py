"""Putting a session's pairs in order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from itertools import groupby
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern
from bridgecore._display.grid import Drawable, Grid, Rule
from bridgecore.events._awards import Scorer, by_pair, mean
from bridgecore.events._lines import WHOLE, TravellerLine
from bridgecore.events._session import Method, Session, checked_winners

_DIGITS: Final = pattern("[0-9]+")
_METHOD_NAMES: Final = {
    Method.MATCHPOINTS: "Matchpoints",
    Method.BUTLER: "Butler IMPs",
    Method.CROSS_IMPS: "Cross-IMPs",
}
_LIST_NAMES: Final = {None: "", Side.NS: "North-South", Side.EW: "East-West"}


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
    """

    method: Method
    standings: tuple[Standing, ...]
    awards: tuple[tuple[float, float], ...]

    def _pictures(self) -> Sequence[Grid]:
        return [
            _list_picture(list(standings), _LIST_NAMES[direction], self.method)
            for direction, standings in groupby(self.standings, lambda each: each.direction)
        ]


def rank_pairs(
    session: Session, *, method: Method | None = None, winners: SupportsIndex | None = None
) -> Ranking:
    """Return the ranking of a session, by its own `method` and `winners` unless they are given.

    It raises `BridgeError` if no board was played twice, or if `winners` is not 1 or 2. At IMPs it
    does so for a weighted score, and for an artificial one of other than 60, 50 or 40.

    >>> from bridgecore.events import Session, TravellerLine, rank_pairs
    >>> session = Session([TravellerLine(1, "1", "2", 420), TravellerLine(1, "3", "4", -50)])
    >>> [(each.place, each.pair) for each in rank_pairs(session, winners=1).standings]
    [(1, '1'), (1, '4'), (3, '2'), (3, '3')]
    """
    check_type("session", session, Session)
    check_type("method", method, Method, type(None))
    method = method or session.method
    lists = _lists(session.lines, checked_winners(winners) or session.winners)
    scorer = Scorer(session.lines, method)
    awards = scorer.awards()
    earned = by_pair(zip(session.lines, awards, strict=True))
    means = {pair: mean(figures) for pair, figures in earned.items()}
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
                percentage=float(means[pair] * WHOLE / scorer.top) if scorer.top else None,
            )
            for pair, place, is_tied in _places(pairs, means)
        ]
    return Ranking(method, tuple(standings), tuple((float(ns), float(ew)) for ns, ew in awards))


def _lists(lines: Sequence[TravellerLine], winners: int | None) -> dict[Side | None, list[str]]:
    """Return the pairs of each list, in the order of their numbers."""
    north_south = Counter(line.ns_pair for line in lines)
    east_west = Counter(line.ew_pair for line in lines)
    pairs = sorted(north_south.keys() | east_west.keys(), key=_in_numerical_order)
    if winners == 1 or (winners is None and north_south.keys() & east_west.keys()):
        return {None: pairs}
    return {
        Side.NS: [pair for pair in pairs if north_south[pair] >= east_west[pair]],
        Side.EW: [pair for pair in pairs if north_south[pair] < east_west[pair]],
    }


def _in_numerical_order(pair: str) -> tuple[str, str]:
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), pair), pair


def _places(pairs: list[str], means: dict[str, Fraction]) -> Iterator[tuple[str, int, bool]]:
    """Yield each pair, best first, with its place and whether that is shared: 4, 4, 6."""
    place = 1
    for _, equals in groupby(sorted(pairs, key=means.__getitem__, reverse=True), means.get):
        level = list(equals)
        for pair in level:
            yield pair, place, len(level) > 1
        place += len(level)


def to_two_places(figure: float) -> str:
    """Return a figure as a scorer rounds it: 53.125 is 53.13, where a float would give 53.12."""
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{Decimal(repr(figure)):z.2f}"


def _list_picture(standings: list[Standing], caption: str, method: Method) -> Grid:
    # A tie's mark hangs to the right, so that the places stay in line.
    columns = {
        "Place": [f"{each.place}{'=' if each.is_tied else ' '}" for each in standings],
        "Pair": [each.pair for each in standings],
        "Names": [each.names for each in standings],
        "Boards": [str(each.boards_played) for each in standings],
        _METHOD_NAMES[method]: [to_two_places(each.score) for each in standings],
        "%": [to_two_places(each.percentage) for each in standings if each.percentage is not None],
    }
    shown = {name: cells for name, cells in columns.items() if any(cells)}
    rows: list[Sequence[str] | Rule] = [tuple(shown), "thin", *zip(*shown.values(), strict=True)]
    figures = tuple(at for at, name in enumerate(shown) if name not in ("Pair", "Names"))
    return Grid(rows, caption, has_heading=True, figures=figures)
