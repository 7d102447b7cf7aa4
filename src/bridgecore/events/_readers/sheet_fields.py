"""Sorting the cells of a sheet's row into its pairs, its contract, its score and the rest."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Final, TypeVar

import attrs

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.deal_cells import DEAL_ROLES
from bridgecore._sheets.deals import REMEMBERED
from bridgecore._sheets.headers import SIDE, Column
from bridgecore._sheets.leftovers import has_a_bid
from bridgecore._sheets.report import CellError
from bridgecore._sheets.rows import SPREADSHEET_ERROR, Cell, Row, plain_cell
from bridgecore._values.results import TRICKS_IN_A_DEAL, says_passed_out
from bridgecore.events._adjusted import Artificial
from bridgecore.events._readers.boards_and_pairs import pair_label
from bridgecore.events._readers.matches import CLOSED, OPEN
from bridgecore.events._readers.scores import HOW_TO_QUOTE, NOT_PLAYED, read_score
from bridgecore.events._readers.sheet_columns import (
    MAY_HOLD_A_SCORE,
    PLAYER_ROLES,
    Layout,
    is_own,
    layout_of,
    role_in_room,
    room_of,
)

_K = TypeVar("_K")

_SIGNS: Final = {"+": "overtricks", "-": "undertricks"}  # For a figure too small to be a score.
_BELOW_ANY_SCORE: Final = pattern(r"[-+]?[0-4]?[0-9](?:[.,][0-9]{1,2})?")
_IN_OWN_WORDS: Final = frozenset({"home", "visitors"})


@attrs.define
class Fields:
    """A row's cells, by what they say. Pairs and names are as written, and the rest are tidied."""

    labels: dict[str, str] = attrs.Factory(dict)  # The board, the room and the like, by role.
    pairs: dict[Side, str] = attrs.Factory(dict)
    names: list[tuple[Side, str]] = attrs.Factory(list)
    scores: list[tuple[Side, str]] = attrs.Factory(list)
    played: list[Cell] = attrs.Factory(list)  # The contract, and its result.
    imps: list[Cell] = attrs.Factory(list)
    notes: list[Cell] = attrs.Factory(list)  # With the cells of columns that are not known.


def tables_in(row: Row) -> dict[str, Fields]:
    """Return the fields of a row's one table or, on a teams card, of each room."""
    assert row.header
    width = len(row.header.columns)
    if layout_of(row.header) is Layout.RESULT:
        return {"": _fields_of(row.cells, width)}
    return {room: _fields_of(_cells_in(room, row.cells), width) for room in (OPEN, CLOSED)}


def _fields_of(cells: Sequence[Cell], width: int) -> Fields:
    """Return the fields of a row under a header with so many columns."""
    fields = Fields()
    small: list[tuple[Side, str]] = []
    for cell in _with_comment_apart(cells):
        column, text = cell.column, cell.text
        role, side = column.role, column.side or Side.NS
        if role is None and column.place >= width and text.lstrip("-+")[:1].isdigit():
            raise BridgeError(f"it has more cells than the header's {width}: {HOW_TO_QUOTE}")
        if role is None or role == "notes":
            fields.notes.append(cell)
        elif role == "imps":
            fields.imps.append(cell)
        elif text[0] == "#" and SPREADSHEET_ERROR.match(text):
            raise CellError(column, f"the spreadsheet has left the error {quoted(text)}")
        elif role == SIDE and _BELOW_ANY_SCORE.fullmatch(text):
            small.append((side, text))
        elif role == "score" or (role in MAY_HOLD_A_SCORE and _is_a_score(role, text)):
            is_minus = role == "-" and text[0].isdigit()
            fields.scores.append((side.opponents if is_minus else side, text))
        elif role in DEAL_ROLES:
            fields.played.append(cell)
        elif role in _SIGNS:
            fields.played.append(
                cell._replace(column=Column(column.name, column.place, _SIGNS[role]))
            )
        elif role == "pair":
            _put(fields.pairs, side, cell.written, column)
        elif role in PLAYER_ROLES:
            fields.names.append((PLAYER_ROLES[role].side, cell.written))
        elif role in ("names", SIDE):
            fields.names.append((side, cell.written))
        else:
            _put(fields.labels, role, cell.written if role in _IN_OWN_WORDS else text, column)
    # Under a bare NS or EW, small figures are matchpoints or pairs if each side has one.
    # Otherwise they are a pass-out's 0, or a slip to be reported.
    if len(small) == 1 or all(text == "0" for _, text in small):
        fields.scores += small
    if fields.played:
        fields.played = list(_with_declaring_side(fields.played, fields.pairs))
    if fields.notes and not fields.scores:
        _take_score_from_notes(fields)
    return fields


