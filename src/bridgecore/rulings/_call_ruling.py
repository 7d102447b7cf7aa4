"""Which ruling an irregular call gets, and those on calls that can never stand or are changed."""

from bridgecore._rules.auction import Auction
from bridgecore._rules.violations import CallViolation
from bridgecore._values.calls import PASS, Call, check_call
from bridgecore._values.checks import check_type
from bridgecore._values.contracts import Contract
from bridgecore._values.seats import Seat
from bridgecore.rulings._as_played import AsPlayed
from bridgecore.rulings._insufficient_bid import insufficient_bid
from bridgecore.rulings._offence import Offence, call_name
from bridgecore.rulings._out_of_rotation import out_of_rotation
from bridgecore.rulings._ruling import Choice, Option, Ruling


def call_ruling(
    auction: Auction | AsPlayed, call: Call, *, by: Seat | None = None, artificial: bool = False
) -> Ruling | None:
    """Return the ruling on a call that follows the auction, or `None` if it is legal and in turn.

    `by` is who called: by default the next in rotation, even after the final pass. `artificial`
    says that a pass was artificial, or passed an artificial call, so that out of turn it is ruled
    as a bid (Law 30C). It raises nothing but `TypeError`.

    >>> from bridgecore import Auction, Seat, parse_call
    >>> from bridgecore.rulings import Choice, call_ruling
    >>> ruling = call_ruling(Auction.parse("1S", dealer=Seat.NORTH), parse_call("1H"))
    >>> ruling.decided_by, ruling[Choice.ACCEPT].clause
    (Seat.SOUTH, '27A1')
    """
    check_type("auction", auction, Auction, AsPlayed)
    check_call(call)
    check_type("by", by, Seat, type(None))
    check_type("artificial", artificial, bool)
    played = auction if isinstance(auction, AsPlayed) else AsPlayed(auction.dealer, auction.turns)
    calling = played._calling
    seat = by or calling.turn()
    offence = Offence(calling, seat, call)
    broken = calling.violation(seat, call)
    # Once a card is played, it is too late to change even the final pass.
    if calling.turns and played.moves == calling.turns and seat is calling.turns[-1][0]:
        return _change_of_call(offence)
    if broken is CallViolation.AUCTION_OVER:
        return _after_the_end(offence)
    if broken and broken is not CallViolation.INSUFFICIENT_BID:
        return _inadmissible_double(offence)
    if seat is not calling.turn():
        return out_of_rotation(offence, artificial=artificial)
    if broken:
        return insufficient_bid(offence)
    if does_not_end := calling.false_ending(seat, call):
        return Ruling("17D3", f"{offence.the_call} {does_not_end}.")
    return None


def _change_of_call(it: Offence) -> Ruling:
    _, first_call = it.calling.turns[-1]
    first, second = call_name(first_call), call_name(it.call)
    afresh = Offence(it.calling.before_the_last(), it.seat, it.call).afresh()
    accepted = f"The first call is withdrawn, and the {second} stands.{afresh}"
    refused = f"The second call is cancelled, and the {first} stands."
    deliberate = Ruling(
        "25B",
        f"{it.left} may accept the change, and does so by calling over it.",
        it.seat.left,
        (
            it.restricting(Choice.ACCEPT, "25B1", accepted),
            it.restricting(Choice.REFUSE, "25B2", refused),
        ),
    )
    slip = f"The first call was a slip of the hand or tongue, so the {second} stands.{afresh}"
    meant = f"{it.offender} meant the first call at the time."
    return Ruling(
        "25",
        f"{it.offender} has called {first} and then {second}, which counts as a change of call.",
        options=(
            Option(Choice.UNINTENDED, "25A", slip),
            Option(Choice.INTENDED, "25B", meant, then=deliberate),
        ),
    )


def _after_the_end(it: Offence) -> Ruling:
    contract = it.calling.contract()
    is_defender = isinstance(contract, Contract) and it.seat.side is not contract.declarer.side
    called_over = f"{it.left} has called over it. That is cancelled too, and nothing more follows."
    if is_defender and it.call is not PASS:
        alone = it.restricting(Choice.NOT_CALLED_OVER, "39C", f"{it.left} has not called over it.")
    else:
        text = f"{it.left} has not called over it. Nothing more follows."
        alone = Option(Choice.NOT_CALLED_OVER, "39B", text)
    return Ruling(
        "39",
        f"{it.the_call} came after the final pass, and is cancelled.",
        options=(Option(Choice.CALLED_OVER, "39B", called_over), alone),
    )


def _inadmissible_double(it: Offence) -> Ruling:
    called_over = (
        f"{it.left} has called over it. Every call from the {call_name(it.call)} on is cancelled,"
        f" it is {it.due}'s turn again, and nothing more follows."
    )
    alone = (
        f"{it.left} has not called over it. The {call_name(it.call)} is cancelled, and it is"
        f" {it.due}'s turn. {it.offender} must make a legal call in turn."
    )
    return Ruling(
        "36",
        f"{it.the_call} can never stand: {it.fault()}.",
        options=(
            Option(Choice.CALLED_OVER, "36A", called_over),
            it.restricting(Choice.NOT_CALLED_OVER, "36B", alone, throughout=(it.seat.partner,)),
        ),
    )
