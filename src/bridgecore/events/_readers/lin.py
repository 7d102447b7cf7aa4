"""Reading matches from LIN's lists of results."""

from decimal import Decimal
from typing import Final

from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError, ParseError
from bridgecore._sheets.report import Report
from bridgecore._values.contracts import Contract
from bridgecore._values.results import Outcome, Result
from bridgecore.events._arguments import board_number
from bridgecore.events._readers.matches import CLOSED, OPEN, Rooms
from bridgecore.events._readers.sessions import IS_PAIRS
from bridgecore.lin._header import read_slot
from bridgecore.lin._reader import Match, matches_in
from bridgecore.records import record_outcome

_NOT_AT_IMPS: Final = {"P": IS_PAIRS, "B": "it is scored board-a-match, and not by IMPs"}
_CARRY_OVER: Final = pattern(r"[-+]?[0-9]{0,9}\.?[0-9]{1,9}")


def lin_matches(text: str, report: Report) -> list[Rooms]:
    """Return the match under each header."""
    matches = [_listed_match(match, report) for match in matches_in(text)]
    if not matches:
        raise ParseError("it is not a teams match: it is LIN with no match header, vg", "")
    return matches


def _listed_match(match: Match, report: Report) -> Rooms:
    header = match.header
    if why := _NOT_AT_IMPS.get(header.scoring.strip().upper()):
        raise ParseError(why, header.scoring, header.line)
    carry_over = (
        _carry_over(header.home_carry_over.strip(), header.line, report),
        _carry_over(header.visitors_carry_over.strip(), header.line, report),
    )
    line = header.results_line or header.line
    rooms = Rooms(header.home.strip(), header.visitors.strip(), carry_over, {}, [header.line, line])
    if header.first_board is None and any(header.slots):
        report.doubt(header.line, "the results are left out: the header has no first board")
    for board, is_closed, result, record in match.tables():
        room, cause = CLOSED if is_closed else OPEN, ""
        try:
            if result:
                number, outcome = board_number(board), _listed_outcome(result)
                stated = record.vulnerability if record else None
                rooms.add_outcome(line, number, room, outcome, stated, report)
            elif record and record_outcome(record):
                cause = f"the list of results lacks the {room} room's, although it was played"
        except BridgeError as error:
            cause = f"cannot read {quoted(result)} in the {room} room: {error.args[0]}"
        if cause:
            report.doubt(line, f"board {board} is left out: {cause}")
            rooms.left_out.add(board)
    return rooms


def _carry_over(text: str, line: int, report: Report) -> Decimal | int:
    if _CARRY_OVER.fullmatch(text):
        return Decimal(text) if "." in text else int(text)
    if text:
        report.doubt(line, f"the carry-over {quoted(text)} is not a number, and is taken for 0")
    return 0


def _listed_outcome(slot: str) -> Outcome:
    contract, tricks_taken = read_slot(slot)
    if not isinstance(contract, Contract):
        return contract
    if tricks_taken is None:
        raise BridgeError("it does not say how many tricks were taken")
    return Result(contract, tricks_taken=tricks_taken)
