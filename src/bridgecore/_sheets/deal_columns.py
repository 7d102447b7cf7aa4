"""The columns that tell of a deal, and what a row's cells in them come to."""

from collections.abc import Callable, Sequence
from typing import Final

import attrs

from bridgecore._basics.words import NUMBER_WORDS, quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, Said
from bridgecore._sheets.cells import DEAL_ROLES, NO, Meaning, read_cell
from bridgecore._sheets.columns import Column
from bridgecore._sheets.furniture import SPREADSHEET_ERROR
from bridgecore._sheets.told import CellError, Told, cell_error
from bridgecore._values.results import (
    TRICKS_IN_A_DEAL,
    check_honours,
    declarers_tricks,
    says_passed_out,
)

# A name that may mean something else has a role that ends in "?". Its column gives what the
# others leave out, and is overruled by them.
DEAL_NAMES: Final = {
    "held by": "HELD BY,HOLDER,HONOUR HELD BY,HONOUR BY,HONOUR TO,HONOUR SIDE,HONOUR HOLDER,"
    "HONOR HELD BY,HONOR BY,HONOR TO,HONOR SIDE,HONOR HOLDER,HON TO,HON BY",
    "honours": "HONOUR,HONOR,HON,HNR,HONOUR POINT,HONOR POINT,HONOUR BONUS,HONOUR HELD,HONOR HELD",
    "doubled": "DOUBLED,DOUBLE,DOUBLING,DBL,DBLD,DBLE,X,X XX,DBL RDBL,DBL REDBL,D R,RISK,"
    "DOUBLED REDOUBLED,DOUBLE REDOUBLE,DOUBLED X XX,DBL X XX",
    "redoubled": "REDOUBLED,REDOUBLE,RDBL,REDBL,XX",
    "+/-": "±,OVER UNDER,OVER UNDER TRICK,TRICK ±,UP DOWN,PLUS MINUS",
    "overtricks": "OVER TRICK,OVER,OT",
    "undertricks": "UNDER TRICK,UNDER,UT,DOWN,DOWN BY,TRICK DOWN,OFF",
    "tricks": "TRICK,TRICK TAKEN,TRICK WON,TRICK MADE,DECLARER TRICK,TRICK TAKEN BY DECLARER",
    "result": "RESULT,RESULT ±",
    "declarer": "DECLARER,DECL,DEC,BY,PLAYED BY,DECLARED BY,DECLARER SEAT",
    "contract": "CONTRACT,FINAL CONTRACT",
    "contract?": "BID,FINAL BID,LEVEL,BID LEVEL,CONTRACT LEVEL,TRICK BID,CONTR",
    "strain?": "SUIT,STRAIN,DENOMINATION,DENOM,TRUMP,TRUMP SUIT,CONTRACT SUIT,BID SUIT",
    "declarer?": "SIDE,DECLARING SIDE,DECLARER SIDE,BY SIDE,BIDDER,BID BY,WHO,TEAM,DECLARING,"
    "DECLARING PAIR",
    "made?": "MADE,MAKING,MAKE",
    "result?": "OUTCOME,RES,MADE DOWN,MADE SET",
    "tricks?": "TAKEN,TOTAL TRICK,TRK",
    "overtricks?": "UP,EXTRA TRICK",
    "undertricks?": "DN,SET BY,WENT DOWN",
}
_COUNT_TRICKS: Final = {
    "tricks",
    "overtricks",
    "undertricks",
    "+/-",
    "result",
    "made",
    "level made",
}
_WORTH_A_GUESS: Final = {"declarer", "honours", *_COUNT_TRICKS}


def has_a_contract(columns: Sequence[Column]) -> bool:
    """Return whether these columns say what was bid."""
    roles = {column.role for column in columns}
    has_more = roles & {"strain?", "declarer", "declarer?", "tricks", "result", "made?"}
    return "contract" in roles or ("contract?" in roles and bool(has_more))


@attrs.frozen
class _Source:
    place: int
    column: Column
    role: str


