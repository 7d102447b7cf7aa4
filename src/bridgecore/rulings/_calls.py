"""The rulings on an irregular call, in the order in which `call_ruling` tries them."""

from __future__ import annotations

import attrs

from bridgecore._basics.calls import DOUBLE, PASS, REDOUBLE, Bid, Call, check_call
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat, seat_name
from bridgecore._rules.auction import Auction
from bridgecore._rules.violations import CallViolation, reason
from bridgecore._values.contracts import Contract
from bridgecore.rulings._as_played import AsPlayed, Calling
from bridgecore.rulings._ruling import Choice, Option, Ruling


def call_ruling(
    auction: Auction | AsPlayed, call: Call, *, by: Seat | None = None, artificial: bool = False
) -> Ruling | None:
    """Return the ruling on a call that follows the auction, or `None` if it is legal and in turn.

    `by` is who called: by default the next in rotation, even after the final pass. `artificial`
    says that a pass was artificial, or passed an artificial call, so that out of turn it is ruled
    as a bid (Law 30C).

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
    offence = _Offence(calling, by or calling.turn(), call)
    if played.moves != calling.turns:  # Once a card is played, no call can be changed.
        return _after_the_end(offence)
    match calling.turns:
        case (*_, (offence.seat, first)) if not (calling.stage.is_over and call is first):
            return _change_of_call(offence, first)
        case (*_, (offence.seat, first), (offence.seat.left, _)) if call is not first:
            return _unless_a_correction(offence, first, _on_a_new_call(offence, artificial))
    return _on_a_new_call(offence, artificial)


class _Offence:
    """A `call` by `seat` after `calling`. The other attributes are names, for a ruling's text."""

    def __init__(self, calling: Calling, seat: Seat, call: Call) -> None:
        self.calling = calling
        self.seat = seat
        self.call = call
        self.offender = seat_name(seat)
        self.partner = seat_name(seat.partner)
        self.left = seat_name(seat.left)
        self.due = seat_name(calling.turn())
        self.the_call = f"{self.offender}'s {_call_name(call)}"

    def fault(self) -> str | None:
        """Say what would be wrong with the call even in turn, if anything."""
        broken = self.calling.violation(self.seat, self.call)
        return broken and reason(broken, bid=self.calling.stage.bid)

    def afresh(self) -> str:
        """Return a sentence to add where a call that is to stand is illegal in itself."""
        fault = self.fault()
        if self.calling.false_ending(self.seat, self.call):
            fault = "it is the last of three passes that skipped a player (Law 17D3)"
        return f" That call is then ruled on afresh, since {fault}." if fault else ""

    def restricting(
        self,
        choice: Choice,
        clause: str,
        text: str,
        *,
        once: tuple[Seat, ...] = (),
        throughout: tuple[Seat, ...] = (),
    ) -> Option:
        """Return an option that carries the lead restriction of Law 26B, and any bar."""
        restriction = (
            f"If {self.offender} defends, then at {self.partner}'s first lead declarer may forbid"
            f" one suit that {self.offender} has not shown in the legal auction, until"
            f" {self.partner} loses the lead (Law 26B)."
        )
        text = f"{text}{_bars(once, throughout)} {restriction}"
        return Option(choice, clause, text, once, throughout, has_lead_restriction=True)


def _bars(once: tuple[Seat, ...], throughout: tuple[Seat, ...]) -> str:
    """Return the sentences to add about who must pass."""
    return "".join(
        [f" {seat_name(seat)} must pass at the next turn." for seat in once]
        + [f" {seat_name(seat)} must pass for the rest of the auction." for seat in throughout]
    )


def _call_name(call: Call) -> str:
    """Return a call as it is said aloud: `1H`, or `double`."""
    return str(call) if isinstance(call, Bid) else call.name.lower()


def _on_a_new_call(it: _Offence, artificial: bool) -> Ruling | None:
    broken = it.calling.violation(it.seat, it.call)
    if broken is CallViolation.AUCTION_OVER:
        return _after_the_end(it)
    if broken and broken is not CallViolation.INSUFFICIENT_BID:
        return _inadmissible_double(it)
    if it.seat is not it.calling.turn():
        return _out_of_turn(it, artificial=artificial)
    if broken:
        return _insufficient_bid(it)
    if does_not_end := it.calling.false_ending(it.seat, it.call):
        return Ruling("17D3", f"{it.the_call} {does_not_end}.")
    return None


# Calls that are changed, or can never stand (Laws 25, 39 and 36)


def _change_of_call(it: _Offence, first_call: Call) -> Ruling:
    first, second = _call_name(first_call), _call_name(it.call)
    afresh = _Offence(it.calling.before_the_last(), it.seat, it.call).afresh()
    slip = f"The first call was a slip of the hand or tongue, so the {second} stands.{afresh}"
    meant = f"{it.offender} meant the first call at the time."
    if it.calling.stage.is_over:  # Nobody can accept a change of the final pass.
        intended = Option(Choice.INTENDED, "39", meant, then=_after_the_end(it))
    else:
        intended = Option(Choice.INTENDED, "25B", meant, then=_deliberate(it, first, afresh))
    return Ruling(
        "25",
        f"{it.offender} has called {first} and then {second}, which counts as a change of call.",
        options=(Option(Choice.UNINTENDED, "25A", slip), intended),
    )