def _with_comment_apart(cells: Sequence[Cell]) -> Sequence[Cell]:
    if not cells or " # " not in cells[-1].written:
        return cells
    *others, (column, _, written) = cells
    kept, _, comment = written.partition(" # ")
    note = Column("", role="notes")
    parts = Cell(column, plain_cell(kept), kept.strip()), Cell(note, plain_cell(comment), comment)
    return [*others, *(cell for cell in parts if cell.text)]


@lru_cache(maxsize=REMEMBERED)
def _is_a_score(role: str, text: str) -> bool:
    """Return whether a cell is a score, in a column that may hold something else."""
    if says_passed_out(text):
        return role != "contract"
    try:
        meaning = read_score(text, Side.NS)
    except BridgeError:
        return True
    if isinstance(meaning, int) and abs(meaning) <= TRICKS_IN_A_DEAL:
        # No score is so small but 0, which elsewhere counts tricks.
        return meaning == 0 and role == "contract"
    # A mistyped score must not pass for a name.
    return meaning is not None or (role == SIDE and text.lstrip("-+")[:1].isdigit())


def _put(found: dict[_K, str], key: _K, value: str, column: Column) -> None:
    if found.setdefault(key, value) != value:
        raise CellError(column, f"{quoted(value)} disagrees with another column")


def _with_declaring_side(played: Sequence[Cell], pairs: dict[Side, str]) -> Iterator[Cell]:
    """Yield the cells, with a side for the declaring pair's number, which Bridgemate gives."""
    sides = []
    for cell in played:
        if not (cell.column.role == "declarer" and cell.text.isdecimal()):
            yield cell
            continue
        its = [side for side, pair in pairs.items() if pair_label(pair) == pair_label(cell.text)]
        if len(its) == 1:
            sides.append(Cell(cell.column._replace(is_sure=False), str(its[0]), str(its[0])))
        elif not its and cell.text != "0":
            yield cell
    yield from sides  # After the seat, which says more.


def _take_score_from_notes(fields: Fields) -> None:
    """Bridgemate says under Remarks that a board was not played, or was given an average."""
    if any(cell.column.role == "contract" for cell in fields.played):
        return
    for cell in fields.notes:
        with suppress(BridgeError):
            meaning = read_score(cell.text, Side.NS) if cell.column.role else None
            if meaning is NOT_PLAYED or isinstance(meaning, Artificial):
                fields.scores.append((Side.NS, cell.text))


def _cells_in(room: str, cells: Iterable[Cell]) -> list[Cell]:
    """Return a card's row as one room's. On a card, a figure under a team's name is its IMPs."""
    found = []
    for cell in cells:
        column = cell.column
        if column.role in _IN_OWN_WORDS and _BELOW_ANY_SCORE.fullmatch(cell.text):
            team = Side.NS if column.role == "home" else Side.EW
            found.append(cell._replace(column=column._replace(role="imps", side=team)))
        elif not room_of(column):
            found.append(cell)
        elif room_of(column) == room:
            role, side = role_in_room(column), column.side
            if role == SIDE and has_a_bid(cell.text):  # Under a room's name alone.
                role, side = "contract", None
            # Whose score a column has says nothing of who declared.
            if is_own(column) and role in DEAL_ROLES and not _is_a_score(role, cell.text):
                side = None
            found.append(cell._replace(column=column._replace(role=role, side=side)))
    return found
