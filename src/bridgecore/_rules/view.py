"""What one player may know."""

from typing import final

import attrs

from bridgecore._rules.auction import Auction
from bridgecore._rules.play import count_tricks
from bridgecore._values.calls import Call
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.hands import Hand
from bridgecore._values.seats import Seat, Side, Vulnerability
from bridgecore._values.tricks import Trick


@final
@attrs.frozen(kw_only=True)
class View:
    """All that one `seat` may know, from `Table.view`. It refers to no hidden card.

    `hand` and `dummy_hand` are the cards still held; dummy's is `None` until the opening lead.
    `contract` is `None` during the auction, and `current_trick` whenever there is no play.
    `legal_calls` and `legal_cards` are empty unless this seat is the `actor`.
    """

    seat: Seat
    vulnerability: Vulnerability
    auction: Auction
    contract: Contract | PassedOut | None
    turn: Seat
    actor: Seat
    is_complete: bool
    hand: Hand
    dummy_hand: Hand | None
    tricks: tuple[Trick, ...]
    current_trick: Trick | None
    legal_calls: tuple[Call, ...]
    legal_cards: tuple[Card, ...]

    def tricks_won(self, side: Side) -> int:
        """Return how many of the completed tricks a side has won."""
        check_type("side", side, Side)
        return count_tricks(self.tricks, self.current_trick, side) if self.current_trick else 0
