"""Writing LIN: a line for each record, under a header if they are a match."""

from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._disk import FilePath, write_text
from bridgecore._values.contracts import Contract
from bridgecore._values.results import Result, margin_text
from bridgecore.lin._header import MATCH_TAGS, SCORING_LETTERS, Header
from bridgecore.lin._record_line import is_closed, names_of, record_line, slot_of
from bridgecore.lin._remainder import LinRemainder
from bridgecore.lin._values import as_value
from bridgecore.records._record import Record, each_record

_LETTER_FOR: Final = {"MP": "P", "MATCHPOINTS": "P", "BAM": "B"}
_MOST_BOARDS: Final = 1_000  # Boards further apart go under a new header, to keep `rs` short.


def write(path: FilePath, records: Iterable[Record]) -> None:
    """Write a LIN file in UTF-8, in place of any that is there.

    It raises `OSError` if that fails or the file is read-only, and leaves the file as it was.
    """
    write_text(path, dumps(records))


def dumps(records: Iterable[Record]) -> str:
    """Return the records as LIN. Those with a Room tag are a match.

    It raises nothing but `TypeError`.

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
            lines.append(record_line(record, names_of(record), has_label=has_label, in_match=False))
    lines += match.lines() if match else []
    return "\n".join(lines or ["pg||"]) + "\n"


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
            if (names := names_of(record)).count(",") == 3:
                usual[is_closed(record)] = names
        others = "".join(f"{key}|{value}|" for key, value in self.header.pairs)
        yield f"pn|{','.join(usual)}|{others}pg||"

        # Other programs keep the latest names, so those are given again after any change.
        latest, is_pairs_file = usual.copy(), any(self.header.players)
        for record in self.records:
            room, names = is_closed(record), names_of(record)
            is_known = names == usual[room] == latest[room] and not is_pairs_file
            if names.count(",") == 3:
                latest[room] = names
                names = ",".join(latest)
            yield record_line(record, None if is_known else names, has_label=True, in_match=True)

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
