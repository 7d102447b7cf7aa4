"""What is wrong with a record."""

from __future__ import annotations

from typing import Final, final

import attrs

from bridgecore._basics.bases import Named, Printable
from bridgecore._basics.seats import Seat, seat_name
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import IllegalCallError, final_contract
from bridgecore._rules.play import Play
from bridgecore._rules.results import claimed_result
from bridgecore._rules.violations import CallViolation, CardViolation, IllegalPlayError
from bridgecore._values.contracts import PASSED_OUT, Contract
from bridgecore._values.deals import fault_in_hands
from bridgecore._values.hands import HAND_SIZE
from bridgecore._values.results import Result
from bridgecore.records._details import Marked
from bridgecore.records._hands import known_hands
from bridgecore.records._record import Record
from bridgecore.records._remainder import Remainder
from bridgecore.records._replay import Replay
from bridgecore.records._scores import possible_scores

_MARKED: Final[dict[CallViolation | CardViolation, str]] = {
    CallViolation.INSUFFICIENT_BID: "an insufficient bid",
    CallViolation.OUT_OF_TURN: "a player skipped by a call out of turn",
    CardViolation.REVOKE: "a revoke",
    CardViolation.OUT_OF_TURN: "a lead out of turn",
}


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
class Finding(Printable):
    """One fault in a record: its `kind`, and a `message` for people.

    `index` counts calls, or cards, from 0. `seat` is whose call, card or hand it is, and `law` is
    the number of the Law. Each is `None` where it does not apply or is not known.
    """

    kind: FindingKind
    message: str
    index: int | None = attrs.field(default=None, kw_only=True)
    seat: Seat | None = attrs.field(default=None, kw_only=True)
    law: int | None = attrs.field(default=None, kw_only=True)

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"


def audit(record: Record) -> tuple[Finding, ...]:
    """Return each fault in a record once, or `()` if none.

    What follows from a fault is not judged: not the play after a bad deal, a faulty auction or a
    wrong contract, nor the tricks after an illegal card.

    >>> from bridgecore import lin
    >>> from bridgecore.records import audit
    >>> [record] = lin.loads("md|1|mb|1S|mb|1H|")
    >>> [finding] = audit(record)
    >>> print(finding.kind, finding.index, finding.seat, finding.law)
    illegal call 1 W 18
    """
    replay = Replay(record)
    in_deal = _judge_deal(replay)
    in_auction = _judge_calls(replay) or _judge_contract(replay)
    is_sound = not (in_deal or in_auction or replay.bidding.is_in_doubt)
    in_play = (_judge_cards(replay) or _judge_tricks(replay)) if is_sound else None
    judged = filter(None, (in_deal, in_auction, in_play, _judge_score(replay)))
    unreadable = (
        Finding(FindingKind.UNREADABLE, message, index=index)
        for message, index in Remainder.of(record).faults(record)
    )
    return (*unreadable, *judged)


def _judge_deal(replay: Replay) -> Finding | None:
    record = replay.record
    if record.deal or not (hands := known_hands(record)):
        return None
    sizes = set(map(len, hands.values()))
    is_ending = len(sizes) == 1 and not (record.calls or record.contract or replay.part.bid)
    size = min(*sizes, HAND_SIZE) if is_ending else HAND_SIZE
    if not (fault := fault_in_hands(hands, size)):
        return None
    cards = [card for hand in hands.values() for card in hand]
    if len(set(cards)) < len(cards):
        return _against(1, FindingKind.BAD_DEAL, fault)
    seat = next(seat for seat, hand in hands.items() if len(hand) != size)
    return _against(6, FindingKind.BAD_DEAL, fault, seat=seat)


