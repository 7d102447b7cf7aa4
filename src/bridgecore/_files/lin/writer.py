"""Writing LIN: a line for each record, under a header if they are a match."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._files.disk import FilePath, write_text
from bridgecore._files.extras import Match
from bridgecore._files.lin.reader import MATCH_TAGS, NAME_TAGS
from bridgecore._files.lin.values import (
    DEALERS,
    SEAT_ORDER,
    VULNERABILITY_LETTERS,
    board_number,
)
from bridgecore._files.record import (
    Record,
    kept_auction,
    kept_play,
    kept_values,
    without_foreign_extras,
)
from bridgecore._files.text import one_line
from bridgecore._values.calls import DOUBLE, PASS, REDOUBLE, Call
from bridgecore._values.cards import DECK
from bridgecore._values.contracts import Contract
from bridgecore._values.hand_notation import holdings_text
from bridgecore._values.results import Result, margin_text
from bridgecore._values.suits import SPADES_FIRST

_DEALER_DIGITS: Final = {seat: digit for digit, seat in DEALERS.items()}
_CALL_LETTERS: Final[dict[Call, str]] = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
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
            lines.append(_line(record, has_label=len(own) > 1))
    lines += match.lines() if match else []
    return "\n".join(lines or ["pg||"]) + "\n"


def _value(text: str) -> str:
    return one_line(text).replace("|", " ")


def _item(text: str | None) -> str:
    return _value(text or "").replace(",", " ")


def _names(record: Record) -> str:
    tags = dict(record.tags)
    unsplit = kept_values(record).get("pn")
    if unsplit and tags.keys().isdisjoint(NAME_TAGS):
        return unsplit.text
    return ",".join(_item(tags.get(name)) for name in NAME_TAGS)


def _is_closed(record: Record) -> bool:
    return (record.tag("Room") or "").strip().lower() in ("closed", "c")


def _hands(record: Record) -> str:
    deal = record.deal
    hands = {seat: deal[seat].cards for seat in SEAT_ORDER} if deal else dict(record._extras.hands)
    texts = [
        "".join(map("{}{}".format, SPADES_FIRST, holdings_text(hands[seat])))
        if seat in hands
        else ""
        for seat in SEAT_ORDER
    ]
    return ",".join(texts) if hands else ""


def _moves(record: Record) -> Iterator[str]:
    """Yield each call with its explanations, and then each card."""
    notes: dict[int, str] = defaultdict(str)
    for index, note in record.notes:
        notes[index] += f"an|{_value(note)}|"
    read = record._extras.auction
    alerted = {(at, read.moves[at]) for at, _ in read.marks} if read else set()
    for index, call in enumerate(record.calls):
        word = _CALL_LETTERS.get(call) or str(call)[:2]
        yield f"mb|{word}{'!' if (index, call) in alerted else ''}|{notes[index]}"
    if auction := kept_auction(record):
        yield from (f"mb|{word}|" for word in auction.words[len(record.calls) :])
    play = kept_play(record)
    for count, card in enumerate(play.words if play else record.cards, 1):
        yield f"pc|{card}|" if count % 4 else f"pc|{card}|pg||"


def _claim(record: Record, in_match: bool) -> int | None:
    """Return the tricks, unless all 52 cards or the list of results say as much."""
    extras = record._extras
    is_as_read = bool(extras.disputed_tricks) or (extras.source == "LIN" and not in_match)
    return record.tricks_taken if len(record.cards) < len(DECK) or is_as_read else None


def _line(record: Record, *, has_label: bool, usual_names: str | None = None) -> str:
    kept = {key: value.text for key, value in kept_values(record).items()}
    pieces = []
    if has_label:
        number = record.board if board_number(record.board) is not None else ""
        pieces.append(f"qx|{'c' if _is_closed(record) else 'o'}{number}|")
    if (names := _names(record)) != usual_names:
        pieces.append(f"pn|{names}|")
    dealer = _DEALER_DIGITS[record.dealer] if record.dealer else ""
    pieces.append(f"st||md|{dealer}{kept.get('md') or _hands(record)}|rh||")
    if "ah" in kept and (has_label or record.board is None):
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
        event, stage, home, visitors = map(_item, self.title)
        teams = f"{home},{header.home_carry_over or 0},{visitors},{header.visitors_carry_over or 0}"
        yield f"vg|{event},{stage},{header.scoring or 'I'},{first},{last},{teams}|"
        yield f"rs|{','.join(slots.get(place, '') for place in range(2 * first, 2 * last + 2))}|"

        usual = {False: ",,,", True: ",,,"}
        for record in reversed(self.records):
            if (names := _names(record)).count(",") == 3:
                usual[_is_closed(record)] = names
        others = "".join(f"{key}|{value}|" for key, value in header.pairs)
        yield f"pn|{usual[False]},{usual[True]}|{others}pg||"
        for record in self.records:
            yield _line(record, has_label=True, usual_names=usual[_is_closed(record)])


def _place(record: Record) -> int | None:
    number = board_number(record.board)
    return None if number is None else 2 * number + _is_closed(record)
