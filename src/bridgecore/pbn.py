"""Portable Bridge Notation 2.1: read leniently, and written strictly."""

from bridgecore._files.pbn.reader import loads, read
from bridgecore._files.pbn.tables import table
from bridgecore._files.pbn.writer import dumps, write

__all__ = ["dumps", "loads", "read", "table", "write"]