def _judge_calls(replay: Replay) -> Finding | None:
    record, bidding = replay.record, replay.bidding
    error, kind = bidding.error, FindingKind.ILLEGAL_CALL
    if mark := _first_marked(bidding.course.marked, error):
        message = f"call {mark.place + 1}: {_marks(mark)}"
        return _against(mark.violation.law, kind, message, mark.place, mark.seat)
    if error and bidding.caller:
        return _refused(kind, error)
    if error:  # Nobody knows whose call it was.
        message = str(error).replace(f" by {seat_name(error.seat)}", "", 1)
        return Finding(kind, message, index=error.index, law=error.law)
    may_stop = record._details.stops_on_purpose or bidding.course.is_cut_short
    if record.calls and not (bidding.auction.is_complete or may_stop):
        made, turn = len(record.calls), bidding.caller and bidding.auction.turn
        message = f"the calls stop after call {made}, before the end"
        return _against(22, FindingKind.UNFINISHED_AUCTION, message, made, turn)
    return None


def _judge_contract(replay: Replay) -> Finding | None:
    if not replay.bidding.auction.is_complete:
        return None
    stated, reached = replay.record.contract, final_contract(replay.bidding.auction)
    if isinstance(reached, Contract):
        if named := replay.part.declarer:
            stated = Contract(reached.bid, named, reached.doubling)
        if isinstance(stated, Contract) and not replay.bidding.caller:  # Anybody may have declared.
            reached = Contract(reached.bid, stated.declarer, reached.doubling)
    if stated in (None, reached):
        return None
    message = f"the record says {stated}, but the auction gives {reached}"
    return _against(22, FindingKind.WRONG_CONTRACT, message)


def _judge_cards(replay: Replay) -> Finding | None:
    course, kind = replay.course, FindingKind.ILLEGAL_CARD
    if (course.moves or course.later) and replay.outcome is PASSED_OUT:
        return _against(22, kind, "card 1 is played on a deal that was passed out", 0)
    error = replay.playing.error
    if mark := _first_marked(course.marked, error):
        message = f"trick {mark.place // 4 + 1}: {_marks(mark)}"
        index = mark.place if mark.place < len(course.moves) else None
        return _against(mark.violation.law, kind, message, index, mark.seat)
    return _refused(kind, error) if error else None


def _judge_tricks(replay: Replay) -> Finding | None:
    tricks, play = replay.record.tricks_taken, replay.playing.state
    if isinstance(play, Play) and tricks is not None:
        try:
            claimed_result(play, tricks_taken=tricks)
        except BridgeError as error:
            return _against(79, FindingKind.WRONG_TRICKS, str(error))
    if dispute := replay.record._details.dispute_for(tricks):
        message = f"the claim is for {dispute.claimed} tricks, but the list of results has {tricks}"
        return _against(79, FindingKind.WRONG_TRICKS, message)
    return None


def _judge_score(replay: Replay) -> Finding | None:
    record = replay.record
    if record.score_ns is None or (outcome := replay.outcome) is None:
        return None
    is_of_another = isinstance(outcome, Result) and record.contract not in (None, outcome.contract)
    scores = possible_scores(record, outcome)
    if is_of_another or not scores or record.score_ns in scores:
        return None
    right = " or ".join(map(str, scores))
    message = f"the record gives NS {record.score_ns}, but {outcome} is NS {right}"
    return _against(77, FindingKind.WRONG_SCORE, message)


def _against(
    law: int, kind: FindingKind, message: str, index: int | None = None, seat: Seat | None = None
) -> Finding:
    return Finding(kind, f"{message} (Law {law})", index=index, seat=seat, law=law)


def _refused(kind: FindingKind, error: IllegalCallError | IllegalPlayError) -> Finding:
    return Finding(kind, str(error), index=error.index, seat=error.seat, law=error.law)


def _first_marked(
    marked: tuple[Marked, ...], error: IllegalCallError | IllegalPlayError | None
) -> Marked | None:
    """Return the first irregularity that the file marks, unless one unmarked comes before it."""
    return marked[0] if marked and not (error and error.index < marked[0].place) else None


def _marks(mark: Marked) -> str:
    by = f", by {seat_name(mark.seat)}" if mark.seat else ""
    return f"the record marks {_MARKED[mark.violation]}{by}"
