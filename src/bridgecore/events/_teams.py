"""A teams match, and its score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.checks import check_type, whole_number, wrong_type
from bridgecore._display.grid import Drawable, Grid, Rule
from bridgecore._errors import BridgeError
from bridgecore._scoring.comparisons import imps, victory_points
from bridgecore._sheets.remarks import Remark
from bridgecore.events._adjusted import IMPS_FOR_AVERAGES, WHOLE, Artificial
from bridgecore.events._arguments import all_of, board_number, points, two_of
from bridgecore.events._drawing import cut_to_fit

# The caller's own context might round a total, or trap it.
_PLAIN: Final = Context(prec=60, rounding=ROUND_HALF_UP, Emin=-999, Emax=999, capitals=1, traps=[])


def settles_a_board(score: Artificial) -> bool:
    """Return whether an artificial score is one that a match can have: 60/40, 50/50 or 40/60."""
    return score.ns in IMPS_FOR_AVERAGES and score.ns + score.ew == WHOLE


def _room_score(score: SupportsIndex | Artificial | None) -> int | Artificial | None:
    if not isinstance(score, Artificial):
        return None if score is None else points(score)
    if not settles_a_board(score):
        raise BridgeError(f"at teams an artificial score is 60/40, 50/50 or 40/60, not {score}")
    return score


@final
@attrs.frozen
class MatchBoard:
    """North-South's score in the `open_room` and in the `closed_room`, or `None` if there is none.

    One room may have an `Artificial` of 60/40, 50/50 or 40/60. That settles the board, whatever
    the other room has: 3 IMPs to the team that was given 60 (Law 12C2).
    """

    number: int = attrs.field(converter=board_number)
    open_room: int | Artificial | None = attrs.field(converter=_room_score)
    closed_room: int | Artificial | None = attrs.field(converter=_room_score)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.open_room, Artificial) and isinstance(self.closed_room, Artificial):
            raise BridgeError(f"board {self.number} may have an artificial score in only one room")


def _boards(boards: Iterable[MatchBoard]) -> tuple[MatchBoard, ...]:
    checked = all_of("boards", boards, MatchBoard)
    for number, times in Counter(board.number for board in checked).items():
        if times > 1:
            raise BridgeError(f"board {number} is given twice")
    return checked


def _carried(figure: Decimal | SupportsIndex) -> Decimal | int:
    if isinstance(figure, Decimal):
        if not figure.is_finite():
            raise BridgeError(f"a carry-over must be a number, not {figure}")
        return figure
    if not hasattr(figure, "__index__"):
        raise wrong_type("a carry-over", "Decimal or int", figure)
    return whole_number("a carry-over", figure)


def _carry_over(
    figures: tuple[Decimal | SupportsIndex, Decimal | SupportsIndex],
) -> tuple[Decimal | int, Decimal | int]:
    home, visitors = two_of("carry_over", figures)
    return _carried(home), _carried(visitors)


@final
@attrs.frozen
class TeamsMatch:
    """The `boards` that `home`, who sit North-South in the open room, play against `visitors`.

    `carry_over` has the IMPs that each brings from before, the home team's first. `remarks` are a
    reader's, and `==` ignores them. It raises `BridgeError` if a board is given twice, or if a
    carry-over is not finite.
    """

    boards: tuple[MatchBoard, ...] = attrs.field(converter=_boards)
    home: str = attrs.field(default="", kw_only=True)
    visitors: str = attrs.field(default="", kw_only=True)
    carry_over: tuple[Decimal | int, Decimal | int] = attrs.field(
        default=(0, 0), kw_only=True, converter=_carry_over
    )
    remarks: tuple[Remark, ...] = attrs.field(default=(), init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        check_type("home", self.home, str)
        check_type("visitors", self.visitors, str)


@final
@attrs.frozen
class MatchScore(Drawable):
    """The home team's `swings`, one for each board, with `None` where it was not compared.

    `imps` and `victory_points` are the home team's and then the visitors', without the carry-over.
    `victory_points` is `None` if no board was compared.
    """

    swings: tuple[int | None, ...]
    imps: tuple[int, int]
    victory_points: tuple[Decimal, Decimal] | None
    _match: TeamsMatch = attrs.field(eq=False, repr=False)  # For the picture.

    def _pictures(self) -> Sequence[Grid]:
        with localcontext(_PLAIN):
            return [_match_picture(self._match, self)]


def score_match(match: TeamsMatch) -> MatchScore:
    """Return the swing on each board, and each team's IMPs and victory points.

    >>> from bridgecore.events import MatchBoard, TeamsMatch, score_match
    >>> score = score_match(TeamsMatch([MatchBoard(1, 420, -50), MatchBoard(2, 110, 140)]))
    >>> score.swings, score.imps
    ((10, -1), (10, 1))
    """
    check_type("match", match, TeamsMatch)
    swings = tuple(map(swing_of, match.boards))
    compared = [swing for swing in swings if swing is not None]
    home = sum(swing for swing in compared if swing > 0)
    visitors = sum(-swing for swing in compared if swing < 0)
    shared = None
    if compared:
        shared = (
            victory_points(home - visitors, boards=len(compared)),
            victory_points(visitors - home, boards=len(compared)),
        )
    return MatchScore(swings, (home, visitors), shared, match)


def swing_of(board: MatchBoard) -> int | None:
    """Return the home team's IMPs on a board, or `None` if there is nothing to compare."""
    if isinstance(board.open_room, Artificial):
        return IMPS_FOR_AVERAGES[board.open_room.ns]
    if isinstance(board.closed_room, Artificial):
        return IMPS_FOR_AVERAGES[board.closed_room.ew]
    if board.open_room is None or board.closed_room is None:
        return None
    return imps(board.open_room - board.closed_room)


def _match_picture(match: TeamsMatch, score: MatchScore) -> Grid:
    teams = cut_to_fit(match.home) or "Home", cut_to_fit(match.visitors) or "Visitors"
    rows: list[Sequence[str] | Rule] = [("Board", "Open NS", "Closed NS", *teams), "thin"]
    for board, swing in zip(match.boards, score.swings, strict=True):
        rooms = (
            "-" if room is None else str(room) for room in (board.open_room, board.closed_room)
        )
        won = (str(gain) if gain > 0 else "" for gain in (swing or 0, -(swing or 0)))
        rows.append((str(board.number), *rooms, *won))

    totals: dict[str, Sequence[Decimal | int]] = {"IMPs": score.imps}
    if score.victory_points:
        totals["Victory points"] = score.victory_points
    if any(match.carry_over):
        totals["Carry-over"] = match.carry_over
        totals["Total"] = [sum(both) for both in zip(score.imps, match.carry_over, strict=True)]
    rows += ["thin", *((name, "", "", *map(str, figures)) for name, figures in totals.items())]
    return Grid(rows, " v ".join(teams), has_heading=True, figures=(1, 2, 3, 4), divider=3)
