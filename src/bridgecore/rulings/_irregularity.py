"""A call or a card that broke the Laws, and stood."""

from typing import final

import attrs

from bridgecore._rules.moves import Move
from bridgecore._rules.violations import CallViolation, CardViolation, place_of
from bridgecore._values.bases import Printable
from bridgecore._values.seats import Seat


@final
@attrs.frozen
class Irregularity(Printable):
    """A `move` by `seat` that stood in spite of a `violation`.

    `index` counts from 0: the calls if it is a call, and the cards if it is a card.
    """

    seat: Seat
    move: Move
    index: int
    violation: CallViolation | CardViolation

    @property
    def law(self) -> int:
        """The number of the Law that was broken."""
        return self.violation.law

    def __str__(self) -> str:
        return f"{place_of(self.move, self.seat, self.index)}: {self.violation} (Law {self.law})"
