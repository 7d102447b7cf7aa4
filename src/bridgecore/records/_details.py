"""What is true of a board in any format, but is too rare to be a public field of its record.

Each detail lapses once the field that it speaks for is changed, as by `attrs.evolve`.
"""

from collections.abc import Mapping, Sequence
from typing import Final, Generic, NamedTuple, TypeAlias, TypeVar

import attrs

from bridgecore._basics.calls import Bid, Call, Doubling
from bridgecore._basics.cards import Card
from bridgecore._basics.seats import Seat, Vulnerability
from bridgecore._basics.suits import Strain
from bridgecore._rules.violations import CallViolation, CardViolation
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Layout
from bridgecore.analysis import Makeable

_MoveT = TypeVar("_MoveT", Call, Card)

Holders: TypeAlias = Mapping[Seat, Sequence[Card]]
Misdeal: TypeAlias = tuple[tuple[Seat, tuple[Card, ...]], ...]


class Marked(NamedTuple):
    """An irregularity that the file itself points out, at a `place` among the calls or cards.

    Past the cards whose order is known, the place is right only as to the trick.
    """

    place: int
    seat: Seat | None
    violation: CallViolation | CardViolation


class Course(NamedTuple, Generic[_MoveT]):
    """How the calls, or the cards, were made, where that was not simply one after another."""

    moves: tuple[_MoveT, ...]  # What the record's field held.
    later: tuple[_MoveT, ...] = ()  # Calls after a player was skipped; cards of unknown order.
    out_of_turn: tuple[tuple[int, Seat], ...] = ()  # Who called or led at each such place.
    marked: tuple[Marked, ...] = ()
    is_cut_short: bool = False  # An unreadable move comes next.

    def if_told(self) -> "Course[_MoveT] | None":
        """Return it, unless it tells no more than the moves do."""
        return self if self.later or self.out_of_turn or self.marked or self.is_cut_short else None


class PartContract(NamedTuple):
    """What a record says of a contract that it does not give whole. An ending has only a strain."""

    declarer: Seat | None = None
    bid: Bid | None = None
    doubling: Doubling = Doubling.UNDOUBLED
    strain: Strain | None = None
    leader: Seat | None = None


NO_PART: Final = PartContract()


class Dispute(NamedTuple):
    """Declarer's tricks as they were claimed at the table, and as they counted."""

    claimed: int
    counted: int


class Alerted(NamedTuple):
    """The very tuple of `indexes` that a record's alerts were read as, and the `calls` then."""

    indexes: tuple[int, ...]
    calls: tuple[Call, ...]

    def among(self, calls: tuple[Call, ...]) -> "Alerted":
        """Return the alerts whose calls are still there."""
        same = (at for at in self.indexes if at < len(calls) and calls[at] == self.calls[at])
        return Alerted(tuple(same), calls)


_OF_PAR: Final = frozenset({"OptimumScore", "OptimumContract", "ParContract"})
_OF_WHAT_MAKES: Final = _OF_PAR | {"OptimumResultTable", "DoubleDummyTricks"}


def is_analysis(name: str) -> bool:
    """Return whether a tag or table of this name is double-dummy analysis."""
    return name.startswith("Optimum") or name in _OF_WHAT_MAKES


class Analysed(NamedTuple):
    """The names and values of a record's tags and tables of `analysis`, and what they are of."""

    layout: Layout | None
    makeable: Makeable | None
    dealer: Seat | None
    vulnerability: Vulnerability | None
    analysis: frozenset[tuple[str, str]]

    def outdated_by(self, now: "Analysed") -> frozenset[tuple[str, str]]:
        """Return the analysis that may not be true of the board as it is now."""
        if now.layout != self.layout:
            return self.analysis
        if now.makeable != self.makeable:
            names = _OF_WHAT_MAKES
        elif (now.dealer, now.vulnerability) != (self.dealer, self.vulnerability):
            names = _OF_PAR
        else:
            return frozenset()
        return frozenset((name, value) for name, value in self.analysis if name in names)


@attrs.frozen(kw_only=True, repr=False)
class Details:
    """All of a record's details. The last four tell of its past, and `==` ignores them."""

    misdeal: Misdeal = ()  # Hands that no `Layout` can hold: a card twice, or more than 13.
    auction: Course[Call] | None = None
    play: Course[Card] | None = None
    part_contract: PartContract = NO_PART
    stand_in: Seat | None = None  # Who played the contract in place of partner (Law 54A).
    dispute: Dispute | None = None
    alerted: Alerted | None = attrs.field(default=None, eq=False)
    analysed: Analysed | None = attrs.field(default=None, eq=False)
    stops_on_purpose: bool = attrs.field(default=False, eq=False)  # No calls are missing.
    implies_outcome: bool = attrs.field(default=False, eq=False)  # It is left to be worked out.

    def __repr__(self) -> str:
        return "..."  # It is a default in the signature of `Record`, which `help` shows.

    def auction_for(self, calls: tuple[Call, ...]) -> Course[Call] | None:
        """Return the course of the auction, if it is still that of these calls."""
        return self.auction if self.auction and self.auction.moves == calls else None

    def play_for(self, cards: tuple[Card, ...]) -> Course[Card] | None:
        """Return the course of the play, if it is still that of these cards."""
        return self.play if self.play and self.play.moves == cards else None

    def part_for(self, contract: Contract | PassedOut | None) -> PartContract:
        """Return what is known of the contract, unless a whole one has since been given."""
        return NO_PART if contract else self.part_contract

    def stand_in_for(self, contract: Contract | PassedOut | None) -> Seat | None:
        """Return who stood in for declarer, unless the contract has since been given to another."""
        is_same = isinstance(contract, Contract) and contract.declarer is self.stand_in
        return self.stand_in if is_same or not contract else None

    def dispute_for(self, tricks_taken: int | None) -> Dispute | None:
        """Return the dispute, unless the tricks have since been changed."""
        return self.dispute if self.dispute and self.dispute.counted == tricks_taken else None


NO_DETAILS: Final = Details()
