"""The one reader of an evening's sheet: rows, headers, facts, sittings, and then the audit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, TypeVar, overload

from bridgecore._basics.checks import check_type
from bridgecore._basics.words import check_length
from bridgecore._disk import FilePath
from bridgecore._errors import BridgeError
from bridgecore._notation.results import RESULT_EXAMPLE
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.series import SHEET_LIMIT
from bridgecore._sheets.deals import Counting, Deal, countings
from bridgecore._sheets.headers import HeaderFinder
from bridgecore._sheets.remarks import RemarkKind
from bridgecore._sheets.report import Report
from bridgecore._sheets.rows import Row, RowKind, rows_of
from bridgecore._sheets.workbooks import Source, read_source
from bridgecore.evening import _facts as facts
from bridgecore.evening._audit import doubts
from bridgecore.evening._facts import Fact
from bridgecore.evening._figures import misfits
from bridgecore.evening._lines import line_says, words_say
from bridgecore.evening._players import NOBODY, four_seats
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._settings import stakes_of, starts_of
from bridgecore.evening._sittings import Evening, Sitting, form_name
from bridgecore.evening._tables import VOCABULARY, row_facts, settle_columns
from bridgecore.evening._totals import with_totals

_SeriesT = TypeVar("_SeriesT", bound=Rubber | Chicago)
_NEW_RUBBER: Final = Rubber()
_IN_A_TABS_NAME: Final = (facts.Label, facts.Heading, facts.Seating, facts.Setting)


def evening_in(
    source: Source,
    starts: Sequence[Rubber | Chicago],
    *,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[Rubber | Chicago]:
    """Read a sheet as the first of the `starts`, or as another if the sheet names its form."""
    for start in starts:
        check_type("start", start, Rubber, Chicago)
        if start.outcomes or start.is_complete:
            raise BridgeError("start must have no deals, and must not be abandoned")
    report = Report(strict=strict, lenient=lenient)
    rows = list(rows_of(source, HeaderFinder(VOCABULARY, settle_columns, ignore), report))
    sheet = list(_facts_of(rows))
    if not any(isinstance(fact.says, Deal) for fact in sheet):
        sheet = list(with_totals(sheet))
    _tell(sheet, report)
    sittings = _sittings(sheet, starts_of(sheet, starts, report), report)
    prose = [fact.row for fact in sheet if isinstance(fact.says, facts.Skipped)]
    if prose and not (sittings or report.has_lost_a_line or any(row.header for row in rows)):
        cause = f"found no deal such as {RESULT_EXAMPLE}, and no header with a Contract column"
        report.refuse(prose[0], f"{cause} (sheets are read in English only)")
    return Evening(tuple(sittings), report.close())


def has_a_table(text: str) -> bool:
    """Return whether a sheet has a header, under which a typed line would be taken for cells."""
    rows = rows_of(text, HeaderFinder(VOCABULARY, settle_columns), Report())
    return any(row.header for row in rows)


def _facts_of(rows: list[Row]) -> Iterator[Fact]:
    """Yield what each row says. A player's name stands for a seat once that player is seated."""
    players, at, lines = NOBODY, 0, [row.text for row in rows]
    while at < len(rows):
        row, at = rows[at], at + 1
        if row.header:
            found = row_facts(row, row.header, players)
        elif row.kind is RowKind.TAB:
            named = (each for each in words_say(row.text, players) if type(each) in _IN_A_TABS_NAME)
            found = [Fact(row, each) for each in (facts.Ending(is_a_tab=True), *named)]
        elif seated := four_seats(lines[at - 1 : at + 3]):
            names, count = seated
            found, at = [Fact(row, facts.Seating(players.after(names)))], at + count - 1
        else:
            found = [Fact(row, each) for each in line_says(row.text, players)]
        for fact in found:
            players = fact.says.players if isinstance(fact.says, facts.Seating) else players
        yield from found


def _tell(found: Iterable[Fact], report: Report) -> None:
    for row, says, column in found:
        if isinstance(says, facts.Doubt):
            report.doubt(row, says.message, column)
        elif isinstance(says, facts.Skipped):
            report.skip(row, says.message, column)
        elif isinstance(says, BridgeError):
            report.refuse(row, says, column)


