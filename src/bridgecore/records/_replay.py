"""The one replay of a record, which the audit, the outcome, the states and the writers share."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import attrs

from bridgecore._basics.calls import Call
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEATS, Seat
from bridgecore._basics.suits import Strain
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, IllegalCallError, called_by, final_contract
from bridgecore._rules.play import Play, Position
from bridgecore._rules.tricks import card_refusal, fast_winner, trick_violation
from bridgecore._rules.violations import CardViolation, IllegalPlayError
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore._values.hands import Hand
from bridgecore._values.results import Outcome, Result
from bridgecore._values.tricks import Trick
from bridgecore.records._details import Course, Holders
from bridgecore.records._hands import known_hands
from bridgecore.records._record import Record
from bridgecore.rulings._as_played import AsPlayed

# The calls. Readers need this half by itself, to put the cards in order.


class Bidding(NamedTuple):
    """What came of a record's calls."""

    caller: Seat | None  # Who called first. If that is unknown, the rest is as if North had.
    auction: Auction  # The calls from that seat, as far as they are legal.
    error: IllegalCallError | None  # For the first call that is not.
    course: Course[Call]

    @property
    def reached(self) -> Contract | PassedOut | None:
        """What the calls come to, if they legally come to an end. Any more are ignored."""
        if not self.auction.is_complete:
            return None
        reached = final_contract(self.auction)
        return reached if self.caller or reached is PASSED_OUT else None

    @property
    def is_in_doubt(self) -> bool:
        """Whether an unreadable call hides how the auction ended."""
        return self.course.is_cut_short and not self.auction.is_complete

    def turns(self) -> Iterator[tuple[Seat, Call]]:
        """Yield every call, legal or not, after the seat that made it."""
        seat, out_of_turn = self.auction.dealer, dict(self.course.out_of_turn)
        for index, call in enumerate(self.course.moves + self.course.later):
            seat = out_of_turn.get(index, seat)
            yield seat, call
            seat = seat.left

    def contract_played(
        self, stated: Contract | PassedOut | None, stand_in: Seat | None = None
    ) -> Contract | None:
        """Return the contract that the cards were played in: the auction's, or else the stated."""
        contract = self.reached
        if not isinstance(contract, Contract):
            contract = stated or self.stood()
        if not isinstance(contract, Contract):
            return None
        if contract.dummy is stand_in:
            return Contract(contract.bid, contract.dummy, contract.doubling)
        return contract

    def stood(self) -> Contract | PassedOut | None:
        """Return what illegal calls came to, if all of them may stand."""
        try:
            return (
                AsPlayed(self.caller, self.turns()).contract if self.error and self.caller else None
            )
        except BridgeError:
            return None


def replay_calls(
    dealer: Seat | None, calls: tuple[Call, ...], course: Course[Call] | None = None
) -> Bidding:
    """Return what comes of some calls. Whether they are legal does not depend on who deals."""
    caller = dict(course.out_of_turn).get(0, dealer) if course else dealer
    course = course or Course(calls)
    try:
        bidding = Bidding(caller, Auction(caller or Seat.NORTH, calls), None, course)
    except IllegalCallError as error:
        bidding = Bidding(caller, error.auction, error, course)
    if course.out_of_turn:
        auction = Auction(dealer or Seat.NORTH)
        try:
            for seat, call in bidding.turns():
                auction = called_by(auction, call, seat)
        except IllegalCallError as error:
            return bidding._replace(error=error)
    return bidding


# The whole record


class Playing(NamedTuple):
    """What came of the cards: where they lead, if all hands are known, or the first fault."""

    state: Play | Position | None = None
    error: IllegalPlayError | None = None


class Replay:
    """A record put through the rules. It raises nothing, and keeps the first error of each half."""

    def __init__(self, record: Record) -> None:
        check_type("record", record, Record)
        details = record._details
        self.record = record
        self.bidding = replay_calls(record.dealer, record.calls, details.auction_for(record.calls))
        self.course = details.play_for(record.cards) or Course(record.cards)
        self.part = part = details.part_for(record.contract)
        self.stand_in = details.stand_in_for(record.contract)
        self.contract = contract = self.bidding.contract_played(record.contract, self.stand_in)
        self.strain = contract.strain if contract else part.strain
        self.leader = contract.opening_leader if contract else part.leader

    @cached_property
    def playing(self) -> Playing:
        """The play, judged as far as the hands are known."""
        record, strain, leader = self.record, self.strain, self.leader
        if not (strain and leader):
            return Playing()
        leads = dict(self.course.out_of_turn)
        try:
            if record.deal and self.contract and not leads:
                return Playing(Play(record.deal, self.contract, record.cards))
            layout = record.layout
            hands = known_hands(record) if layout else {}
            _check_known_hands(hands, strain, leader, record.cards, leads)
            if layout and len(hands) == len(SEATS) and len(set(map(len, hands.values()))) == 1:
                return Playing(Position(layout, strain, leader, record.cards))
        except IllegalPlayError as error:
            return Playing(error=error)
        return Playing()

    @property
    def outcome(self) -> Outcome | None:
        """The outcome as stated or, if it is not stated in full, as bid and played."""
        record = self.record
        contract = record.contract or self.contract or self.bidding.reached
        if not isinstance(contract, Contract):
            return contract
        if record.tricks_taken is None:
            return self.result_of_the_play
        return Result(contract, tricks_taken=record.tricks_taken)

    @property
    def final_contract(self) -> Contract | PassedOut | None:
        """The outcome's contract, which may be known where the tricks are not."""
        if isinstance(outcome := self.outcome, Result):
            return outcome.contract
        return outcome or self.record.contract or self.contract

    @property
    def result_of_the_play(self) -> Result | None:
        """What the cards come to, if all 52 are legally played."""
        play = self.playing.state
        if not (isinstance(play, Play) and play.is_complete):
            return None
        return Result(play.contract, tricks_taken=play.tricks_won(play.contract.declarer.side))


def _check_known_hands(
    hands: Holders, strain: Strain, leader: Seat, cards: Sequence[Card], leads: Mapping[int, Seat]
) -> None:
    """Raise at the first card led out of turn, or that the known hands show to be illegal."""
    trick = Trick(leader)
    for index, card in enumerate(cards):
        played, turn = cards[:index], trick.turn or leader
        seat = leads.get(index, turn)
        broken: CardViolation | None
        if seat is not turn:
            broken = CardViolation.OUT_OF_TURN
        elif seat in hands:
            broken = trick_violation(card, Hand(set(hands[seat]).difference(played)), trick)
        else:
            is_elsewhere = any(card in place for place in (played, *hands.values()))
            broken = CardViolation.NOT_HELD if is_elsewhere else None
        if broken:
            raise card_refusal(card, seat, played, broken, turn)
        trick = Trick(trick.leader, (*trick.cards, card))
        if trick.is_complete:
            trick = Trick(fast_winner(trick.leader, trick.cards, strain.trumps))


def with_outcome_stated(record: Record) -> Record:
    """Return the record with any contract and tricks that its auction and play imply."""
    replay = Replay(record)
    contract, outcome = record.contract or replay.bidding.reached, replay.outcome
    if isinstance(outcome, Result) and outcome.contract is contract:
        return attrs.evolve(record, contract=contract, tricks_taken=outcome.tricks_taken)
    return attrs.evolve(record, contract=contract)
