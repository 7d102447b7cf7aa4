"""The grid of books and forums: finding its columns, and the cell that each call stands in."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, takewhile
from typing import Final, NamedTuple

from bridgecore._basics.seats import CLOCKWISE_FROM, SEAT_WORDS, SEATS, Seat
from bridgecore._basics.words import NUMBER_WORDS, any_of, pattern, quoted
from bridgecore._notation.calls import (
    CALL,
    MARKED_CALL,
    WrittenCall,
    is_call_like,
    no_call,
    starts_with_call,
    written_call,
)
from bridgecore._notation.excerpts import Excerpt, joined
from bridgecore._notation.notes import is_empty, unnumbered, with_plain_marks, without_notes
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
    words: Excerpt
    place: int  # Among the row's separators if it has any, and otherwise among its characters.

    @property
    def text(self) -> str:
        return self.words.text

    @property
    def end(self) -> int:
        return self.place + len(self.text)


class Header(NamedTuple):
    """What says whose each column is. `seats` is empty if it gives only their roles.

    `height` is how many lines it takes. A table pasted from a web page has a line for each cell.
    """

    line: Excerpt
    separator: str | None
    cells: Sequence[_Cell]
    seats: Sequence[Seat]
    has_notes: bool
    height: int = 1


def read_header(lines: Iterable[Excerpt]) -> Header | None:
    """Return the header that the lines begin with, if they begin with one."""
    first = next(rest := iter(lines))
    if not _HEADING.search(first.text):
        return None
    top = first, *islice(rest, len(SEATS) - 1)
    stack = list(takewhile(lambda line: _HEADING.fullmatch(line.text.strip()), top))
    if len(stack) < 2:
        return _header_of(first)
    header = _header_of(joined("\t", (line.single_spaced() for line in stack)))
    return header and header._replace(height=len(stack))


def _header_of(line: Excerpt) -> Header | None:
    line = _without_empty_end(line.painted(blanked(_BESIDE_A_SEAT, unnumbered(line.text))))
    separator = _separator(line.text.lstrip())
    cells = _split(line, separator) if separator else _spaced(line.without_tabs(), _WORD)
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


def read_grid(header: Header, lines: list[Excerpt]) -> tuple[Seat | None, list[WrittenCall]]:
    """Return the seat that the grid begins with, if it shows one, and its calls."""
    _check(header)
    width = len(header.cells)
    rows = _rows_of_calls(header, lines)
    calls: list[WrittenCall] = []
    first = following = to_come = None
    for row, line in enumerate(rows):
        for column, cell in _placed(line, header, is_first=not row, is_only=len(rows) == 1):
            if _DASH.fullmatch(cell.text):
                continue
            if calls and cell.text == "PPP":
                cell = Excerpt("AP", (cell.places[0], *cell.span))
            found = CALL.fullmatch(cell.text)
            if to_come or not (found or _TO_COME.fullmatch(cell.text)):
                raise no_call(to_come or _unmarked(cell), len(calls) + 1)
            if following is None:
                first = column
            elif following != row * width + column and not (found and found["all_pass"]):
                raise _empty_before(cell)
            following = row * width + column + 1
            if found:
                calls.append(written_call(found, cell, len(calls) + 1))
            else:
                to_come = cell
    return header.seats[first] if header.seats and first is not None else None, calls


def _rows_of_calls(header: Header, lines: list[Excerpt]) -> list[Excerpt]:
    """Return the rows under a header, without the players' names or any notes."""
    if lines and _is_names("\t".join(line.text for line in lines[: header.height])):
        lines = lines[header.height :]
    if header.has_notes:
        lines = [_without_last_column(line, header) for line in lines]
        lines = [line for line in lines if not is_empty(line.text)]
    lines = without_notes([line.respelt(_ALL_PASS_IN_BRACKETS, r"\1") for line in lines])
    if header.height > 1:
        tops = range(0, len(lines), header.height)
        lines = [joined("\t", lines[top : top + header.height]) for top in tops]
    return with_plain_marks(lines, len(header.cells))


def _unmarked(cell: Excerpt) -> Excerpt:
    return cell.part(0, len(cell.text.rstrip("! ")) or len(cell.text))


def _empty_before(cell: Excerpt) -> MisprintError:
    word = _unmarked(cell)
    cause = f"a cell is empty before {quoted(word.text)}"
    return MisprintError(cause, "a call in every cell, with Pass for a pass", word=word)


