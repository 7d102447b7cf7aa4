"""What a reader has to say of the lines and columns that it did not simply read."""

from typing import final

import attrs

from bridgecore._basics.bases import Named, Printable
from bridgecore._basics.words import quoted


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
