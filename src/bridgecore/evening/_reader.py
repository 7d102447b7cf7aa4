"""The one reader of an evening's sheet, whether it is typed or has columns."""

from collections.abc import Iterable
from typing import Final, TypeVar, overload

from bridgecore._basics.checks import check_type
from bridgecore._basics.words import quoted
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import BridgeError, ParseError
from bridgecore._notation.results import RESULT_EXAMPLE
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.series import SHEET_LIMIT, on_line
from bridgecore._sheets import furniture
from bridgecore._sheets.remarks import Remark, RemarkKind
from bridgecore._sheets.sheet import Line, Sheet
from bridgecore._sheets.told import CellError
from bridgecore.evening._asides import Asides
from bridgecore.evening._columns import header_on
from bridgecore.evening._deals import DealReader
from bridgecore.evening._rows import Rows
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._sittings import Evening, form_name
from bridgecore.evening._spare_rows import sort_row
from bridgecore.evening._titles import TitleDoubts
from bridgecore.evening._typed import TypedDeals

_SeriesT = TypeVar("_SeriesT", bound=Rubber | Chicago)
_NEW_RUBBER: Final = Rubber()


class _Reader:
    def __init__(self, sheet: Sheet, start: Rubber | Chicago) -> None:
        self._sheet = sheet
        self._scorer = Scorer(start, sheet.report)
        self._deals = DealReader(self._scorer, sheet.report)
        self._typed = TypedDeals(self._scorer, self._deals, sheet.report)
        self._doubts = TitleDoubts(self._scorer, sheet.report)
        self._asides = Asides(sheet, self._scorer, self._typed, self._doubts)
        self._rows: Rows | None = None

    def evening(self) -> Evening[Rubber | Chicago]:
        sheet, scorer = self._sheet, self._scorer
        sheet.read(self._take)
        title = self._asides.first_title
        if title and not (scorer.last_line or self._rows or sheet.report.has_refusals):
            cause = (
                f"found no deal such as {RESULT_EXAMPLE}, and no header with a Contract column,"
                f" in the text that starts {quoted(title.text)}"
            )
            sheet.report.refuse(title.number, title.text, cause)
        message = f"the last {form_name(scorer.start)} is not finished"
        unfinished = [Remark(scorer.last_line, None, RemarkKind.UNFINISHED, message)] * bool(
            scorer.deals
        )
        if self._rows:
            self._rows.finish()
        self._deals.finish()
        scorer.finish()
        remarks = sorted([*sheet.close(), *unfinished], key=lambda remark: remark.line)
        return Evening(tuple(scorer.sittings), tuple(remarks))

    def _take(self, line: Line) -> None:
        try:
            self._sort(line)
        except (CellError, ParseError):
            raise
        except BridgeError as error:
            raise on_line(line.number, line.text, error) from None

    def _sort(self, line: Line) -> None:
        """Try a line as a deal, then as a header, and only then as anything else."""
        rows = self._rows
        if furniture.COMMENT.match(line.tidied):
            if not self._takes_header(line):
                self._asides.comment(line)
            return
        error = None
        if not (rows and rows.claims(line)):
            try:
                self._typed.play(line, furniture.COMMENT.sub("", line.tidied))
                return
            except BridgeError as its_error:
                error = its_error
        if rows and not rows.may_have(line):
            rows = None
        if rows:
            written = rows.cells(line)
            error = rows.play(line, written)
        if error:
            self._doubts.any_line(line)
        if error and not self._takes_header(line):
            if rows:
                sort_row(rows, self._asides, line, written, error)
            else:
                self._asides.sort(line, line.text, error)

    def _takes_header(self, line: Line) -> bool:
        header = header_on(line, self._sheet)
        # One that is repeated on a new page changes nothing.
        if header and not (self._rows and self._rows.header[1:] == header[1:]):
            if self._rows:
                self._rows.finish()
            self._rows = Rows(header, self._sheet, self._scorer, self._deals)
        return bool(header)


@overload
def parse_evening(
    text: str, *, strict: bool = False, ignore: Iterable[str] = ()
) -> Evening[Rubber]: ...
@overload
def parse_evening(
    text: str, *, start: _SeriesT, strict: bool = False, ignore: Iterable[str] = ()
) -> Evening[_SeriesT]: ...
def parse_evening(
    text: str,
    *,
    start: Rubber | Chicago = _NEW_RUBBER,
    strict: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[Rubber | Chicago]:
    """Read a score sheet: a deal on each line, or a spreadsheet's export with a header.

    `start` has no deals, and gives the form, the rules and the first dealer. `strict` refuses
    whatever would be skipped or doubted, and `ignore` names columns that do not matter.

    It raises `ParseError` for the first line that is refused, with any others in its `__notes__`,
    and `BridgeError` if `start` has begun.

    >>> from bridgecore.evening import parse_evening
    >>> evening = parse_evening("Ann & Bob v Cy & Di\\nAnn 4S =\\nBob 3NT +1")
    >>> print(evening.sittings[0].ns, evening.sittings[0].series)
    ('Ann', 'Bob') 4S by N =; 3NT by S +1
    """
    check_type("start", start, Rubber, Chicago)
    if start.outcomes or start.is_complete:
        raise BridgeError("start must have no deals, and must not be abandoned")
    return _Reader(Sheet(text, SHEET_LIMIT, strict=strict, ignore=ignore), start).evening()


@overload
def read_evening(
    path: FilePath, *, encoding: str | None = None, strict: bool = False, ignore: Iterable[str] = ()
) -> Evening[Rubber]: ...
@overload
def read_evening(
    path: FilePath,
    *,
    encoding: str | None = None,
    start: _SeriesT,
    strict: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[_SeriesT]: ...
def read_evening(
    path: FilePath,
    *,
    encoding: str | None = None,
    start: Rubber | Chicago = _NEW_RUBBER,
    strict: bool = False,
    ignore: Iterable[str] = (),
) -> Evening[Rubber | Chicago]:
    """Read a file as `parse_evening` reads text. Its encoding is detected unless it is named.

    It raises what `parse_evening` does, and `OSError` if the file cannot be opened.
    """
    text = read_text(path, encoding, SHEET_LIMIT)
    return parse_evening(text, start=start, strict=strict, ignore=ignore)
