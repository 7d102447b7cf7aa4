"""Reading matches from the two rooms of a PBN file."""

from typing import Final

from bridgecore import pbn
from bridgecore._basics.seats import Side
from bridgecore._errors import ParseError
from bridgecore._scoring.duplicate import board_vulnerability, duplicate_score
from bridgecore._sheets.remarks import Report
from bridgecore.events._kinds import IS_AN_INDIVIDUAL, IS_PAIRS
from bridgecore.events._labels import read_board
from bridgecore.events._rooms import ROOM_WORDS, Rooms
from bridgecore.events._score_tables import why_not_pairs
from bridgecore.records import Record, record_outcome

_WHICH_MATCH: Final = ("Event", "Round", "HomeTeam", "VisitTeam")


def pbn_matches(text: str, report: Report) -> list[Rooms]:
    """Return each run of games that is one match."""
    matches = [Rooms()]
    which: dict[str, str] = {}
    first_table: Record | None = None
    for record in pbn.loads(text):
        line = record.line or 1
        board = read_board((record.board or "").upper())
        room = ROOM_WORDS.get((record.tag("Room") or "").strip().upper())
        given = {name: tag.strip() for name in _WHICH_MATCH if (tag := record.tag(name))}
        is_another = any(which.get(name, tag) != tag for name, tag in given.items())
        comes_again = (board, room) in matches[-1].scores
        if comes_again and not is_another and not matches[-1].has_both_rooms():
            message = f"board {board} comes again in the {room} room, and starts another match"
            report.doubt(line, f"{message}, although no board has yet been played in both")
        if comes_again or (is_another and matches[-1].scores):
            matches.append(Rooms())
        if is_another:  # The teams of the last match are not this one's, unless it says so.
            which = {name: which[name] for name in ("Event", "Round") if name in which}
        which |= given

        rooms = matches[-1]
        rooms.lines.append(line)
        if board is None or room is None:
            lacking = f"board {board} has no Room, Open or Closed" if board else "it has no Board"
            report.doubt(line, f"a game is left out: {lacking}")
            first_table = first_table or (record if pbn.table(record, "ScoreTable") else None)
            continue
        if not rooms.scores and "BAM" in (record.tag("Scoring") or "").upper():
            report.doubt(line, "its Scoring is board-a-match, but it is scored here by IMPs")
        rooms.home, rooms.visitors = which.get("HomeTeam", ""), which.get("VisitTeam", "")
        rooms.scores[board, room] = _score(record, board, report)

    if len(matches) > 1 and not matches[-1].scores:
        roomless = matches.pop()
        matches[-1].lines += roomless.lines
    if not matches[0].scores:
        raise _no_match(first_table)
    return matches


def _score(record: Record, board: int, report: Report) -> int | None:
    """Return North-South's score: that of the contract and result, or else the Score tag's."""
    if (outcome := record_outcome(record)) is None:
        if record.score_ns is None and (record.contract or record.tricks_taken is not None):
            message = f"board {board} is left out: a game has only part of its result"
            report.doubt(record.line or 1, message)
        return record.score_ns
    score = duplicate_score(outcome, record.vulnerability or board_vulnerability(board), Side.NS)
    if record.score_ns not in (None, score):
        message = f"on board {board}, {outcome} counts as NS {score}, but its Score is NS"
        report.doubt(record.line or 1, f"{message} {record.score_ns}")
    return score


def _no_match(with_a_table: Record | None) -> ParseError:
    if with_a_table:
        why = why_not_pairs(pbn.table(with_a_table, "ScoreTable")[0])
        if why in (None, IS_AN_INDIVIDUAL):
            return ParseError(why or IS_PAIRS, "", with_a_table.line)
    return ParseError("it is not a teams match: no game has a Board and a Room", "")
