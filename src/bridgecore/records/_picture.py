"""A record as a hand record prints it: the hands, the auction, the result and what makes."""

from collections import defaultdict

from bridgecore._basics.seats import SEATS, Seat, seat_name
from bridgecore._display.grid import Grid
from bridgecore._display.pictures import (
    call_label,
    calls_picture,
    card_label,
    compass_rows,
    contract_label,
    holding_labels,
    tricks_label,
)
from bridgecore._values.results import Result
from bridgecore.analysis._par import par_label
from bridgecore.records._record import Record
from bridgecore.records._replay import Replay
from bridgecore.records._scores import par_of


def record_pictures(record: Record) -> list[Grid]:
    """Return what the record says, legal or not, and nothing for what it does not say."""
    pictures = [_hands(record), *table_pictures(record)]
    if record.makeable:
        pictures += record.makeable._pictures()
    if par := par_of(record):
        pictures.append(Grid([("Par", par_label(par))]))
    return pictures


def table_pictures(record: Record) -> list[Grid]:
    """Return what happened at the table: who played, the auction and the result."""
    replay = Replay(record)
    names = {seat: name for seat in SEATS if (name := record.tag(seat_name(seat)))}
    turns = _marked_turns(replay)
    pictures = []
    facts = _outcome(replay)
    if turns and replay.bidding.caller:
        pictures.append(calls_picture(turns, names))
    else:
        calls = [("Calls", " ".join(label for _, label in turns))] if turns else []
        facts = [(seat_name(seat), name) for seat, name in names.items()] + calls + facts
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
    layout = record.layout
    lines = {
        seat: [f"{seat_name(seat)} ({hand.hcp} HCP)", *holding_labels(hand)]
        for seat in SEATS
        if layout and (hand := layout[seat]) is not None
    }
    return Grid(compass_rows(lines, corner), is_aside=True)


def _marked_turns(replay: Replay) -> list[tuple[Seat, str]]:
    """Return each call after its seat, with `!` for an alert and the number of any note."""
    marks = defaultdict(str, dict.fromkeys(replay.record.alerts, "!"))
    for number, (index, _) in enumerate(replay.record.notes, 1):
        marks[index] += f"({number})"
    turns = enumerate(replay.bidding.turns())
    return [(seat, call_label(call) + marks[index]) for index, (seat, call) in turns]


def _outcome(replay: Replay) -> list[tuple[str, str]]:
    record, contract, outcome = replay.record, replay.final_contract, replay.outcome
    facts = [("Contract", contract_label(contract))] if contract else []
    facts += [("Lead", card_label(card)) for card in record.cards[:1]]
    if isinstance(outcome, Result):
        facts.append(("Result", tricks_label(outcome.contract, outcome.tricks_taken)))
    if record.score_ns is not None:
        facts.append(("Score", f"NS {record.score_ns}"))
    return facts
