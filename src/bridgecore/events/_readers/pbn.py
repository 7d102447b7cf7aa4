"""Reading PBN: a session from its ScoreTables, or matches from the games of two rooms."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, TypeAlias

import attrs

from bridgecore import pbn
from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import VALUE_LIMIT, pattern, quoted, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.duplicate import board_vulnerability
from bridgecore._sheets.report import Place, Report
from bridgecore.events._adjusted import WHOLE, Artificial, Split
from bridgecore.events._pairs import Datum, Method, Session
from bridgecore.events._readers.boards_and_pairs import read_board, required_board
from bridgecore.events._readers.contracts import program_score
from bridgecore.events._readers.matches import (
    ROOM_WORDS,
    InRoom,
    Rooms,
)
from bridgecore.events._readers.methods import Scoring, scoring_named, scoring_words
from bridgecore.events._readers.published import Published, read_published
from bridgecore.events._readers.scores import Written
from bridgecore.events._readers.sessions import (
    IS_A_MATCH,
    IS_A_TEAMS_EVENT,
    IS_AN_INDIVIDUAL,
    IS_PAIRS,
    Entry,
    PairEntry,
    doubt_empty_boards,
    session_of,
)
from bridgecore.pbn._remainder import PbnRemainder
from bridgecore.records import Record, record_outcome
from bridgecore.records._formats import UNKNOWN
from bridgecore.records._scores import social_form

_Row: TypeAlias = dict[str, str]

_AWARDED: Final = "^"
_WHOLE_NUMBER: Final = pattern(r"([-+]?[0-9]{1,9})(?:\.0*)?%?")
_OF_THE_RESULT: Final = frozenset(
    {"board", "vulnerability", "contract", "tricks_taken", "score_ns"}
)
_WHICH_SESSION: Final = ("Event", "Date", "Session")
_WHICH_MATCH: Final = ("Event", "Round", "HomeTeam", "VisitTeam")
_NOT_OUR_IMPS: Final = {"BAM": "board-a-match", "IMP1948": "the IMP scale of 1948"}


def _line(record: Record) -> int:
    return record.line or 1


def _tag(record: Record, name: str) -> str:
    """Return a tag's value. Every game may repeat a long one with `#`, so it is cut short."""
    return (record.tag(name) or "")[:VALUE_LIMIT].strip()


def _board(record: Record) -> int | None:
    return read_board((record.board or "")[:VALUE_LIMIT].strip().upper())


def _checked_records(text: str, report: Report) -> Iterator[Record]:
    """Yield PBN's records, with a doubt for damage that may hide a board or change its result."""
    forms = set[str]()
    for record in pbn.loads(text):
        rest = PbnRemainder.of(record)
        # A call, a card or a hand that cannot be read changes no score.
        rest = attrs.evolve(
            rest,
            values=tuple(value for value in rest.values if value.field in _OF_THE_RESULT),
            auction=rest.auction and rest.auction._replace(unreadable=()),
            play=rest.play and rest.play._replace(unreadable=()),
        )
        for fault in rest.faults(record):
            report.doubt(_line(record), fault.message)
        if (form := social_form(record)) and form not in forms:
            forms.add(form)
            report.doubt(_line(record), f"it says that it is {form} bridge, and not duplicate")
        yield record


def pbn_session(text: str, report: Report) -> Session:
    """Return the session that the ScoreTables of a PBN file make up."""
    records = list(_checked_records(text, report))
    entries: list[Entry] = []
    of_pairs: list[PairEntry] = []
    scored = []
    for record in records:
        of_pairs += _totals(record, report)
        _doubt_misnamed_tables(record, report)
        if rows := pbn.table(record, "ScoreTable"):
            if why := _why_not_pairs(rows[0]):
                raise ParseError(why, "", record.line)
            scored.append(record)
            entries += _entries(record, rows, report)
            of_pairs += _players(record, rows)
    if not scored:
        has_rooms = any(record.tag("Room") is not None for record in records)
        raise ParseError(IS_A_MATCH if has_rooms else "it is PBN with no ScoreTable to rank", "")
    _doubt_second_session(scored, report)
    doubt_empty_boards(((_board(each), _line(each)) for each in records), entries, report)
    return session_of(entries, of_pairs, _scoring(records, entries, report), report, is_typed=False)


def _text(row: _Row, column: str) -> str:
    cell = row.get(column, "").strip()
    return "" if cell in UNKNOWN else cell


def _word(row: _Row, column: str) -> str:
    return tidy(_text(row, column), column).removeprefix(_AWARDED)


