"""Reading matches from a teams card or a sheet of rooms, and checking its IMPs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._scoring.comparisons import imps
from bridgecore._sheets.headers import SIDE, HeaderFinder
from bridgecore._sheets.names import name_key
from bridgecore._sheets.report import Report
from bridgecore._sheets.rows import Cell, Row
from bridgecore._sheets.workbooks import Source
from bridgecore.events._readers.matches import OPEN, ROOM_WORDS, InRoom, Rooms
from bridgecore.events._readers.sessions import IS_PAIRS, PairEntry, first_met
from bridgecore.events._readers.sheet_columns import (
    Layout,
    check_results,
    has_two_pairs,
    layout_of,
    refusal_of_sheet,
    role_in_room,
    room_of,
)
from bridgecore.events._readers.sheet_rows import Played, ScoringLine, Title, Total, facts_in
from bridgecore.events._teams import swing_of

_WHICH_MATCH: Final = ("round", "match", "segment", "home", "visitors")
_IMPS: Final = pattern(r"[-+]?[0-9]{1,4}")
_FEW_BOARDS: Final = 4
_NO_FINE_AT_TEAMS: Final = (
    "a teams sheet takes no fine or carry-over. Remove it, and apply it to the IMPs yourself"
)


class _Claimed(NamedTuple):
    """The cells in which a row gives the IMPs of a board or, with none, of the match so far."""

    at: Row
    board: int | None
    cells: Sequence[Cell]


def _claimed(at: Row, board: int | None, cells: Iterable[Cell]) -> _Claimed:
    return _Claimed(at, board, [cell for cell in cells if _IMPS.fullmatch(cell.text)])


def sheet_matches(source: Source, headers: HeaderFinder, report: Report) -> list[Rooms]:
    """Return the matches of a card, or of a sheet with a row for each board in each room."""
    matches: list[Rooms] = []
    latest: dict[tuple[str, ...], int] = {}
    claims: dict[int, list[_Claimed]] = defaultdict(list)
    index, follows_a_title = 0, False
    for fact in facts_in(source, headers, _check_match, _NO_FINE_AT_TEAMS, report):
        if isinstance(fact, Played) and (room := _room(fact, report)):
            which = tuple(name_key(fact.labels.get(role, "")) for role in _WHICH_MATCH)
            index = latest.setdefault(which, len(matches))
            if index == len(matches) or (follows_a_title and _is_over(matches[index], fact, room)):
                index = latest[which] = len(matches)
                matches.append(Rooms(fact.labels.get("home", ""), fact.labels.get("visitors", "")))
            _add(matches[index], fact, room, report)
            claims[index].append(_claimed(fact.at, fact.board, fact.fields.imps))
            follows_a_title = False
        elif isinstance(fact, Total) and matches:
            claims[index].append(_claimed(fact.at, None, fact.imps))
        elif isinstance(fact, Title) or (isinstance(fact, ScoringLine) and fact.is_a_title):
            follows_a_title = True
        elif isinstance(fact, PairEntry):
            report.doubt(fact.at, _NO_FINE_AT_TEAMS)
        elif isinstance(fact, ScoringLine) and "IMP" not in fact.words and "VP" not in fact.words:
            report.doubt(fact.at, "it is not applied, as a match is scored by IMPs")

    for index, rooms in enumerate(matches):
        _check_imps(rooms, claims[index], report)
        _check_signs(rooms, claims[index], report)
        if len(matches) > 1 and not rooms.has_both_rooms():  # A team may have been misspelt.
            first, *_ = rooms.results.values()
            report.doubt(first.at, "it starts a match of its own, with no board in both rooms")
    return matches


def _check_match(header: Row) -> None:
    assert header.header
    columns = header.header.columns
    has_rooms = any(column.role == "room" or room_of(column) for column in columns)
    if not has_rooms and has_two_pairs(columns):
        raise refusal_of_sheet(header, f"it has no Room column, so {IS_PAIRS}")
    check_results(header, columns)


def _room(played: Played, report: Report) -> str | None:
    written = played.labels.get("room", "")
    if written not in ROOM_WORDS and (written or played.score is not None):
        why = f"the room must be open or closed, not {quoted(written)}"
        report.refuse(
            played.at, why if written else "it does not say which room: add a Room column"
        )
    return ROOM_WORDS.get(written)


def _is_over(rooms: Rooms, played: Played, room: str) -> bool:
    return (played.board, room) in rooms.results and rooms.has_both_rooms()


def _add(rooms: Rooms, played: Played, room: str, report: Report) -> None:
    at, board = played.at, played.board
    rooms.lines.append(at.line)
    if (board, room) in rooms.results:
        message = f"board {board} is played twice in the {room} room"
        first = first_met(rooms.results[board, room].at, at)
        report.refuse(at, f"{message}{first}: tell matches apart in a Match column")
        return
    rooms.results[board, room] = InRoom(at, played.score)

    # A team in the other's seats would have its swing reversed.
    home_side = Side.NS if room == OPEN else Side.EW
    for side, name in played.fields.names:
        if name_key(name) == name_key(rooms.visitors if side is home_side else rooms.home):
            message = f"{quoted(name)} sit {side} in the {room} room, but are scored as"
            report.doubt(at, f"{message} {side.opponents}")
            return


def _check_imps(rooms: Rooms, claims: Sequence[_Claimed], report: Report) -> None:
    """Doubt IMPs that are not the scores'."""
    swings = {number: swing_of(rooms.board(number)) for number, _ in rooms.results}
    uncounted, won, lost = dict(swings), 0, 0
    on_cards = []
    for at, board, cells in claims:
        sizes = {abs(int(cell.text)) for cell in cells}
        if board is None and not sizes <= {won, lost, abs(won - lost)}:
            report.doubt(at, f"its IMPs are not the scores' total, which is {won} to {lost}")
        if board is None or (swing := swings.get(board)) is None:
            continue
        gain = uncounted.pop(board, 0) or 0
        won, lost = won + max(gain, 0), lost + max(-gain, 0)
        # A nought only fills a cell, unless it is all that a card says of the board.
        is_on_a_card = bool(at.header and layout_of(at.header) is not Layout.RESULT)
        says_level = sizes == {0} and is_on_a_card and (len(cells) > 1 or not cells[0].column.side)
        if sizes - {0, abs(swing)} or (says_level and swing):
            report.doubt(at, f"its IMPs are not the scores', which give {abs(swing)}")
        elif is_on_a_card:
            on_cards += [(at, cell, swing) for cell in cells if int(cell.text)]
    _check_who_won(on_cards, report)


