"""Finding the auctions in a file: one to a line, or a grid to a paragraph, among other words."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.seats import SEATS, Seat
from bridgecore._basics.words import pattern
from bridgecore._errors import BridgeError
from bridgecore._notation.auctions import is_in_pairs, read_auction
from bridgecore._notation.calls import is_call_like, starts_with_call
from bridgecore._notation.excerpts import Excerpt
from bridgecore._notation.grids import Header, read_header
from bridgecore._notation.notes import (
    is_all_calls,
    is_empty,
    is_prose,
    is_sentence,
    plain,
    unnumbered,
)
from bridgecore._notation.page import dealers_named, placed_lines
from bridgecore._rules.auction import Auction

Line: TypeAlias = tuple[int, str]  # Its number, from 1, and its text.

HANDOUT_LIMIT: Final = 10_000_000

_MOST_ROWS: Final = 90  # The longest auction has 80.
_BLANK: Final = pattern(r'[\s,;"]*')  # A spreadsheet's empty row keeps its separators.
_CARDS: Final = pattern(r"(?:^(?:[A-Z]+[: ]+)?|  |\t)[♠♥♦♣] ?[-0-9TJQKAX]")
_LETTERED_CARDS: Final = pattern(r"(?:[SHDC]:? ?[-0-9TJQKAX](?: ?[0-9TJQKAX])*(?:\s+|$))+")
_ONE_WORD: Final = pattern(r"[A-Z]{4}")  # `is_prose` leaves it in doubt.
_FOOTNOTE: Final = pattern(r"\s*(?:(?P<sign>[¹²³⁴⁵⁶⁷⁸⁹†‡])|\*+|[(\[][0-9]+[)\]])")


class Entry(NamedTuple):
    """An auction's first `line`, and all of its `lines`, after any that names the dealer."""

    line: int
    lines: list[Line]
    may_be_several: bool = False

    @property
    def text(self) -> str:
        """The lines, as `Auction.parse` takes them."""
        return "\n".join(text for _, text in self.lines)


class _Row(NamedTuple):
    number: int
    printed: str
    cleaned: Excerpt
    text: str
    header: Header | None = None

    @property
    def plain(self) -> str:
        return self.cleaned.text


def find_auctions(text: str) -> tuple[list[Entry], list[int]]:
    """Return the auctions, and the numbers of the lines that were taken for prose."""
    entries: list[Entry] = []
    skipped: list[int] = []
    dealer: list[Line] = []
    for above, grid in _paragraphs(text):
        calls: list[_Row] = []
        is_used = bool(grid)
        for row in above:
            if _is_auction(row, is_above_grid=bool(grid), follows_auction=bool(calls)):
                calls.append(row)
                is_used = True
            elif seats := dict.fromkeys(dealers_named(row.printed)):
                entries += _one_to_a_line(calls, dealer)
                calls, dealer = [], [(row.number, " ".join(f"Dealer {seat}" for seat in seats))]
            elif not is_empty(row.plain) and not row.plain.lstrip().startswith("#"):
                skipped.append(row.number)
        entries += _one_to_a_line(calls, dealer)
        if grid:
            entries.append(Entry(grid[0].number, dealer + _lines(grid)))
        if is_used:
            dealer = []
    return entries, skipped


def _lines(rows: list[_Row]) -> list[Line]:
    return [(row.number, row.text) for row in rows]


def _paragraphs(text: str) -> Iterator[tuple[list[_Row], list[_Row]]]:
    """Yield each paragraph's lines above any header, and its grid."""
    above: list[_Row] = []
    grid: list[_Row] = []
    last = 0
    for row in _rows(text):
        if row.number > last + 1 and not (grid and _goes_on(grid, row)):
            yield above, grid
            above, grid = [], []
        elif grid and row.header:  # The words just above it are its title.
            end = len(grid)
            while end > 1 and (is_empty(grid[end - 1].plain) or is_prose(grid[end - 1].plain)):
                end -= 1
            yield above, grid[:end]
            above, grid = grid[end:], []
        (grid if grid or row.header else above).append(row)
        last = row.number
    yield above, grid


