"""Reading a session or matches, in whichever format the text is."""

from collections.abc import Iterable
from typing import Final, Literal

from bridgecore._basics.words import check_length, pattern
from bridgecore._disk import FilePath, read_text
from bridgecore._errors import ParseError
from bridgecore._sheets.sheet import Sheet
from bridgecore.events._lin_match import lin_matches
from bridgecore.events._match_sheet import sheet_matches
from bridgecore.events._pairs import Session
from bridgecore.events._pbn_match import pbn_matches
from bridgecore.events._rooms import with_remarks
from bridgecore.events._score_tables import pbn_session
from bridgecore.events._teams import TeamsMatch
from bridgecore.events._traveller_sheet import sheet_session
from bridgecore.events._usebio import usebio_session, why_usebio_is_no_match
from bridgecore.pbn._games import has_pbn

EVENT_LIMIT: Final = 50_000_000
_XML: Final = pattern(r"[\ufeff\s]*<(?:[?!]|USEBIO|EVENT)")
# `has_lin` would also take a sheet with bars between its cells, or with links in a column.
_LIN: Final = pattern(r"(?i)(?<![^\r\n])[\ufeff ]*(?:[a-z]{2}\|[^|\r\n]*\|)*?(?:vg|qx|md)\|")


def _format(text: str) -> Literal["USEBIO", "PBN", "LIN", "sheet"]:
    if _XML.match(text):
        return "USEBIO"
    if has_pbn(text):
        return "PBN"
    return "LIN" if _LIN.search(text) else "sheet"


def _start(text: str, strict: bool, ignore: Iterable[str]) -> Sheet:
    check_length(text, "the results of an event", EVENT_LIMIT)
    return Sheet(text, EVENT_LIMIT, strict=strict, ignore=ignore)


def parse_session(text: str, *, strict: bool = False, ignore: Iterable[str] = ()) -> Session:
    r"""Read a pairs session from a sheet of travellers, from PBN's ScoreTables, or from USEBIO.

    `ignore` names columns of a sheet that do not matter. It raises `ParseError` for text that is
    unreadable, too long or not a pairs session, and with `strict` for whatever would be a remark.
    Each unreadable line after the first is among the error's `__notes__`.

    >>> from bridgecore.events import parse_session
    >>> parse_session("Board,NS,EW,Contract\n1,1,2,4S by N +1").lines
    (TravellerLine(board=1, ns_pair='1', ew_pair='2', score_ns=450, version=1),)
    """
    sheet = _start(text, strict, ignore)
    match _format(text):
        case "USEBIO":
            return usebio_session(text, sheet)
        case "PBN":
            return pbn_session(text, sheet)
        case "LIN":
            raise ParseError("it is LIN, which may hold a teams match but no pairs' travellers", "")
        case "sheet":
            return sheet_session(sheet)


def read_session(
    path: FilePath, *, encoding: str | None = None, strict: bool = False, ignore: Iterable[str] = ()
) -> Session:
    """Read a file as `parse_session` does. Its encoding is detected unless it is named.

    It also raises `OSError` if the file will not open, and `BridgeError` for an unknown encoding.
    """
    return parse_session(read_text(path, encoding, EVENT_LIMIT), strict=strict, ignore=ignore)


def parse_matches(
    text: str, *, strict: bool = False, ignore: Iterable[str] = ()
) -> tuple[TeamsMatch, ...]:
    r"""Read teams matches from LIN, from PBN's two rooms, or from a sheet with a Room column.

    It raises `ParseError` as `parse_session` does, and for text that is not a teams match.

    >>> from bridgecore.events import parse_matches
    >>> [match] = parse_matches("Board,Room,Score\n1,open,420\n1,closed,-50")
    >>> match.boards
    (MatchBoard(number=1, open_room=420, closed_room=-50),)
    """
    sheet = _start(text, strict, ignore)
    match _format(text):
        case "USEBIO":
            raise why_usebio_is_no_match(text)
        case "PBN":
            matches = pbn_matches(text, sheet.report)
        case "LIN":
            matches = lin_matches(text, sheet.report)
        case "sheet":
            matches = sheet_matches(sheet)
    remarks = sheet.close()
    if not matches:
        raise ParseError("it has no result of any board", "")
    return with_remarks(matches, remarks)


def read_matches(
    path: FilePath, *, encoding: str | None = None, strict: bool = False, ignore: Iterable[str] = ()
) -> tuple[TeamsMatch, ...]:
    """Read a file as `parse_matches` does. Its encoding is detected unless it is named.

    It also raises `OSError` if the file will not open, and `BridgeError` for an unknown encoding.
    """
    return parse_matches(read_text(path, encoding, EVENT_LIMIT), strict=strict, ignore=ignore)
