"""Reading a session or matches from a sheet, as it was typed or exported."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import ParseError
from bridgecore._scoring.comparisons import imps
from bridgecore._sheets.headers import SIDE, Column, HeaderFinder
from bridgecore._sheets.report import Report
from bridgecore._sheets.rows import Cell, Row
from bridgecore._sheets.workbooks import Source
from bridgecore.events._columns import (
    PLAYER_ROLES,
    Layout,
    has_results,
    has_two_pairs,
    layout_of,
    role_in_room,
    room_of,
)
from bridgecore.events._entries import (
    IS_A_MATCH,
    IS_AN_INDIVIDUAL,
    IS_PAIRS,
    Entry,
    PairEntry,
    Scoring,
    first_met,
    session_of,
)
from bridgecore.events._facts import Played, ScoringLine, Title, Total, facts_in
from bridgecore.events._pairs import Datum, Session, partnership
from bridgecore.events._rooms import OPEN, ROOM_WORDS, InRoom, Rooms
from bridgecore.events._teams import swing_of
from bridgecore.events._written import name_key, scoring_named

_VERSIONS: Final = {str(number): number for number in range(1, 100)} | {
    letter: number for number, letter in enumerate("ABCDEFGH", 1)
}
_TIME: Final = pattern(r"[ T]?[0-9]{1,2}:[0-9]{2}.*")
_WHICH_MATCH: Final = ("round", "match", "segment", "home", "visitors")
_IMPS: Final = pattern(r"[-+]?[0-9]{1,4}")
_FEW_BOARDS: Final = 4
_HOW_TO_FINE: Final = (
    "only a pair's fine at matchpoints is taken, from a line of its own such as 'Fine: 3 25%'."
    " Remove any other, and apply it to the ranking yourself"
)
_NO_FINE_AT_TEAMS: Final = (
    "a teams sheet takes no fine or carry-over. Remove it, and apply it to the IMPs yourself"
)
_BETWEEN_WORDS: Final = pattern(r"[() ]+")


def _refusal(row: Row, why: str) -> ParseError:
    """Return the error for a sheet that is not what was asked for. Its rows are not listed."""
    return ParseError(why, row.text, row.line)


def _check_results(header: Row, columns: Sequence[Column]) -> None:
    known = [each.name for each in columns if each.role]
    if known[: len(known) // 2] * 2 == known and len(known) > 4:
        raise _refusal(header, "two tables stand side by side: put one under the other")
    if not has_results(columns):
        raise _refusal(header, "the header has no column for the Contract or the Score")
    scores = [(each.name, each.role) for each in columns if each.role and "score" in each.role]
    if len(set(scores)) < len(scores):  # Each is for one side, and nothing says which.
        why = "two columns of scores have one name: call them NS Score and EW Score"
        raise _refusal(header, why)


# Travellers.


def sheet_session(source: Source, headers: HeaderFinder, report: Report) -> Session:
    """Return the session of a sheet with a row for each board at each table."""
    entries: list[Entry] = []
    of_pairs: list[PairEntry] = []
    scoring_lines: list[ScoringLine] = []
    dates: dict[tuple[str, str, int], str] = {}
    for fact in facts_in(source, headers, _check_travellers, _HOW_TO_FINE, report):
        if isinstance(fact, Played):
            entries += _entry(fact, report)
            of_pairs += _players(fact)
            _check_one_session(fact, dates, report)
        elif isinstance(fact, PairEntry):
            of_pairs.append(fact)
        elif isinstance(fact, ScoringLine):
            scoring_lines.append(fact)
    return session_of(entries, of_pairs, _scoring(scoring_lines, report), report, is_typed=True)


def _check_travellers(header: Row) -> None:
    assert header.header
    columns, layout = header.header.columns, layout_of(header.header)
    roles = {column.role for column in columns}
    has_pairs = {column.side for column in columns if column.role == "pair"} == set(Side)
    if layout is Layout.PAIR:
        return
    if layout is not Layout.RESULT or (
        "room" in roles and not (has_pairs and has_results(columns))
    ):
        raise _refusal(header, IS_A_MATCH)
    if not has_pairs and roles >= PLAYER_ROLES.keys():
        raise _refusal(header, f"it has players and no NS and EW pairs, so {IS_AN_INDIVIDUAL}")
    if not has_pairs:
        raise _refusal(header, "the header needs a column for each pair: call them NS and EW")
    _check_results(header, columns)


def _entry(played: Played, report: Report) -> Iterator[Entry]:
    own, pairs = played.fields.labels, played.fields.pairs
    if own.get("room", "").startswith(("OPEN", "CLOSED")) and own["room"] in ROOM_WORDS:
        raise _refusal(played.at, IS_A_MATCH)
    if (version := own.get("version", "1")) not in _VERSIONS:
        report.refuse(played.at, f"{quoted(version)} is not a version from 1 to 99, or A to H")
        return
    yield Entry(
        played.at,
        played.labels.get("section", ""),
        played.board,
        (pairs.get(Side.NS, ""), pairs.get(Side.EW, "")),
        played.score,
        played.contract,
        _VERSIONS[version],
    )


def _players(played: Played) -> Iterator[PairEntry]:
    for side, pair in played.fields.pairs.items() if played.fields.names else ():
        if names := partnership(name for its, name in played.fields.names if its is side):
            yield PairEntry(played.at, played.labels.get("section", ""), pair, side, names)


def _check_one_session(
    played: Played, met: dict[tuple[str, str, int], str], report: Report
) -> None:
    """Doubt a board with two dates, or in two sessions, since it may be two sets of cards."""
    for role in ("date", "session"):
        if not (when := _TIME.sub("", played.labels.get(role, ""))):
            continue
        board = role, played.labels.get("section", ""), played.board
        if (before := met.setdefault(board, when)) != when:
            met[board] = when
            message = f"board {played.board} has the {role}s {quoted(before)} and {quoted(when)}"
            report.doubt(played.at, f"{message}, and all is ranked as one session")


def _scoring(lines: Sequence[ScoringLine], report: Report) -> Scoring:
    """Return what the lines that name a method or a datum come to."""
    scoring = None
    for at, words, _ in [line for line in lines if not line.is_a_title] or lines:
        # "Match points" is one word, and "Butler median" is two.
        readings = (scoring_named(each) for each in (words, _BETWEEN_WORDS.sub(";", words)))
        method, datum, doubt = min(readings, key=lambda reading: bool(reading[2]))
        if doubt:
            report.doubt(at, doubt)
        elif scoring is None or scoring == (method, Datum.TRIMMED, None):
            scoring = Scoring(method, datum)
        elif scoring.method is not method or datum not in (Datum.TRIMMED, scoring.datum):
            report.doubt(at, "it is not applied, as it differs from the scoring named above")
    return scoring or Scoring()


# Matches.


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
        raise _refusal(header, f"it has no Room column, so {IS_PAIRS}")
    _check_results(header, columns)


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