def _rows(text: str) -> Iterator[_Row]:
    """Yield each line that is not blank, with any header of an auction that begins on it."""
    lines = enumerate(zip(text.splitlines(), placed_lines(text), strict=True), 1)
    rows = (
        _Row(number, printed.text, plain(printed), line)
        for number, (line, printed) in lines
        if not _BLANK.fullmatch(line)
    )
    ahead = deque(islice(rows, len(SEATS) + 1))
    while ahead:
        header = read_header(row.cleaned for row in ahead)
        first, *others = (ahead.popleft() for _ in range(header.height if header else 1))
        ahead.extend(islice(rows, 1 + len(others)))
        heads_hands = header and ahead and _has_cards(ahead[0].plain)
        yield first._replace(header=header) if header and not heads_hands else first
        yield from others


def _goes_on(grid: list[_Row], row: _Row) -> bool:
    """Return whether a row belongs to the grid, though an empty line comes between them."""
    if row.header or is_empty(row.plain) or len(grid) > _MOST_ROWS:
        return False
    assert grid[0].header
    if len(grid) <= grid[0].header.height:
        return True
    separator, seats = grid[0].header.separator, grid[0].header.seats
    cells = row.plain.rstrip(",; \t")
    is_double_spaced = grid[1].number > grid[0].number + 1
    is_row = is_double_spaced or (separator and (separator in cells or " " not in cells))
    if not is_row or is_prose(row.plain) or unnumbered(row.plain) != row.plain:
        return False
    try:
        return (
            "?" not in grid[-1].plain
            and not _parsed(_lines(grid), None if seats else Seat.NORTH).is_complete
        )
    except BridgeError:
        return True


def _parsed(lines: list[Line], dealer: Seat | None, *, uncontested: bool = False) -> Auction:
    return Auction.parse(Entry(0, lines).text, dealer=dealer, uncontested=uncontested)


def _has_cards(line: str) -> bool:
    """Return whether the line is part of a hand, or of a diagram of them."""
    line = unnumbered(line).strip()
    if _LETTERED_CARDS.fullmatch(line):
        return True
    return bool(_CARDS.search(line)) and not starts_with_call(line)


def _is_auction(row: _Row, *, is_above_grid: bool, follows_auction: bool) -> bool:
    """Return whether a line should be an auction. In a list of them, nearly any line should."""
    line = row.plain
    if is_empty(line) or _has_cards(line) or is_empty(unnumbered(line)):
        return False
    if is_above_grid:
        return is_all_calls(line)
    if found := _FOOTNOTE.match(line):  # Or the number or bullet of an auction in a list.
        return not found["sign"] and is_call_like(" ".join(line[found.end() :].split()))
    if is_sentence(line) and (not follows_auction or line.rstrip(" \t,").endswith((".", "?"))):
        return False
    if _ONE_WORD.fullmatch(word := line.strip(" \t,;")):
        return follows_auction or is_call_like(word)
    if not is_prose(line):
        return True
    is_heading = line.lstrip().startswith("#") or line.rstrip(" \t,").endswith(":")
    return follows_auction and not (is_heading or line != row.printed)


def _one_to_a_line(rows: list[_Row], dealer: list[Line]) -> list[Entry]:
    if len(rows) > 1 and _may_be_one_grid(_lines(rows)):
        return [Entry(rows[0].number, _lines(rows), may_be_several=True)]
    return [
        Entry(row.number, _lines([row]) if dealers_named(row.printed) else dealer + _lines([row]))
        for row in rows
    ]


def _may_be_one_grid(lines: list[Line]) -> bool:
    """Return whether the lines also make one legal auction, in two columns or in four."""
    has_four = all(text.count("\t") >= 3 for _, text in lines[:-1])
    try:
        _parsed(lines, Seat.NORTH, uncontested=not has_four)
    except BridgeError:
        return False
    return has_four or is_in_pairs(read_auction(Entry(0, lines).text, None, uncontested=True).calls)
