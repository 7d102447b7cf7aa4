"""What a row of a sheet says, cell by cell, and whether what is left over may change a score."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Final, TypeVar

import attrs

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.deal_cells import DEAL_ROLES
from bridgecore._sheets.deals import REMEMBERED
from bridgecore._sheets.headers import SIDE, Column
from bridgecore._sheets.leftovers import NO, Claims, claims_in, doubt_of_mark, has_a_bid
from bridgecore._sheets.report import CellError
from bridgecore._sheets.rows import SPREADSHEET_ERROR, Cell, plain_cell
from bridgecore._values.results import TRICKS_IN_A_DEAL, says_passed_out
from bridgecore.events._adjusted import Artificial, Split, Weighted, own_score
from bridgecore.events._columns import MAY_HOLD_A_SCORE, PLAYER_ROLES, is_own, role_in_room, room_of
from bridgecore.events._written import (
    DIRECTORS_WORD,
    HOW_TO_QUOTE,
    NAMES_A_BOARD,
    NOT_PLAYED,
    Scored,
    Share,
    outcomes_by_size,
    pair_label,
    read_score,
)

_K = TypeVar("_K")

_SIGNS: Final = {"+": "overtricks", "-": "undertricks"}  # For a figure too small to be a score.
_BELOW_ANY_SCORE: Final = pattern(r"[-+]?[0-4]?[0-9](?:[.,][0-9]{1,2})?")
_LEAST_SCORE: Final = 50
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


def fields_of(cells: Sequence[Cell], width: int) -> Fields:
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
        elif role in DEAL_ROLES or role in _SIGNS:
            fields.played.append(_in_deal(cell))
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


def _in_deal(cell: Cell) -> Cell:
    name, place, role, *_ = cell.column
    return cell._replace(column=Column(name, place, _SIGNS[role])) if role in _SIGNS else cell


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


def cells_in(room: str, cells: Iterable[Cell]) -> list[Cell]:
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


# What is left over.

_SHARE = r"A(?:V|VE|VG|VERAGE)?[-+=](?!\w)|AV(?:E|G|ERAGE)? (?:\+|PLUS|MINUS)"
_AVERAGE: Final = pattern(
    rf"(?<![\w/])(?:(?:{_SHARE})(?: ?/ ?(?:{_SHARE}))?|^AVE$|A[456]0/?[456]0"
    r"|(?!50/50 [A-Z])[456]0%? ?/ ?[456]0%?(?![0-9/]))"
)
_FINED: Final = pattern(r"\b(?:FINED|PENALI[SZ]ED|DOCKED|CARRY[- ]?OVER|CARRIED|HANDICAP OF)\b")
_PENALTY: Final = pattern(r"\b(?:FINES?|PENALTY|PENALTIES|PP|DEDUCT\w*)\b")
_STARTS_AS_A_FINE: Final = pattern(r"\W*FINES?\W+(?:PAIR )?[A-Z]?[0-9]|.*PAIR \w+:? -[0-9]+ ?%")
_AWARD: Final = pattern(r"%|(?<![A-Z])(?:[MV]PS?|IMPS?|MATCH ?POINTS?|VICTORY|TOP)\b")
_NO_PLAIN_SCORE: Final = pattern(
    r"\b(?:FOULED|WRONG DIRECTION|NOT PLAYED|CANCELL?ED|SPLIT SCORE)\b"
)
_AMENDS: Final = pattern(r"\b(?:SCRAPPED|DISQUALIFIED|IGNORE|SHOULD (?:BE|READ))\b")
_FIGURE: Final = pattern(r"[0-9]+(?![0-9]| ?%)")
_PAIR_WITH_DIRECTION: Final = pattern(r"[0-9]+(?:NS|EW)\b")
_CELL_WITH_A_FIGURE: Final = pattern(r'(?:^|[,;\t|]|  ) *"?[-+#]?[0-9]')
_STARTS_AS_A_ROW: Final = pattern(r"\W*[0-9]+ +[-+]?[0-9]+\w* +\S")


def _not_read(text: str) -> str:
    return f"{quoted(text)} is not read, and may change the score"


def _is_a_fine(tidied: str) -> bool:
    return bool(_FINED.search(tidied) or (_PENALTY.search(tidied) and _AWARD.search(tidied)))


def doubt_of_note(
    cell: Cell, fields: Fields, found: Scored, vulnerability: Vulnerability, how_to_fine: str
) -> str | None:
    """Say how a note, or a cell in an unknown column, may change the score of its row."""
    text, column, score = cell.text, cell.column, found.score
    if column.role is None and DIRECTORS_WORD.search(column.name) and text not in NO:
        return _not_read(text)
    if _is_a_fine(text):
        return f"{_not_read(text)}: {how_to_fine}"
    if not all(_is_given(each[0], found) for each in _AVERAGE.finditer(text)):
        return _not_read(text)
    if isinstance(score, int) and "version" not in fields.labels and _NO_PLAIN_SCORE.search(text):
        return _not_read(text)
    # Beside a written score, an unknown column has other figures: a datum, say, or a par.
    if fields.scores and column.role is None and column.resembles != "score":
        return None

    claims = claims_in(text, beside=True)
    if claims.vulnerability and vulnerability not in claims.vulnerability:
        return f"{quoted(text)} is not read: the board is scored with {vulnerability} vulnerable"
    for side, points in claims.points:
        if abs(points) >= _LEAST_SCORE and not _is_the_score(side, points, found):
            return f"{quoted(text)} gives a score other than the row's"
    if not isinstance(score, int):
        return None
    if fields.scores:
        return _doubt_of_claims(claims, text, found, score)
    assert found.deal
    outcome, is_counted = found.outcomes[0], found.deal.counts_tricks
    marked = doubt_of_mark(text, outcome, is_counted) if column.role is None else None
    return marked or claims.doubt(outcome, is_counted)


def _is_given(average: str, found: Scored) -> bool:
    """Return whether a row has the artificial score that a note speaks of."""
    meaning, score = read_score(average, Side.NS), found.score
    if isinstance(score, Artificial) and isinstance(meaning, Share):
        return meaning.percent in (score.ns, score.ew)
    return meaning == score


def _is_the_score(side: Side | None, points: int, found: Scored) -> bool:
    score = found.score
    if isinstance(score, Weighted):
        return any(abs(points) == abs(part) for _, part in score.parts)
    if isinstance(score, Split):
        return abs(points) in (abs(score.ns), abs(score.ew))
    if not isinstance(score, int):
        return False
    return abs(points) == abs(score) if side is None else points == own_score(score, side)


def _doubt_of_claims(claims: Claims, text: str, found: Scored, score: int) -> str | None:
    """Doubt what is not true of any result that gives the written score."""
    outcomes = found.outcomes or outcomes_by_size().get(abs(score), ())
    is_true = not claims.clauses or any(claims.doubt(each) is None for each in outcomes)
    return None if is_true else _not_read(text)


def is_like_a_row(text: str) -> bool:
    """Return whether a line has too many figures, or starts with too many, to be a title."""
    return len(_CELL_WITH_A_FIGURE.findall(text)) >= 3 or bool(_STARTS_AS_A_ROW.match(text))


def doubt_of_line(
    tidied: str, how_to_fine: str, *, is_comment: bool, follows_a_result: bool
) -> str | None:
    """Say how a line that is no row may change a score."""
    if _STARTS_AS_A_FINE.match(tidied) or (_is_a_fine(tidied) and any(map(str.isdigit, tidied))):
        return f"{_not_read(tidied)}: {how_to_fine}"
    is_of_a_score = any(words.search(tidied) for words in (_AVERAGE, _NO_PLAIN_SCORE, _AMENDS))
    if is_of_a_score and _FIGURE.search(_AVERAGE.sub("", tidied)):  # It names a board or a pair.
        return _not_read(tidied)
    if not follows_a_result or _AWARD.search(tidied):  # A title, or what the scores came to.
        return None
    claims = claims_in(NAMES_A_BOARD.sub(",", tidied), beside=False)
    has_points = any(abs(points) >= _LEAST_SCORE for _, points in claims.points)
    has_bid = not is_comment and has_a_bid(_PAIR_WITH_DIRECTION.sub("", tidied))
    return _not_read(tidied) if has_points or has_bid or claims.clauses else None