def _section(record: Record, row: _Row) -> str:
    return _word(row, "Section") or tidy(_tag(record, "Section"), "a section")


def _why_not_pairs(row: _Row) -> str | None:
    kinds = {column.partition("_")[0] for column in row}
    if "TeamId" in kinds:
        return IS_A_TEAMS_EVENT
    if "PairId_NS" in row and "PairId_EW" in row:
        return None
    if "PlayerId" in kinds:
        return IS_AN_INDIVIDUAL
    return "its ScoreTable has no pairs to rank: it lacks PairId_NS and PairId_EW"


def _entries(record: Record, rows: Iterable[_Row], report: Report) -> Iterator[Entry]:
    line = _line(record)
    for row in rows:
        try:
            board = _board(record) or required_board(tidy(record.board or "", "a board"))
            score, contract = _table_score(record, board, row, report)
            pairs = _text(row, "PairId_NS"), _text(row, "PairId_EW")
            tables = _whole_number(row, "Multiplicity") if _text(row, "Multiplicity") else 1
            if tables < 1:
                raise BridgeError("the Multiplicity must be 1 or more")
            section = _section(record, row)
            yield Entry(Place(line), section, board, pairs, score, contract, multiplicity=tables)
        except BridgeError as error:
            written = " ".join(row.values())
            cause = f"in the ScoreTable's row {quoted(written)}, {error.args[0]}"
            report.refuse(Place(line, written), cause)


def _is_awarded(row: _Row, column: str) -> bool:
    return _text(row, column).startswith(_AWARDED)


def _whole_number(row: _Row, column: str) -> int:
    if not (found := _WHOLE_NUMBER.fullmatch(_word(row, column))):
        raise BridgeError(f"the {column} is not a whole number")
    return int(found[1])


def _awarded(row: _Row) -> Artificial | Split | None:
    """Return the score that a director's marks give: `^60 ^40`, or one for each side."""
    ns, ew = "Percentage_NS", "Percentage_EW"
    if _is_awarded(row, ns) or _is_awarded(row, ew):
        given = {name: _whole_number(row, name) for name in (ns, ew) if _text(row, name)}
        rest = WHOLE - sum(given.values())
        return Artificial(given.get(ns, rest), given.get(ew, rest))
    ns, ew = "Score_NS", "Score_EW"
    if all(_is_awarded(row, n) and _WHOLE_NUMBER.fullmatch(_word(row, n)) for n in (ns, ew)):
        split = Split(_whole_number(row, ns), _whole_number(row, ew))
        return split if split.ns + split.ew else None
    return None


def _table_score(
    record: Record, board: int, row: _Row, report: Report
) -> tuple[Written | None, str]:
    if awarded := _awarded(row):
        return awarded, ""
    written = tuple((side, cell) for side in Side if (cell := _word(row, f"Score_{side}")))
    result = _word(row, "Contract"), _word(row, "Declarer"), _word(row, "Result")
    if any(_is_awarded(row, f"Score_{side}") for side in Side):
        result = "", "", ""
    vulnerability = record.vulnerability or board_vulnerability(board)
    return program_score(_line(record), written, result, vulnerability, report)


def _players(record: Record, rows: Iterable[_Row]) -> Iterator[PairEntry]:
    for row in rows:
        for side in Side:
            if names := _text(row, f"Names_{side}"):
                pair = _text(row, f"PairId_{side}")
                yield PairEntry(_line(record), _section(record, row), pair, side, names)


def _totals(record: Record, report: Report) -> list[PairEntry]:
    try:
        return [
            PairEntry(
                _line(record),
                _section(record, row),
                _text(row, "PairId"),
                SIDE_WORDS.get(_word(row, "Direction")),
                names=_text(row, "Names"),
                published=_published(record, row),
            )
            for row in pbn.table(record, "TotalScoreTable")
        ]
    except ParseError as error:
        report.doubt(_line(record), f"the names and places are not read: {error.args[0]}")
        return []


def _published(record: Record, row: _Row) -> Published | None:
    # After an earlier session, the Rank and the TotalPercentage are of them all.
    place = _text(row, "SessionRank") or _text(row, "Rank")
    total = _text(row, "TotalPercentage") or _text(row, "Percentage")
    return read_published(_line(record), place, _text(row, "SessionPercentage") or total)


