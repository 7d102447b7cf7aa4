"""A whole sheet, as rubbers or as Chicagos."""

from collections.abc import Callable
from typing import TypeVar

from bridgecore._disk import FilePath, read_text
from bridgecore._scoring.chicago import Chicago, ChicagoStyle, fresh_chicago
from bridgecore._scoring.lines import SHEET_LIMIT
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._values.seats import Seat
from bridgecore.evening._reader import read_sheet
from bridgecore.evening._rota import Rota, check_rota

_SeriesT = TypeVar("_SeriesT", Rubber, Chicago)


def _evening(
    text: str,
    first_dealer: Seat,
    start: Callable[[Seat], _SeriesT],
    break_off: Callable[[_SeriesT], _SeriesT],
) -> tuple[_SeriesT, ...]:
    played: list[_SeriesT] = []
    current, is_fresh = start(first_dealer), True
    for line in read_sheet(text):
        if isinstance(line, Rota):
            if isinstance(current, Chicago):
                if line.dealer and is_fresh:
                    current = fresh_chicago(current, line.dealer)
                check_rota(current, line)
            continue
        if line:
            current, is_fresh = current.after(line), False
        if current.is_complete or not (line or is_fresh):
            played.append(break_off(current))
            current, is_fresh = start(current.dealer), True
    if not is_fresh:
        played.append(current)
    return tuple(played)


def parse_rubbers(
    text: str, *, first_dealer: Seat = Seat.NORTH, rules: ScoringRules = THE_LAWS
) -> tuple[Rubber, ...]:
    """Read an evening's sheet: a result on each line, or a spreadsheet's export with a header.

    A rubber ends with a second game, or is abandoned by a line `abandoned`, a heading such as
    `Rubber 2`, or a change in the rubber column. The last may still be under way.
    """
    return _evening(
        text, first_dealer, lambda dealer: Rubber(first_dealer=dealer, rules=rules), Rubber.abandon
    )


def read_rubbers(
    path: FilePath,
    *,
    encoding: str | None = None,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
) -> tuple[Rubber, ...]:
    """Read a file as `parse_rubbers` reads text. Its encoding is detected unless it is named."""
    text = read_text(path, encoding, SHEET_LIMIT)
    return parse_rubbers(text, first_dealer=first_dealer, rules=rules)


def parse_chicagos(
    text: str,
    *,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
    style: ChicagoStyle = ChicagoStyle.CLASSIC,
    dealer_vulnerable: bool = True,
) -> tuple[Chicago, ...]:
    """Read a sheet as Chicagos. What would abandon a rubber leaves a Chicago unfinished.

    A Chicago starts with the dealer that the sheet names for its first deal, if it names one.
    """
    like = Chicago(rules=rules, style=style, dealer_vulnerable=dealer_vulnerable)
    return _evening(
        text, first_dealer, lambda dealer: fresh_chicago(like, dealer), lambda chicago: chicago
    )


def read_chicagos(
    path: FilePath,
    *,
    encoding: str | None = None,
    first_dealer: Seat = Seat.NORTH,
    rules: ScoringRules = THE_LAWS,
    style: ChicagoStyle = ChicagoStyle.CLASSIC,
    dealer_vulnerable: bool = True,
) -> tuple[Chicago, ...]:
    """Read a file as `parse_chicagos` reads text. Its encoding is detected unless it is named."""
    return parse_chicagos(
        read_text(path, encoding, SHEET_LIMIT),
        first_dealer=first_dealer,
        rules=rules,
        style=style,
        dealer_vulnerable=dealer_vulnerable,
    )
