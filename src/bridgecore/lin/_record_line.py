"""Writing one record as a line of LIN."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from bridgecore._basics.calls import DOUBLE, PASS, REDOUBLE, Call
from bridgecore._basics.cards import DECK
from bridgecore._basics.suits import SPADES_FIRST
from bridgecore._notation.hands import holdings_text
from bridgecore._values.contracts import Contract
from bridgecore.lin._moves import ALERT
from bridgecore.lin._remainder import LinRemainder
from bridgecore.lin._values import (
    DEALER_DIGITS,
    NAME_TAGS,
    SEAT_ORDER,
    VULNERABILITY_LETTERS,
    as_name,
    as_value,
    board_number,
    read_board,
)
from bridgecore.records._formats import known_hands
from bridgecore.records._record import Record
from bridgecore.records._replay import Replay

_CALL_LETTERS: Final[dict[Call, str]] = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}


def names_of(record: Record) -> str:
    """Return a record's four names as `pn` has them, or the text in which they were not clear."""
    tags, unsplit = dict(record.tags), LinRemainder.of(record).names
    if unsplit and tags.keys().isdisjoint(NAME_TAGS):
        return unsplit
    return ",".join(as_name(tags.get(name, "")) for name in NAME_TAGS)


def is_closed(record: Record) -> bool:
    """Return whether the record is from the closed room."""
    return (record.tag("Room") or "").strip().lower() in ("closed", "c")


def _labelled_as(record: Record) -> str:
    kept = LinRemainder.of(record).texts(record).get("qx")
    board = record.board or ""
    return kept or (board if board.isascii() and board.isdigit() else "")


def slot_of(record: Record) -> int | None:
    """Return where the record's result goes in a list that has two to a board, from board 0."""
    number = board_number(_labelled_as(record))
    return None if number is None else 2 * number + is_closed(record)


def _hands(record: Record) -> str:
    hands = known_hands(record)
    texts = [
        "".join(map("{}{}".format, SPADES_FIRST, holdings_text(hands[seat])))
        if seat in hands
        else ""
        for seat in SEAT_ORDER
    ]
    return ",".join(texts) if hands else ""


def _moves(record: Record, rest: LinRemainder) -> Iterator[str]:
    """Yield each call with its explanations, and then each card."""
    notes: dict[int, list[str]] = defaultdict(list)
    for index, note in record.notes:
        notes[index].append(f"an|{as_value(note)}|")
    alerts = set(record.alerts)
    for index, call in enumerate(record.calls):
        word = _CALL_LETTERS.get(call) or str(call)[:2]
        yield f"mb|{word}{ALERT if index in alerts else ''}|{''.join(notes[index])}"
    yield from (f"mb|{word}|" for word in rest.calls.after(record.calls))
    for count, card in enumerate((*record.cards, *rest.cards.after(record.cards)), 1):
        yield f"pc|{card}|" if count % 4 else f"pc|{card}|pg||"


def _claim(record: Record, rest: LinRemainder, in_match: bool) -> int | None:
    """Return the tricks claimed, unless all 52 cards are played and they will be read anyway."""
    tricks = record.tricks_taken
    is_listed = in_match and isinstance(record.contract, Contract) and slot_of(record) is not None
    if is_listed and (dispute := record._details.dispute_for(tricks)):
        return dispute.claimed
    if tricks is None or len(record.cards) < len(DECK) or (rest.has_claim and not is_listed):
        return tricks
    if is_listed:
        return None
    replay = Replay(record)
    played = replay.result_of_the_play
    is_clear = (
        played and played.contract is replay.bidding.reached and played.tricks_taken == tricks
    )
    return None if is_clear else tricks


def record_line(record: Record, names: str | None, *, has_label: bool, in_match: bool) -> str:
    """Return the record on one line, with a `pn` if there are `names` to give."""
    rest = LinRemainder.of(record)
    kept = rest.texts(record)
    pieces = []
    heading = kept.get("ah", "" if record.board is None else f"Board {as_value(record.board)}")
    needs_label = record.board and ("ah" in kept or read_board(heading) != record.board)
    if has_label or needs_label or "qx" in kept:
        pieces.append(f"qx|{'c' if is_closed(record) else 'o'}{_labelled_as(record)}|")
    if names is not None:
        pieces.append(f"pn|{names}|")
    pieces.append(f"st||md|{DEALER_DIGITS[record.dealer]}{kept.get('md') or _hands(record)}|rh||")
    if heading:
        pieces.append(f"ah|{heading}|")
    vulnerability = record.vulnerability
    if letter := VULNERABILITY_LETTERS[vulnerability] if vulnerability else kept.get("sv"):
        pieces.append(f"sv|{letter}|")

    others: dict[int, list[str]] = defaultdict(list)
    for position, key, value in rest.pairs:
        others[position].append(f"{key}|{value}|")
    for position, move in enumerate(_moves(record, rest)):
        pieces += [*others.pop(position, ()), move]
    for later in others.values():
        pieces += later
    if (claim := kept.get("mc", _claim(record, rest, in_match))) is not None:
        pieces.append(f"mc|{claim}|")
    return "".join(pieces)
