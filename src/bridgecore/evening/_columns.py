"""The columns that an evening's sheet may have."""

from collections.abc import Sequence
from typing import Final

import attrs

from bridgecore._basics.calls import BIDS
from bridgecore._basics.seats import Seat, Side
from bridgecore._basics.words import pattern, tidy
from bridgecore._sheets.cells import DEAL_ROLES, try_cell
from bridgecore._sheets.columns import IGNORED, SIDE, Column, Vocabulary
from bridgecore._sheets.deal_columns import DEAL_NAMES, has_a_contract
from bridgecore._sheets.sheet import Header, Line, Sheet
from bridgecore.evening._mentions import said_in
from bridgecore.evening._names import Names, partners_in

SEAT_ROLES: Final = {seat.name.lower(): seat for seat in Seat}
_VOCABULARY: Final = Vocabulary(
    {
        # First, so that "Down points" or "Rubber bonus" is not taken for tricks or a rubber.
        "score": "SCORE,POINT,PT,ABOVE,BELOW,ABOVE LINE,BELOW LINE,BONUS,PENALTY,PENALTIES,"
        "POINT ABOVE,POINT BELOW,SCORE ABOVE,SCORE BELOW,TRICK SCORE,TRICK POINT,RUBBER BONUS,"
        "GAME BONUS,SLAM BONUS,NET,NET SCORE,DEAL SCORE,HAND SCORE,POINT SCORED",
        "total": "TOTAL,RUNNING TOTAL,RUNNING,RUNNING SCORE,CUMULATIVE,TOTAL SCORE,TOTAL POINT",
        "notes": "NOTE,COMMENT,REMARK,LEAD,OPENING LEAD,CARD LED,AUCTION,BIDDING",
        **DEAL_NAMES,
        "rubber": "RUBBER,RUB,RBR,CHICAGO",
        "dealer": "DEALER,DLR,DEALT BY",
        "vulnerability": "VULNERABILITY,VULNERABLE,VULN,VUL",
        "date": "DATE,DAY,TABLE,SESSION,EVENING,ROUND,WHEEL",
        "counter": "BOARD,BD,DEAL,HAND,ROW,GAME,TIME,HCP",
        SIDE: "PAIR,PLAYER,NAME,PARTNER,PARTNERSHIP",
        **{role: f"{seat},{seat.name},{seat.name} PLAYER" for role, seat in SEAT_ROLES.items()},
    }
)
_MAY_DECLARE: Final = ("PAIR", "PLAYER", "PARTNERSHIP")
_BETWEEN_EXAMPLES: Final = pattern(r" OR |(?<=\w)-|[/,]")


def header_on(line: Line, sheet: Sheet) -> Header | None:
    """Return the header that a line is, if it says where to find the deals."""
    header = sheet.header(line, _VOCABULARY, _is_enough)
    return header and header._replace(columns=_as_read(header.columns))


def names_in(column: Column) -> Names | None:
    """Return the players in a column's name, such as `We (Ann & Bob)`."""
    if not column.side:
        return None
    before, bracket, after = column.name.partition("(")
    if bracket and column.unknown_words:
        return partners_in(after.rstrip(")"), column.side)
    return partners_in(column.name, column.side) if before and column.role in (None, SIDE) else None


def _as_read(columns: Sequence[Column]) -> tuple[Column, ...]:
    roles = {column.role for column in columns}
    return tuple(_read_as(column, roles) for column in columns)


def _read_as(column: Column, roles: set[str | None]) -> Column:
    """Return a column with the role that the others leave for it."""
    name = column.name.upper()
    if column.role == SIDE and name in _MAY_DECLARE and not roles & {"declarer", "declarer?"}:
        return attrs.evolve(column, role="declarer?")
    if column.role is None and name == "SET" and "made?" in roles:
        return attrs.evolve(column, role="undertricks?")
    if column.role is None and names_in(column):
        return attrs.evolve(column, role=SIDE, resembles=None)
    if column.role == "vulnerability" and column.side:
        return Column(column.name, IGNORED)
    return column


def _is_enough(columns: Sequence[Column]) -> bool:
    names = [tidy(column.name, "a column's name") for column in columns]
    if any(map(said_in, names)):
        return False
    columns = _as_read(columns)
    roles = {column.role for column in columns} & DEAL_ROLES
    # A mistyped deal's notes may say "contract", but its tricks are no name for a column.
    if len(roles) < 2 and any(name.lstrip("+-").isdecimal() for name in names):
        return False
    has_both_sides = {column.side for column in columns if column.role == SIDE} >= set(Side)
    return has_a_contract(columns) or has_both_sides


def unknown_words(column: Column) -> str:
    """Return the words of a read column's name that may change its meaning."""
    role = (column.role or "").rstrip("?")
    if role not in DEAL_ROLES:
        return column.unknown_words if role in ("rubber", "dealer") else ""
    if column.side and role not in ("honours", "tricks", "contract"):
        return str(column.side)
    examples = map(str.strip, _BETWEEN_EXAMPLES.split(column.unknown_words))
    is_by_example = all(each and try_cell(role, each, BIDS[0]) for each in examples)
    return "" if is_by_example else column.unknown_words
