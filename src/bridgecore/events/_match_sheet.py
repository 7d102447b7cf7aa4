"""Reading matches from a sheet with a Room column."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from bridgecore._basics.seats import Side
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.columns import SIDE, Column
from bridgecore._sheets.sheet import Sheet
from bridgecore.events._adjusted import Artificial, Weighted
from bridgecore.events._kinds import IS_PAIRS
from bridgecore.events._labels import name_key
from bridgecore.events._rooms import OPEN, ROOM_WORDS, Rooms
from bridgecore.events._rows import Row
from bridgecore.events._sheet_reader import SheetReader, WrongKindError
from bridgecore.events._written import Written

_WHICH_MATCH: Final = ("round", "match", "segment", "home", "visitors")


def sheet_matches(sheet: Sheet) -> list[Rooms]:
    """Return the matches of a sheet with a row for each board in each room."""
    reader = _MatchReader(sheet)
    reader.read()
    matches = list(reader.matches.values())
    for rooms in matches:
        if len(matches) > 1 and not rooms.has_both_rooms():  # A team may have been misspelt.
            message = "it is taken for a match of its own, which has no board in both rooms"
            sheet.report.doubt(rooms.lines[0], message)
    return matches


class _MatchReader(SheetReader):
    has_pairs = False
    example = "Board,Room,Score"

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.matches: dict[tuple[str, ...], Rooms] = defaultdict(Rooms)
        self.which = dict.fromkeys(_WHICH_MATCH, "")  # Each holds until another is given.

    def check(self, columns: Sequence[Column]) -> None:
        roles = {column.role for column in columns}
        if "room" not in roles:
            has_pairs = "pair" in roles or SIDE in roles
            raise WrongKindError(
                f"it has no Room column, so {IS_PAIRS}" if has_pairs else "it has no Room column"
            )

    def add(self, row: Row, board: int, score: Written | None) -> None:
        self.which |= {role: row.labels[role] for role in _WHICH_MATCH if role in row.labels}
        written = row.labels.get("room", "")
        if not written and score is None:
            return
        if written not in ROOM_WORDS:
            raise BridgeError(f"the room must be open or closed, not {quoted(written)}")
        room = ROOM_WORDS[written]
        rooms = self.matches[tuple(map(name_key, self.which.values()))]
        rooms.lines.append(row.line)
        if (board, room) in rooms.scores:
            raise BridgeError(
                f"board {board} is played twice in the {room} room:"
                " tell matches apart in a Match column"
            )
        rooms.scores[board, room] = score if isinstance(score, int) else None
        rooms.home = rooms.home or self.which["home"]
        rooms.visitors = rooms.visitors or self.which["visitors"]
        if isinstance(score, Artificial | Weighted):
            message = f"board {board} is left out: a match cannot be scored with {score}"
            self.sheet.report.doubt(row.line, message)
        self._check_seats(row, room)

    def _check_seats(self, row: Row, room: str) -> None:
        """Doubt a row that names a team in the other's seats, as its swing would be reversed."""
        home_side = Side.NS if room == OPEN else Side.EW
        for side, name in row.names:
            if name_key(name) == name_key(self.which["visitors" if side is home_side else "home"]):
                message = f"{quoted(name)} sit {side} in the {room} room, but are scored as"
                self.sheet.report.doubt(row.line, f"{message} {side.opponents}")
                return
