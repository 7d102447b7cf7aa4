"""The rows of a record's table, by their columns' names."""

from collections.abc import Iterator

from bridgecore._basics.checks import check_type
from bridgecore.pbn._remainder import PbnRemainder
from bridgecore.pbn._tokens import unescaped
from bridgecore.records._record import Record


def table(record: Record, name: str) -> tuple[dict[str, str], ...]:
    r"""Return the rows of a table such as `ScoreTable`, or `()` if the record has none.

    Each maps a column's name to its cell as text, without quotes. It raises `ParseError` if a row
    is short of cells, as there is no knowing which is missing.

    >>> from bridgecore import pbn
    >>> [record] = pbn.loads('[ScoreTable "Contract;Score_NS"]\n4S 420\n3NT 400')
    >>> pbn.table(record, "ScoreTable")[1]
    {'Contract': '3NT', 'Score_NS': '400'}
    """
    return tuple(rows(record, name))


def rows(record: Record, name: str) -> Iterator[dict[str, str]]:
    """Yield what `table` returns, a row at a time."""
    check_type("record", record, Record)
    check_type("name", name, str)
    for found in PbnRemainder.of(record).tables:
        if found.name == name:
            names = [each.partition("\\")[0].strip().lstrip("+-") for each in found.headings()]
            for row in found.rows(record.line):
                yield dict(zip(names, map(_unquoted, row), strict=True))


def _unquoted(cell: str) -> str:
    return unescaped(cell[1:-1]) if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
