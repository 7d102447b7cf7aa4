"""The ruling on an insufficient bid made in turn (Law 27)."""

from bridgecore.rulings._offence import Offence
from bridgecore.rulings._ruling import Choice, Option, Ruling


def insufficient_bid(it: Offence) -> Ruling:
    """Return the next player's choice, and what follows each way of replacing the bid."""
    accepted = f"{it.call} stands as if it were legal, and {it.left} calls over it."
    refused = f"{it.call} is withdrawn."
    return Ruling(
        "27",
        f"{it.the_call} is insufficient: {it.fault()}.",
        it.seat.left,
        (
            Option(Choice.ACCEPT, "27A1", accepted),
            Option(Choice.REFUSE, "27B", refused, then=_replacement(it)),
        ),
    )


def _replacement(it: Offence) -> Ruling:
    partner = (it.seat.partner,)
    same = (
        "The new call is the cheapest sufficient bid that shows the same suit or suits, or no"
        f" trumps, as {it.call} did. The auction goes on freely."
    )
    comparable = (
        f"The new call is not that bid, but is comparable to {it.call} (Law 23). The auction goes"
        " on freely."
    )
    other = "The new call is any other sufficient bid, or a pass."
    double = (
        "The new call is a double or redouble that is not comparable. That is cancelled too, and"
        f" {it.offender} calls again."
    )
    return Ruling(
        "27B",
        f"{it.offender} replaces it with a legal call.",
        options=(
            Option(Choice.SAME_DENOMINATION, "27B1(a)", same),
            Option(Choice.COMPARABLE, "27B1(b)", comparable),
            it.restricting(Choice.NOT_COMPARABLE, "27B2", other, throughout=partner),
            it.restricting(Choice.DOUBLE_NOT_COMPARABLE, "27B3", double, throughout=partner),
        ),
    )
