"""Writing LIN: a line for each record, under a header if they are a match."""

from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._disk import FilePath, write_text
from bridgecore._values.contracts import Contract
from bridgecore._values.results import Result, margin_text
from bridgecore.lin._reader import MATCH_TAGS
from bridgecore.lin._record_line import is_closed, list_item, names_of, record_line
from bridgecore.lin._values import (
    board_number,
)
from bridgecore.records._extras import Match
from bridgecore.records._record import (
    Record,
    kept_values,
    without_foreign_extras,
)

_SCORING_LETTERS: Final = {"MP": "P", "MATCHPOINTS": "P", "BAM": "B"}
_MOST_BOARDS: Final = 1_000  # Boards further apart go under a new header, to keep `rs` short.


def write(path: FilePath, records: Iterable[Record]) -> None:
    """Write a LIN file in UTF-8. If that fails, an existing file is left as it was."""
    write_text(path, dumps(records))


def dumps(records: Iterable[Record]) -> str:
    """Return the records as LIN. Those with a Room tag are written as a match."""
    own = [without_foreign_extras(record, "LIN") for record in records]
    lines: list[str] = []
    match: _MatchWriter | None = None
    for record in own:
        in_match = record.tag("Room") is not None
        if match and not (in_match and match.takes(record)):
            lines += match.lines() if in_match else [*match.lines(), "vg||"]
            match = None
        if in_match:
            match = match or _MatchWriter(record)
            match.add(record)
        else:
            lines.append(record_line(record, has_label=len(own) > 1))
    lines += match.lines() if match else []
    return "\n".join(lines or ["pg||"]) + "\n"


def _slot(record: Record) -> str:
    contract, tricks = record.contract, record.tricks_taken
    if not isinstance(contract, Contract):
        unread = kept_values(record).get("rs")
        return "PASS" if contract else unread.text if unread else ""
    disputed = record._extras.disputed_tricks
    if disputed and disputed[0] == tricks:
        tricks = disputed[1]
    margin = "" if tricks is None else margin_text(Result(contract, tricks_taken=tricks))
    return f"{str(contract.bid)[:2]}{contract.declarer}{str(contract.doubling).lower()}{margin}"


class _MatchWriter:
    """Gathers records that can stand under one header, which must list their results."""

    def __init__(self, first: Record) -> None:
        self.title = [first.tag(name) for name in MATCH_TAGS]
        self.read_as = first._extras.match
        scoring = (first.tag("Scoring") or "").partition(";")[0].upper()
        self.header = self.read_as or Match("", "", _SCORING_LETTERS.get(scoring, "I"))
        self.records: list[Record] = []
        self.slots: dict[int, str] = {}  # Two to a board: the open room, and then the closed.

    def takes(self, record: Record) -> bool:
        if [record.tag(name) for name in MATCH_TAGS] != self.title:
            return False
        if record._extras.match is not self.read_as:
            return False
        place = _place(record)
        if place is None or not self.slots:
            return True
        is_near = abs(place - next(iter(self.slots))) < 2 * _MOST_BOARDS
        return is_near and self.slots.get(place, _slot(record)) == _slot(record)

    def add(self, record: Record) -> None:
        self.records.append(record)
        if (place := _place(record)) is not None:
            self.slots[place] = _slot(record)

    def lines(self) -> Iterator[str]:
        header, slots = self.header, self.slots
        if header.first_board is not None:
            start = 2 * header.first_board
            if all(abs(place - start) < 2 * _MOST_BOARDS for place in slots):
                slots = dict(enumerate(header.slots, start)) | slots
        first, last = min(slots, default=2) // 2, max(slots, default=2) // 2
        event, stage, home, visitors = map(list_item, self.title)
        teams = f"{home},{header.home_carry_over or 0},{visitors},{header.visitors_carry_over or 0}"
        yield f"vg|{event},{stage},{header.scoring or 'I'},{first},{last},{teams}|"
        yield f"rs|{','.join(slots.get(place, '') for place in range(2 * first, 2 * last + 2))}|"

        usual = {False: ",,,", True: ",,,"}
        for record in reversed(self.records):
            if (names := names_of(record)).count(",") == 3:
                usual[is_closed(record)] = names
        others = "".join(f"{key}|{value}|" for key, value in header.pairs)
        yield f"pn|{usual[False]},{usual[True]}|{others}pg||"
        for record in self.records:
            yield record_line(record, has_label=True, usual_names=usual[is_closed(record)])


def _place(record: Record) -> int | None:
    number = board_number(record.board)
    return None if number is None else 2 * number + is_closed(record)
