"""A board as a file records it, and what is wrong with it."""

from bridgecore.records._audit import Finding, FindingKind, audit
from bridgecore.records._record import Record
from bridgecore.records._replay import record_outcome, replay

__all__ = ["Finding", "FindingKind", "Record", "audit", "record_outcome", "replay"]
