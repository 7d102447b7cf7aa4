"""Reading a session from USEBIO, the XML in which scoring programs send results to federations."""

from collections import defaultdict
from typing import Final

from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import quoted, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.duplicate import board_vulnerability
from bridgecore._sheets.cells import NO
from bridgecore._sheets.columns import Column
from bridgecore._sheets.furniture import plain_cell
from bridgecore._sheets.remarks import Report
from bridgecore._sheets.sheet import Sheet
from bridgecore.events._columns import DIRECTORS_WORD
from bridgecore.events._gathering import Travellers
from bridgecore.events._kinds import IS_A_TEAMS_EVENT, IS_AN_INDIVIDUAL, IS_PAIRS
from bridgecore.events._labels import required_board
from bridgecore.events._methods import method_named
from bridgecore.events._pairs import Method, Session, partnership
from bridgecore.events._scores import ScoreReader
from bridgecore.events._xml import Element, read_elements

_EVENT_TYPES: Final = {
    "MP_PAIRS": Method.MATCHPOINTS,
    "PAIRS": Method.MATCHPOINTS,
    "BUTLER_PAIRS": Method.BUTLER,
    "CROSS_IMP": Method.CROSS_IMPS,
}
_PLAYED: Final = (
    Column("CONTRACT", "contract"),
    Column("PLAYED_BY", "declarer"),
    Column("TRICKS", "tricks"),
)


def _word(element: Element | None, name: str) -> str:
    return plain_cell(tidy(element.field(name), name)) if element else ""


def _section(element: Element) -> str:
    return _word(element.enclosing("SECTION"), "SECTION_ID")


def _only_event(events: list[Element]) -> Element:
    if not events:
        raise ParseError("it is XML, but not USEBIO: it has no EVENT", "")
    if len(events) > 1:
        raise ParseError("it has a second EVENT: give each a file of its own", "", events[1].line)
    if "INDIVIDUAL" in _word(events[0], "EVENT_TYPE"):
        raise ParseError(IS_AN_INDIVIDUAL, "", events[0].line)
    return events[0]


def _method(event: Element, report: Report) -> Method:
    kind = _word(event, "EVENT_TYPE")
    if kind not in _EVENT_TYPES:
        unknown = f"the EVENT_TYPE {quoted(kind)} is not one of {', '.join(_EVENT_TYPES)}"
        raise ParseError(IS_A_TEAMS_EVENT if "TEAM" in kind else unknown, kind, event.line)
    # The type PAIRS says nothing of the method, so the event may give that apart.
    scoring = _word(event, "BOARD_SCORING_METHOD")
    if kind == "PAIRS":
        scoring = scoring or _word(event, "SCORING_METHOD")
    return method_named(scoring, event.line, report, _EVENT_TYPES[kind])


def _doubt_adjustments(element: Element, report: Report) -> None:
    for name in filter(DIRECTORS_WORD.search, element.fields):
        if (word := _word(element, name)) and word not in NO:
            message = f"the {quoted(name)} of {quoted(word)} is not read, and may change the score"
            report.doubt(element.line, message)


def why_usebio_is_no_match(text: str) -> ParseError:
    """Return the error for USEBIO that is given as a match."""
    event = _only_event(read_elements(text, {"EVENT"})["EVENT"])
    is_pairs = _word(event, "EVENT_TYPE") in _EVENT_TYPES
    why = IS_PAIRS if is_pairs else "a match is read from LIN, PBN or a sheet, and not from USEBIO"
    return ParseError(why, "", event.line)


def usebio_session(text: str, sheet: Sheet) -> Session:
    """Return the session of a USEBIO file."""
    elements = read_elements(text, {"EVENT", "PAIR", "PLAYER_NAME", "TRAVELLER_LINE"})
    event = _only_event(elements["EVENT"])
    method = _method(event, sheet.report)
    winners = {"1": 1, "2": 2}.get(_word(event, "WINNER_TYPE"))

    travellers, scores = Travellers(sheet), ScoreReader(sheet.report, _PLAYED)
    for line in elements["TRAVELLER_LINE"]:
        try:
            board = required_board(_word(line.enclosing("BOARD"), "BOARD_NUMBER"))
            written = ((Side.NS, cell),) if (cell := _word(line, "SCORE")) else ()
            played = tuple(_word(line, column.name) for column in _PLAYED)
            score = scores.score(line.line, board, written, played, board_vulnerability(board))
            pairs = line.field("NS_PAIR_NUMBER"), line.field("EW_PAIR_NUMBER")
            travellers.add(line.line, board, pairs, score, section=_section(line))
        except BridgeError as error:
            sheet.report.refuse(line.line, "", error)

    for element in elements["PAIR"] + elements["TRAVELLER_LINE"]:
        _doubt_adjustments(element, sheet.report)

    players = defaultdict(list)
    for name in elements["PLAYER_NAME"]:
        players[name.enclosing("PAIR")].append(name.text)
    for pair in elements["PAIR"]:
        side = SIDE_WORDS.get(_word(pair, "DIRECTION"))
        travellers.name(pair.field("PAIR_NUMBER"), partnership(players[pair]), side, _section(pair))
    return travellers.session(method, winners)
