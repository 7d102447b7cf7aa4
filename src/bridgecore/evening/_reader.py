"""Going through a sheet line by line, whether it is typed or has columns."""

from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias

from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.lines import SHEET_LIMIT, OutcomeReader, on_line
from bridgecore._sheets.rows import split_row
from bridgecore._values.contracts import PASSED_OUT
from bridgecore._values.notation import check_length, quoted, tidy
from bridgecore._values.result_notation import RESULT_EXAMPLE
from bridgecore._values.results import Outcome, says_passed_out
from bridgecore.evening import _furniture as furniture
from bridgecore.evening._breaks import Breaks, is_break
from bridgecore.evening._columns import Header
from bridgecore.evening._rota import Rota, dealer_in_title

_Line: TypeAlias = Outcome | Rota | None


def read_sheet(text: str) -> Iterator[_Line]:
    """Yield each outcome, any `Rota` before it, and `None` wherever the sheet ends a rubber."""
    check_length(text, "a sheet", SHEET_LIMIT)
    return _SheetReader(text).entries()


class _SheetReader:
    def __init__(self, text: str) -> None:
        self.lines = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
        self.outcomes = OutcomeReader()
        self.header: Header | None = None
        self.breaks = Breaks()
        self.has_begun = False
        self.first_title: tuple[int, str] | None = None

    def entries(self) -> Iterator[_Line]:
        for number, line in self.lines:
            try:
                yield from self.line(number, line)
            except BridgeError as error:
                raise on_line(number, line, error) from None
        if self.first_title and not self.has_begun:
            number, line = self.first_title
            message = (
                f"found no deal such as {RESULT_EXAMPLE}, and no header with a Contract column,"
                f" in the text that starts {quoted(line)}"
            )
            raise ParseError(message, line, number)

    def line(self, number: int, line: str) -> Iterator[_Line]:
        tidied = tidy(line, "a line of a sheet")
        if furniture.BLANK.fullmatch(tidied):
            return
        if "CONTRACT" in tidied and self.takes_header(line, tidied):
            return
        if furniture.NUMBERED_WITH_HASH.match(tidied) and furniture.could_be_a_deal(tidied):
            raise BridgeError("# starts a comment, so drop it, or else put a space after it")
        if self.header and not furniture.COMMENT.match(tidied):
            yield from self.row(self.header, number, line)
        elif is_break(tidied):
            if self.breaks.at_heading(tidied):
                yield None
        elif not furniture.TOTAL.match(tidied):
            yield from self.typed(number, line, furniture.COMMENT.sub("", tidied))

    def takes_header(self, line: str, tidied: str) -> bool:
        try:
            header = Header.find(line)
        except BridgeError as error:
            raise ParseError(str(error), line) from None
        # A first column called "#" numbers the deals; any other "#" starts a comment.
        if not header or (tidied[0] == "#" and line.split(header.separator)[0].strip() != "#"):
            return False
        self.header, self.has_begun = header, True
        return True

    def typed(self, number: int, line: str, tidied: str) -> Iterator[_Line]:
        try:
            entries = [
                None if is_break(piece) else self.typed_outcome(furniture.BULLET.sub("", piece))
                for piece in map(str.strip, tidied.split(";"))
                if piece and not furniture.ROW_NUMBER.fullmatch(piece)
            ]
        except BridgeError as error:
            if self.has_begun:
                raise
            if furniture.could_be_a_deal(tidied):
                hint = "a title like this needs a # first, and a header needs a Contract column"
                raise BridgeError(f"{error}; {hint}") from None
            self.first_title = self.first_title or (number, line)
            yield Rota(number, line, dealer_in_title(tidied))
        else:
            self.has_begun |= any(entries)
            yield from entries

    def typed_outcome(self, tidied: str) -> Outcome:
        try:
            return self.outcomes.outcome(tidied)
        except BridgeError:
            numbered = furniture.ROW_NUMBER.match(tidied)
            rest = tidied[numbered.end() :] if numbered else ""
            # In "4 S N 3" the 4 is the level, and the first error is the one to report.
            if not (says_passed_out(rest) or furniture.has_a_bid(rest)):
                raise
        return self.outcomes.outcome(rest)

    def row(self, header: Header, number: int, line: str) -> Iterator[_Line]:
        cells = split_row(chain([line], self.rest_of_row(header)), header.separator)
        row = header.row([tidy(cell, "a cell") for cell in cells])
        is_deal = says_passed_out(row.contract) or furniture.has_a_bid(row.contract)
        if not is_deal and any(map(furniture.TOTAL.match, row.filled)):
            return
        if self.breaks.at_cell(row.rubber):
            yield None
        words = [cell for cell in row.filled if not furniture.ROW_NUMBER.fullmatch(cell)]
        if words and all(map(is_break, words)):
            if self.breaks.at_heading(words[0]):
                yield None
        elif not row.is_unused:
            said = row.said()
            if row.dealer or row.vulnerability:
                yield Rota(number, line, row.dealer, row.vulnerability)
            yield self.outcomes.result(said) if said else PASSED_OUT

    def rest_of_row(self, header: Header) -> Iterator[str]:
        """Yield the lines that a quoted cell runs on to, unless it would swallow a deal."""
        for _, line in self.lines:
            has_cells = line.count(header.separator) > header.columns.index("contract")
            if furniture.could_be_a_deal(tidy(line, "a line of a sheet")) and has_cells:
                raise BridgeError("a quotation mark is not closed before the next deal")
            yield " " + line
