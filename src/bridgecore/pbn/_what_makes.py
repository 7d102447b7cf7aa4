"""What makes, as PBN gives it: an OptimumResultTable, or BridgeComposer's DoubleDummyTricks."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Final

from bridgecore._basics.seats import SEAT_WORDS, Seat, Side
from bridgecore._basics.suits import STRAIN_WORDS, Strain
from bridgecore._errors import BridgeError
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore.analysis import Makeable
from bridgecore.pbn._tables import Table
from bridgecore.records._formats import read_tricks_taken

_Tricks = dict[tuple[Seat, Strain], int]

RESULT_TABLE: Final = "OptimumResultTable"

_IN_ORDER: Final = tuple(product(Side.NS.seats + Side.EW.seats, reversed(Strain)))
_DIGITS: Final = re.compile(f"[0-9a-dA-D]{{{len(_IN_ORDER)}}}")
_LEAST_THAT_MAKES: Final = 7


def read_makeable(digits: str, tables: Iterable[Table]) -> Makeable | None:
    """Return what makes, if the tag's digits or the table give all of it, and do not disagree."""
    given = [_from_digits(digits.strip())]
    given += [_from_table(table) for table in tables if table.name == RESULT_TABLE]
    whole = [tricks for tricks in given if _is_whole(tricks)]
    return Makeable(whole[0]) if whole and whole[0] == whole[-1] else None


def _from_digits(digits: str) -> _Tricks:
    if not _DIGITS.fullmatch(digits):
        return {}
    return {cell: int(digit, 16) for cell, digit in zip(_IN_ORDER, digits, strict=True)}


def _from_table(table: Table) -> _Tricks:
    tricks: _Tricks = {}
    try:
        for row in table.named_rows():
            cell = SEAT_WORDS[row["Declarer"].upper()], STRAIN_WORDS[row["Denomination"].upper()]
            figure = read_tricks_taken(row["Result"])
            if tricks.setdefault(cell, figure) != figure:
                return {}
    except (KeyError, BridgeError):
        return {}
    return tricks


def _is_whole(tricks: _Tricks) -> bool:
    """Some programs leave out the figures at which nothing makes, or put a placeholder for them."""
    if len(tricks) < len(_IN_ORDER):
        return False
    if {figure for figure in tricks.values() if figure < _LEAST_THAT_MAKES} in ({0}, {1}):
        return False
    return all(
        sum(min(tricks[seat, strain] for seat in side.seats) for side in Side) <= TRICKS_IN_A_DEAL
        for strain in Strain
    )


def result_table(makeable: Makeable) -> Table:
    """Return the table to write."""
    rows = (f"{seat} {strain} {makeable[seat, strain]}" for seat, strain in _IN_ORDER)
    return Table(RESULT_TABLE, r"Declarer;Denomination\2R;Result\2R", "\n".join(rows))
