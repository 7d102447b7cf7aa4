"""Bridge Base's LIN files and handviewer links: read leniently, and written strictly."""

from bridgecore._files.lin.reader import loads, read
from bridgecore._files.lin.writer import dumps, write

__all__ = ["dumps", "loads", "read", "write"]
