"""The grid of books and forums: finding its columns, and the cell that each call stands in."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from bridgecore._basics.seats import CLOCKWISE_FROM, SEAT_WORDS, SEATS, Seat
from bridgecore._basics.words import NUMBER_WORDS, any_of, pattern, quoted
from bridgecore._notation.calls import (
    CALL,
    MARKED_CALL,
    Line,
    WrittenCall,
    is_call_like,
    no_call,
    starts_with_call,
    written_call,
)
from bridgecore._notation.notes import is_empty, with_plain_marks, without_notes
from bridgecore._notation.page import MisprintError, blanked

_SEPARATORS: Final = "|\t,;"
_PARTNERS: Final = ({"OPENER", "RESPONDER"}, {"YOU", "ME", "PARTNER", "PARD"})
_ROLES: Final = {"OVERCALLER", "INTERVENOR", "ADVANCER", "LHO", "RHO"}.union(*_PARTNERS)
_NOTES: Final = pattern(r"(?:NOTE|MEANING|COMMENT|EXPLANATION|REMARK)S?")
_HEADING: Final = pattern(rf"\b(?:{any_of([*SEAT_WORDS, *_ROLES])})\b")
_BESIDE_A_SEAT: Final = pattern(r"\([^()]*\)|[*:.]")
_WORD: Final = pattern(r"\S+")
_NAME: Final = pattern(r"[^-\s|,;()][^\s|,;()]*")
_INITIAL: Final = pattern(r"\b[A-Z]\.? (?=[A-Z]{3})")
_CELL: Final = pattern(rf"{MARKED_CALL}\.?(?!\S)|\S+")
_ALL_PASS_IN_BRACKETS: Final = pattern(r"\((ALL PASS|AP|END)\)")
_TO_COME: Final = pattern(r"\?+")
_DASH: Final = pattern(r"-+|\.+")


class _Cell(NamedTuple):
    text: str
    place: int  # Among the row's separators if it has any, and otherwise among its characters.

    @property
    def end(self) -> int:
        return self.place + len(self.text)


class Header(NamedTuple):
    """The row that says whose each column is. `seats` is empty if it gives only their roles."""

    text: str
    separator: str | None
    cells: Sequence[_Cell]
    seats: Sequence[Seat]
    has_notes: bool


def read_header(line: str) -> Header | None:
    """Return the header that the line is, if it is one."""
    if not _HEADING.search(line):
        return None
    line = blanked(_BESIDE_A_SEAT, line).rstrip(_SEPARATORS + " ")
    separator = _separator(line.lstrip())
    cells = _split(line, separator) if separator else _spaced(line.expandtabs(), _WORD)
    has_notes = bool(separator and cells and _NOTES.fullmatch(cells[-1].text))
    cells = cells[: len(cells) - has_notes]
    words = [cell.text for cell in cells]
    known = sum(word in SEAT_WORDS or word in _ROLES for word in words)
    # With one strange word it is still a header, or its rows would be read without it.
    if (known, len(words)) != (2, 2) and known < max(3, len(words) - 1):
        return None
    seats = [SEAT_WORDS[word] for word in words if word in SEAT_WORDS]
    if "YOU" in words and len(words) == len(SEATS) and len(seats) == len(SEATS) - 1:
        at = words.index("YOU")
        seats.insert(at, seats[at - 1].left)
    return Header(line, separator, cells, seats, has_notes)


def read_grid(
    header: Header, number: int, rows: list[Line]
) -> tuple[Seat | None, list[WrittenCall]]:
    """Return the seat that the grid begins with, if it shows one, and its calls."""
    _check(header, number)
    width = len(header.cells)
    if rows and _is_names(rows[0][1]):
        rows = rows[1:]
    if header.has_notes:
        rows = [(number, _without_last_column(line, header)) for number, line in rows]
        rows = [(number, line) for number, line in rows if not is_empty(line)]
    rows = [(number, _ALL_PASS_IN_BRACKETS.sub(r"\1  ", line)) for number, line in rows]
    rows = with_plain_marks(without_notes(rows), width)

    calls: list[WrittenCall] = []
    first = following = None
    is_over = False
    for row, (number, line) in enumerate(rows):
        cells = _placed(line, header, number, is_first=not row, is_only=len(rows) == 1)
        for column, text in cells:
            if _DASH.fullmatch(text):
                continue
            found = CALL.fullmatch(text)
            if is_over or not (found or _TO_COME.fullmatch(text)):
                raise no_call("?" if is_over else text, number, len(calls) + 1)
            if following is None:
                first = column
            elif following != row * width + column and not (found and found["all_pass"]):
                raise _empty_before(text, number)
            following, is_over = row * width + column + 1, not found
            if found:
                calls.append(written_call(found, number, len(calls) + 1))
    return header.seats[first] if header.seats and first is not None else None, calls


def _empty_before(text: str, number: int) -> MisprintError:
    cause = f"a cell is empty before {quoted(text.rstrip('! '))}"
    return MisprintError(cause, "a call in every cell, with Pass for a pass", number)


def _check(header: Header, number: int) -> None:
    words = {cell.text for cell in header.cells}
    if seats := tuple(header.seats):
        is_fit = seats in (CLOCKWISE_FROM[seats[0]], CLOCKWISE_FROM[seats[0]][::2])
        is_fit &= len(seats) == len(header.cells)
    else:
        groups = {2: _PARTNERS, 4: [_ROLES]}.get(len(header.cells), ())
        is_fit = len(words) == len(header.cells) and any(words <= group for group in groups)
    if not is_fit:
        cause = "the columns must be the four seats, clockwise, or two partners"
        raise MisprintError(cause, "West North East South, or West East", number)


def _separator(line: str) -> str | None:
    return next((mark for mark in _SEPARATORS if mark in line), None)


def _split(line: str, separator: str) -> list[_Cell]:
    cells = (_Cell(" ".join(text.split()), at) for at, text in enumerate(line.split(separator)))
    return [cell for cell in cells if cell.text]


def _spaced(line: str, cell: re.Pattern[str]) -> list[_Cell]:
    return [_Cell(" ".join(found[0].split()), found.start()) for found in cell.finditer(line)]


def _without_last_column(line: str, header: Header) -> str:
    assert header.separator
    kept = header.cells[-1].place + 1
    return header.separator.join(line.split(header.separator)[:kept])


def _is_names(line: str) -> bool:
    """Return whether a row names the players. One strange word alone may be a mistyped call."""
    words = _NAME.findall(_INITIAL.sub("", line))
    if any(map(_is_no_name, words)):
        return False
    plain = [word for word in words if not is_call_like(word)]
    return len(plain) > 1 or set(words) <= _ROLES


def _is_no_name(word: str) -> bool:
    return word[0] in "0123456789♠♥♦♣" or word in NUMBER_WORDS or starts_with_call(word)


def _placed(
    line: str, header: Header, number: int, *, is_first: bool, is_only: bool
) -> list[tuple[int, str]]:
    """Return each cell of a row, after its column."""
    width = len(header.cells)
    line = line.rstrip(_SEPARATORS + " ")
    if header.text.startswith("\t") and not header.separator:  # The whole grid is indented.
        line = line.expandtabs()
    if separator := _separator(line):
        cells = _split(line, separator)
        places = [cell.place for cell in header.cells] if header.separator else range(width)
        if any(cell.place not in places for cell in cells):
            raise MisprintError("a cell is under no seat", "one call under each seat", number)
        return [(places.index(cell.place), cell.text) for cell in cells]

    cells = _spaced(line, _CELL)
    if len(cells) > width and all(map(_is_readable, cells)):
        raise MisprintError("the row has too many cells", "one call under each seat", number)
    is_short = len(cells) < width and not _DASH.fullmatch(cells[0].text)
    aligned = None
    if is_short and _has_kept_spaces(cells, header):
        _check_no_gap(cells, header, number)
        aligned = _aligned(cells, header)
    start = aligned or 0
    if is_first and is_short and not (header.separator and len(cells) == 1):
        start = width - len(cells)
        if is_only and aligned is not None:
            start = aligned
        elif (is_only or aligned not in (None, 0, start)) and all(map(_is_readable, cells)):
            cause = "the first row does not show whose calls these are"
            raise MisprintError(cause, "a dash under each seat before the dealer", number)
    return [(column, cell.text) for column, cell in enumerate(cells, start)]


def _is_readable(cell: _Cell) -> bool:
    return any(kind.fullmatch(cell.text) for kind in (CALL, _TO_COME, _DASH))


def _has_kept_spaces(cells: Sequence[_Cell], header: Header) -> bool:
    """Return whether spaces set the row in columns. A web page loses all but one in a run."""
    is_indented = cells[0].place > header.cells[0].place
    return not header.separator and (is_indented or "  " in header.text.strip())


def _check_no_gap(cells: Sequence[_Cell], header: Header, number: int) -> None:
    for before, after in pairwise(cells):
        is_skipped = any(
            before.end < each.place and each.end < after.place for each in header.cells
        )
        if is_skipped and (found := CALL.fullmatch(after.text)) and not found["all_pass"]:
            raise _empty_before(after.text, number)


def _aligned(cells: Sequence[_Cell], header: Header) -> int | None:
    """Return the column of the first cell, if all of them were set under their seats."""
    for start in range(len(header.cells) - len(cells) + 1):
        if all(map(_is_under, cells, header.cells[start:])):
            return start
    return None


def _is_under(cell: _Cell, heading: _Cell) -> bool:
    """Return whether, of the two, one starts and ends within the other."""
    overhang = cell.place + len(cell.text.rstrip("!* ")) - heading.end
    return (cell.place - heading.place) * overhang <= 0
