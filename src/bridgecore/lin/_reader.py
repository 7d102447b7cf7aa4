"""Reading LIN text, or links: from boards of pairs to records, and to whole matches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Final, NamedTuple

from bridgecore._basics.words import VALUE_LIMIT, check_length, quoted
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import ParseError
from bridgecore.lin._boards import Board, Sorter, has_lin, the_text
from bridgecore.lin._header import MATCH_TAGS, Header, read_slot
from bridgecore.lin._links import is_links, links
from bridgecore.lin._remainder import FIELD_OF, NO_TAIL, LinRemainder, Tail, slot_of
from bridgecore.lin._values import (
    ALERT,
    LABEL,
    NAME_TAGS,
    board_number,
    read_board,
    read_calls,
    read_cards,
    read_cards_from,
    read_hands,
    read_name,
    read_vulnerability,
    says_only,
    split_dealer,
)
from bridgecore.records._details import Alerted, Course, Details, Dispute
from bridgecore.records._formats import FILE_LIMIT, UNKNOWN, in_batches, one_line, read_tricks_taken
from bridgecore.records._hands import NOT_DEALT
from bridgecore.records._record import Record, record_of
from bridgecore.records._remainder import KeptValues
from bridgecore.records._replay import replay_calls

_PLAIN: Final = Details(implies_outcome=True)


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
    _check_is_lin(text)
    boards = _linked_boards(text) if is_links(text) else Sorter(text).boards()
    return map(_record, in_batches(boards))


def _check_is_lin(text: str) -> None:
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


# From a board's pairs to its record


def _record(board: Board) -> Record:
    """Return a board's record."""
    kept, header = KeptValues(FIELD_OF), board.header
    given = {key: one_line(value).strip() for key, value in board.once.items()}

    label = LABEL.fullmatch(board.once.get("qx", ""))
    room, labelled, tail = label.groups("") if label else ("", "", "")
    is_closed = room in ("c", "C")
    number = _board(given.get("ah", ""), labelled if label else None, kept)
    listed_as = board_number(labelled or number)
    board.dropped += ["the words after a board's number in qx"] if tail.strip(", ") else []

    dealer, hands = split_dealer(given.get("md", ""))
    dealt = kept.read("md", hands, read_hands) or NOT_DEALT
    if "x" in hands or "X" in hands:  # Which cards they are was never said.
        kept.keep("md", hands)

    slot = header.slot(listed_as, is_closed=is_closed) if header else ""
    contract, listed = kept.read("rs", slot, read_slot) or (None, None)
    claim = given.get("mc", "")
    claimed = None if claim == "-1" else kept.read("mc", claim, read_tricks_taken)
    is_disputed = claimed is not None and listed is not None and claimed != listed

    calls, cards = read_calls(board.calls), read_cards(board.cards)
    if len(cards) < len(board.cards):
        played = replay_calls(dealer, calls).contract_played(contract)
        cards = read_cards_from(dealt.holders(), played, board.cards) if played else cards
    notes = [(at, note) for at, text in board.notes if (note := one_line(text).strip())]
    pairs = board.pairs() + [(at + 1, "an", note) for at, note in notes if at >= len(calls)]
    later_calls, later_cards = board.calls[len(calls) :], board.cards[len(cards) :]

    alerts = _alerts(board.calls[: len(calls)])
    details = _PLAIN
    if dealt.misdeal or later_calls or is_disputed or alerts:
        details = Details(
            misdeal=dealt.misdeal,
            auction=Course(calls, is_cut_short=True) if later_calls else None,
            dispute=Dispute(claimed or 0, listed or 0) if is_disputed else None,
            alerted=Alerted(alerts, calls) if alerts else None,
            implies_outcome=True,
        )
    names, unsplit_names = _names(board, listed_as, is_closed)
    fields = {
        "board": number,
        "dealer": dealer,
        "vulnerability": kept.read("sv", given.get("sv", ""), read_vulnerability),
        "deal": dealt.deal,
        "hands": dealt.hands,
        "calls": calls,
        "notes": tuple((at, note) for at, note in notes if at < len(calls)) if notes else (),
        "alerts": alerts,
        "cards": cards,
        "contract": contract,
        "tricks_taken": claimed if listed is None else listed,
        "tags": _tags(board, names, is_closed),
    }
    remainder = LinRemainder(
        values=kept.values(fields),
        dropped=tuple(dict.fromkeys(board.dropped)),
        calls=Tail(calls, tuple(later_calls)) if later_calls else NO_TAIL,
        cards=Tail(cards, tuple(later_cards)) if later_cards else NO_TAIL,
        names=unsplit_names,
        pairs=tuple(sorted(pairs, key=itemgetter(0))),
        unread=tuple(board.unread),
        has_claim=claimed is not None,
        header=header,
    )
    return record_of(**fields, line=board.line, _details=details, _remainder=remainder)


def _board(heading: str, labelled: str | None, kept: KeptValues) -> str | None:
    board = read_board(heading, labelled)
    if not says_only(heading, board):
        kept.keep("ah", heading)
    if labelled and labelled != board:
        kept.keep("qx", labelled)
    return board


def _alerts(words: list[str]) -> tuple[int, ...]:
    if ALERT not in "".join(words):
        return ()
    return tuple(index for index, word in enumerate(words) if ALERT in word)


def _names(board: Board, number: int | None, is_closed: bool) -> tuple[Sequence[str], str]:
    """Return the players' names or, if a comma inside one has spoilt the count, their text."""
    if "pn" not in board.once and board.header and not is_closed:
        players = board.header.players_of(number)
        if any(map(str.strip, players)):
            return players, ""
    listed = board.once.get("pn", board.usual_names)
    names = listed.split(",") if len(listed) <= VALUE_LIMIT else []
    if len(names) == 8 and (board.header or "qx" in board.once):
        return names[4:] if is_closed else names[:4], ""
    if len(names) == 8:  # With one more, they will not be taken for two rooms' if written with qx.
        listed += ","
    return (names, "") if 1 <= len(names) <= 4 else ((), listed)


def _tags(board: Board, names: Sequence[str], is_closed: bool) -> tuple[tuple[str, str], ...]:
    tags = list(zip(NAME_TAGS, map(read_name, names), strict=False))
    if header := board.header:
        title = header.event, header.stage, header.home, header.visitors
        tags += zip(MATCH_TAGS, title, strict=True)
    if board.has_room:
        tags.append(("Room", "Closed" if is_closed else "Open"))
    return tuple([tag for tag in tags if tag[1].strip() not in UNKNOWN])


# A match with its whole list of results, some of which often have no record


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
    _check_is_lin(text)
    for lin in [link.lin for link in links(text)] if is_links(text) else [text]:
        sorter, records = Sorter(lin), defaultdict(list)
        for board in sorter.boards():
            if board.header:
                records[board.header.place].append(_record(board))
        for header in sorter.headers:
            yield Match(header, tuple(records[header.place]))
