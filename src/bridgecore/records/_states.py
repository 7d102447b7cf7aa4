"""What happened on a board: its contract and outcome, and the state that its moves lead to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from bridgecore._basics.cards import Card
from bridgecore._basics.seats import Seat, Vulnerability
from bridgecore._errors import BridgeError
from bridgecore._rules.moves import Move
from bridgecore._rules.play import Position
from bridgecore._rules.results import find_honours
from bridgecore._rules.table import Table
from bridgecore._rules.tricks import card_refusal
from bridgecore._rules.violations import CardViolation
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.results import Outcome, Result
from bridgecore.records._hands import known_hands
from bridgecore.records._record import Record
from bridgecore.records._replay import Replay
from bridgecore.records._scores import social_form
from bridgecore.rulings._as_played import AsPlayed


def record_contract(record: Record) -> Contract | PassedOut | None:
    """Return the contract as stated, or else as bid, or `None` if the record does not settle it.

    Where there is a `record_outcome`, this is its contract.

    >>> from bridgecore import lin
    >>> from bridgecore.records import record_contract
    >>> [record] = lin.loads("md|1|mb|1Sp4Sppp|")
    >>> print(record.contract, record_contract(record), sep=", ")
    None, 4S by S
    """
    return Replay(record).final_contract


def record_outcome(record: Record) -> Outcome | None:
    """Return the outcome as stated, or else as bid and played, or `None` if neither settles it.

    It has the deal's honours only if the record is of a rubber or a Chicago.

    >>> from bridgecore import lin
    >>> from bridgecore.records import record_outcome
    >>> [record] = lin.loads("md|1|mb|1Sp4Sppp|mc|11|")
    >>> print(record_outcome(record))
    4S by S +1
    """
    outcome = Replay(record).outcome
    if isinstance(outcome, Result) and record.deal and social_form(record):
        return attrs.evolve(outcome, honours=find_honours(record.deal, outcome.contract.strain))
    return outcome


def replay(record: Record) -> Table:
    """Return the table after the record's calls and cards. A claim is not made.

    It raises `IllegalCallError` or `IllegalPlayError` at the first illegal move, and `BridgeError`
    if the record has no deal or dealer, or has cards and no auction. An unknown vulnerability, on
    which no move depends, is taken as none.
    """
    replayed = Replay(record)
    if record.deal is None or record.dealer is None:
        raise BridgeError(f"the record has no {'dealer' if record.deal else 'complete deal'}")
    if record.cards and not record.calls:
        raise BridgeError("the record has cards, but no auction: record_position needs none")
    if replayed.bidding.error:
        raise replayed.bidding.error
    reached, leader = replayed.bidding.reached, replayed.leader
    if isinstance(reached, Contract) and leader and record.cards:
        if leader is not reached.opening_leader:  # Declarer and dummy then changed places.
            broken = CardViolation.OUT_OF_TURN
            raise card_refusal(record.cards[0], leader, (), broken, reached.opening_leader)
        if replayed.playing.error:
            raise replayed.playing.error
    vulnerability = record.vulnerability or Vulnerability.NONE
    return Table(record.deal, record.dealer, vulnerability, record.calls + record.cards)


def record_position(record: Record) -> Position:
    """Return the position after the record's last card. It needs no auction, and takes an ending.

    It raises `IllegalPlayError` at the first illegal card, and `BridgeError` unless the record has
    four hands of one size, a strain and a leader.

    >>> from bridgecore import pbn
    >>> from bridgecore.records import record_position
    >>> [record] = pbn.loads('[Deal "N:AQ... 43... 2.2.. KJ..."][Contract "NT"][Play "S"] S2 SJ')
    >>> print(record_position(record).remaining)
    N:AQ... 43... .2.. K...
    """
    replayed = Replay(record)
    layout, strain, leader = record.layout, replayed.strain, replayed.leader
    if layout is None:
        raise BridgeError("the record has no hands that could be dealt")
    if not (strain and leader):
        missing = "does not say who leads" if strain else "has no contract or strain"
        raise BridgeError(f"the record {missing}")
    if replayed.playing.error:
        raise replayed.playing.error
    return Position(layout, strain, leader, record.cards)


def as_played(record: Record) -> AsPlayed:
    """Return the deal as it went, through every irregularity that stood, marked or not.

    It raises `IllegalCallError` or `IllegalPlayError` at a move that may never stand, and
    `BridgeError` if the record has no dealer, or has cards but not the whole auction.

    >>> from bridgecore import pbn
    >>> from bridgecore.records import as_played
    >>> [record] = pbn.loads('[Dealer "N"][Auction "N"] 1S ^I 1C 1H AP')
    >>> print(as_played(record).contract)
    1H by S
    """
    replayed = Replay(record)
    if record.dealer is None:
        raise BridgeError("the record has no dealer")
    turns = tuple(replayed.bidding.turns())
    contract = AsPlayed(record.dealer, turns).contract
    if record.cards and not contract:
        raise BridgeError("the record has cards, but not the whole auction that led to them")
    spread = isinstance(contract, Contract) and contract.dummy is replayed.stand_in
    played = AsPlayed(record.dealer, turns, deal=record.deal, spread=spread)
    leads = dict(replayed.course.out_of_turn)
    for index, card in enumerate(record.cards):
        played = played.after(card, seat=leads.get(index))
    if record.deal:
        return played
    revokes = set(_revokes(replayed, played.moves[len(turns) :]))
    return AsPlayed(record.dealer, played.moves, spread=spread, known_revokes=revokes)


def _revokes(replayed: Replay, plays: Sequence[tuple[Seat, Move]]) -> Iterator[Card]:
    """Yield the cards that are marked as revokes, or that a known hand shows to be."""
    cards, hands = replayed.record.cards, known_hands(replayed.record)
    marked = {it.place for it in replayed.course.marked if it.violation is CardViolation.REVOKE}
    for index, ((seat, _), card) in enumerate(zip(plays, cards, strict=True)):
        led = cards[index - index % 4].suit
        held = {each.suit for each in hands.get(seat, ()) if each not in cards[:index]}
        if card.suit is not led and (index in marked or led in held):
            yield card
