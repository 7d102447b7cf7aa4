"""The ruling on a call out of turn (Laws 29 to 32)."""

from bridgecore._values.calls import DOUBLE, PASS, REDOUBLE
from bridgecore.rulings._offence import Offence, call_name
from bridgecore.rulings._ruling import Choice, Option, Ruling


def out_of_rotation(it: Offence, *, artificial: bool) -> Ruling:
    """Return the next player's choice, and what follows if the call is refused."""
    text = f"{it.the_call} is out of turn: it was {it.due}'s turn."
    if it.call is PASS and artificial:
        law = "31"
        text += " It is artificial, or passes an artificial call, so it counts as a bid (Law 30C)."
    elif it.call is PASS:
        law = "30"
    else:
        law = "32" if it.call in (DOUBLE, REDOUBLE) else "31"
    return Ruling(law, text, it.seat.left, (_accepted(it), _refused(it, law)))


def _accepted(it: Offence) -> Option:
    if does_not_end := it.calling.false_ending(it.seat, it.call):
        text = f"Even so, the pass {does_not_end} (Law 17D3)."
    else:
        text = f"The {call_name(it.call)} stands, and the auction goes on with {it.left}."
    return Option(Choice.ACCEPT, "29A", text)


def _refused(it: Offence, law: str) -> Option:
    text = f"The {call_name(it.call)} is cancelled, and it is {it.due}'s turn."
    if it.calling.turn() is not it.seat.right:
        then = _next_call(it, "30B1" if law == "30" else f"{law}B")
    elif law == "30":
        text += f" {it.offender} must pass at the next turn."
        return Option(Choice.REFUSE, "30A", text, barred_once=(it.seat,))
    else:
        then = _after_the_opponent(it, f"{law}A")
    return Option(Choice.REFUSE, "29B", text, then=then)


def _after_the_opponent(it: Offence, clause: str) -> Ruling:
    acts = f"{it.due} bids, doubles or redoubles."
    then = _next_call(it, f"{clause}2", "(a)", "(b)")
    return Ruling(
        clause,
        f"What {it.offender} may do depends on {it.due}'s call.",
        options=(
            Option(Choice.OPPONENT_PASSES, f"{clause}1", _if_the_opponent_passes(it)),
            Option(Choice.OPPONENT_ACTS, f"{clause}2", acts, then=then),
        ),
    )


def _if_the_opponent_passes(it: Offence) -> str:
    opponent = it.seat.right
    if does_not_end := it.calling.false_ending(opponent, PASS):
        return f"{it.due} passes. That {does_not_end} (Law 17D3)."
    if it.calling.is_ended_by(PASS):
        return f"{it.due} passes. That ends the auction, so there is no call to repeat."
    afresh = Offence(it.calling.after(opponent, PASS), it.seat, it.call).afresh()
    return f"{it.due} passes, and {it.offender} must repeat the {call_name(it.call)}.{afresh}"


def _next_call(it: Offence, clause: str, if_comparable: str = "", if_not: str = "") -> Ruling:
    cancelled = f"the cancelled {call_name(it.call)}"
    comparable = f"The new call is comparable to {cancelled} (Law 23). The auction goes on freely."
    other = f"The new call is not comparable to {cancelled}."
    return Ruling(
        clause,
        f"{it.offender} may make any legal call in turn.",
        options=(
            Option(Choice.COMPARABLE, clause + if_comparable, comparable),
            it.restricting(Choice.NOT_COMPARABLE, clause + if_not, other, once=(it.seat.partner,)),
        ),
    )
