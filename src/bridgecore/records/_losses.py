"""What a record loses on its way into a file."""

from collections.abc import Iterator

from bridgecore.records._details import NO_PART, Details
from bridgecore.records._hands import known_hands
from bridgecore.records._record import Record
from bridgecore.records._remainder import Remainder
from bridgecore.records._replay import Replay, with_outcome_stated


def losses(record: Record, converted: Record) -> Iterator[str]:
    """Name what is missing from a record that has been written and read again."""
    had, has = record._details, converted._details
    stated = with_outcome_stated(converted)
    for what, before, after in (
        ("the board's number", record.board, stated.board),
        ("the calls", record.calls, stated.calls),
        ("some of the explanations of calls", record.notes, stated.notes),
        ("the cards played", record.cards, stated.cards),
        ("the stated contract", record.contract, stated.contract),
        ("the stated tricks", record.tricks_taken, stated.tricks_taken),
        ("the score", record.score_ns, stated.score_ns),
        ("what makes", record.makeable, stated.makeable),
        ("the claim that disagrees with the result", had.dispute, has.dispute),
        ("the irregularities marked, and who was out of turn", _irregular(had), _irregular(has)),
    ):
        if before not in (None, (), after):
            yield what
    if not known_hands(record).items() <= known_hands(converted).items():
        yield "an empty hand"
    if had.part_contract not in (NO_PART, has.part_contract) and not stated.contract:
        yield "the declarer, strain or leader, given without a whole contract"
    stops = had.stops_on_purpose and not has.stops_on_purpose
    if stops and record.calls and not Replay(record).bidding.auction.is_complete:
        yield "the mark that the auction stops early"
    tags = dict(converted.tags)
    for name, value in record.tags:
        if tags.get(name) != value:
            yield f"some characters of the tag {name}" if name in tags else f"the tag {name}"
    remainder = Remainder.of(record)
    if type(remainder) is not type(converted._remainder):
        yield from remainder.losses()
    yield from remainder.dropped


def _irregular(details: Details) -> tuple[object, ...]:
    courses = [course for course in (details.auction, details.play) if course]
    facts = [(*course.out_of_turn, *course.marked) for course in courses]
    return tuple(filter(None, (*facts, details.stand_in)))
