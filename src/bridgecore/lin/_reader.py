"""Reading LIN: from a board's pairs to its record."""

import re
from collections.abc import Callable, Iterator, Mapping
from operator import itemgetter
from typing import Final, TypeVar

from bridgecore._disk import FilePath, read_text
from bridgecore._errors import BridgeError, ParseError
from bridgecore._values.calls import CALL_WORDS, Call, parse_call
from bridgecore._values.cards import CARD_WORDS, Card
from bridgecore._values.notation import VALUE_LIMIT, check_length, quoted
from bridgecore._values.seats import seat_name
from bridgecore.lin import _values as values
from bridgecore.lin._boards import Board, boards
from bridgecore.lin._tokens import has_lin, has_rooms_but_no_header, is_links, links
from bridgecore.records._extras import Extras, Marks, Section
from bridgecore.records._record import Record
from bridgecore.records._text import FILE_LIMIT, UNKNOWN, KeptValues, one_line, read_tricks_taken

_MoveT = TypeVar("_MoveT", Call, Card)

NAME_TAGS: Final = tuple(map(seat_name, values.SEAT_ORDER))
MATCH_TAGS: Final = ("Event", "Stage", "HomeTeam", "VisitTeam")

_LABEL: Final = re.compile(r"([ocOC]?)([0-9]*)")
_ALERTED: Final = Marks(is_alerted=True)


def read(path: FilePath, *, encoding: str | None = None) -> Iterator[Record]:
    """Yield the boards of a LIN file one at a time. Its encoding is detected unless it is named."""
    return loads(read_text(path, encoding, FILE_LIMIT))


def loads(text: str) -> Iterator[Record]:
    """Yield the boards, legal or not, of LIN text or of handviewer links, one to a line.

    Only text with no LIN in it is a `ParseError`.
    """
    check_length(text, "a LIN file", FILE_LIMIT)
    if is_links(text):
        if any(lin and has_lin(lin) for _, _, lin in links(text)):
            return _linked_records(text)
    elif has_lin(text):
        return _records(text)
    why = (
        "a link holds a deal only after lin=" if "://" in text else "it has no pair such as md|...|"
    )
    raise ParseError(f"{quoted(text)} is not LIN: {why}", text)


def _records(text: str, line: int | None = None) -> Iterator[Record]:
    has_rooms = has_rooms_but_no_header(text)
    for board in boards(text):
        yield _record(board, line or board.line, has_rooms)


def _linked_records(text: str) -> Iterator[Record]:
    for line, link, lin in links(text):
        if lin and has_lin(lin):
            yield from _records(lin, line)
        else:
            yield Record(line=line, extras=Extras(source="LIN", stray=(link,)))


def _moves(
    words: list[str], known: Mapping[str, _MoveT], parse: Callable[[str], _MoveT]
) -> tuple[tuple[_MoveT, ...], tuple[str, ...]]:
    """Return the moves up to the first word that is none, and that word."""
    try:
        return tuple(map(known.__getitem__, words)), ()
    except KeyError:
        moves = []
    for word in words:
        try:
            moves.append(known.get(word) or parse(word))
        except BridgeError:
            return tuple(moves), (word,)
    return tuple(moves), ()


def _auction(words: list[str]) -> tuple[tuple[Call, ...], Section | None]:
    calls, unreadable = _moves(words, CALL_WORDS, parse_call)
    if not unreadable and "!" not in "".join(words):
        return calls, None
    alerts = tuple((at, _ALERTED) for at, word in enumerate(words[: len(calls)]) if "!" in word)
    return calls, Section(calls, (*map(str, calls), *words[len(calls) :]), alerts, unreadable)


def _play(words: list[str]) -> tuple[tuple[Card, ...], Section | None]:
    cards, unreadable = _moves(words, CARD_WORDS, Card.parse)
    if not unreadable:
        return cards, None
    return cards, Section(cards, (*map(str, cards), *words[len(cards) :]), (), unreadable)


def _tags(board: Board, room: str | None, kept: KeptValues) -> list[tuple[str, str]]:
    listed = board.once.get("pn", board.match_names)
    names = listed.split(",") if len(listed) <= VALUE_LIMIT else []
    if len(names) == 8 and (room or "qx" in board.once):
        names = names[4:] if room == "Closed" else names[:4]
    elif not 1 <= len(names) <= 4:  # A comma inside a name leaves no way of telling whose is whose.
        kept.keep("pn", listed)
        names = []
    tags = list(zip(NAME_TAGS, names, strict=False))
    if match := board.match:
        tags += zip(MATCH_TAGS, (match.event, match.stage, match.home, match.visitors), strict=True)
    tags.append(("Room", room or ""))
    return [(name, value) for name, value in tags if value.strip() not in UNKNOWN]


def _slot(board: Board, number: str | None, room: str | None) -> str:
    match, place = board.match, values.board_number(number)
    if match is None or match.first_board is None or place is None:
        return ""
    index = 2 * (place - match.first_board) + (room == "Closed")
    return match.slots[index].strip() if 0 <= index < len(match.slots) else ""


def _record(board: Board, line: int, has_rooms: bool) -> Record:
    kept = KeptValues()
    given = {key: one_line(value).strip() for key, value in board.once.items() if key != "pn"}

    label = _LABEL.match(given.get("qx", ""))
    assert label
    heading = given.get("ah", "")
    number = label[2] or values.read_heading(heading)
    if heading and (number is None or values.read_heading(heading) != number):
        kept.keep("ah", heading)
    room = None
    if board.match or has_rooms:
        room = "Closed" if label[1] in ("c", "C") else "Open"

    dealt = given.get("md", "")
    dealer = values.DEALERS.get(dealt[:1])
    dealt = dealt[1:] if dealer or dealt[:1] == "0" else dealt
    deal, hands = kept.read("md", dealt, values.read_hands) or (None, ())
    vulnerability = kept.read("sv", given.get("sv", ""), values.read_vulnerability)
    calls, auction = _auction(board.calls)
    cards, play = _play(board.cards)
    contract, listed = kept.read("rs", _slot(board, number, room), values.read_slot) or (None, None)
    claimed = kept.read("mc", given.get("mc", ""), read_tricks_taken)
    tricks_taken = listed if claimed is None else claimed

    notes = [(at, note) for at, text in board.notes if (note := one_line(text).strip())]
    pairs = board.pairs + [(at + 1, "an", note) for at, note in notes if at >= len(calls)]
    tags = _tags(board, room, kept)
    disputed = None if claimed is None or listed is None or claimed == listed else (claimed, listed)
    extras = Extras(
        source="LIN",
        values=kept.values(
            board=number,
            deal=deal,
            vulnerability=vulnerability,
            contract=contract,
            tricks_taken=tricks_taken,
        ),
        hands=hands,
        auction=auction,
        play=play,
        stray=board.stray,
        pairs=tuple(sorted(pairs, key=itemgetter(0))),
        disputed_tricks=disputed,
        match=board.match,
    )
    return Record(
        board=number,
        dealer=dealer,
        vulnerability=vulnerability,
        deal=deal,
        calls=calls,
        notes=[(at, note) for at, note in notes if at < len(calls)],
        cards=cards,
        contract=contract,
        tricks_taken=tricks_taken,
        tags=tags,
        line=line,
        extras=extras,
    )
