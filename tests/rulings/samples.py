"""Short ways to say what happened at a table."""

from bridgecore import Card, Seat, parse_call
from bridgecore.rulings import AsPlayed
from tests.helpers import N


def played(calls="", cards="", *, dealer=N, deal=None, spread=False):
    """Each word is a move by the seat on turn, or by the seat that it names: `1S W:2H`."""
    state = AsPlayed(dealer, deal=deal, spread=spread)
    for text, parse in ((calls, parse_call), (cards, Card.parse)):
        for word in text.split():
            seat, _, move = word.rpartition(":")
            state = state.after(parse(move), seat=Seat.parse(seat) if seat else None)
    return state


def faults(state):
    return [
        f"{each.index} {each.seat} {each.move} {each.violation.name} {each.law}"
        for each in state.irregularities
    ]
