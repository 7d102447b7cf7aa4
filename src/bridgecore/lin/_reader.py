"""Reading LIN text, or links."""

from collections.abc import Iterator

from bridgecore._basics.words import check_length, quoted
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import ParseError
from bridgecore.lin._board import Board
from bridgecore.lin._boards import Sorter, the_text
from bridgecore.lin._links import is_links, links
from bridgecore.lin._record import record_from
from bridgecore.lin._tokens import has_lin
from bridgecore.records._formats import FILE_LIMIT, in_batches
from bridgecore.records._record import Record


def read(path: FilePath, *, encoding: str | None = None) -> Iterator[Record]:
    """Yield the boards of a LIN file one at a time. Its encoding is detected unless it is named.

    It raises `OSError` if the file cannot be read, `ParseError` as `loads` does or if it is not
    text, and `BridgeError` if there is no such encoding.
    """
    return loads(read_text(path, encoding, FILE_LIMIT))


def loads(text: str) -> Iterator[Record]:
    """Yield the boards, legal or not, of LIN text or of handviewer links, one to a line.

    It raises `ParseError` only for text that has no LIN in it, or is past the limit.

    >>> from bridgecore import lin
    >>> [record] = lin.loads("md|3|ah|Board 5|mb|1C!|an|strong|mb|ppp|")
    >>> record.board, record.notes, record.alerts
    ('5', ((0, 'strong'),), (0,))
    """
    check_is_lin(text)
    boards = _linked_boards(text) if is_links(text) else Sorter(text).boards()
    return map(record_from, in_batches(boards))


def check_is_lin(text: str) -> None:
    """Refuse text that has no LIN in it, or too much."""
    check_length(text, "a LIN file", FILE_LIMIT)
    if not (any(has_lin(link.lin) for link in links(text)) if is_links(text) else has_lin(text)):
        of_links = "a link holds a deal only after lin=, or as hands such as s=SAKQ..."
        why = of_links if "://" in text else "it has no pair such as md|...|"
        raise ParseError(f"{quoted(text)} is not LIN: {why}", text)


def _linked_boards(text: str) -> Iterator[Board]:
    """Yield each board once the next is known, so that the last can take what is left over."""
    last: Board | None = None
    dropped: list[str] = []
    for link in links(text):
        boards = list(Sorter(link.lin).boards()) if has_lin(link.lin) else []
        if not boards and link.is_meant:
            boards, link = [Board(link.line)], link._replace(unread=(link.text,))
        dropped += map(the_text, (*link.unused(), *link.unread) if boards else [link.text])
        for board in boards:
            if last:
                yield last
            board.line = link.line
            board.unread += link.unread
            board.dropped += dropped
            last, dropped = board, []
    if last:
        last.dropped += dropped
        yield last
