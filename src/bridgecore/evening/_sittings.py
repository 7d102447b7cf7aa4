"""Who played each rubber or Chicago of an evening."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import Final, Generic, SupportsIndex, TypeVar, final

import attrs

from bridgecore._basics.checks import (
    at_most,
    check_type,
    each_of,
    in_range,
    whole_number,
    wrong_type,
)
from bridgecore._basics.seats import Side, seat_name
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._scoring.chicago import Chicago, score_chicago
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore._sheets.names import name_key
from bridgecore._sheets.remarks import Remark

SeriesT_co = TypeVar("SeriesT_co", bound=Rubber | Chicago, covariant=True)

_STAKE_DIGITS: Final = 50


def check_players(names: tuple[str, ...]) -> None:
    """Refuse anything but four different players, or nobody."""
    if len(names) not in (0, 4):
        raise BridgeError("only one side's players are named: name all four")
    keys = list(map(name_key, names))
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise BridgeError(f"{quoted(name)} has two seats: give each player a different name")


def _partners(names: Iterable[str]) -> tuple[str, ...]:
    refusal = "a side must have two names, or none"
    if isinstance(names, str):
        raise wrong_type("a side's names", "a list or the like", names)
    partners = at_most(2, each_of("a side's names", names), refusal)
    for name in partners:
        check_type("a player's name", name, str)
    if len(partners) == 1 or not all(map(str.strip, partners)):
        raise BridgeError(refusal)
    return partners


def checked_stake(stake: Decimal | SupportsIndex) -> Decimal:
    """Return a stake as a `Decimal`, unless it is no sum of money."""
    if not isinstance(stake, Decimal):
        if isinstance(stake, bool) or not hasattr(stake, "__index__"):
            raise wrong_type("stake", 'an int, or a Decimal such as Decimal("0.50")', stake)
        stake = Decimal(whole_number("stake", stake))
    if not stake.is_finite() or stake < 0:
        raise BridgeError("the stake must be a sum of money, and not negative")
    if abs(stake.adjusted()) >= _STAKE_DIGITS:
        raise BridgeError(f"the stake must be within {_STAKE_DIGITS} digits of the decimal point")
    return stake


def _stake(stake: Decimal | SupportsIndex | None) -> Decimal | None:
    return None if stake is None else checked_stake(stake)


def _points(points: Iterable[SupportsIndex]) -> tuple[int, int]:
    refusal = "points must be two numbers, North-South's and East-West's"
    both = at_most(2, each_of("points", points), refusal)
    if len(both) != 2:
        raise BridgeError(refusal)
    return in_range("a side's points", both[0], 0), in_range("a side's points", both[1], 0)


@final
@attrs.frozen
class Sitting(Generic[SeriesT_co]):
    """One rubber or Chicago, its `series`, and each side's two names, `ns` and `ew`.

    Both are `()` if nobody is named. Otherwise it raises `BridgeError` unless there are four
    different names, whatever their letter case. `points` are North-South's and East-West's that
    are entered by hand, `stake` is for each 100 points, and `date` is as the sheet writes it.
    """

    series: SeriesT_co
    ns: tuple[str, ...] = attrs.field(default=(), converter=_partners)
    ew: tuple[str, ...] = attrs.field(default=(), converter=_partners)
    points: tuple[int, int] = attrs.field(default=(0, 0), kw_only=True, converter=_points)
    stake: Decimal | None = attrs.field(default=None, kw_only=True, converter=_stake)
    date: str = attrs.field(default="", kw_only=True)

    def __attrs_post_init__(self) -> None:
        check_type("series", self.series, Rubber, Chicago)
        check_type("date", self.date, str)
        check_players(self.ns + self.ew)

    @property
    def totals(self) -> tuple[int, int]:
        """North-South's and East-West's: for the series, as if abandoned, and the `points`."""
        sheet = score_series(broken_off(self.series))
        return sheet.total(Side.NS) + self.points[0], sheet.total(Side.EW) + self.points[1]


@final
@attrs.frozen
class Evening(Generic[SeriesT_co]):
    """A score sheet's `sittings`, and the reader's `remarks` in the order of their lines."""

    sittings: tuple[Sitting[SeriesT_co], ...]
    remarks: tuple[Remark, ...]


def score_series(series: Rubber | Chicago) -> ScoreSheet:
    """Return the sheet of either form."""
    return score_rubber(series) if isinstance(series, Rubber) else score_chicago(series)


def broken_off(series: Rubber | Chicago) -> Rubber | Chicago:
    """Return a series that will have no more deals. Only a rubber scores for being abandoned."""
    return series.abandon() if isinstance(series, Rubber) else series


def form_name(series: Rubber | Chicago) -> str:
    """Return `rubber` or `Chicago`."""
    return "rubber" if isinstance(series, Rubber) else "Chicago"


def partners(sitting: Sitting[Rubber | Chicago], side: Side) -> tuple[str, ...]:
    """Return a side's names, or its seats' if it has none."""
    return (sitting.ns if side is Side.NS else sitting.ew) or tuple(map(seat_name, side.seats))


def heading(number: int, sitting: Sitting[Rubber | Chicago]) -> str:
    """Return what stands over a sitting's sheet, such as `Rubber 2: Ann & Bob v Cy & Di`."""
    series = sitting.series
    abandoned = " (abandoned)" if isinstance(series, Rubber) and series.abandoned else ""
    players = f": {' & '.join(sitting.ns)} v {' & '.join(sitting.ew)}" if sitting.ns else ""
    return f"{type(series).__name__} {number}{abandoned}{players}"


def verdict(series: Rubber | Chicago, sheet: ScoreSheet) -> str:
    """Return what stands under the `sheet` of a series: who has won, or how play goes on."""
    if not sheet.is_final:
        return f"Not finished: {seat_name(series.dealer)} deals, vulnerable {series.vulnerability}"
    return f"{sheet.winner} win by {sheet.net(sheet.winner)}" if sheet.winner else "A tie"