class DealColumns:
    """The columns of one header that tell of the deal.

    `places` has each one's index. `tried` also has those whose names are known only in part.
    """

    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        roles = [column.role or "" for column in columns]
        has_down = any(role.startswith("undertricks") for role in roles)
        self._sure: list[_Source] = []
        self._unsure: list[_Source] = []
        self._guessed: list[_Source] = []
        for place, column in enumerate(columns):
            role = (column.role or column.resembles or "").rstrip("?")
            if role == "made" and has_down:
                role = "level made"
            source = _Source(place, column, role)
            if column.role is None:
                if role in _WORTH_A_GUESS:
                    self._guessed.append(source)
            elif role in DEAL_ROLES:
                is_sure = column.role == role and (role == "honours" or not column.side)
                (self._sure if is_sure else self._unsure).append(source)
        self._unsure.sort(key=lambda source: source.role != "declarer")  # A side's tricks need it.
        self.places = frozenset(source.place for source in self._sure + self._unsure)
        self.tried = self.places | {source.place for source in self._guessed}
        self._contracts = [each for each in self._sure + self._unsure if each.role == "contract"]
        self.level_made = [each.place for each in self._unsure if each.role == "level made"]
        self.tricks = [each.place for each in self._sure + self._unsure if each.role == "tricks"]
        self._strains = [each.place for each in self._unsure if each.role == "strain"]

    def contract(self, cells: Sequence[str]) -> tuple[int | None, str]:
        """Return the place of the row's contract, and its text with any separate suit joined on."""
        for source in self._contracts:
            if cell := cells[source.place]:
                if cell.isdecimal() or cell in NUMBER_WORDS:
                    cell = " ".join([cell, *(cells[place] for place in self._strains)]).strip()
                return source.place, cell
        return None, ""

    def no_contract(self) -> CellError:
        """Return the refusal of a row that has no contract."""
        if not self._contracts:
            return CellError("neither side's column has a deal (write, say, 4S +1)")
        return cell_error(self._contracts[0].column, "the cell is empty", "contract")

    def details(self, cells: Sequence[str]) -> list[tuple[Column, str]]:
        """Return the cells that say something, beyond the noughts and noes of an empty form."""
        return [
            (source.column, cell)
            for source in self._sure + self._unsure
            if (cell := cells[source.place])
            and (cell not in NO or (cell == "N" and source.role == "declarer"))
        ]

    def check_passed_out(self, cells: Sequence[str]) -> None:
        """Refuse a row that is passed out, and yet has a declarer or tricks."""
        for column, cell in self.details(cells):
            if column.role in DEAL_ROLES and not says_passed_out(cell):
                cause = f"a deal that is passed out has no {column.role}: leave the cell empty"
                raise cell_error(column, cause)

    def tell(
        self, said: Said, place: int | None, cells: Sequence[str], seats: Callable[[str], str] = str
    ) -> Told:
        """Add the row's other cells to what its contract, from that place, has `said`.

        `seats` puts seats for the players' names in a cell. It raises `CellError` if a cell cannot
        be read or disagrees, and `BridgeError` if a part is missing.
        """
        told = Told(said)
        is_redoubled = any(
            each.role == "redoubled" and cells[each.place] not in ("", *NO) for each in self._sure
        )
        for source in self._sure:
            cell = cells[source.place]
            if cell and source.place != place and not (is_redoubled and source.role == "doubled"):
                try:
                    told.add(self._meaning(source, cell, said, seats))
                except BridgeError as error:
                    raise cell_error(source.column, error, source.role) from None
        first_error = None
        if place is not None and (side := self._columns[place].side):
            told.offer(Said(declarer=side.seats[0].name), self._columns[place], cells[place])
        for source in self._unsure + self._guessed:
            if (cell := cells[source.place]) and source.place != place:
                try:
                    told.offer(self._meaning(source, cell, said, seats), source.column, cell)
                except BridgeError as error:
                    if source.column.role:
                        told.unread.append((source.column, cell))
                        first_error = first_error or cell_error(source.column, error, source.role)
        told.finish(first_error)
        return told

    def check_complete(self, said: Said) -> None:
        """Refuse a row with no declarer or no tricks, by the column that should have them."""
        if said.declarer is None:
            raise self._missing("who declared", {"declarer"}, "Declarer")
        if said.tricks_taken is None:
            raise self._missing("how many tricks were taken", _COUNT_TRICKS, "Tricks or Result")

    def _missing(self, what: str, roles: set[str], name: str) -> CellError:
        for source in self._sure + self._unsure:
            if source.role in roles:
                return cell_error(source.column, f"it does not say {what}", source.role)
        return CellError(f"it does not say {what}, and no column is called {name}")

    @staticmethod
    def _meaning(source: _Source, cell: str, said: Said, seats: Callable[[str], str]) -> Meaning:
        assert said.bid
        if cell[0] == "#" and SPREADSHEET_ERROR.match(cell):
            raise BridgeError(f"the spreadsheet has left the error {quoted(cell)}")
        try:
            meaning = read_cell(source.role, cell, said.bid)
        except BridgeError:
            meaning = read_cell(source.role, seats(cell), said.bid)
        if not isinstance(meaning, Said):
            return meaning
        if meaning.tricks_taken is not None:
            declarers_tricks(meaning.tricks_taken)
        if meaning.honours_points is not None:
            check_honours(meaning.honours_points, said.bid.strain)
        if not (side := source.column.side):
            return meaning
        if meaning.honours_points:
            if meaning.honours_holder and PLAYER_WORDS[meaning.honours_holder].side is not side:
                raise BridgeError(f"{quoted(cell)} names the other side")
            meaning.honours_holder = str(side.seats[0])
        elif source.role == "tricks" and said.declarer:
            assert meaning.tricks_taken is not None
            if PLAYER_WORDS[said.declarer].side is not side:
                meaning.tricks_taken = TRICKS_IN_A_DEAL - meaning.tricks_taken
        return meaning
