"""A whole sheet, as just its rubbers or its Chicagos."""

from __future__ import annotations

from collections.abc import Iterable
from typing import SupportsIndex

from bridgecore._basics.seats import Seat
from bridgecore._disk import FilePath
from bridgecore._errors import ParseError
from bridgecore._scoring.chicago import Chicago, ChicagoStyle
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore.evening._reader import parse_evening, read_evening
from bridgecore.evening._sittings import Evening, SeriesT_co


def _series(evening: Evening[SeriesT_co]) -> tuple[SeriesT_co, ...]:
    if not all(sitting.series.outcomes for sitting in evening.sittings):
        raise ParseError("the sheet has totals but no deals: read it with parse_evening", "")
    return tuple(sitting.series for sitting in evening.sittings)


def parse_rubbers(
    text: str,
    *,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> tuple[Rubber, ...]:
    """Read the rubbers of a score sheet, as `bridgecore.evening.parse_evening` does.

    A rubber ends with a second game, or is abandoned by a line `abandoned`, a heading such as
    `Rubber 2`, a change in the rubber column, or new partnerships. The last may still be under way.
    It raises `ParseError` if a line is refused, or if the sheet has only totals.

    >>> from bridgecore import parse_rubbers
    >>> [str(rubber) for rubber in parse_rubbers("We 4S =\\nRubber 2\\nThey 2H +1")]
    ['4S by N =; abandoned', '2H by E +1']
    """
    start = Rubber(first_dealer=first_dealer, rules=rules)
    return _series(parse_evening(text, start=start, strict=strict, lenient=lenient, ignore=ignore))


def read_rubbers(
    path: FilePath,
    *,
    encoding: str | None = None,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> tuple[Rubber, ...]:
    """Read a file as `parse_rubbers` reads text. It may be a workbook.

    >>> from pathlib import Path
    >>> from bridgecore import read_rubbers
    >>> _ = Path("friday.txt").write_text("We 4S =")
    >>> print(read_rubbers("friday.txt")[0])
    4S by N =
    """
    start = Rubber(first_dealer=first_dealer, rules=rules)
    return _series(
        read_evening(
            path, encoding=encoding, start=start, strict=strict, lenient=lenient, ignore=ignore
        )
    )


def parse_chicagos(
    text: str,
    *,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
    style: ChicagoStyle = ChicagoStyle.CLASSIC,
    dealer_vulnerable: bool = True,
    deals: SupportsIndex = 4,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> tuple[Chicago, ...]:
    """Read a sheet as Chicagos. What would abandon a rubber leaves a Chicago unfinished.

    A Chicago starts with the dealer that the sheet names for its first deal, if it names one.
    It raises `ParseError` if a line is refused, or if the sheet has only totals.

    >>> from bridgecore import parse_chicagos
    >>> parse_chicagos("Dealer: East\\nWe 4S =")[0].first_dealer
    Seat.EAST
    """
    start = Chicago(
        first_dealer=first_dealer,
        rules=rules,
        style=style,
        dealer_vulnerable=dealer_vulnerable,
        deals=deals,
    )
    return _series(parse_evening(text, start=start, strict=strict, lenient=lenient, ignore=ignore))


def read_chicagos(
    path: FilePath,
    *,
    encoding: str | None = None,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
    style: ChicagoStyle = ChicagoStyle.CLASSIC,
    dealer_vulnerable: bool = True,
    deals: SupportsIndex = 4,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> tuple[Chicago, ...]:
    """Read a file as `parse_chicagos` reads text. It may be a workbook.

    >>> from pathlib import Path
    >>> from bridgecore import read_chicagos
    >>> _ = Path("friday.txt").write_text("We 4S =")
    >>> print(read_chicagos("friday.txt")[0])
    4S by N =
    """
    start = Chicago(
        first_dealer=first_dealer,
        rules=rules,
        style=style,
        dealer_vulnerable=dealer_vulnerable,
        deals=deals,
    )
    return _series(
        read_evening(
            path, encoding=encoding, start=start, strict=strict, lenient=lenient, ignore=ignore
        )
    )
