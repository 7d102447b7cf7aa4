"""Going through a sheet of results: its titles, its header, and the board and score of each row."""

from collections.abc import Sequence
from typing import ClassVar, Final

from bridgecore._basics.seats import VULNERABILITY_WORDS
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import ParseError
from bridgecore._scoring.duplicate import board_vulnerability
from bridgecore._sheets import furniture
from bridgecore._sheets.cells import BOUND_WORDS, NO
from bridgecore._sheets.columns import IGNORED, Column
from bridgecore._sheets.sheet import SEPARATORS, Header, Line, Sheet, plain_cells
from bridgecore.events._columns import DIRECTORS_WORD, VOCABULARY, has_results, is_a_header, settled
from bridgecore.events._labels import BOARD_WORD, required_board
from bridgecore.events._rows import Row, RowSorter
from bridgecore.events._scores import ScoreReader
from bridgecore.events._written import Written

_CELL_WITH_A_FIGURE: Final = pattern(rf'(?:^|[{SEPARATORS}]) *"?[-+#]?[0-9]')
_NAMES_A_BOARD: Final = pattern(rf"\W*{BOARD_WORD}([0-9]+)")
_HEADING: Final = pattern(
    rf"\W*{BOARD_WORD}([0-9]+)(?:\W*|\D*\b(?:DEALER|DLR|VUL|LOVE|GAME ALL)\D*)"
)
_ADJUSTMENT: Final = pattern(r"A(?:V|VE|VG)? ?[-+=].*|AVE|[456]0%?/[456]0%?")
_DOUBLE_OR_MARGIN: Final = pattern(r"XX?|\*\*?|(?:RE)?DOUBLED|R?DBL|[-+][1-9]")


class WrongKindError(Exception):
    """The sheet as a whole is not what was asked for, so its rows are not worth listing."""


class SheetReader:
    """What reading travellers and reading a match have in common."""

    has_pairs: ClassVar[bool]
    example: ClassVar[str]

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._scores = ScoreReader(sheet.report, ())
        self._header: Header | None = None
        self._sorter = RowSorter(())
        self._unknown: set[Column] = set()
        self._board = ""  # It holds until another is given, as on a paper traveller.
        self._line = 1

    def check(self, columns: Sequence[Column]) -> None:
        """Raise `WrongKindError` unless the header suits."""
        raise NotImplementedError

    def add(self, row: Row, board: int, score: Written | None) -> None:
        """Take a row."""
        raise NotImplementedError

    def read(self) -> None:
        """Give `add` each row."""
        try:
            self.sheet.read(self._take)
        except WrongKindError as error:
            raise ParseError(str(error), "", self._line) from None
        if self._header is None:
            raise ParseError(
                f"it is not PBN, LIN or USEBIO, and has no header that names the columns"
                f" {self.example}, with commas, semicolons, tabs or bars between them",
                "",
            )

    def _take(self, line: Line) -> None:
        self._line = line.number
        if self._took_header(line):
            return
        if heading := _HEADING.fullmatch(line.tidied):
            self._board = heading[1]
        elif furniture.COMMENT.match(line.tidied) and not furniture.NUMBERED_WITH_HASH.match(
            line.tidied
        ):
            return
        elif self._header:
            self._take_row(line, self._header)
        elif _is_like_a_row(line.text):
            self.sheet.report.doubt(
                line.number, "it is above the header, so it is not read as a row"
            )
        else:
            self._take_title(line)

    def _take_title(self, line: Line) -> None:
        # The rows under "Board 2 (late play)" must not join the board before.
        if found := _NAMES_A_BOARD.match(line.tidied):
            self._board = found[1]
            message = f"it is taken for the start of board {found[1]}, and the rest is not read"
            self.sheet.report.skip(line.number, message)
        else:
            self.sheet.skip_title(line)

    def _took_header(self, line: Line) -> bool:
        if self._header and _CELL_WITH_A_FIGURE.search(line.text):
            return False
        header = self.sheet.header(line, VOCABULARY, is_a_header)
        if header is None:
            return False
        columns = settled(header.columns, has_pairs=self.has_pairs)
        self.check(columns)
        if not has_results(columns):
            raise WrongKindError("the header has no column for the Contract or the Score")
        scores = [column for column in columns if column.role == "score"]
        if len(set(scores)) < len(scores):  # Each is for one side, and nothing says which.
            raise WrongKindError(
                "two columns of scores have one name: call them NS Score and EW Score"
            )
        if self._header is None or header.columns != self._header.columns:
            self._sorter = RowSorter(columns)
            self._scores = ScoreReader(self.sheet.report, self._sorter.played)
            for column in columns:
                if column.role is None and column.name:
                    self.sheet.skip_column(header, column)
                elif column.unknown_words and column.role != IGNORED:
                    self.sheet.doubt_name(header, column, column.unknown_words)
        self._header = header
        return True

    def _take_row(self, line: Line, header: Header) -> None:
        written = self.sheet.cells(line, header, _is_like_a_row)
        written[-1] = written[-1].partition(" # ")[0]
        cells = plain_cells(written, header)
        row = self._sorter.row(line.number, written, cells)
        first = next(filter(None, cells), "")
        if furniture.TOTAL.match(first) and len(row.pairs) < 2:
            return
        if not (row.scores or any(row.played) or len(row.pairs) == 2 or "room" in row.labels):
            if first[:1].isalpha():
                self._take_title(line)
                return
            if not row.labels:
                return

        self._board = row.labels.get("board", self._board)
        board = required_board(self._board)
        vulnerability = board_vulnerability(board)
        stated = row.labels.get("vulnerability")
        if stated and VULNERABILITY_WORDS.get(stated, vulnerability) is not vulnerability:
            message = (
                f"board {board} is scored with {vulnerability} vulnerable, not {quoted(stated)}"
            )
            self.sheet.report.doubt(line.number, message)
        for column, cell in row.unread:
            self._remark_on_unread(row, header, column, cell)
        scores, played = tuple(row.scores), tuple(row.played)
        self.add(row, board, self._scores.score(line.number, board, scores, played, vulnerability))

    def _remark_on_unread(self, row: Row, header: Header, column: Column, cell: str) -> None:
        if not column.name and column not in self._unknown:
            self._unknown.add(column)
            self.sheet.report.skip(header.line, "nothing is read: it has no name", column.name)
        if _may_change_the_score(row, column, cell):
            message = f"{quoted(cell)} is not read, and may change the score"
            self.sheet.report.doubt(row.line, message, column.name)


def _may_change_the_score(row: Row, column: Column, cell: str) -> bool:
    """Return whether a cell that is not read may be an adjustment, a double or a margin."""
    if _ADJUSTMENT.fullmatch(cell) or (DIRECTORS_WORD.search(column.name) and cell not in NO):
        return True
    is_only_made = not BOUND_WORDS.keys().isdisjoint(row.played)
    return not row.scores and bool(
        _DOUBLE_OR_MARGIN.fullmatch(cell) or (is_only_made and cell.isdigit())
    )


def _is_like_a_row(text: str) -> bool:
    """Return whether three cells start with a figure: too many for a title or a note."""
    return len(_CELL_WITH_A_FIGURE.findall(text)) >= 3
