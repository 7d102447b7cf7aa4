"""What every command that reads a sheet shares: its flags, its remarks and its refusals."""

from argparse import ArgumentParser
from collections.abc import Iterable
from typing import Final

from bridgecore._cli.printing import FINE, UNREADABLE, warn
from bridgecore._errors import BridgeError
from bridgecore._sheets.remarks import Remark, RemarkKind

IN_DOUBT: Final = 1


def add_strictness(parser: ArgumentParser) -> None:
    """Add `--strict`, `--lenient` and `--ignore`."""
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--strict", action="store_true", help="refuse even what would be skipped")
    either.add_argument(
        "--lenient", action="store_true", help="go on past a doubt, and exit with 1"
    )
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="COLUMN",
        help="a column that does not bear on the score (may be repeated)",
    )


def _warn_of(file: str, message: object) -> None:
    warn(str(message) if file == "-" else f"{file}: {message}")


def warn_of_remarks(file: str, remarks: Iterable[Remark]) -> int:
    """Print the remarks on a file, and return `IN_DOUBT` if one is doubtful, or else `FINE`."""
    status = FINE
    for remark in remarks:
        _warn_of(file, remark)
        if remark.kind is RemarkKind.DOUBTFUL:
            status = IN_DOUBT
    return status


def warn_of_refusals(file: str, error: BridgeError) -> int:
    """Print every line of a file that could not be read, and return `UNREADABLE`."""
    for refusal in [error, *getattr(error, "__notes__", ())]:
        _warn_of(file, refusal)
    return UNREADABLE


def remarks_json(remarks: Iterable[Remark]) -> list[dict[str, object]]:
    """Return each remark, as `--json` gives it."""
    return [
        {"line": each.line, "column": each.column, "kind": each.kind.name, "message": each.message}
        for each in remarks
    ]
