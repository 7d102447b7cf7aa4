"""Reading matches from the lists of results in a LIN file."""

from decimal import Decimal
from typing import Final

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.duplicate import board_vulnerability, duplicate_score
from bridgecore._sheets.remarks import Report
from bridgecore._values.contracts import Contract
from bridgecore._values.results import Outcome, Result
from bridgecore.events._checks import board_number
from bridgecore.events._kinds import IS_PAIRS
from bridgecore.events._rooms import CLOSED, OPEN, Rooms
from bridgecore.lin._header import read_slot
from bridgecore.lin._reader import Listed, Match, matches_in
from bridgecore.records import record_outcome

_NOT_AT_IMPS: Final = {"P": IS_PAIRS, "B": "it is scored board-a-match, and not by IMPs"}
_CARRY_OVER: Final = pattern(r"[-+]?[0-9]{0,9}\.?[0-9]{1,9}")


def lin_matches(text: str, report: Report) -> list[Rooms]:
    """Return the match under each header."""
    matches = [_rooms(match, report) for match in matches_in(text)]
    if not matches:
        raise ParseError("it is not a teams match: it is LIN with no match header, vg", "")
    return matches


def _rooms(match: Match, report: Report) -> Rooms:
    header = match.header
    if why := _NOT_AT_IMPS.get(header.scoring.strip().upper()):
        raise ParseError(why, header.scoring, header.line)
    carry_over = (
        _carry_over(header.home_carry_over.strip(), header.line, report),
        _carry_over(header.visitors_carry_over.strip(), header.line, report),
    )
    line = header.results_line or header.line
    rooms = Rooms(
        header.home.strip(), header.visitors.strip(), carry_over, lines=[header.line, line]
    )
    for table in match.tables():
        room = CLOSED if table.is_closed else OPEN
        try:
            if table.result:
                rooms.scores[board_number(table.board), room] = _score(table)
            elif table.record and record_outcome(table.record):
                cause = f"the list of results lacks the {room} room's, although it was played"
                report.doubt(line, f"board {table.board} is left out: {cause}")
        except BridgeError as error:
            cause = f"cannot read {quoted(table.result)} in the {room} room: {error.args[0]}"
            report.doubt(line, f"board {table.board} is left out: {cause}")
    return rooms


def _carry_over(text: str, line: int, report: Report) -> Decimal | int:
    if _CARRY_OVER.fullmatch(text):
        return Decimal(text) if "." in text else int(text)
    if text:
        report.doubt(line, f"the carry-over {quoted(text)} is not a number, and is taken for 0")
    return 0


def _score(table: Listed) -> int:
    stated = table.record.vulnerability if table.record else None
    return duplicate_score(
        _outcome(table.result), stated or board_vulnerability(table.board), Side.NS
    )


def _outcome(slot: str) -> Outcome:
    contract, tricks_taken = read_slot(slot)
    if not isinstance(contract, Contract):
        return contract
    if tricks_taken is None:
        raise BridgeError("it does not say how many tricks were taken")
    return Result(contract, tricks_taken=tricks_taken)