def _check_signs(rooms: Rooms, claims: Sequence[_Claimed], report: Report) -> None:
    """Doubt a card that does not say whose its scores are, if they look like one team's own."""
    first = claims[0].at
    assert first.header
    roles = {(role_in_room(each), each.side) for each in first.header.columns if room_of(each)}
    if not roles <= {(SIDE, None), ("score", None)} or any(each.cells for each in claims):
        return
    boards = [rooms.board(number) for number, room in rooms.results if room == OPEN and roles]
    both = [
        (each.open_room, each.closed_room)
        for each in boards
        if isinstance(each.open_room, int) and isinstance(each.closed_room, int)
    ]
    as_read = sum(abs(imps(one - other)) for one, other in both)
    if len(both) >= _FEW_BOARDS and 2 * sum(abs(imps(sum(each))) for each in both) < as_read:
        report.doubt(
            first,
            "the scores are taken for North-South's, but mostly have opposite signs: call the"
            " columns Open NS and Closed NS, or Our score and Teammates",
        )


def _check_who_won(claims: Sequence[tuple[Row, Cell, int]], report: Report) -> None:
    """Doubt IMPs that go to the wrong team. Either team may keep a card, if it keeps it so."""
    is_signed = any(cell.text[0] in "+-" for _, cell, _ in claims)
    are_homes = [
        (at, cell.column, (cell.column.side is not Side.EW and cell.text[0] != "-") == (swing > 0))
        for at, cell, swing in claims
        if cell.column.side or is_signed
    ]
    mostly = 2 * sum(is_homes for *_, is_homes in are_homes) >= len(are_homes)
    for at, column, is_homes in are_homes:
        if is_homes != (mostly or column.is_sure):
            report.doubt(at, "the scores give these IMPs to the other team", column)
