"""Bridge Base's LIN files and handviewer links: read leniently, and written strictly."""

from bridgecore.lin._reader import loads, read
from bridgecore.lin._writer import dumps, write

__all__ = ["dumps", "loads", "read", "write"]