def _deliberate(it: _Offence, first: str, afresh: str) -> Ruling:
    second = _call_name(it.call)
    accepted = f"The first call is withdrawn, and the {second} stands.{afresh}"
    refused = f"The second call is cancelled, and the {first} stands."
    compared = _comparison(it, "25B1", f"the {second}", f"the withdrawn {first}")
    return Ruling(
        "25B",
        f"{it.left} may accept the change, and does so by calling over it.",
        it.seat.left,
        (
            Option(Choice.ACCEPT, "25B1", accepted, then=compared),
            it.restricting(Choice.REFUSE, "25B2", refused),
        ),
    )


def _comparison(
    it: _Offence, clause: str, new: str, old: str, throughout: tuple[Seat, ...] = ()
) -> Ruling:
    """Return whether the lead is restricted, which it is not after a comparable call (Law 26A)."""
    bars = _bars((), throughout)
    comparable = f"It is (Law 23), so there is no lead restriction.{bars}"
    return Ruling(
        "26",
        f"What follows depends on whether {new} is comparable to {old}.",
        options=(
            Option(Choice.COMPARABLE, "26A", comparable, barred_throughout=throughout),
            it.restricting(Choice.NOT_COMPARABLE, clause, "It is not.", throughout=throughout),
        ),
    )


def _unless_a_correction(it: _Offence, first: Call, ruling: Ruling | None) -> Ruling:
    """Add that a slip may be put right until partner calls, though the next player has called."""
    assert ruling  # It is partner's turn.
    correction = (
        f"But if it corrects an unintended {_call_name(first)}, it takes that call's place instead,"
        f" and {it.left} may call again (Law 25A)."
    )
    return attrs.evolve(ruling, text=f"{ruling.text} {correction}")


def _after_the_end(it: _Offence) -> Ruling:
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


def _inadmissible_double(it: _Offence) -> Ruling:
    called_over = (
        f"{it.left} has called over it. Every call from the {_call_name(it.call)} on is cancelled,"
        f" it is {it.due}'s turn again, and nothing more follows."
    )
    alone = (
        f"{it.left} has not called over it. The {_call_name(it.call)} is cancelled, and it is"
        f" {it.due}'s turn. {it.offender} must make a legal call in turn."
    )
    cancelled = f"the cancelled {_call_name(it.call)}"
    compared = _comparison(it, "36B", "that call", cancelled, throughout=(it.seat.partner,))
    return Ruling(
        "36",
        f"{it.the_call} can never stand: {it.fault()}.",
        options=(
            Option(Choice.CALLED_OVER, "36A", called_over),
            Option(Choice.NOT_CALLED_OVER, "36B", alone, then=compared),
        ),
    )


# A call out of turn (Laws 29 to 32)


def _out_of_turn(it: _Offence, *, artificial: bool) -> Ruling:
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


def _accepted(it: _Offence) -> Option:
    if does_not_end := it.calling.false_ending(it.seat, it.call):
        text = f"Even so, the pass {does_not_end} (Law 17D3)."
    else:
        text = f"The {_call_name(it.call)} stands, and the auction goes on with {it.left}."
    return Option(Choice.ACCEPT, "29A", text)


def _refused(it: _Offence, law: str) -> Option:
    text = f"The {_call_name(it.call)} is cancelled, and it is {it.due}'s turn."
    if it.calling.turn() is not it.seat.right:
        then = _next_call(it, "30B1" if law == "30" else f"{law}B")
    elif law == "30":
        text += f" {it.offender} must pass at the next turn."
        return Option(Choice.REFUSE, "30A", text, barred_once=(it.seat,))
    else:
        then = _after_the_opponent(it, f"{law}A")
    return Option(Choice.REFUSE, "29B", text, then=then)


def _after_the_opponent(it: _Offence, clause: str) -> Ruling:
    acts = f"{it.due} bids, doubles or redoubles."
    then = _next_call(it, f"{clause}2", "(a)", "(b)")
    return Ruling(
        clause,
        f"What {it.offender} may do depends on {it.due}'s call.",
        options=(
            _if_the_opponent_passes(it, f"{clause}1"),
            Option(Choice.OPPONENT_ACTS, f"{clause}2", acts, then=then),
        ),
    )


def _if_the_opponent_passes(it: _Offence, clause: str) -> Option:
    opponent = it.seat.right
    if does_not_end := it.calling.false_ending(opponent, PASS):
        text = f"{it.due} passes. That {does_not_end} (Law 17D3)."
        return Option(Choice.OPPONENT_PASSES, clause, text)
    passed = it.calling.after(opponent, PASS)
    if passed.stage.is_over:
        text = f"{it.due} passes. That ends the auction, so there is no call to repeat."
    else:
        afresh = _Offence(passed, it.seat, it.call).afresh()
        text = f"{it.due} passes, and {it.offender} must repeat the {_call_name(it.call)}.{afresh}"
    if isinstance(passed.contract(), Contract):  # The call stays withdrawn, and there is a lead.
        return it.restricting(Choice.OPPONENT_PASSES, clause, text)
    return Option(Choice.OPPONENT_PASSES, clause, text)


def _next_call(it: _Offence, clause: str, if_comparable: str = "", if_not: str = "") -> Ruling:
    cancelled = f"the cancelled {_call_name(it.call)}"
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


# An insufficient bid made in turn (Law 27)


def _insufficient_bid(it: _Offence) -> Ruling:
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


def _replacement(it: _Offence) -> Ruling:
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
