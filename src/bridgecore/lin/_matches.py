"""Each match of a LIN text, with its whole list of results: some often have no record."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bridgecore.lin._boards import Sorter
from bridgecore.lin._header import Header
from bridgecore.lin._links import is_links, links
from bridgecore.lin._reader import check_is_lin
from bridgecore.lin._record import record_from
from bridgecore.lin._record_line import slot_of
from bridgecore.records._record import Record


class Listed(NamedTuple):
    """One board in one room: the text of its `result` in the list, and its `record`."""

    board: int
    is_closed: bool
    result: str
    record: Record | None


class Match(NamedTuple):
    """A header, and the records under it."""

    header: Header
    records: tuple[Record, ...]

    def tables(self) -> Iterator[Listed]:
        """Yield each table that has a result in the list, or a record, in the list's order."""
        header = self.header
        found: dict[int, Record | None] = {}
        if header.first_board is not None:
            listed = enumerate(header.slots, 2 * header.first_board)
            found = {slot: None for slot, result in listed if result.strip()}
        found |= {slot: each for each in self.records if (slot := slot_of(each)) is not None}
        for slot in sorted(found):
            board, is_closed = slot // 2, bool(slot % 2)
            yield Listed(board, is_closed, header.slot(board, is_closed=is_closed), found[slot])


def matches_in(text: str) -> Iterator[Match]:
    """Yield each match, even one with no record. It raises `ParseError` if the text is not LIN."""
    check_is_lin(text)
    for lin in [link.lin for link in links(text)] if is_links(text) else [text]:
        sorter, records = Sorter(lin), defaultdict(list)
        for board in sorter.boards():
            if board.header:
                records[board.header.place].append(record_from(board))
        for header in sorter.headers:
            yield Match(header, tuple(records[header.place]))
