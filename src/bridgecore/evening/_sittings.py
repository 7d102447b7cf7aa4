"""Who played each rubber or Chicago of an evening."""

import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar, final

import attrs

from bridgecore._basics.checks import at_most, check_type, each_of, wrong_type
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._scoring.chicago import Chicago, score_chicago
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore._sheets.remarks import Remark

SeriesT_co = TypeVar("SeriesT_co", bound=Rubber | Chicago, covariant=True)


def player_key(name: str) -> str:
    """Return what every spelling of one player's name has in common."""
    if name.isascii():
        return " ".join(name.lower().split())
    return unicodedata.normalize("NFKC", " ".join(name.split()).replace("\u2019", "'")).casefold()


def check_players(names: tuple[str, ...]) -> None:
    """Refuse anything but four different players, or nobody."""
    if len(names) not in (0, 4):
        raise BridgeError("only one side's players are named: name all four")
    keys = list(map(player_key, names))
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


@final
@attrs.frozen
class Sitting(Generic[SeriesT_co]):
    """One rubber or Chicago, its `series`, and each side's two names, `ns` and `ew`.

    Both are `()` if nobody is named. Otherwise it raises `BridgeError` unless there are four
    different names, whatever their letter case.
    """

    series: SeriesT_co
    ns: tuple[str, ...] = attrs.field(default=(), converter=_partners)
    ew: tuple[str, ...] = attrs.field(default=(), converter=_partners)

    def __attrs_post_init__(self) -> None:
        check_type("series", self.series, Rubber, Chicago)
        check_players(self.ns + self.ew)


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