def _sittings(
    sheet: Sequence[Fact], starts: Sequence[Rubber | Chicago], report: Report
) -> list[Sitting[Rubber | Chicago]]:
    """Return the sittings under the reading that the figures fit best, and report its doubts."""
    stakes = stakes_of(sheet, report)
    if report.has_lost_a_line:  # The lines after it would seem wrong when they are not.
        return []
    bare = [(row, says) for row, says, _ in sheet if isinstance(says, Deal) and says.bare]
    legal = countings(deal for _, deal in bare)
    readings: list[tuple[list[Fact], Counting, Scorer]] = []
    for start in starts:
        for counting in (legal if bare else []) or [Counting.LEVEL]:
            scorer = Scorer(sheet, start, counting, stakes)
            readings.append((list(misfits(sheet, scorer.sittings)), counting, scorer))
        if not all(wrong for wrong, _, _ in readings):
            break
    fewest, _, scorer = min(readings, key=lambda reading: len(reading[0]))
    rivals = [counting for wrong, counting, _ in readings if len(wrong) == len(fewest)]
    for row, deal in bare:
        ways = rivals if legal else list(deal.outcomes)
        if deal.bare and len(outcomes := dict.fromkeys(map(deal.outcome, ways))) > 1:
            message = f"it may be {' or '.join(map(str, outcomes))}: write =, +1 or 10 tricks"
            report.doubt(row, message, deal.bare.column if row.header else None)
    _tell([*scorer.doubts, *fewest, *doubts(sheet, scorer.sittings)], report)
    if scorer.unfinished:
        message = f"the last {form_name(starts[0])} is not finished"
        report.remark(scorer.unfinished.row, RemarkKind.UNFINISHED, message)
    return scorer.sittings


@overload
def parse_evening(
    text: str, *, strict: bool = False, lenient: bool = False, ignore: Iterable[str] = ()
) -> Evening[Rubber]: ...
@overload
def parse_evening(
    text: str,
    *,
    start: _SeriesT,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[_SeriesT]: ...
def parse_evening(
    text: str,
    *,
    start: Rubber | Chicago = _NEW_RUBBER,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[Rubber | Chicago]:
    """Read a score sheet: a deal on each line, or a table under a header.

    `start` has no deals, and gives the form, the rules and the first dealer. `lenient` makes a
    remark of each doubt, `strict` refuses even prose, and `ignore` names columns to leave unread.

    It raises `ParseError` for the first line that is unreadable or in doubt, with any others in
    its `__notes__`, and `BridgeError` if `start` has begun.

    >>> from bridgecore.evening import parse_evening
    >>> evening = parse_evening("Ann & Bob v Cy & Di\\nAnn 4S =\\nBob 3NT +1")
    >>> print(evening.sittings[0].ns, evening.sittings[0].series)
    ('Ann', 'Bob') 4S by N =; 3NT by S +1
    """
    check_length(text, "a sheet", SHEET_LIMIT)
    return evening_in(text, [start], strict=strict, lenient=lenient, ignore=ignore)


@overload
def read_evening(
    path: FilePath,
    *,
    encoding: str | None = None,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[Rubber]: ...
@overload
def read_evening(
    path: FilePath,
    *,
    encoding: str | None = None,
    start: _SeriesT,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[_SeriesT]: ...
def read_evening(
    path: FilePath,
    *,
    encoding: str | None = None,
    start: Rubber | Chicago = _NEW_RUBBER,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[Rubber | Chicago]:
    """Read a text file, or the visible tabs of an .xlsx workbook, as `parse_evening` reads text.

    The encoding is detected unless it is named. It raises what `parse_evening` does, `OSError` if
    the file cannot be opened, and `ImportError` for a workbook without the `xlsx` extra.

    >>> from pathlib import Path
    >>> from bridgecore.evening import read_evening
    >>> _ = Path("friday.txt").write_text("We 4S =")
    >>> print(read_evening("friday.txt").sittings[0].totals)
    (420, 0)
    """
    source = read_source(path, encoding, SHEET_LIMIT)
    return evening_in(source, [start], strict=strict, lenient=lenient, ignore=ignore)