def _scoring(records: Iterable[Record], entries: Sequence[Entry], report: Report) -> Scoring:
    """Return what the first Scoring tag says. Every other must agree."""
    tagged = {_tag(each, "Scoring"): _line(each) for each in reversed(list(records))}
    tagged.pop("", None)
    first = None
    for words, line in sorted(tagged.items(), key=lambda each: each[1]):
        method, datum, doubt = scoring_named(words, butlers=Datum.MEAN)
        first = first or Scoring(method, datum)
        if doubt:
            report.doubt(line, doubt)
        elif first != Scoring(method, datum):
            report.doubt(line, f"the Scoring {quoted(words)} differs from the first board's")
        elif method is Method.CROSS_IMPS and {"CROSS", "CROSS1"} & set(scoring_words(words)):
            tables = Counter(entry.board for entry in entries if isinstance(entry.score, int))
            if len(set(tables.values())) > 1:
                message = f"the Scoring {quoted(words)} is taken for Cross2, which differs from it"
                report.doubt(line, f"{message} where boards are not all played equally often")
    return first or Scoring()


def _doubt_misnamed_tables(record: Record, report: Report) -> None:
    for table in PbnRemainder.of(record).tables:
        if "PairId_NS" in table.columns and table.name.lower() != "scoretable":
            message = f"{quoted(table.name)} has pairs' results, but only a ScoreTable is read"
            report.doubt(_line(record), message)


def _doubt_second_session(records: Iterable[Record], report: Report) -> None:
    which: dict[str, str] = {}
    for record in records:
        for name in _WHICH_SESSION:
            if (value := _tag(record, name)) and which.setdefault(name, value) != value:
                which[name] = value
                message = f"the {name} changes to {quoted(value)}, and all is ranked as one session"
                report.doubt(_line(record), message)


def pbn_matches(text: str, report: Report) -> list[Rooms]:
    """Return each run of games that is one match."""
    matches = [Rooms()]
    which: dict[str, str] = {}
    first_table: Record | None = None
    for record in _checked_records(text, report):
        line, board, room = _line(record), _board(record), _room(record)
        given = {name: value for name in _WHICH_MATCH if (value := _tag(record, name))}
        is_another = any(which.get(name, value) != value for name, value in given.items())
        comes_again = (board, room) in matches[-1].results
        if comes_again and not is_another and not matches[-1].has_both_rooms():
            message = f"board {board} comes again in the {room} room, and starts another match"
            report.doubt(line, f"{message}, although no board has yet been played in both")
        if comes_again or (is_another and matches[-1].results):
            matches.append(Rooms())
        if is_another:  # The teams of the last match are not this one's, unless it says so.
            which = {name: which[name] for name in ("Event", "Round") if name in which}
        which |= given

        rooms = matches[-1]
        rooms.lines.append(line)
        if board is None or room is None:
            lacking = f"board {board} has no Room, Open or Closed" if board else "it has no Board"
            report.doubt(line, f"a game is left out: {lacking}")
            first_table = first_table or (record if pbn.table(record, "ScoreTable") else None)
            continue
        for word in scoring_words(_tag(record, "Scoring")) if not rooms.results else ():
            if word in _NOT_OUR_IMPS:
                report.doubt(line, f"its Scoring is {_NOT_OUR_IMPS[word]}, which is not applied")
        rooms.home, rooms.visitors = which.get("HomeTeam", ""), which.get("VisitTeam", "")
        _add_game(rooms, record, board, room, report)

    if len(matches) > 1 and not matches[-1].results:
        roomless = matches.pop()
        matches[-1].lines += roomless.lines
    if not matches[0].results:
        raise _no_match(first_table)
    return matches


def _room(record: Record) -> str | None:
    return ROOM_WORDS.get(_tag(record, "Room").upper())


def _add_game(rooms: Rooms, record: Record, board: int, room: str, report: Report) -> None:
    """Enter the score of a game's contract and result, or else that of its Score tag."""
    line, written = _line(record), record.score_ns
    if (outcome := record_outcome(record)) is not None:
        score = rooms.add_outcome(line, board, room, outcome, record.vulnerability, report)
        if written not in (None, score):
            message = f"on board {board}, {outcome} counts as NS {score}"
            report.skip(line, f"{message}, but its Score is NS {written}")
        return
    rooms.results[board, room] = InRoom(Place(line), written)
    if written is None and (record.contract or record.tricks_taken is not None):
        report.doubt(line, f"board {board} is left out: a game has only part of its result")
        rooms.left_out.add(board)


def _no_match(with_a_table: Record | None) -> ParseError:
    if with_a_table:
        why = _why_not_pairs(pbn.table(with_a_table, "ScoreTable")[0])
        if why in (None, IS_AN_INDIVIDUAL):
            return ParseError(why or IS_PAIRS, "", with_a_table.line)
    return ParseError("it is not a teams match: no game has a Board and a Room", "")
