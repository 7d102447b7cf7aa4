"""Making matches of the results in each room, whatever file they come from."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._basics.words import VALUE_LIMIT, spellings
from bridgecore._errors import ParseError
from bridgecore._scoring.duplicate import board_vulnerability, duplicate_score
from bridgecore._sheets.remarks import Remark
from bridgecore._sheets.report import Place, Report
from bridgecore._values.results import Outcome
from bridgecore.events._adjusted import Artificial, Split, Weighted
from bridgecore.events._readers.scores import Written
from bridgecore.events._readers.sessions import HAS_NO_RESULT
from bridgecore.events._teams import MatchBoard, TeamsMatch, settles_a_board

OPEN: Final = "open"
CLOSED: Final = "closed"
OTHER_ROOM: Final = {OPEN: CLOSED, CLOSED: OPEN}
ROOM_WORDS: Final = spellings(
    {
        OPEN: "OPEN,OPEN ROOM,O,1,TABLE 1,ROOM 1,T1",
        CLOSED: "CLOSED,CLOSED ROOM,C,2,TABLE 2,ROOM 2,T2",
    }
)


class InRoom(NamedTuple):
    """What one room made of a board, and where the file says so."""

    at: Place
    score: Written | None


@attrs.define
class Rooms:
    """A match as it is read: its `results` by board and room, and the `lines` that it has.

    A remark already says why each board in `left_out` is.
    """

    home: str = ""
    visitors: str = ""
    carry_over: tuple[Decimal | int, Decimal | int] = (0, 0)
    results: dict[tuple[int, str], InRoom] = attrs.Factory(dict)
    lines: list[int] = attrs.Factory(list)
    left_out: set[int] = attrs.Factory(set)
    _played: dict[tuple[int, str], tuple[Outcome, Vulnerability]] = attrs.Factory(dict)

    def add_outcome(
        self,
        line: int,
        board: int,
        room: str,
        outcome: Outcome,
        stated: Vulnerability | None,
        report: Report,
    ) -> int:
        """Enter an outcome and return its score. Both rooms should have one vulnerability."""
        ours = stated or board_vulnerability(board)
        self._played[board, room] = outcome, ours
        other, theirs = self._played.get((board, OTHER_ROOM[room]), (outcome, ours))
        if theirs is not ours:
            matters = any(
                duplicate_score(each, ours, Side.NS) != duplicate_score(each, theirs, Side.NS)
                for each in (outcome, other)
            )
            message = f"on board {board} the rooms disagree on who is vulnerable"
            (report.doubt if matters else report.skip)(line, f"{message}: {theirs} or {ours}")
        score = duplicate_score(outcome, ours, Side.NS)
        self.results[board, room] = InRoom(Place(line), score)
        return score

    def has_both_rooms(self) -> bool:
        """Return whether some board has been met in both rooms."""
        return any((number, OTHER_ROOM[room]) in self.results for number, room in self.results)

    def board(self, number: int) -> MatchBoard:
        """Return a board, with nothing for a room whose score a match cannot have."""
        one, other = (_usable(self.results.get((number, room))) for room in (OPEN, CLOSED))
        if isinstance(one, Artificial) and isinstance(other, Artificial):
            # The home team is North-South in one room, and East-West in the other.
            return MatchBoard(number, one if one.ns == other.ew else None, None)
        if any(_is_unfit(self.results.get((number, room))) for room in (OPEN, CLOSED)):
            one, other = (None if isinstance(each, Artificial) else each for each in (one, other))
        return MatchBoard(number, one, other)


def _is_unfit(result: InRoom | None) -> bool:
    score = result and result.score
    is_lopsided = isinstance(score, Artificial) and not settles_a_board(score)
    return is_lopsided or isinstance(score, Weighted | Split)


def _usable(result: InRoom | None) -> int | Artificial | None:
    score = None if result is None or _is_unfit(result) else result.score
    return score if isinstance(score, int | Artificial) else None


def _unsettled(rooms: Rooms) -> Iterator[tuple[Place, str, bool]]:
    """Yield why each board is left out, and whether that is only for lack of one room."""
    for (number, room), result in rooms.results.items():
        other = rooms.results.get((number, OTHER_ROOM[room]))
        score, others = result.score, other and other.score
        if _is_unfit(result):
            yield result.at, f"board {number} is left out: a match cannot have {score}", False
        elif isinstance(score, Artificial) and isinstance(others, Artificial) and room == CLOSED:
            if score.ns != others.ew:
                yield result.at, f"board {number} is left out: its two averages disagree", False
        elif isinstance(score, int) and others is None and number not in rooms.left_out:
            lack = f"it has no result in the {OTHER_ROOM[room]} room"
            yield result.at, f"board {number} is left out: {lack}", True


def matches_of(
    matches: Sequence[Rooms], report: Report, *, is_typed: bool
) -> tuple[TeamsMatch, ...]:
    """Return the matches. It raises `ParseError` if any of the file is refused."""
    for rooms in matches:
        for at, message, lacks_a_room in _unsettled(rooms):
            if not lacks_a_room:
                report.doubt(at, message)
            elif not is_typed:
                report.skip(at, message)
            elif not report.has_lost_a_line:
                report.doubt(at, f"{message}: write NP there if it was not played")
    remarks = report.close()
    if not matches:
        raise ParseError(HAS_NO_RESULT, "")

    # A remark goes with its line's match, or else with the first.
    owners = {line: index for index, rooms in enumerate(matches) for line in rooms.lines}
    shared_out: list[list[Remark]] = [[] for _ in matches]
    for remark in remarks:
        shared_out[owners.get(remark.line, 0)].append(remark)
    return tuple(map(_match, matches, shared_out))


def _match(rooms: Rooms, remarks: Sequence[Remark]) -> TeamsMatch:
    boards = map(rooms.board, sorted({number for number, _ in rooms.results}))
    # PBN lets every match of a file repeat one long name, at no cost to the file.
    home, visitors = rooms.home[:VALUE_LIMIT], rooms.visitors[:VALUE_LIMIT]
    match = TeamsMatch(boards, home=home, visitors=visitors, carry_over=rooms.carry_over)
    object.__setattr__(match, "remarks", tuple(remarks))  # Only a reader gives them.
    return match
