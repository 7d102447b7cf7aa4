"""Reading a session from typed or exported travellers."""

from collections.abc import Sequence
from typing import Final

from bridgecore._basics.seats import Side
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.columns import Column
from bridgecore._sheets.sheet import Sheet
from bridgecore.events._columns import PLAYER_ROLES, has_results
from bridgecore.events._gathering import Travellers
from bridgecore.events._kinds import IS_A_MATCH, IS_AN_INDIVIDUAL
from bridgecore.events._labels import share_a_name
from bridgecore.events._pairs import Session, partnership
from bridgecore.events._rooms import ROOM_WORDS
from bridgecore.events._rows import Row
from bridgecore.events._sheet_reader import SheetReader, WrongKindError
from bridgecore.events._written import Written

_VERSIONS: Final = {str(number): number for number in range(1, 100)} | {
    letter: number for number, letter in enumerate("ABCDEFGH", 1)
}


def sheet_session(sheet: Sheet) -> Session:
    """Return the session of a sheet with a row for each board at each table."""
    reader = _TravellerReader(sheet)
    reader.read()
    return reader.travellers.session()


class _TravellerReader(SheetReader):
    has_pairs = True
    example = "Board,NS,EW,Score"

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.travellers = Travellers(sheet)
        self.section = ""

    def check(self, columns: Sequence[Column]) -> None:
        roles = {column.role for column in columns}
        has_pairs = {column.side for column in columns if column.role == "pair"} == set(Side)
        if "room" in roles and not (has_pairs and has_results(columns)):
            raise WrongKindError(IS_A_MATCH)
        if has_pairs:
            return
        if roles >= PLAYER_ROLES.keys():
            raise WrongKindError(f"it has players and no NS and EW pairs, so {IS_AN_INDIVIDUAL}")
        raise WrongKindError("the header needs a column for each pair: call them NS and EW")

    def add(self, row: Row, board: int, score: Written | None) -> None:
        if (room := row.labels.get("room", "")) in ROOM_WORDS and len(room) > 1:
            raise WrongKindError(IS_A_MATCH)
        version = row.labels.get("version", "1")
        if version not in _VERSIONS:
            raise BridgeError(f"{quoted(version)} is not a version from 1 to 99, or A to H")
        self.section = row.labels.get("section", self.section)
        pairs = row.pairs.get(Side.NS, ""), row.pairs.get(Side.EW, "")
        self.travellers.add(
            row.line, board, pairs, score, section=self.section, version=_VERSIONS[version]
        )
        for side, pair in row.pairs.items() if row.names else ():
            names = partnership(row.names_of(side))
            first = self.travellers.name(pair, names, side, self.section)
            if names != first and not share_a_name(names, first):  # Its number may be mistyped.
                message = f"pair {quoted(pair)} is {quoted(names)} here, but {quoted(first)} above"
                self.sheet.report.doubt(row.line, message)
