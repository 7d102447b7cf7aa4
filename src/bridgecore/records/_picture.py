"""A record as a hand record prints it: the hands, the auction and the result."""

from bridgecore._display.calls import call_label, calls_picture, contract_label, tricks_label
from bridgecore._display.grid import Grid
from bridgecore._display.hands import card_label, compass_rows, holding_labels
from bridgecore._values.results import Result
from bridgecore._values.seats import SEATS, Seat, seat_name
from bridgecore.records._record import Record
from bridgecore.records._replay import Replay


def record_pictures(record: Record) -> list[Grid]:
    """Return all that the record says, legal or not, and nothing for what it does not say."""
    names = {seat: name for seat in SEATS if (name := record.tag(seat_name(seat)))}
    caller = Replay(record).bidding.caller
    labels = _call_labels(record)
    pictures = [_hands(record)]
    facts = _outcome(record)
    if caller and labels:
        pictures.append(calls_picture(caller, labels, names))
    else:
        facts[:0] = [(seat_name(seat), name) for seat, name in names.items()]
        facts[:0] = [("Calls", " ".join(labels))] if labels else []
    notes = [(f"({number})", note) for number, (_, note) in enumerate(record.notes, 1)]
    return pictures + [Grid(rows) for rows in (notes, facts) if rows]


def _hands(record: Record) -> Grid:
    corner = [f"Board {record.board or '?'}"]
    if room := record.tag("Room"):
        corner.append(f"{room} room")
    if record.dealer:
        corner.append(f"Dealer {seat_name(record.dealer)}")
    if record.vulnerability:
        corner.append(f"{record.vulnerability} vulnerable")
    layout = record.deal.layout if record.deal else None
    lines: dict[Seat, list[str]] = {}
    for seat in SEATS:
        if layout and (hand := layout[seat]) is not None:
            lines[seat] = [f"{seat_name(seat)} ({hand.hcp} HCP)", *holding_labels(hand)]
    return Grid(compass_rows(lines, corner), has_heading=False, is_aside=True)


def _call_labels(record: Record) -> list[str]:
    marks: dict[int, str] = {}
    for number, (index, _) in enumerate(record.notes, 1):
        marks[index] = f"{marks.get(index, '')}({number})"
    return [call_label(call) + marks.get(index, "") for index, call in enumerate(record.calls)]


def _outcome(record: Record) -> list[tuple[str, str]]:
    replay = Replay(record)
    outcome, contract = replay.outcome, record.contract or replay.bidding.reached
    facts = [("Contract", contract_label(contract))] if contract else []
    facts += [("Lead", card_label(card)) for card in record.cards[:1]]
    if isinstance(outcome, Result):
        facts.append(("Result", tricks_label(outcome.contract, outcome.tricks_taken)))
    if record.score_ns is not None:
        facts.append(("Score", f"NS {record.score_ns}"))
    return facts
