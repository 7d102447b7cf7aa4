"""The scores that a contract could give, as far as its declarer and tricks are written down."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import WE_AND_THEY, Said, read_phrases, required, seated
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._sheets.columns import Column
from bridgecore._sheets.deal_columns import DealColumns
from bridgecore._values.results import TRICKS_IN_A_DEAL, result_said, says_passed_out

# Under these a bare 1 or 7 may count tricks, overtricks (a spreadsheet drops the +) or the level.
_VAGUE_ROLES: Final = frozenset({"result", "result?", "made?"})
_PRECISE_ROLES: Final = ("tricks", "+/-", "level made")


class Played(NamedTuple):
    """North-South's `possible` scores, and the `score` or else why the cells do not settle it."""

    possible: frozenset[int]
    score: int | None = None
    cause: str = ""
    doubts: tuple[tuple[Column, str], ...] = ()


class PlayedReader:
    """Reads the cells, one for each of its columns, that tell of a contract and its result."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._deal = DealColumns(columns)
        self._precise_deals = [
            DealColumns(
                [
                    attrs.evolve(each, role=role) if each.role in _VAGUE_ROLES else each
                    for each in columns
                ]
            )
            for role in _PRECISE_ROLES
        ]

    def has_contract(self, cells: tuple[str, ...]) -> bool:
        """Return whether the cells say what was bid."""
        return self._deal.contract(cells)[0] is not None

    def read(self, cells: tuple[str, ...], vulnerability: Vulnerability) -> Played:
        """Return what the cells come to. If they are unreadable, no score is possible."""
        try:
            return _played(self._deal, cells, vulnerability)
        except BridgeError as error:
            possible = frozenset[int]()
            for deal in self._precise_deals:
                with suppress(BridgeError):
                    possible |= _played(deal, cells, vulnerability).possible
            return Played(possible, cause=error.args[0])


def _played(deal: DealColumns, cells: tuple[str, ...], vulnerability: Vulnerability) -> Played:
    place, contract = deal.contract(cells)
    required(place, "what was bid")
    if says_passed_out(contract):
        for column, cell in deal.details(cells):
            # Scoring programs name a declarer even so.
            if column.role != "declarer" and not says_passed_out(cell):
                raise BridgeError(f"a deal that is passed out cannot have {quoted(cell)}")
        return Played(frozenset({0}), 0)

    told = deal.tell(read_phrases(contract), place, cells)
    said, doubts = told.said, tuple(told.doubts)
    assert said.bid
    if said.declarer in WE_AND_THEY:
        raise BridgeError(f"{said.declarer} could be either side")
    if said.tricks_taken is None or told.is_only_made:
        tricks = range(said.tricks_taken or 0, TRICKS_IN_A_DEAL + 1)
    else:
        tricks = range(said.tricks_taken, said.tricks_taken + 1)
    possible = frozenset(
        _score(Said(said.bid, said.doubling, declarer, taken), vulnerability)
        for declarer in ([said.declarer] if said.declarer else map(str, Side))
        for taken in tricks
    )
    try:
        return Played(possible, _score(said, vulnerability), doubts=doubts)
    except BridgeError as error:
        return Played(possible, cause=error.args[0], doubts=doubts)


def _score(said: Said, vulnerability: Vulnerability) -> int:
    return duplicate_score(result_said(seated(said)), vulnerability, Side.NS)
