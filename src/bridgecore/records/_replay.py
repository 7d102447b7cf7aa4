"""Playing a record through the rules."""

from collections.abc import Iterable

import attrs

from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, called_by, final_contract
from bridgecore._rules.play import Play
from bridgecore._rules.results import final_result
from bridgecore._rules.table import Table
from bridgecore._rules.violations import IllegalCallError, IllegalPlayError
from bridgecore._values.calls import Call
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.results import Outcome, Result
from bridgecore._values.seats import Seat, Vulnerability
from bridgecore.records._record import Record, kept_auction


def first_caller(record: Record) -> Seat | None:
    """Return who made the first call: the dealer, unless the file says that another did."""
    section = kept_auction(record)
    return (section.seat if section else None) or record.dealer


def contract_reached(caller: Seat | None, calls: Iterable[Call]) -> Contract | PassedOut | None:
    """Return what the calls come to, if they legally come to an end. Any more are ignored."""
    if caller is None:
        return None
    try:
        auction = Auction(caller, calls)
    except IllegalCallError as error:
        auction = error.auction
    return final_contract(auction) if auction.is_complete else None


def contract_played(
    reached: Contract | PassedOut | None, stated: Contract | PassedOut | None
) -> Contract | None:
    """Return the contract that the cards were played in: the auction's, or else the stated one."""
    return next((contract for contract in (reached, stated) if type(contract) is Contract), None)


def check_first_caller(record: Record) -> None:
    """Raise `IllegalCallError` if somebody called before the dealer."""
    caller = first_caller(record)
    if record.calls and record.dealer and caller:
        called_by(Auction(record.dealer), record.calls[0], caller)


def replay(record: Record) -> Table:
    """Return the table after the record's calls and cards, or raise at the first illegal one.

    It raises `BridgeError` if the record has no deal or dealer. An unknown vulnerability, on which
    no move depends, is taken as none.
    """
    if record.deal is None or record.dealer is None:
        raise BridgeError(f"the record has no {'dealer' if record.deal else 'complete deal'}")
    check_first_caller(record)
    vulnerability = record.vulnerability or Vulnerability.NONE
    return Table(record.deal, record.dealer, vulnerability, record.calls + record.cards)


def record_outcome(record: Record) -> Outcome | None:
    """Return the outcome as stated, or else from the auction and play, without honours."""
    contract = record.contract or contract_reached(first_caller(record), record.calls)
    if not isinstance(contract, Contract):
        return contract
    if record.tricks_taken is not None:
        return Result(contract, tricks_taken=record.tricks_taken)
    if record.deal is None:
        return None
    try:
        play = Play(record.deal, contract, record.cards)
    except IllegalPlayError:
        return None
    if not play.is_complete:
        return None
    return Result(contract, tricks_taken=final_result(play).tricks_taken)


def with_outcome_stated(record: Record) -> Record:
    """Return the record with any contract and tricks that its auction and play imply."""
    outcome = record_outcome(record)
    return attrs.evolve(
        record,
        contract=record.contract or contract_reached(record.dealer, record.calls),
        tricks_taken=outcome.tricks_taken if isinstance(outcome, Result) else record.tricks_taken,
    )