def _check(header: Header) -> None:
    words = {cell.text for cell in header.cells}
    if seats := tuple(header.seats):
        is_fit = seats in (CLOCKWISE_FROM[seats[0]], CLOCKWISE_FROM[seats[0]][::2])
        is_fit &= len(seats) == len(header.cells)
    else:
        groups = {2: _PARTNERS, 4: [_ROLES]}.get(len(header.cells), ())
        is_fit = len(words) == len(header.cells) and any(words <= group for group in groups)
    if not is_fit:
        cause = "the columns must be the four seats, clockwise, or two partners"
        raise MisprintError(cause, "West North East South, or West East", line=header.line)


def _separator(line: str) -> str | None:
    return next((mark for mark in _SEPARATORS if mark in line), None)


def _without_empty_end(line: Excerpt) -> Excerpt:
    return line.part(0, len(line.text.rstrip(_SEPARATORS + " ")))


def _split(line: Excerpt, separator: str) -> list[_Cell]:
    cells, start = [], 0
    for place, text in enumerate(line.text.split(separator)):
        if text.strip():
            cells.append(_Cell(line.part(start, start + len(text)).single_spaced(), place))
        start += len(text) + 1
    return cells


def _spaced(line: Excerpt, cell: re.Pattern[str]) -> list[_Cell]:
    spans = (found.span() for found in cell.finditer(line.text))
    return [_Cell(line.part(start, end).single_spaced(), start) for start, end in spans]


def _without_last_column(line: Excerpt, header: Header) -> Excerpt:
    assert header.separator
    kept = line.text.split(header.separator)[: header.cells[-1].place + 1]
    return line.part(0, len(header.separator.join(kept)))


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
    line: Excerpt, header: Header, *, is_first: bool, is_only: bool
) -> list[tuple[int, Excerpt]]:
    """Return each cell of a row, after its column."""
    width = len(header.cells)
    line = _without_empty_end(line)
    if header.line.text.startswith("\t") and not header.separator:  # The whole grid is indented.
        line = line.without_tabs()
    if separator := _separator(line.text):
        cells = _split(line, separator)
        places = [cell.place for cell in header.cells] if header.separator else range(width)
        for cell in cells:
            if cell.place not in places:
                cause = "a cell is under no seat"
                raise MisprintError(cause, "one call under each seat", word=cell.words)
        return [(places.index(cell.place), cell.words) for cell in cells]

    cells = _spaced(line, _CELL)
    if len(cells) > width and all(map(_is_readable, cells)):
        raise MisprintError("the row has too many cells", "one call under each seat", line=line)
    start = _first_column(cells, header, is_first=is_first, is_only=is_only)
    if start is None and all(map(_is_readable, cells)):  # Or the unreadable cell is the fault.
        cause = "the first row does not show whose calls these are"
        raise MisprintError(cause, "a dash under each seat before the dealer", line=line)
    return [(column, cell.words) for column, cell in enumerate(cells, start or 0)]


def _first_column(
    cells: Sequence[_Cell], header: Header, *, is_first: bool, is_only: bool
) -> int | None:
    """Return the column at which a row of spaced cells starts, unless that is unclear."""
    missing = len(header.cells) - len(cells)
    if missing <= 0 or _DASH.fullmatch(cells[0].text):
        return 0
    aligned = None
    if _has_kept_spaces(cells, header):
        _check_no_gap(cells, header)
        aligned = _aligned(cells, header)
    if not is_first or (header.separator and len(cells) == 1):
        return aligned or 0
    if is_only:
        return aligned
    # A short first row ends at the last column, even if it has lost its indent.
    return missing if aligned in (None, 0, missing) else None


def _is_readable(cell: _Cell) -> bool:
    return any(kind.fullmatch(cell.text) for kind in (CALL, _TO_COME, _DASH))


def _has_kept_spaces(cells: Sequence[_Cell], header: Header) -> bool:
    """Return whether spaces set the row in columns. A web page loses all but one in a run."""
    is_indented = cells[0].place > header.cells[0].place
    return not header.separator and (is_indented or "  " in header.line.text.strip())


def _check_no_gap(cells: Sequence[_Cell], header: Header) -> None:
    for before, after in pairwise(cells):
        is_skipped = any(
            before.end < each.place and each.end < after.place for each in header.cells
        )
        if is_skipped and (found := CALL.fullmatch(after.text)) and not found["all_pass"]:
            raise _empty_before(after.words)


def _aligned(cells: Sequence[_Cell], header: Header) -> int | None:
    """Return the column of the first cell, if all of them were set under their seats."""
    for start in range(len(header.cells) - len(cells) + 1):
        if all(map(_is_under, cells, header.cells[start:])):
            return start
    return None


def _is_under(cell: _Cell, heading: _Cell) -> bool:
    """Return whether, of the two, one starts and ends within the other."""
    start, end = cell.place, cell.place + len(cell.text.rstrip("!* "))
    is_within = heading.place <= start and end <= heading.end
    is_around = start <= heading.place and heading.end <= end
    return is_within or is_around
