"""The scores that a director may give in place of a result (Law 12)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, SupportsIndex, TypeAlias, final

import attrs

from bridgecore._basics.bases import Printable
from bridgecore._basics.checks import at_most, each_of, in_range
from bridgecore._basics.seats import Side
from bridgecore._errors import BridgeError
from bridgecore.events._arguments import points, two_of

WHOLE: Final = 100
AVERAGE_MINUS: Final = 40
AVERAGE: Final = 50
AVERAGE_PLUS: Final = 60
IMPS_FOR_AVERAGES: Final = {AVERAGE_PLUS: 3, AVERAGE: 0, AVERAGE_MINUS: -3}


def _percentage(percent: SupportsIndex) -> int:
    return in_range("a percentage", percent, 0, WHOLE)


@final
@attrs.frozen
class Artificial(Printable):
    """The percentages given to `ns` and `ew` on a board that they could not play (Law 12C2).

    Each is from 0 to 100, and they need not make 100.
    """

    ns: int = attrs.field(converter=_percentage)
    ew: int = attrs.field(converter=_percentage)

    def __str__(self) -> str:
        return f"{self.ns}/{self.ew}"


def _parts(parts: Iterable[tuple[SupportsIndex, SupportsIndex]]) -> tuple[tuple[int, int], ...]:
    given = at_most(WHOLE, each_of("parts", parts), "a weighted score has too many parts")
    checked = tuple(
        (in_range("a part's percentage", percent, 1, WHOLE), points(score))
        for percent, score in (two_of("a part", part) for part in given)
    )
    total = sum(percent for percent, _ in checked)
    if total != WHOLE:
        raise BridgeError(f"the parts of a weighted score must make 100%, not {total}%")
    return checked


@final
@attrs.frozen
class Weighted(Printable):
    """A director's mixture of results: `parts` pair a percentage with North-South's score.

    The percentages must be positive, and make 100 (Law 12C1).
    """

    parts: tuple[tuple[int, int], ...] = attrs.field(converter=_parts)

    def __str__(self) -> str:
        return ", ".join(f"{percent}% {score}" for percent, score in self.parts)


@final
@attrs.frozen
class Split(Printable):
    """A score for `ns` and another for `ew`, each from its own side (Law 12C1).

    An ordinary 420 to North-South would be `Split(420, -420)`.
    """

    ns: int = attrs.field(converter=points)
    ew: int = attrs.field(converter=points)

    def __str__(self) -> str:
        return f"split {self.ns}/{self.ew}"


RealScore: TypeAlias = int | Weighted | Split
Score: TypeAlias = RealScore | Artificial


def own_score(score: RealScore, side: Side) -> int | Weighted:
    """Return a line's score as one side counts it, with a minus for what it loses."""
    if isinstance(score, Split):
        return score.ns if side is Side.NS else score.ew
    if side is Side.NS:
        return score
    if isinstance(score, Weighted):
        return Weighted((percent, -part) for percent, part in score.parts)
    return -score
