"""Reading a session or matches, in whichever format the file is.

The readers are in `_readers`:

- `boards_and_pairs`, `scores` and `methods` read what is written. `contracts` checks a score.
- `sessions` and `matches` put a file's lines together, and check them as a whole. `published`
  checks a session against the file's own ranking.
- `pbn`, `lin` and `usebio` read scoring programs' files.
- For a sheet, `sheet_columns` knows its headers, `sheet_fields` sorts a row's cells, and
  `sheet_notes` looks over the words left. `sheet_rows` goes down the sheet with those, for
  `sheet_session` or `sheet_matches`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeAlias, TypeGuard

from bridgecore._basics.words import check_length, pattern
from bridgecore._disk import FilePath, decode, read_bytes
from bridgecore._errors import ParseError
from bridgecore._sheets.report import Report
from bridgecore._sheets.workbooks import Source, is_workbook, read_source
from bridgecore.events._pairs import Session
from bridgecore.events._readers.lin import lin_matches
from bridgecore.events._readers.matches import matches_of
from bridgecore.events._readers.pbn import pbn_matches, pbn_session
from bridgecore.events._readers.sheet_columns import match_headers, traveller_headers
from bridgecore.events._readers.sheet_matches import sheet_matches
from bridgecore.events._readers.sheet_session import sheet_session
from bridgecore.events._readers.usebio import (
    read_xml,
    usebio_session,
    why_usebio_is_no_match,
)
from bridgecore.events._teams import TeamsMatch
from bridgecore.pbn._games import has_pbn

EventSource: TypeAlias = Source | bytes
"""Text, a workbook, or the bytes of XML that declares its encoding."""

EVENT_LIMIT: Final = 50_000_000
_DECLARES_AN_ENCODING: Final = pattern(r"\s*<\?xml[^>]*encoding")
_LONGEST_DECLARATION: Final = 200
_XML: Final = pattern(r"[\ufeff\s]*<(?:[?!]|USEBIO|EVENT)")
# `has_lin` would also take a sheet with bars between its cells, or with links in a column.
_LIN: Final = pattern(r"(?i)(?<![^\r\n])[\ufeff ]*(?:[a-z]{2}\|[^|\r\n]*\|)*?(?:vg|qx|md)\|")


def parse_session(
    text: str, *, strict: bool = False, lenient: bool = False, ignore: Iterable[str] = ()
) -> Session:
    r"""Read a pairs session from a sheet of travellers, from PBN's ScoreTables, or from USEBIO.

    It raises `ParseError` for text that is unreadable, in doubt, too long or not a pairs session,
    with each line after the first among the error's `__notes__`. With `lenient` a doubt is only a
    remark, and with `strict` there may be none. `ignore` names columns that do not matter.

    >>> from bridgecore.events import parse_session
    >>> [line] = parse_session("Board,NS,EW,Contract\n1,1,2,4S by N +1").lines
    >>> line.score_ns, line.contract
    (450, '4S by N +1')
    """
    return session_in(_checked(text), Report(strict=strict, lenient=lenient), ignore)


def read_session(
    path: FilePath,
    *,
    encoding: str | None = None,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> Session:
    """Read a file, or an .xlsx workbook, as `parse_session` reads text.

    Unless the `encoding` is named, it is the one that XML declares, or else is detected.
    """
    report = Report(strict=strict, lenient=lenient)
    return session_in(read_event(path, encoding), report, ignore)


def parse_matches(
    text: str, *, strict: bool = False, lenient: bool = False, ignore: Iterable[str] = ()
) -> tuple[TeamsMatch, ...]:
    r"""Read teams matches from a card or a sheet of rooms, from PBN's two rooms, or from LIN.

    It raises `ParseError` as `parse_session` does, and for text that is not a teams match.

    >>> from bridgecore.events import parse_matches
    >>> [match] = parse_matches("Board,Open NS,Closed NS\n1,420,-50")
    >>> match.boards
    (MatchBoard(number=1, open_room=420, closed_room=-50),)
    """
    return matches_in(_checked(text), Report(strict=strict, lenient=lenient), ignore)


def read_matches(
    path: FilePath,
    *,
    encoding: str | None = None,
    strict: bool = False,
    lenient: bool = False,
    ignore: Iterable[str] = (),
) -> tuple[TeamsMatch, ...]:
    """Read a file, or an .xlsx workbook, as `parse_matches` reads text.

    Its `encoding` is detected unless it is named.
    """
    report = Report(strict=strict, lenient=lenient)
    return matches_in(read_event(path, encoding), report, ignore)


def _checked(text: str) -> str:
    check_length(text, "the results of an event", EVENT_LIMIT)
    return text


def read_event(path: FilePath, encoding: str | None) -> EventSource:
    """Return what a file holds."""
    if is_workbook(path):
        return read_source(path, encoding, EVENT_LIMIT)
    return event_source(read_bytes(path, EVENT_LIMIT), encoding)


def event_source(data: bytes, encoding: str | None) -> str | bytes:
    """Return a file's text, but leave XML as it is if it is for its parser to decode."""
    start = data[:_LONGEST_DECLARATION].decode("latin-1")
    is_declared = encoding is None and _DECLARES_AN_ENCODING.match(start)
    return data if is_declared else decode(data, encoding)


def _is_xml(source: Source) -> TypeGuard[str]:
    return isinstance(source, str) and bool(_XML.match(source))


def session_in(source: EventSource, report: Report, ignore: Iterable[str]) -> Session:
    """Return the session in a source."""
    headers = traveller_headers(ignore)
    if isinstance(source, bytes) or _is_xml(source):
        return usebio_session(read_xml(source), report)
    if isinstance(source, str) and has_pbn(source):
        return pbn_session(source, report)
    if isinstance(source, str) and _LIN.search(source):
        raise ParseError("it is LIN, which may hold a teams match but no pairs' travellers", "")
    return sheet_session(source, headers, report)


def matches_in(
    source: EventSource, report: Report, ignore: Iterable[str]
) -> tuple[TeamsMatch, ...]:
    """Return the matches in a source."""
    headers = match_headers(ignore)
    if isinstance(source, bytes) or _is_xml(source):
        raise why_usebio_is_no_match(read_xml(source))
    if isinstance(source, str) and has_pbn(source):
        return matches_of(pbn_matches(source, report), report, is_typed=False)
    if isinstance(source, str) and _LIN.search(source):
        return matches_of(lin_matches(source, report), report, is_typed=False)
    return matches_of(sheet_matches(source, headers, report), report, is_typed=True)
