"""Reading a session from PBN's ScoreTables."""

from typing import Final

from bridgecore import pbn
from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import quoted, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.duplicate import board_vulnerability
from bridgecore._sheets.columns import Column
from bridgecore._sheets.sheet import Sheet
from bridgecore.events._gathering import Travellers
from bridgecore.events._kinds import IS_A_MATCH, IS_A_TEAMS_EVENT, IS_AN_INDIVIDUAL
from bridgecore.events._labels import required_board
from bridgecore.events._methods import method_named
from bridgecore.events._pairs import Method, Session
from bridgecore.events._scores import ScoreReader
from bridgecore.records import Record
from bridgecore.records._formats import UNKNOWN

_PLAYED: Final = (
    Column("Contract", "contract"),
    Column("Declarer", "declarer"),
    Column("Result", "tricks"),
)
_AWARDED: Final = "^"


def _text(row: dict[str, str], column: str) -> str:
    cell = row.get(column, "").strip()
    return "" if cell in UNKNOWN else cell


def _word(row: dict[str, str], column: str) -> str:
    return tidy(_text(row, column), column).removeprefix(_AWARDED)


def why_not_pairs(row: dict[str, str]) -> str | None:
    """Return why a ScoreTable with this row is not of a pairs session, or `None` if it is."""
    kinds = {column.partition("_")[0] for column in row}
    if "TeamId" in kinds:
        return IS_A_TEAMS_EVENT
    if "PairId_NS" in row and "PairId_EW" in row:
        return None
    if "PlayerId" in kinds:
        return IS_AN_INDIVIDUAL
    return "its ScoreTable has no pairs to rank: it lacks PairId_NS and PairId_EW"


def pbn_session(text: str, sheet: Sheet) -> Session:
    """Return the session that the ScoreTables of a PBN file make up."""
    reader = _TableReader(sheet)
    method = None
    has_rooms = has_tables = False
    for record in pbn.loads(text):
        has_rooms |= record.tag("Room") is not None
        reader.read_names(record)
        if rows := pbn.table(record, "ScoreTable"):
            if why := why_not_pairs(rows[0]):
                raise ParseError(why, "", record.line)
            has_tables = True
            reader.read_board(record, rows)
        if method is None and (scoring := record.tag("Scoring")):
            method = method_named(scoring, record.line or 1, sheet.report)
    if not has_tables:
        raise ParseError(IS_A_MATCH if has_rooms else "it is PBN with no ScoreTable to rank", "")
    return reader.travellers.session(method or Method.MATCHPOINTS)


class _TableReader:
    def __init__(self, sheet: Sheet) -> None:
        self.report = sheet.report
        self.travellers = Travellers(sheet)
        self.scores = ScoreReader(sheet.report, _PLAYED)

    def read_names(self, record: Record) -> None:
        try:
            for row in pbn.table(record, "TotalScoreTable"):
                side = SIDE_WORDS.get(_word(row, "Direction"))
                pair, names = _text(row, "PairId"), _text(row, "Names")
                self.travellers.name(pair, names, side, _section(record, row))
        except ParseError as error:
            self.report.skip(record.line or 1, f"the names are not read: {error.args[0]}")

    def read_board(self, record: Record, rows: tuple[dict[str, str], ...]) -> None:
        for row in rows:
            try:
                self.read_row(record, row)
            except BridgeError as error:
                written = " ".join(row.values())
                cause = f"in the ScoreTable's row {quoted(written)}, {error.args[0]}"
                self.report.refuse(record.line or 1, written, cause)

    def read_row(self, record: Record, row: dict[str, str]) -> None:
        line = record.line or 1
        board = required_board(tidy(record.board or "", "a board"))
        written = tuple((side, cell) for side in Side if (cell := _word(row, f"Score_{side}")))
        is_awarded = any(_text(row, f"Score_{side}").startswith(_AWARDED) for side in Side)
        played = tuple("" if is_awarded else _word(row, column.name) for column in _PLAYED)
        vulnerability = record.vulnerability or board_vulnerability(board)
        score = self.scores.score(line, board, written, played, vulnerability)
        pairs, section = (_text(row, "PairId_NS"), _text(row, "PairId_EW")), _section(record, row)
        self.travellers.add(line, board, pairs, score, section=section)
        for side, pair in zip(Side, pairs, strict=True):
            self.travellers.name(pair, _text(row, f"Names_{side}"), side, section)


def _section(record: Record, row: dict[str, str]) -> str:
    return _word(row, "Section") or tidy(record.tag("Section") or "", "a section")
