"""The one reader of an evening's sheet: rows, headers, facts, sittings, and then the audit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, Final, NamedTuple, TypeVar, overload

import attrs

from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat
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
from bridgecore._sheets.report import Report, Tab
from bridgecore._sheets.rows import Row, RowKind, rows_of
from bridgecore._sheets.workbooks import Source, read_source
from bridgecore.evening import _facts as facts
from bridgecore.evening._audit import doubts
from bridgecore.evening._facts import Fact
from bridgecore.evening._figures import Reconciliation
from bridgecore.evening._lines import line_says, words_say
from bridgecore.evening._players import NOBODY, names_in
from bridgecore.evening._scorer import Scorer, with_totals
from bridgecore.evening._settings import Setting, starts_under
from bridgecore.evening._sittings import Evening, Sitting, form_name
from bridgecore.evening._tables import VOCABULARY, header_facts, row_facts, settle_columns

_SeriesT = TypeVar("_SeriesT", bound=Rubber | Chicago)
_NEW_RUBBER: Final = Rubber()
_FROM_A_TABS_NAME: Final = (facts.Label, facts.Heading, facts.Seating, Setting)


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
    said = _settings(sheet, starts, report)
    start = next((each for each in starts if type(each) is said.get("form")), starts[0])
    sittings = _sittings(sheet, starts_under(start, said), report)
    played = [fact.row for fact in sheet if isinstance(fact.says, Deal | facts.Totals)]
    prose = [fact.row for fact in sheet if isinstance(fact.says, facts.Skipped)]
    if prose and not (played or report.has_lost_a_line or any(row.header for row in rows)):
        cause = f"found no deal such as {RESULT_EXAMPLE}, and no header with a Contract column"
        report.refuse(prose[0], f"{cause} (sheets are read in English only)")
    last = sittings[-1].series if sittings else start
    if last.outcomes and not last.is_complete and not _is_ended(sheet):
        message = f"the last {form_name(start)} is not finished"
        report.remark(played[-1], RemarkKind.UNFINISHED, message)
    return Evening(tuple(_with_stakes(sittings, sheet, played)), report.close())


def _facts_of(rows: list[Row]) -> Iterator[Fact]:
    """Yield what each row says. A player's name stands for a seat once that player is seated."""
    players, at, columns = NOBODY, 0, None
    while at < len(rows):
        row, at = rows[at], at + 1
        if row.header and row.kind is RowKind.HEADER:
            is_repeated, columns = row.header.columns == columns, row.header.columns
            found = list(header_facts(row, row.header, players))
            found = [
                each for each in found if not (is_repeated and isinstance(each.says, facts.Skipped))
            ]
        elif row.header:
            found = row_facts(row, row.header, players)
        elif row.kind is RowKind.TAB:
            named = (
                each for each in words_say(row.text, players) if type(each) in _FROM_A_TABS_NAME
            )
            found = [Fact(row, each) for each in (facts.Ending(is_a_tab=True), *named)]
        elif seats := _four_seats(rows, at - 1):
            found, at = [Fact(row, facts.Seating(players.after(seats)))], at + len(seats) - 1
        else:
            found = [Fact(row, each) for each in line_says(row.text, players)]
        for fact in found:
            players = fact.says.players if isinstance(fact.says, facts.Seating) else players
        yield from found


def _four_seats(rows: list[Row], at: int) -> dict[Seat, str] | None:
    """Return the players on four lines such as `N Ann`. One alone may be `West Lounge`."""
    if rows[at].text[:1] not in "NESWnesw" or any(map(str.isdecimal, rows[at].text)):
        return None
    names, rest = names_in(", ".join(row.text for row in rows[at : at + len(Seat)]))
    is_one_each = names and not rest and len(names) == len(Seat) and not names_in(rows[at].text)[0]
    return dict(names) if names and is_one_each else None


def _tell(found: Iterable[Fact], report: Report) -> None:
    for row, says, column in found:
        if isinstance(says, facts.Doubt):
            report.doubt(row, says.message, column)
        elif isinstance(says, facts.Skipped):
            report.skip(row, says.message, column)
        elif isinstance(says, BridgeError):
            report.refuse(row, says, column)


