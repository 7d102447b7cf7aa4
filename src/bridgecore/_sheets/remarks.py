"""What a reader has to say of the lines and columns that it did not simply read."""

from operator import itemgetter
from typing import final

import attrs

from bridgecore._basics.bases import Named, Printable
from bridgecore._basics.checks import check_type
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError, ParseError


@final
class RemarkKind(Named):
    """What a remark is about. It may gain members."""

    SKIPPED = "skipped"
    DOUBTFUL = "doubtful"
    UNFINISHED = "unfinished"


@final
@attrs.frozen
class Remark(Printable):
    """A `message` of some `kind`, on a `line` (from 1) and a `column` (its name, or `None`)."""

    line: int
    column: str | None
    kind: RemarkKind
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.kind}: {in_column(self.column, self.message)}"


def in_column(column: str | None, message: object) -> str:
    """Return a message that starts by naming its column, if it has one."""
    return str(message) if not column else f"in the column {quoted(column)}, {message}"


class Report:
    """Gathers the remarks on a sheet and its refusals, so that reading can go on past a fault."""

    def __init__(self, strict: bool) -> None:
        check_type("strict", strict, bool)
        self._strict = strict
        self._remarks: list[Remark] = []
        self._refusals: list[tuple[int, str, str]] = []

    @property
    def has_refusals(self) -> bool:
        """Whether a line has been lost, so that those after it may seem wrong when they are not."""
        return bool(self._refusals)

    def skip(self, line: int, message: str, column: str | None = None) -> None:
        """Note a title or a column that is not read."""
        self._remarks.append(Remark(line, column, RemarkKind.SKIPPED, message))

    def doubt(self, line: int, message: str, column: str | None = None) -> None:
        """Note something that may be innocent, and may change the score."""
        self._remarks.append(Remark(line, column, RemarkKind.DOUBTFUL, message))

    def refuse(self, line: int, text: str, cause: str | BridgeError) -> None:
        """Note a line that cannot be read."""
        self._refusals.append((line, text, cause if isinstance(cause, str) else cause.args[0]))

    def close(self, lines: list[str]) -> tuple[Remark, ...]:
        """Return the remarks, in the order of the sheet's lines.

        It raises `ParseError` for the first refusal, with each later one among its `__notes__`.
        """
        refusals = self._refusals + [
            (
                each.line,
                lines[each.line - 1],
                f"{each.kind}: {in_column(each.column, each.message)} (refused, being strict)",
            )
            for each in self._remarks
            if self._strict
        ]
        if not refusals:
            return tuple(sorted(self._remarks, key=lambda remark: remark.line))
        (line, text, cause), *others = sorted(dict.fromkeys(refusals), key=itemgetter(0))
        error = ParseError(cause, text, line)
        for line, _, cause in others:
            error.add_note(f"line {line}: {cause}")
        raise error
