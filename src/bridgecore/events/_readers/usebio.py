"""Reading a session from USEBIO, the XML in which scoring programs send results to federations."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final, NoReturn, TypeAlias
from xml.parsers import expat

import attrs

from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.duplicate import board_vulnerability
from bridgecore._sheets.leftovers import NO
from bridgecore._sheets.report import Place, Report
from bridgecore._sheets.rows import plain_cell
from bridgecore.events._adjusted import IMPS_FOR_AVERAGES, WHOLE, Artificial
from bridgecore.events._pairs import Method, Session, partnership
from bridgecore.events._readers.boards_and_pairs import read_board, required_board
from bridgecore.events._readers.contracts import program_score
from bridgecore.events._readers.methods import Scoring, scoring_named
from bridgecore.events._readers.published import read_published
from bridgecore.events._readers.scores import DIRECTORS_WORD, NOT_PLAYED, Written
from bridgecore.events._readers.sessions import (
    IS_A_TEAMS_EVENT,
    IS_AN_INDIVIDUAL,
    IS_PAIRS,
    Entry,
    PairEntry,
    doubt_empty_boards,
    session_of,
)

_DEEPEST: Final = 100
_WANTED: Final = frozenset({"EVENT", "PAIR", "PLAYER_NAME", "BOARD", "TRAVELLER_LINE"})
_EVENT_TYPES: Final = {
    "MP_PAIRS": Method.MATCHPOINTS,
    "PAIRS": Method.MATCHPOINTS,
    "BUTLER_PAIRS": Method.BUTLER,
    "CROSS_IMP": Method.CROSS_IMPS,
}
_AWARDS: Final = {
    Method.MATCHPOINTS: "MATCH_POINTS",
    Method.BUTLER: "BUTLER_POINTS",
    Method.CROSS_IMPS: "CROSS_IMP_POINTS",
}
_FIGURE: Final = pattern(r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,20})?")
_AS_PRINTED: Final = 0.051  # A program may round matchpoints to a tenth.


@attrs.define(eq=False)
class _Element:
    """An element, whose `fields` are its attributes and the text of each of its children."""

    name: str
    line: int
    parent: _Element | None
    fields: dict[str, str]
    text: str = ""

    def enclosing(self, name: str) -> _Element | None:
        element = self.parent
        while element and element.name != name:
            element = element.parent
        return element


Document: TypeAlias = dict[str, list[_Element]]
"""The elements that matter, by name and in order."""


def read_xml(source: str | bytes) -> Document:
    """Parse XML that may come from anywhere. Bytes are in the encoding that they declare.

    expat reads a DTD or an external entity only through a handler, and it is given none. What a
    document declares for itself could swell without limit, so that is refused.
    """
    data = source.encode(errors="replace") if isinstance(source, str) else source
    document = data.lstrip(b"\xef\xbb\xbf \t\r\n")
    lines_before = data.count(b"\n", 0, len(data) - len(document))
    parser = expat.ParserCreate("utf-8" if isinstance(source, str) else None)
    found: Document = defaultdict(list)
    unclosed: list[tuple[_Element, list[str]]] = []

    def refuse(message: str) -> NoReturn:
        raise ParseError(message, "", lines_before + parser.CurrentLineNumber) from None

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(unclosed) == _DEEPEST:
            refuse(f"the XML is nested too deeply: the limit is {_DEEPEST} elements")
        parent = unclosed[-1][0] if unclosed else None
        element = _Element(name, lines_before + parser.CurrentLineNumber, parent, attributes)
        unclosed.append((element, []))
        if name in _WANTED:
            found[name].append(element)

    def end(name: str) -> None:
        element, pieces = unclosed.pop()
        element.text = "".join(pieces).strip()
        if element.parent and element.text:
            element.parent.fields.setdefault(name, element.text)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda piece: unclosed[-1][1].append(piece)
    parser.EntityDeclHandler = lambda *_: refuse("XML that declares an entity is refused")
    parser.AttlistDeclHandler = lambda *_: refuse("XML that declares attributes is refused")
    parser.SkippedEntityHandler = lambda name, _: refuse(f"the entity {quoted(name)} is not known")
    try:
        parser.Parse(document.rstrip(b"\x1a"), True)
    except ParseError:
        raise
    except expat.ExpatError as error:
        hint = (
            ""
            if isinstance(source, str)
            else ". If it declares a wrong encoding, name the right one"
        )
        refuse(f"it is not well-formed XML: {expat.ErrorString(error.code)}{hint}")
    except (LookupError, ValueError):
        refuse("the encoding that the XML declares is not read: name it, or save it as UTF-8")
    return found


def _field(element: _Element, name: str) -> str:
    return element.fields.get(name, "")


def _word(element: _Element | None, name: str) -> str:
    return plain_cell(_field(element, name)) if element else ""


def _section(element: _Element) -> str:
    return _word(element.enclosing("SECTION"), "SECTION_ID")


def _only_event(document: Document) -> _Element:
    events = document["EVENT"]
    if not events:
        raise ParseError("it is XML, but not USEBIO: it has no EVENT", "")
    if len(events) > 1:
        raise ParseError("it has a second EVENT: give each a file of its own", "", events[1].line)
    if "INDIVIDUAL" in _word(events[0], "EVENT_TYPE"):
        raise ParseError(IS_AN_INDIVIDUAL, "", events[0].line)
    return events[0]


def why_usebio_is_no_match(document: Document) -> ParseError:
    """Return the error for USEBIO that is given as a match."""
    event = _only_event(document)
    is_pairs = _word(event, "EVENT_TYPE") in _EVENT_TYPES
    why = IS_PAIRS if is_pairs else "a match is read from LIN, PBN or a sheet, and not from USEBIO"
    return ParseError(why, "", event.line)


def usebio_session(document: Document, report: Report) -> Session:
    """Return the session of a USEBIO file."""
    event, lines = _only_event(document), document["TRAVELLER_LINE"]
    kind = _word(event, "EVENT_TYPE")
    if kind not in _EVENT_TYPES:
        unknown = f"the EVENT_TYPE {quoted(kind)} is not one of {', '.join(_EVENT_TYPES)}"
        raise ParseError(IS_A_TEAMS_EVENT if "TEAM" in kind else unknown, kind, event.line)
    # The type PAIRS says nothing of the method, so the event may give that apart.
    words = _word(event, "BOARD_SCORING_METHOD")
    if kind == "PAIRS":
        words = words or _word(event, "SCORING_METHOD")
    method, datum, doubt = scoring_named(words, _EVENT_TYPES[kind])
    if doubt:
        report.doubt(event.line, doubt)
    winners = {"1": 1, "2": 2}.get(_word(event, "WINNER_TYPE"))

    entries = list(_entries(lines, method, report))
    _doubt_second_session(lines, report)
    for element in document["PAIR"] + lines:
        _doubt_adjustments(element, report)
    boards = ((read_board(_word(each, "BOARD_NUMBER")), each.line) for each in document["BOARD"])
    doubt_empty_boards(boards, entries, report)
    of_pairs = list(_pairs(document))
    return session_of(entries, of_pairs, Scoring(method, datum, winners), report, is_typed=False)


def _entries(lines: Sequence[_Element], method: Method, report: Report) -> Iterator[Entry]:
    with_contracts = [line for line in lines if "CONTRACT" in line.fields]
    top = max((sum(_awards(line, method)) for line in with_contracts), default=0)
    for line in lines:
        try:
            board = required_board(_word(line.enclosing("BOARD"), "BOARD_NUMBER"))
            written = ((Side.NS, cell),) if (cell := _word(line, "SCORE")) else ()
            result = _word(line, "CONTRACT"), _word(line, "PLAYED_BY"), _word(line, "TRICKS")
            vulnerability = board_vulnerability(board)
            score, contract = program_score(line.line, written, result, vulnerability, report)
            if cell == "0" and with_contracts and not result[0]:  # It is then no pass-out.
                score = _assigned(line, method, top, report)
            pairs = _field(line, "NS_PAIR_NUMBER"), _field(line, "EW_PAIR_NUMBER")
            yield Entry(Place(line.line), _section(line), board, pairs, score, contract)
        except BridgeError as error:
            report.refuse(line.line, error)


def _awards(line: _Element, method: Method) -> list[float]:
    texts = (_field(line, f"{side}_{_AWARDS[method]}") for side in Side)
    return [float(text) if _FIGURE.fullmatch(text) else 0 for text in texts]


def _assigned(line: _Element, method: Method, top: float, report: Report) -> Written:
    """Return the artificial score that a line's awards stand for."""
    awards = _awards(line, method)
    if not any(awards):
        report.skip(line.line, "a line with no contract, score or award is taken as not played")
        return NOT_PLAYED
    if method is Method.MATCHPOINTS:
        worth = {percent: percent * top / WHOLE for percent in range(WHOLE + 1)}
    else:
        worth = dict(IMPS_FOR_AVERAGES)
    nearest = [min((abs(worth[each] - award), each) for each in worth) for award in awards]
    (ns_error, ns), (ew_error, ew) = nearest
    if max(ns_error, ew_error) > _AS_PRINTED:
        message = "a SCORE of 0 with no contract may be a pass-out or an average"
        report.doubt(line.line, f"{message}, and its awards do not say which")
        return 0
    return Artificial(ns, ew)


def _pairs(document: Document) -> Iterator[PairEntry]:
    players = defaultdict(list)
    for name in document["PLAYER_NAME"]:
        players[name.enclosing("PAIR")].append(name.text)
    for pair in document["PAIR"]:
        yield PairEntry(
            pair.line,
            _section(pair),
            _field(pair, "PAIR_NUMBER"),
            SIDE_WORDS.get(_word(pair, "DIRECTION")),
            names=partnership(players[pair]),
            published=read_published(pair.line, _field(pair, "PLACE"), _field(pair, "PERCENTAGE")),
        )


def _doubt_second_session(lines: Sequence[_Element], report: Report) -> None:
    sessions = dict.fromkeys(filter(None, (line.enclosing("SESSION") for line in lines)))
    for session in list(sessions)[1:]:
        report.doubt(session.line, "another SESSION starts here, and all are ranked as one")


def _doubt_adjustments(element: _Element, report: Report) -> None:
    for name in filter(DIRECTORS_WORD.search, element.fields):
        if (word := _word(element, name)) and word not in NO:
            message = f"the {quoted(name)} of {quoted(word)} is not read, and may change the score"
            report.doubt(element.line, message)