def _settings(
    sheet: Sequence[Fact], starts: Sequence[Rubber | Chicago], report: Report
) -> dict[str, Any]:
    """Return what the sheet sets. Each of a workbook's tabs may have a stake of its own."""
    said: dict[Any, Any] = {}
    forms = {type(start) for start in starts}
    for row, says, column in sheet:
        if not isinstance(says, Setting):
            continue
        key = (says.name, row.tab) if says.name == "stake" else says.name
        is_chicagos = says.value is Chicago or says.name in ("style", "dealer_vulnerable")
        if is_chicagos and Chicago not in forms and said.get("form") is not Chicago:
            said["form"] = Chicago
            report.doubt(row, "the deals are scored as rubbers, and may be Chicagos", column)
        elif says.value is None:
            report.doubt(row, "the stake is not read: write, say, 10p a hundred", column)
        elif says.name == "form" and len(forms) == 1:
            continue
        elif said.setdefault(key, says.value) != says.value:
            name = says.name.replace("_", " ")
            report.doubt(row, f"the sheet has given another {name}, which is used", column)
    if "style" in said or "dealer_vulnerable" in said:
        said["form"] = Chicago
    return said


class _Reading(NamedTuple):
    counting: Counting
    scorer: Scorer
    misfits: list[Fact]


def _sittings(
    sheet: Sequence[Fact], starts: Sequence[Rubber | Chicago], report: Report
) -> list[Sitting[Rubber | Chicago]]:
    """Return the sittings under the reading that the figures fit best, and report its doubts."""
    if report.has_lost_a_line:  # The lines after it would seem wrong when they are not.
        return []
    bare = [
        (fact.row, fact.says) for fact in sheet if isinstance(fact.says, Deal) and fact.says.bare
    ]
    legal = countings(deal for _, deal in bare)
    readings: list[_Reading] = []
    for start in starts:
        for counting in (legal if bare else []) or [Counting.LEVEL]:
            scorer = Scorer(sheet, start, counting)
            misfits = list(Reconciliation(scorer.sittings).misfits(sheet))
            readings.append(_Reading(counting, scorer, misfits))
        if not all(reading.misfits for reading in readings):
            break
    best = min(readings, key=lambda reading: len(reading.misfits))
    rivals = [each.counting for each in readings if len(each.misfits) == len(best.misfits)]
    for row, deal in bare:
        ways = rivals if legal else list(deal.outcomes)
        if deal.bare and len({deal.outcome(counting) for counting in ways}) > 1:
            meanings = " or ".join(dict.fromkeys(counting.value for counting in ways))
            message = f"{deal.bare.text} may be {meanings}: call the column Tricks or +/-"
            report.doubt(row, message, deal.bare.column)
    _tell([*best.scorer.remarks, *best.misfits, *doubts(sheet, best.scorer.sittings)], report)
    return best.scorer.sittings


def _is_ended(sheet: Sequence[Fact]) -> bool:
    """Return whether something ends the last sitting, after its last deal."""
    endings = (fact for fact in reversed(sheet) if isinstance(fact.says, Deal | facts.Ending))
    return isinstance(next(endings).says, facts.Ending)


def _with_stakes(
    sittings: list[Sitting[Rubber | Chicago]], sheet: Sequence[Fact], played: list[Row]
) -> Iterator[Sitting[Rubber | Chicago]]:
    """Yield each sitting with its tab's stake or, if the workbook has only one, with that."""
    stakes: dict[Tab | None, Decimal] = {}
    for row, says, _ in sheet:
        if isinstance(says, Setting) and isinstance(says.value, Decimal):
            stakes.setdefault(row.tab, says.value)
    only = next(iter(stakes.values())) if len(set(stakes.values())) == 1 else None
    at = 0
    for sitting in sittings:
        yield attrs.evolve(sitting, stake=stakes.get(played[at].tab, only)) if stakes else sitting
        at += len(sitting.series.outcomes) or 1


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
