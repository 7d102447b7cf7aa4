"""Going down a sheet of results, and giving what each row says once it is checked.

A board, a section or a room holds until another is given, as on a paper traveller.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from typing import Final, NamedTuple, TypeAlias

import attrs

from bridgecore._basics.seats import SIDE_WORDS, VULNERABILITY_WORDS, Vulnerability
from bridgecore._basics.words import any_of, pattern, quoted, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.duplicate import board_vulnerability
from bridgecore._sheets.deal_cells import DEAL_ROLES, doubts_of_tricks
from bridgecore._sheets.deals import Counting, Deal, countings
from bridgecore._sheets.headers import Column, HeaderFinder
from bridgecore._sheets.leftovers import NO, YES, claims_in
from bridgecore._sheets.report import Report
from bridgecore._sheets.rows import COMMENT, Cell, Header, Row, RowKind, cells_of, rows_of
from bridgecore._sheets.workbooks import Source
from bridgecore.events._pairs import partnership
from bridgecore.events._readers.boards_and_pairs import (
    BOARD_WORD,
    NAMES_A_BOARD,
    read_board,
    required_board,
)
from bridgecore.events._readers.contracts import Scored, possible_scores, scored
from bridgecore.events._readers.matches import CLOSED, OPEN
from bridgecore.events._readers.scores import Written
from bridgecore.events._readers.sessions import PairEntry
from bridgecore.events._readers.sheet_columns import (
    Layout,
    doubt_of_column,
    has_results,
    has_two_pairs,
    layout_of,
    role_in_room,
    room_of,
)
from bridgecore.events._readers.sheet_fields import Fields, tables_in
from bridgecore.events._readers.sheet_notes import doubt_of_line, doubt_of_note, is_like_a_row

_HELD: Final = frozenset(
    {"board", "section", "date", "session", "room", "round", "match", "segment", "home", "visitors"}
)
_ERASED: Final = YES | {"1", "-1", "X"}

_BETWEEN_CELLS: Final = pattern(r'[,;|"]')
_NAMES_A_ROOM: Final = pattern(r"\b(?:OPEN|CLOSED) ROOM\b")
_NAMES_THE_DEALER: Final = pattern(r"\b(?:DEALER|DLR)\W+(?:[NESW]|NORTH|EAST|SOUTH|WEST)\b(?![-/])")
_BOARD_HEADING: Final = pattern(
    rf"\W*{BOARD_WORD}([0-9]+)(?:\W*|\D*\b(?:DEALER|DLR|VUL|LOVE|GAME ALL)\D*)"
)
_HEADING: Final = pattern(
    r"\W*(?:(?P<room>(?:OPEN|CLOSED) ROOM|TABLE [12])|SECTION:? (?P<section>\w{1,2})"
    r"|MATCH:? (?P<match>[0-9]+)|ROUND:? (?P<round>[0-9]+)|SESSION:? (?P<session>[0-9]+)"
    rf"|(?P<direction>{any_of(SIDE_WORDS)})(?: PAIRS)?)\W*"
)
_TEAM: Final = pattern(r"(?i)\W*(?:(?P<home>HOME)|VISITORS?|AWAY)(?: TEAM)? ?: *(?P<name>[^:]+)")
_SCORING: Final = pattern(r"\W*(SCORING|METHOD|SCORING METHOD|DATUM) ?[: ] ?([A-Z][-A-Z12() ]*)")
_METHOD_IN_A_TITLE: Final = pattern(r"\bBUTLER(?= PAIRS| IMP| SCOR)|\bCROSS[- ]?IMPS?\b")
# A reason may follow, but no other figure, and no whole but a top.
_PER_CENT = r"-?(?P<percent>[0-9]{1,3}) ?%(?: OF (?:A |THE |ONE )?(?:TOP|BOARD))?(?! OF)[^%0-9]*"
_FINE: Final = pattern(
    rf"\W*(?:FINE|(?:PROCEDURAL )?PENALTY) ?[: ] ?(?:PAIR )?(?P<pair>[^:%]+?)[-: ]+{_PER_CENT}"
)
_FINED: Final = pattern(rf"\W*(?:PAIR )?(?P<pair>[^:%]+?):? (?:IS |WAS )?FINED {_PER_CENT}")
_TOTAL: Final = pattern(r"\W*(?:(?:GRAND|RUNNING|FINAL) |SUB-?)?TOTALS?\b")


class Played(NamedTuple):
    """One table's result on a `board`, with the `labels` in force and its own row's `fields`."""

    at: Row
    board: int
    labels: Mapping[str, str]
    fields: Fields
    score: Written | None
    contract: str


class ScoringLine(NamedTuple):
    """A line that names the method or the datum, in `words` as PBN's Scoring has them.

    One that `is_a_title` gives way to any that is not.
    """

    at: Row
    words: str
    is_a_title: bool = False


class Total(NamedTuple):
    """A row of totals, and its cells in the columns of `imps`."""

    at: Row
    imps: Sequence[Cell]


class Title(NamedTuple):
    """A line or a tab that may start something new."""

    at: Row


Fact: TypeAlias = Played | PairEntry | ScoringLine | Total | Title


def facts_in(
    source: Source,
    headers: HeaderFinder,
    check: Callable[[Row], None],
    how_to_fine: str,
    report: Report,
) -> Iterator[Fact]:
    """Yield a sheet's facts. `check` is given each header, and may refuse the whole sheet.

    `how_to_fine` is the advice for a fine or a carry-over that is not read.
    """
    rows = list(_with_words_as_cells(rows_of(source, headers, report), headers))
    if not any(row.kind is RowKind.HEADER for row in rows):
        raise ParseError(
            "it is not PBN, LIN or USEBIO, and has no header that names the columns, such as"
            " Board,NS,EW,Score for pairs or Board,Open NS,Closed NS for teams. Put commas,"
            " semicolons, tabs, bars or spaces between them",
            "",
        )
    reader = _Reader(report, _ways_of_counting(rows), how_to_fine)
    for row, below in zip_longest(rows, rows[1:]):
        if row.kind is RowKind.HEADER:
            check(row)
        try:
            if below and below.kind is RowKind.HEADER and _is_only_words(row):
                yield reader.caption(row, below)
            else:
                yield from reader.facts(row)
        except BridgeError as error:
            report.refuse(row, error)
    for row, column, doubt in doubts_of_tricks(reader.unchecked):
        report.doubt(row, doubt, column)


def _is_only_words(row: Row) -> bool:
    """Return whether a row is a line, or a phrase or two that only stand under a header."""
    has_a_figure = any(cell.text.lstrip("-+")[:1].isdecimal() for cell in row.cells)
    is_a_phrase = not (has_a_figure or row.cells[2:]) and any(
        " " in each.text for each in row.cells
    )
    return row.kind is RowKind.LINE or is_a_phrase


def _with_words_as_cells(rows: Iterable[Row], headers: HeaderFinder) -> Iterator[Row]:
    """Yield the rows. One space is enough between cells, where each column has one word."""
    header = None
    for row in rows:
        header = None if row.kind is RowKind.TAB else row.header or header
        words = row.text.split() if row.kind is RowKind.LINE and not COMMENT.match(row.text) else []
        if header and len(words) == len(header.columns) and words[0].isdecimal():
            cells = cells_of(header, words)
            yield attrs.evolve(row, kind=RowKind.CELLS, header=header, cells=cells)
        elif words[2:] and (found := headers.header(words, ())) and _are_no_title(found[0]):
            header = Header(found[0])
            yield attrs.evolve(row, kind=RowKind.HEADER, header=header)
        else:
            yield row


def _are_no_title(columns: Sequence[Column]) -> bool:
    """Return whether words are all known, and name the pairs or a room as well as a result."""
    names_a_room = any(column.role == "room" or room_of(column) for column in columns)
    says_who = names_a_room or has_two_pairs(columns)
    return says_who and has_results(columns) and all(column.role for column in columns)


def _ways_of_counting(rows: Iterable[Row]) -> tuple[Counting, ...]:
    """Return what a bare number under Result or Made may count, for all the rows at once."""
    deals, fitting = [], set(Counting)
    for row in rows:
        places = _places_of_bare_numbers(row.header) if row.header else ()
        if not (places and any(x.column.place in places and x.text.isdecimal() for x in row.cells)):
            continue
        with suppress(BridgeError):  # The row will be refused in its turn.
            for fields in tables_in(row).values():
                # The rows' order says which board it is, so either vulnerability is allowed.
                found = [
                    scored(tuple(fields.scores), tuple(fields.played), vulnerability)
                    for vulnerability in (Vulnerability.NONE, Vulnerability.BOTH)
                ]
                if not ((deal := found[0].deal) and deal.bare):
                    continue
                deals.append(deal)
                outcomes = found[0].outcomes + found[1].outcomes
                if fields.scores and outcomes:
                    fitting &= {way for way, each in deal.outcomes.items() if each in outcomes}
    return tuple(way for way in countings(deals) if way in fitting)


@lru_cache(maxsize=16)
def _places_of_bare_numbers(header: Header) -> list[int]:
    roles = ("result", "made", "level made")
    return [column.place for column in header.columns if role_in_room(column) in roles]


class _Reader:
    def __init__(self, report: Report, ways: tuple[Counting, ...], how_to_fine: str) -> None:
        self._report = report
        self._ways = ways
        self._how_to_fine = how_to_fine
        self.unchecked: list[tuple[Row, Sequence[Cell], Deal]] = []  # With no score beside them.
        self._labels: dict[str, str] = {}
        self._header: Row | None = None
        self._last_labels: Mapping[str, str] = {}  # Those of the last result.

    def facts(self, row: Row) -> Iterator[Fact]:
        if row.kind is RowKind.TAB:
            yield self._tab(row)
        elif row.kind is RowKind.HEADER:
            self._take_header(row)
        elif not row.text[:1].isdecimal() and (setting := self._setting(row)):
            yield setting
        elif row.header is None:
            yield self._prose(row)
        elif layout_of(row.header) is Layout.PAIR:
            yield self._listed(row)
        else:
            yield from self._results(row)

    def _hold(self, labels: Mapping[str, str]) -> None:
        for role, label in labels.items():
            if role in _HELD and self._labels.get(role) != label:
                self._labels = self._labels | {role: label}  # Earlier results keep their own.

    def caption(self, row: Row, header: Row) -> Fact:
        """Read the line above a header. It gives a board or a room, if nothing else has."""
        assert header.header
        words = tidy(row.text, "a line of a sheet")
        in_columns = {column.role for column in header.header.columns}
        for role, name in ("board", NAMES_A_BOARD), ("room", _NAMES_A_ROOM):
            has_a_heading = self._labels.get(role) != self._last_labels.get(role)
            if len(found := name.findall(words)) == 1 and not (has_a_heading or role in in_columns):
                self._hold({role: found[0]})
        return self._setting(row) or self._prose(row)

    def _tab(self, row: Row) -> Title:
        name = tidy(row.text, "a tab's name")
        self._labels = {
            role: self._labels[role] for role in self._labels.keys() & {"home", "visitors"}
        }
        if read_board(name):
            self._hold({"board": name})
        elif name.lower() in (OPEN, CLOSED):
            self._hold({"room": name})
        else:
            self._heading(row, name)
        return Title(row)

    def _take_header(self, row: Row) -> None:
        assert row.header
        columns = row.header.columns
        if found := NAMES_A_BOARD.fullmatch(columns[0].name.upper()):
            self._hold({"board": found[1]})
        if self._header and self._header.header and self._header.header.columns == columns:
            return
        self._header = row
        for column in columns[bool(found) :]:
            if column.role is None and column.name:
                self._report.skip(row, "nothing is read: the name is not known", column)
            elif doubt := doubt_of_column(column, columns):
                self._report.doubt(row, doubt, column)

    def _setting(self, row: Row) -> Fact | None:
        """Return what a heading, a fine or the like says, whatever columns it runs across."""
        written = " ".join(_BETWEEN_CELLS.sub(" ", row.text).split())
        words = tidy(written, "a line of a sheet")
        if self._heading(row, words):
            return Title(row)
        if COMMENT.match(row.text):
            return None
        if found := _FINE.fullmatch(words) or _FINED.fullmatch(words):
            return PairEntry(row, "", found["pair"], None, fine=int(found["percent"]))
        if found := _SCORING.fullmatch(words):
            butler = "BUTLER " if found[1] == "DATUM" else ""
            return ScoringLine(row, butler + found[2])
        if found := _TEAM.fullmatch(written):
            self._hold({"home" if found["home"] else "visitors": found["name"]})
            return Title(row)
        return None

    def _heading(self, row: Row, words: str) -> bool:
        if found := _BOARD_HEADING.fullmatch(words):
            self._start_board(row, found[1], words)
        elif (found := _HEADING.fullmatch(words)) and found.lastgroup:
            self._labels = self._labels | {found.lastgroup: found[found.lastgroup]}
        return bool(found)

    def _start_board(self, row: Row, number: str, words: str) -> None:
        self._hold({"board": number})
        board = required_board(number)
        stated = claims_in(_NAMES_THE_DEALER.sub(",", words), beside=False).vulnerability
        if stated and board_vulnerability(board) not in stated:
            self._doubt_vulnerability(row, board, "as this line has it")

    def _doubt_vulnerability(self, row: Row, board: int, stated: str) -> None:
        message = f"board {board} is scored with {board_vulnerability(board)} vulnerable"
        self._report.doubt(row, f"{message}, and not {stated}")

    def _prose(self, row: Row) -> Title | ScoringLine:
        text, is_comment = tidy(row.text, "a line of a sheet"), bool(COMMENT.match(row.text))
        shown = quoted(row.text.strip(',;\t| "'))
        # The rows under "Board 2 (late play)" must not join the board before.
        starts = None if is_comment else NAMES_A_BOARD.match(text)
        if starts:
            self._start_board(row, starts[1], text)
        if not is_comment and row.header is None and is_like_a_row(row.text):
            self._report.doubt(row, f"{shown} is not read as a row, as it fits no header above it")
        elif doubt := doubt_of_line(
            text, self._how_to_fine, is_comment=is_comment, follows_a_result=bool(self._last_labels)
        ):
            self._report.doubt(row, doubt)
        elif starts:
            message = f"it is taken for the start of board {starts[1]}, and the rest is not read"
            self._report.skip(row, message)
        elif not is_comment:
            methods = [] if self._last_labels else _METHOD_IN_A_TITLE.findall(text)
            if len(methods) == 1:
                self._report.skip(row, f"{shown} is taken for a title, which names the scoring")
                return ScoringLine(row, methods[0], is_a_title=True)
            self._report.skip(row, f"{shown} is taken for a title")
        return Title(row)

    def _listed(self, row: Row) -> Fact:
        """Return a pair's names, from a list of the pairs."""
        cells = {cell.column.role: cell for cell in row.cells}
        names = [cell.written for cell in row.cells if cell.column.role == "names"]
        is_a_result = len(cells) == 1 and is_like_a_row(row.text)
        if is_a_result or None in cells or not all(any(map(str.isalpha, name)) for name in names):
            self._report.doubt(row, "it is not read, as it stands in a list of the pairs' names")
            return Title(row)
        if "listed" not in cells or (len(cells) == 1 and len(cells["listed"].text.split()) > 1):
            return self._prose(row)
        labels = self._labels | {role or "": cell.text for role, cell in cells.items()}
        side = SIDE_WORDS.get(labels.get("direction", "")) or cells["listed"].column.side
        pair = cells["listed"].written
        return PairEntry(row, labels.get("section", ""), pair, side, partnership(names))

    def _results(self, row: Row) -> Iterator[Fact]:
        for column in row.unsaved:
            if role_in_room(column) in DEAL_ROLES | {"board", "pair", "room"}:
                doubt = "the formula has no saved value: open the workbook, and save it again"
                self._report.doubt(row, doubt, column)
        if not row.cells:
            return
        first = row.cells[0]
        is_prose = first.text[0].isalpha() and not read_board(first.text)
        is_total = _TOTAL.match(first.text)
        if is_prose and first.column.role == "board" and not (is_total or is_like_a_row(row.text)):
            yield self._prose(row)
            return

        tables = tables_in(row)
        fields, *_ = tables.values()
        is_a_result = any(map(_is_a_result, tables.values()))
        if is_total and len(fields.pairs) < 2:
            yield Total(row, fields.imps)
        elif not is_a_result and (is_prose or not fields.labels):
            yield self._prose(row)
        elif not self._is_erased(row, fields):
            self._hold(fields.labels)
            board = required_board(self._labels.get("board", ""))
            if is_a_result or fields.notes:
                yield from self._played(row, board, tables)

    def _is_erased(self, row: Row, fields: Fields) -> bool:
        mark = fields.labels.get("erased", "0")
        if mark not in _ERASED and mark not in NO:
            self._report.doubt(row, f"{quoted(mark)} is not yes or no, so the row is not erased")
        return mark in _ERASED

    def _played(self, row: Row, board: int, tables: Mapping[str, Fields]) -> Iterator[Played]:
        vulnerability = board_vulnerability(board)
        results = [
            (fields, self._scored(row, board, vulnerability, fields)) for fields in tables.values()
        ]
        shared = results[0][0]
        stated = shared.labels.get("vulnerability", "")
        if VULNERABILITY_WORDS.get(stated, vulnerability) is not vulnerability:
            self._doubt_vulnerability(row, board, quoted(stated))
        for cell in shared.notes:
            if cell.column.role is None and not cell.column.name and self._header:
                self._report.skip(self._header, "nothing is read: it has no name", cell.column)
            self._check_note(row, cell, results, vulnerability)

        self._last_labels = self._labels
        for room, (fields, found) in zip(tables, results, strict=True):
            for cell in found.deal.unread if found.deal else ():
                self._check_note(row, cell, [(fields, found)], vulnerability)
            labels = self._labels | {"room": room.upper()} if room else self._labels
            yield Played(row, board, labels, fields, found.score, found.contract)

    def _check_note(
        self,
        row: Row,
        cell: Cell,
        results: Iterable[tuple[Fields, Scored]],
        vulnerability: Vulnerability,
    ) -> None:
        """Doubt a note unless it is true of one of its row's tables."""
        doubts = [
            doubt_of_note(cell, *result, vulnerability, self._how_to_fine) for result in results
        ]
        if doubts[0] and all(doubts):
            self._report.doubt(row, doubts[0], cell.column)

    def _scored(self, row: Row, board: int, vulnerability: Vulnerability, fields: Fields) -> Scored:
        scores, cells = tuple(fields.scores), tuple(fields.played)
        found = scored(scores, cells, vulnerability, self._ways)
        if found.deal and not scores:
            self.unchecked.append((row, cells, found.deal))
        is_own_card = bool(row.header and layout_of(row.header) is Layout.OWN_CARD)
        if cells and is_own_card:
            if not scores and found.score:
                self._report.doubt(row, "it has no score, and the card does not say who sat where")
            elif found.misfit:  # The pair may have sat the other way.
                turned = tuple((side.opponents, text) for side, text in scores)
                if not scored(turned, cells, vulnerability).misfit:
                    found = found._replace(misfit="")
        if found.misfit:
            self._report.doubt(row, f"on board {board}, {found.misfit}")
        for column, doubt in found.doubts:
            self._report.doubt(row, f"on board {board}, {doubt}", column)
        if isinstance(score := found.score, int) and not (found.contract or found.doubts):
            possible = possible_scores(vulnerability)
            if score not in possible and not (is_own_card and -score in possible):
                message = f"NS {score} is written, but no contract scores that"
                self._report.doubt(
                    row, f"on board {board}, {message} (vulnerable: {vulnerability})"
                )
        return found


def _is_a_result(fields: Fields) -> bool:
    return bool(fields.scores or fields.played or len(fields.pairs) == 2 or "room" in fields.labels)
