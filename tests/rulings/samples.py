"""Short ways to say what happened at a table."""

from bridgecore import Card, Seat, parse_call
from bridgecore.rulings import AsPlayed
from tests.helpers import N

# Of `DEAL`, in spades by North, with no irregularity. Declarer has six, and South is to lead.
ELEVEN_TRICKS = (
    "S8 S5 S2 SA  SK S9 S6 S3  SQ ST S7 S4  H2 HA H8 H5  HK H9 H6 H3  HQ HT H7 H4"
    "  C5 C8 CA C3  CK C4 C6 C9  D8 D2 D5 DA  DK D9 D3 D6  DQ DT D4 D7"
)


def played(calls="", cards="", *, dealer=N, **known):
    """Each word is a move by the seat on turn, or by the seat that it names: `1S W:2H`."""
    state = AsPlayed(dealer, **known)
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


def rows(ruling, before=()):
    """Return each path through a ruling, as the choices with who makes each, and its end."""
    found = []
    for option in ruling.options:
        assert ruling[option.choice] is option
        path = (*before, f"{ruling.decided_by or 'TD'}:{option.choice.name}")
        marks = [
            *(f"{seat} once" for seat in option.barred_once),
            *(f"{seat} throughout" for seat in option.barred_throughout),
            *["lead"] * option.has_lead_restriction,
            *["penalty card"] * option.is_penalty_card,
        ]
        found.append(" | ".join([" ".join(path), option.clause, *marks]))
        if option.then:
            found += rows(option.then, path)
    return found
