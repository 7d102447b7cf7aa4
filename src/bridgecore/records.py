"""A board as a file records it, and what is wrong with it."""

from bridgecore._files.audit import Finding, FindingKind, audit
from bridgecore._files.record import Record
from bridgecore._files.replay import record_outcome, replay

__all__ = ["Finding", "FindingKind", "Record", "audit", "record_outcome", "replay"]
