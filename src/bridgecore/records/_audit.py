"""What is wrong with a record."""

from collections.abc import Iterator
from typing import Final, final

import attrs

from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, final_contract
from bridgecore._rules.play import Play
from bridgecore._rules.results import claimed_result
from bridgecore._rules.violations import IllegalCallError, IllegalPlayError
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._values.bases import Named
from bridgecore._values.cards import CARD_WORDS
from bridgecore._values.checks import check_type
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import fault_in_hands
from bridgecore._values.hands import HAND_SIZE
from bridgecore._values.notation import quoted
from bridgecore._values.results import Outcome, Result
from bridgecore._values.seats import SEATS, Seat, Side, Vulnerability, seat_name
from bridgecore._values.suits import STRAIN_WORDS
from bridgecore.records._extras import FIELD_OF, Section
from bridgecore.records._record import Record, kept_auction, kept_play, kept_values
from bridgecore.records._replay import check_first_caller

_CARETS: Final = {
    "^I": "an insufficient bid (Law 18)",
    "^S": "a player skipped by a call out of turn (Law 17)",
    "^R": "a revoke (Law 61)",
    "^L": "a lead out of turn (Law 44)",
}
_FIELD_TAGS: Final = {name.lower(): name for name in FIELD_OF}


@final
class FindingKind(Named):
    """The kinds of fault that `audit` finds."""

    UNREADABLE = "unreadable"
    BAD_DEAL = "bad deal"
    ILLEGAL_CALL = "illegal call"
    UNFINISHED_AUCTION = "unfinished auction"
    WRONG_CONTRACT = "wrong contract"
    ILLEGAL_CARD = "illegal card"
    WRONG_TRICKS = "wrong tricks"
    WRONG_SCORE = "wrong score"


@final
@attrs.frozen
class Finding:
    """One fault in a record: its `kind`, and a `message` with its place and the Law."""

    kind: FindingKind
    message: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"


def audit(record: Record) -> tuple[Finding, ...]:
    """Return each fault in a record once, or `()` if it is clean.

    What follows from a fault is not judged: not the play after a bad deal, a faulty auction or a
    wrong contract, nor the tricks after an illegal card.
    """
    check_type("record", record, Record)
    findings = [Finding(FindingKind.UNREADABLE, message) for message in _unreadable(record)]
    bad_deal = _judge_deal(record)
    contract = _judge_auction(record)
    if bad_deal:
        findings.append(bad_deal)
    if isinstance(contract, Finding):
        findings.append(contract)
    elif contract and not bad_deal and (fault := _judge_play(record, contract)):
        findings.append(fault)
    if wrong_score := _judge_score(record):
        findings.append(wrong_score)
    return tuple(findings)


def _unreadable(record: Record) -> Iterator[str]:
    for value in kept_values(record).values():
        if value.is_unreadable:
            yield f"{value.name} {quoted(value.text)} means nothing"
    for move, section in (("call", kept_auction(record)), ("card", kept_play(record))):
        if section and section.unreadable:
            first, *more = section.unreadable
            yield f"{quoted(first)} is not a {move}" + (f" (and {len(more)} more)" if more else "")
    if record._extras.stray:
        yield f"{quoted(record._extras.stray[0])} is no part of a {record._extras.source} record"
    for name, _ in record.tags:
        proper = _FIELD_TAGS.get(name.lower())
        if proper and getattr(record, FIELD_OF[proper]) in (None, ()):
            yield f"the tag {name} is not read as {proper}: letter case counts in a tag's name"


def _judge_deal(record: Record) -> Finding | None:
    hands = dict(record._extras.hands)
    if record.deal or not hands:
        return None
    sizes = {len(cards) for cards in hands.values()}
    contract = kept_values(record).get("Contract")
    is_strain_alone = contract is not None and contract.text.upper() in STRAIN_WORDS
    is_hands_alone = len(hands) == len(SEATS) and not (record.contract or record.calls)
    is_ending = len(sizes) == 1 and (is_strain_alone or is_hands_alone)
    fault = fault_in_hands(hands, min(*sizes, HAND_SIZE) if is_ending else HAND_SIZE)
    return Finding(FindingKind.BAD_DEAL, f"{fault} (Laws 1 and 6)") if fault else None


