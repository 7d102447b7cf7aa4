"""Portable Bridge Notation 2.1: read leniently, and written strictly."""

from bridgecore.pbn._reader import loads, read, table
from bridgecore.pbn._writer import dumps, write

__all__ = ["dumps", "loads", "read", "table", "write"]
