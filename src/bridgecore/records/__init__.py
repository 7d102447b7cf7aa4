"""A board as a file records it, what happened on it, and what is wrong with it."""

from bridgecore.records._audit import Finding, FindingKind, audit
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
