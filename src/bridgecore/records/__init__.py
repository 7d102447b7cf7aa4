"""A board as a file records it, what happened on it, and what is wrong with it."""

from bridgecore._display.grid import DRAWN_BY as _DRAWN_BY
from bridgecore.records._audit import Finding, FindingKind, audit
from bridgecore.records._picture import record_pictures as _record_pictures
from bridgecore.records._record import Record
from bridgecore.records._row import RecordRow, record_row
from bridgecore.records._states import (
    as_played,
    record_contract,
    record_outcome,
    record_position,
    replay,
)

__all__ = [
    "Finding",
    "FindingKind",
    "Record",
    "RecordRow",
    "as_played",
    "audit",
    "record_contract",
    "record_outcome",
    "record_position",
    "record_row",
    "replay",
]

_DRAWN_BY[Record] = _record_pictures
