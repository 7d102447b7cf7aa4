"""An irregular call, and the words and consequences that the rulings on it share."""

from bridgecore._rules.violations import reason
from bridgecore._values.calls import Bid, Call
from bridgecore._values.seats import Seat, seat_name
from bridgecore.rulings._calling import Calling
from bridgecore.rulings._ruling import Choice, Option


def call_name(call: Call) -> str:
    """Return a call as it is said aloud: `1H`, or `double`."""
    return str(call) if isinstance(call, Bid) else call.name.lower()


class Offence:
    """A `call` by `seat` after `calling`. The other attributes are names, for a ruling's text."""

    def __init__(self, calling: Calling, seat: Seat, call: Call) -> None:
        self.calling = calling
        self.seat = seat
        self.call = call
        self.offender = seat_name(seat)
        self.partner = seat_name(seat.partner)
        self.left = seat_name(seat.left)
        self.due = seat_name(calling.turn())
        self.the_call = f"{self.offender}'s {call_name(call)}"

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
        sentences = [
            text,
            *(f"{seat_name(seat)} must pass at the next turn." for seat in once),
            *(f"{seat_name(seat)} must pass for the rest of the auction." for seat in throughout),
            f"If {self.offender} defends, then at {self.partner}'s first lead declarer may forbid"
            f" one suit that {self.offender} has not shown in the legal auction, until"
            f" {self.partner} loses the lead (Law 26B).",
        ]
        return Option(choice, clause, " ".join(sentences), once, throughout, True)
