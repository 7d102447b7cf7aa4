"""Writing one record as a line of LIN."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

import attrs

from bridgecore._values.calls import DOUBLE, PASS, REDOUBLE, Call
from bridgecore._values.cards import DECK
from bridgecore._values.contracts import Contract
from bridgecore._values.hand_notation import holdings_text
from bridgecore._values.results import Result
from bridgecore._values.suits import SPADES_FIRST
from bridgecore.lin._reader import NAME_TAGS
from bridgecore.lin._values import (
    DEALERS,
    SEAT_ORDER,
    VULNERABILITY_LETTERS,
    board_number,
)
from bridgecore.records._record import (
    Record,
    kept_auction,
    kept_play,
    kept_values,
    known_hands,
)
from bridgecore.records._replay import record_outcome
from bridgecore.records._text import one_line

_DEALER_DIGITS: Final = {seat: digit for digit, seat in DEALERS.items()}
_CALL_LETTERS: Final[dict[Call, str]] = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}


def _value(text: str) -> str:
    return one_line(text).replace("|", " ")


def list_item(text: str | None) -> str:
    """Return text that can stand in a comma-separated value."""
    return _value(text or "").replace(",", " ")


def names_of(record: Record) -> str:
    """Return the value of a record's `pn`."""
    tags = dict(record.tags)
    unsplit = kept_values(record).get("pn")
    if unsplit and tags.keys().isdisjoint(NAME_TAGS):
        return unsplit.text
    return ",".join(list_item(tags.get(name)) for name in NAME_TAGS)


def is_closed(record: Record) -> bool:
    """Return whether the record is from the closed room."""
    return (record.tag("Room") or "").strip().lower() in ("closed", "c")


def _hands(record: Record) -> str:
    hands = known_hands(record)
    texts = [
        "".join(map("{}{}".format, SPADES_FIRST, holdings_text(hands[seat])))
        if seat in hands
        else ""
        for seat in SEAT_ORDER
    ]
    return ",".join(texts) if hands else ""


def _moves(record: Record) -> Iterator[str]:
    """Yield each call with its explanations, and then each card."""
    notes: dict[int, list[str]] = defaultdict(list)
    for index, note in record.notes:
        notes[index].append(f"an|{_value(note)}|")
    read = record._extras.auction
    alerted = {(at, read.moves[at]) for at, _ in read.marks} if read else set()
    for index, call in enumerate(record.calls):
        word = _CALL_LETTERS.get(call) or str(call)[:2]
        yield f"mb|{word}{'!' if (index, call) in alerted else ''}|{''.join(notes[index])}"
    if auction := kept_auction(record):
        yield from (f"mb|{word}|" for word in auction.words[len(record.calls) :])
    play = kept_play(record)
    for count, card in enumerate(play.words if play else record.cards, 1):
        yield f"pc|{card}|" if count % 4 else f"pc|{card}|pg||"


def _claim(record: Record, in_match: bool) -> int | None:
    """Return the tricks, unless all 52 cards are played and the tricks will be read anyway."""
    if len(record.cards) < len(DECK) or record._extras.disputed_tricks:
        return record.tricks_taken
    if in_match and isinstance(record.contract, Contract):  # They are in the list of results.
        return None
    if record._extras.source == "LIN":  # A claim that was read is written back.
        return record.tricks_taken
    played = record_outcome(attrs.evolve(record, tricks_taken=None))
    is_as_played = isinstance(played, Result) and played.tricks_taken == record.tricks_taken
    return None if is_as_played else record.tricks_taken


def record_line(record: Record, *, has_label: bool, usual_names: str | None = None) -> str:
    """Return the record on one line. In a match, the header has given the `usual_names`."""
    kept = {key: value.text for key, value in kept_values(record).items()}
    pieces = []
    if has_label or ("ah" in kept and record.board):
        number = record.board if board_number(record.board) is not None else ""
        pieces.append(f"qx|{'c' if is_closed(record) else 'o'}{number}|")
    if (names := names_of(record)) != usual_names:
        pieces.append(f"pn|{names}|")
    dealer = _DEALER_DIGITS[record.dealer] if record.dealer else ""
    pieces.append(f"st||md|{dealer}{kept.get('md') or _hands(record)}|rh||")
    if "ah" in kept:
        pieces.append(f"ah|{kept['ah']}|")
    elif record.board is not None:
        pieces.append(f"ah|Board {_value(record.board)}|")
    if (
        letter := VULNERABILITY_LETTERS[record.vulnerability]
        if record.vulnerability
        else kept.get("sv")
    ):
        pieces.append(f"sv|{letter}|")

    others: dict[int, list[str]] = defaultdict(list)
    for position, key, value in record._extras.pairs:
        others[position].append(f"{key}|{value}|")
    for position, move in enumerate(_moves(record)):
        pieces += [*others.pop(position, ()), move]
    for later in others.values():
        pieces += later
    claim = kept.get("mc", _claim(record, in_match=usual_names is not None))
    if claim is not None:
        pieces.append(f"mc|{claim}|")
    return "".join(pieces)