def _marked_fault(section: Section | None, carets: tuple[str, str]) -> tuple[int, str] | None:
    """Return the first place that the file itself marks as irregular, and what it says."""
    if section is None:
        return None
    marks = dict(section.marks)
    for index, word in enumerate(section.words):
        for caret in (word, *(marks[index].carets if index in marks else ())):
            if caret in carets:
                return index, f"the record marks {_CARETS[caret]}"
    return None


def _judge_auction(record: Record) -> Finding | Contract | PassedOut | None:
    """Return the fault in the auction or the contract, or else what to judge the play by."""
    section = kept_auction(record)
    marked = _marked_fault(section, ("^I", "^S"))
    try:
        check_first_caller(record)
        # Whether calls are legal does not depend on who deals.
        auction = Auction(record.dealer or Seat.NORTH, record.calls)
    except IllegalCallError as error:
        if not marked or error.index <= marked[0]:
            who = f" by {seat_name(error.seat)}"
            message = str(error) if record.dealer else str(error).replace(who, "", 1)
            return Finding(FindingKind.ILLEGAL_CALL, message)
    if marked:
        return Finding(FindingKind.ILLEGAL_CALL, f"call {marked[0] + 1}: {marked[1]}")

    stated = record.contract
    if not auction.is_complete:
        if section and section.unreadable:
            return None
        if record.calls and not record._extras.stops_on_purpose:
            message = f"the calls stop after call {len(record.calls)}, before the end (Law 22)"
            return Finding(FindingKind.UNFINISHED_AUCTION, message)
        return stated
    reached = final_contract(auction)
    if not record.dealer and isinstance(reached, Contract):
        if not stated:
            return None
        declarer = stated.declarer if isinstance(stated, Contract) else reached.declarer
        reached = Contract(reached.bid, declarer, reached.doubling)
    named = None if stated else kept_values(record).get("Declarer")
    if named and not named.is_unreadable and isinstance(reached, Contract):
        stated = Contract(reached.bid, Seat.parse(named.text.lstrip("^")), reached.doubling)
    if stated and stated is not reached:
        message = f"the record says {stated}, but the auction gives {reached} (Law 22)"
        return Finding(FindingKind.WRONG_CONTRACT, message)
    return reached


def _judge_play(record: Record, contract: Contract | PassedOut) -> Finding | None:
    if not isinstance(contract, Contract):
        message = "card 1 is played on a deal that was passed out (Law 22)"
        written = kept_play(record)
        is_played = record.cards or (written and not CARD_WORDS.keys().isdisjoint(written.words))
        return Finding(FindingKind.ILLEGAL_CARD, message) if is_played else None

    marked = _marked_fault(kept_play(record), ("^R", "^L"))
    try:
        play = Play(record.deal, contract, record.cards) if record.deal else None
    except IllegalPlayError as error:
        if not marked or error.index // 4 < marked[0] // 4:
            return Finding(FindingKind.ILLEGAL_CARD, str(error))
    if marked:
        return Finding(FindingKind.ILLEGAL_CARD, f"trick {marked[0] // 4 + 1}: {marked[1]}")

    if play and record.tricks_taken is not None:
        try:
            claimed_result(play, tricks_taken=record.tricks_taken)
        except BridgeError as error:
            return Finding(FindingKind.WRONG_TRICKS, f"{error} (Law 79)")
    disputed = record._extras.disputed_tricks
    if disputed and disputed[0] == record.tricks_taken:
        message = "the claim is for {} tricks, but the list of results has {} (Law 79)"
        return Finding(FindingKind.WRONG_TRICKS, message.format(*disputed))
    return None


def _judge_score(record: Record) -> Finding | None:
    outcome: Outcome
    if record.score_ns is None or record.contract is None:
        return None
    if not isinstance(record.contract, Contract):
        outcome = record.contract
    elif record.tricks_taken is not None:
        outcome = Result(record.contract, tricks_taken=record.tricks_taken)
    else:
        return None
    possible = [record.vulnerability] if record.vulnerability else list(Vulnerability)
    scores = sorted({duplicate_score(outcome, which, Side.NS) for which in possible})
    if record.score_ns in scores:
        return None
    right = " or ".join(map(str, scores))
    message = f"the record gives NS {record.score_ns}, but {outcome} is NS {right} (Law 77)"
    return Finding(FindingKind.WRONG_SCORE, message)
