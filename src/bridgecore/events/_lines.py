"""One line of a traveller, and the scores that a director may put on it (Law 12)."""

from collections.abc import Iterable
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import Printable
from bridgecore._basics.checks import (
    at_most,
    check_type,
    each_of,
    in_range,
    whole_number,
    wrong_type,
)
from bridgecore._basics.seats import Side
from bridgecore._errors import BridgeError
from bridgecore.events._checks import board_number, two_of

WHOLE: Final = 100
AVERAGE_MINUS: Final = 40
AVERAGE: Final = 50
AVERAGE_PLUS: Final = 60


def _percentage(percent: SupportsIndex) -> int:
    return in_range("a percentage", percent, 0, WHOLE)


@final
@attrs.frozen
class Artificial(Printable):
    """The percentages given to `ns` and `ew` on a board that they could not play (Law 12C2).

    They need not make 100. It raises `BridgeError` unless each is from 0 to 100.
    """

    ns: int = attrs.field(converter=_percentage)
    ew: int = attrs.field(converter=_percentage)

    def __str__(self) -> str:
        return f"{self.ns}/{self.ew}"


def _parts(parts: Iterable[tuple[SupportsIndex, SupportsIndex]]) -> tuple[tuple[int, int], ...]:
    given = at_most(WHOLE, each_of("parts", parts), "a weighted score has too many parts")
    checked = tuple(
        (in_range("a part's percentage", percent, 1, WHOLE), whole_number("a part's score", score))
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

    It raises `BridgeError` unless the percentages are positive and make 100 (Law 12C1).
    """

    parts: tuple[tuple[int, int], ...] = attrs.field(converter=_parts)

    def __str__(self) -> str:
        return ", ".join(f"{percent}% {score}" for percent, score in self.parts)


def _score(score: SupportsIndex | Artificial | Weighted) -> int | Artificial | Weighted:
    if isinstance(score, Artificial | Weighted):
        return score
    if not hasattr(score, "__index__"):
        raise wrong_type("score_ns", "int or Artificial or Weighted", score)
    return whole_number("score_ns", score)


def _version(version: SupportsIndex) -> int:
    return in_range("a board's version", version, 1)


@final
@attrs.frozen
class TravellerLine:
    """What `ns_pair` scored against `ew_pair` on a `board`: negative if East-West scored.

    If the board's cards were changed on the way round, each `version` is scored apart. It raises
    `BridgeError` if a pair is blank, or if the board or the version is below 1.
    """

    board: int = attrs.field(converter=board_number)
    ns_pair: str
    ew_pair: str
    score_ns: int | Artificial | Weighted = attrs.field(converter=_score)
    version: int = attrs.field(default=1, kw_only=True, converter=_version)

    def __attrs_post_init__(self) -> None:
        check_type("ns_pair", self.ns_pair, str)
        check_type("ew_pair", self.ew_pair, str)
        if not (self.ns_pair.strip() and self.ew_pair.strip()):
            raise BridgeError("a pair needs a number or a name")


def seated(line: TravellerLine) -> tuple[tuple[Side, str], tuple[Side, str]]:
    """Return each side with its pair."""
    return (Side.NS, line.ns_pair), (Side.EW, line.ew_pair)
