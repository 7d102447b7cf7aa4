"""A record as one row of a data frame or a spreadsheet."""

from typing import NamedTuple

from bridgecore._values.contracts import Contract
from bridgecore._values.results import Result
from bridgecore.records._record import Record
from bridgecore.records._replay import Replay
from bridgecore.records._scores import possible_scores


class RecordRow(NamedTuple):
    """A record in text and whole numbers, with `None` for what is not known.

    `contract` is such as `4SX`, or `passed out`. `deal` has `-` for a hand that is not known.
    """

    board: str | None
    dealer: str | None
    vulnerability: str | None
    deal: str | None
    calls: str | None
    contract: str | None
    declarer: str | None
    lead: str | None
    tricks_taken: int | None
    score_ns: int | None
    north: str | None
    east: str | None
    south: str | None
    west: str | None


# Quoted, since postponing all annotations would show the row's as `ForwardRef`s in `help`.
def record_row(record: "Record") -> "RecordRow":
    """Return the record in plain values: `DataFrame(map(record_row, records))` is a data frame.

    The score is the recorded one, or else the result's at duplicate.

    >>> from bridgecore import lin
    >>> from bridgecore.records import record_row
    >>> [row] = map(record_row, lin.loads("md|1|sv|n|mb|1Sp4Sppp|pc|HA|mc|11|"))
    >>> row.contract, row.declarer, row.lead, row.tricks_taken, row.score_ns
    ('4S', 'S', 'HA', 11, 650)
    """
    replay = Replay(record)
    contract, outcome, score = replay.final_contract, replay.outcome, record.score_ns
    if score is None and outcome and len(scores := possible_scores(record, outcome)) == 1:
        [score] = scores
    played = contract if isinstance(contract, Contract) else None
    tags = dict(record.tags)
    return RecordRow(
        board=record.board,
        dealer=_text(record.dealer),
        vulnerability=_text(record.vulnerability),
        deal=_text(record.deal or record.hands),
        calls=" ".join(map(str, record.calls)) or None,
        contract=f"{played.bid}{played.doubling}" if played else _text(contract),
        declarer=str(played.declarer) if played else None,
        lead=str(record.cards[0]) if record.cards else None,
        tricks_taken=outcome.tricks_taken if isinstance(outcome, Result) else record.tricks_taken,
        score_ns=score,
        north=tags.get("North"),
        east=tags.get("East"),
        south=tags.get("South"),
        west=tags.get("West"),
    )


def _text(value: object) -> str | None:
    return None if value is None else str(value)
