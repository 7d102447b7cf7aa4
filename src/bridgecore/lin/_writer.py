"""Writing LIN: a line for each record, under a header if they are a match."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._basics.calls import DOUBLE, PASS, REDOUBLE, Call
from bridgecore._basics.cards import DECK
from bridgecore._basics.suits import SPADES_FIRST
from bridgecore._disk import FilePath
from bridgecore._notation.hands import holdings_text
from bridgecore._values.contracts import Contract
from bridgecore._values.results import Result, margin_text
from bridgecore.lin._header import MATCH_TAGS, SCORING_LETTERS, Header
from bridgecore.lin._remainder import LinRemainder, is_closed, labelled_as, slot_of
from bridgecore.lin._values import (
    ALERT,
    DEALER_DIGITS,
    NAME_TAGS,
    SEAT_ORDER,
    VULNERABILITY_LETTERS,
    as_name,
    as_value,
    read_board,
)
from bridgecore.records._formats import each_record, write_records
from bridgecore.records._hands import known_hands
from bridgecore.records._record import Record
from bridgecore.records._replay import Replay

_CALL_LETTERS: Final[dict[Call, str]] = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_LETTER_FOR: Final = {"MP": "P", "MATCHPOINTS": "P", "BAM": "B"}
_MOST_BOARDS: Final = 1_000  # Boards further apart go under a new header, to keep `rs` short.


def write(path: FilePath, records: Iterable[Record]) -> None:
    """Write a LIN file in UTF-8, in place of any that is there.

    It raises `BridgeError` if the name ends in `.pbn`, or if no records would take the place of
    some, and `OSError` if writing fails or the file is read-only. The file is then as it was.
    """
    write_records(path, records, dumps, ".lin")


def dumps(records: Iterable[Record]) -> str:
    """Return the records as LIN. Those with a Room tag are a match.

    >>> from bridgecore import Seat, lin
    >>> from bridgecore.records import Record
    >>> lin.dumps([Record(dealer=Seat.WEST, tags={"South": "Lee, A"})]).strip()
    'pn|Lee%COMMA% A,,,|st||md|2|rh||'
    """
    listed = list(each_record(records))
    lines: list[str] = []
    match: _MatchWriter | None = None
    for record in listed:
        in_match = record.tag("Room") is not None
        if match and not (in_match and match.takes(record)):
            lines += match.lines() if in_match else [*match.lines(), "vg||"]
            match = None
        if in_match:
            match = match or _MatchWriter(record)
            match.add(record)
        else:
            has_label = len(listed) > 1
            lines.append(_line(record, _names(record), has_label=has_label, in_match=False))
    lines += match.lines() if match else []
    return "\n".join(lines or ["pg||"]) + "\n"


# One record


def _line(record: Record, names: str | None, *, has_label: bool, in_match: bool) -> str:
    """Return the record on one line, with a `pn` if there are `names` to give."""
    rest = LinRemainder.of(record)
    kept = rest.texts(record)
    pieces = []
    heading = kept.get("ah", "" if record.board is None else f"Board {as_value(record.board)}")
    needs_label = record.board and ("ah" in kept or read_board(heading) != record.board)
    if has_label or needs_label or "qx" in kept:
        pieces.append(f"qx|{'c' if is_closed(record) else 'o'}{labelled_as(record)}|")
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


def _names(record: Record) -> str:
    """Return a record's four names as `pn` has them, or the text in which they were not clear."""
    tags, unsplit = dict(record.tags), LinRemainder.of(record).names
    if unsplit and tags.keys().isdisjoint(NAME_TAGS):
        return unsplit
    return ",".join(as_name(tags.get(name, "")) for name in NAME_TAGS)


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


# A match


def _result(record: Record) -> str:
    contract, tricks = record.contract, record.tricks_taken
    if not isinstance(contract, Contract):
        return "PASS" if contract else LinRemainder.of(record).texts(record).get("rs", "")
    margin = "" if tricks is None else margin_text(Result(contract, tricks_taken=tricks))
    return f"{str(contract.bid)[:2]}{contract.declarer}{str(contract.doubling).lower()}{margin}"


class _MatchWriter:
    """Gathers records that can stand under one header, which must list their results."""

    def __init__(self, first: Record) -> None:
        self.title = [first.tag(name) for name in MATCH_TAGS]
        self.read_as = LinRemainder.of(first).header
        scoring = (first.tag("Scoring") or "").partition(";")[0].upper()
        self.header = self.read_as or Header(scoring=_LETTER_FOR.get(scoring, "I"))
        self.records: list[Record] = []
        self.slots: dict[int, str] = {}  # Two to a board: the open room, and then the closed.

    def takes(self, record: Record) -> bool:
        if [record.tag(name) for name in MATCH_TAGS] != self.title:
            return False
        if LinRemainder.of(record).header is not self.read_as:
            return False
        slot = slot_of(record)
        if slot is None or not self.slots:
            return True
        is_near = abs(slot - next(iter(self.slots))) < 2 * _MOST_BOARDS
        return is_near and self.slots.get(slot, _result(record)) == _result(record)

    def add(self, record: Record) -> None:
        self.records.append(record)
        if (slot := slot_of(record)) is not None:
            self.slots[slot] = _result(record)

    def lines(self) -> Iterator[str]:
        yield from self.title_and_results()
        listed = self.header.names if len(self.header.names) == 8 else [""] * 8
        usual = [",".join(listed[:4]), ",".join(listed[4:])]  # The open room's, and the closed's.
        for record in reversed(self.records):
            if (names := _names(record)).count(",") == 3:
                usual[is_closed(record)] = names
        others = "".join(f"{key}|{value}|" for key, value in self.header.pairs)
        yield f"pn|{','.join(usual)}|{others}pg||"

        # Other programs keep the latest names, so those are given again after any change.
        latest, is_pairs_file = usual.copy(), any(self.header.players)
        for record in self.records:
            room, names = is_closed(record), _names(record)
            is_known = names == usual[room] == latest[room] and not is_pairs_file
            if names.count(",") == 3:
                latest[room] = names
                names = ",".join(latest)
            yield _line(record, None if is_known else names, has_label=True, in_match=True)

    def title_and_results(self) -> Iterator[str]:
        header, slots = self.header, self.slots
        if header.first_board is not None:
            start = 2 * header.first_board
            end = start + len(header.slots)
            if all(start - 2 * _MOST_BOARDS < slot < end + 2 * _MOST_BOARDS for slot in slots):
                slots = dict(enumerate(header.slots, start)) | slots
        first, last = min(slots, default=2) // 2, max(slots, default=2) // 2
        event, stage, home, visitors = (
            as_value(each or "").replace(",", " ") for each in self.title
        )
        scoring = header.scoring if header.scoring.strip().upper() in SCORING_LETTERS else "I"
        teams = f"{home},{header.home_carry_over or 0},{visitors},{header.visitors_carry_over or 0}"
        yield f"vg|{event},{stage},{scoring},{first},{last},{teams}|"
        yield f"rs|{','.join(slots.get(slot, '') for slot in range(2 * first, 2 * last + 2))}|"
