"""Reading a session from a sheet of travellers."""

from collections.abc import Iterator, Sequence
from typing import Final

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._sheets.headers import HeaderFinder
from bridgecore._sheets.report import Report
from bridgecore._sheets.rows import Row
from bridgecore._sheets.workbooks import Source
from bridgecore.events._pairs import Datum, Session, partnership
from bridgecore.events._readers.matches import ROOM_WORDS
from bridgecore.events._readers.methods import Scoring, scoring_named
from bridgecore.events._readers.sessions import (
    IS_A_MATCH,
    IS_AN_INDIVIDUAL,
    Entry,
    PairEntry,
    session_of,
)
from bridgecore.events._readers.sheet_columns import (
    PLAYER_ROLES,
    Layout,
    check_results,
    has_results,
    layout_of,
    refusal_of_sheet,
)
from bridgecore.events._readers.sheet_rows import Played, ScoringLine, facts_in

_VERSIONS: Final = {str(number): number for number in range(1, 100)} | {
    letter: number for number, letter in enumerate("ABCDEFGH", 1)
}
_TIME: Final = pattern(r"[ T]?[0-9]{1,2}:[0-9]{2}.*")
_HOW_TO_FINE: Final = (
    "only a pair's fine at matchpoints is taken, from a line of its own such as 'Fine: 3 25%'."
    " Remove any other, and apply it to the ranking yourself"
)
_BETWEEN_WORDS: Final = pattern(r"[() ]+")


def sheet_session(source: Source, headers: HeaderFinder, report: Report) -> Session:
    """Return the session of a sheet with a row for each board at each table."""
    entries: list[Entry] = []
    of_pairs: list[PairEntry] = []
    scoring_lines: list[ScoringLine] = []
    dates: dict[tuple[str, str, int], str] = {}
    for fact in facts_in(source, headers, _check_travellers, _HOW_TO_FINE, report):
        if isinstance(fact, Played):
            entries += _entry(fact, report)
            of_pairs += _players(fact)
            _check_one_session(fact, dates, report)
        elif isinstance(fact, PairEntry):
            of_pairs.append(fact)
        elif isinstance(fact, ScoringLine):
            scoring_lines.append(fact)
    return session_of(entries, of_pairs, _scoring(scoring_lines, report), report, is_typed=True)


def _check_travellers(header: Row) -> None:
    assert header.header
    columns, layout = header.header.columns, layout_of(header.header)
    roles = {column.role for column in columns}
    has_pairs = {column.side for column in columns if column.role == "pair"} == set(Side)
    if layout is Layout.PAIR:
        return
    if layout is not Layout.RESULT or (
        "room" in roles and not (has_pairs and has_results(columns))
    ):
        raise refusal_of_sheet(header, IS_A_MATCH)
    if not has_pairs and roles >= PLAYER_ROLES.keys():
        raise refusal_of_sheet(
            header, f"it has players and no NS and EW pairs, so {IS_AN_INDIVIDUAL}"
        )
    if not has_pairs:
        raise refusal_of_sheet(
            header, "the header needs a column for each pair: call them NS and EW"
        )
    check_results(header, columns)


def _entry(played: Played, report: Report) -> Iterator[Entry]:
    own, pairs = played.fields.labels, played.fields.pairs
    if own.get("room", "").startswith(("OPEN", "CLOSED")) and own["room"] in ROOM_WORDS:
        raise refusal_of_sheet(played.at, IS_A_MATCH)
    if (version := own.get("version", "1")) not in _VERSIONS:
        report.refuse(played.at, f"{quoted(version)} is not a version from 1 to 99, or A to H")
        return
    yield Entry(
        played.at,
        played.labels.get("section", ""),
        played.board,
        (pairs.get(Side.NS, ""), pairs.get(Side.EW, "")),
        played.score,
        played.contract,
        _VERSIONS[version],
    )


def _players(played: Played) -> Iterator[PairEntry]:
    for side, pair in played.fields.pairs.items() if played.fields.names else ():
        if names := partnership(name for its, name in played.fields.names if its is side):
            yield PairEntry(played.at, played.labels.get("section", ""), pair, side, names)


def _check_one_session(
    played: Played, met: dict[tuple[str, str, int], str], report: Report
) -> None:
    """Doubt a board with two dates, or in two sessions, since it may be two sets of cards."""
    for role in ("date", "session"):
        if role not in played.labels or not (when := _TIME.sub("", played.labels[role])):
            continue
        board = role, played.labels.get("section", ""), played.board
        if (before := met.setdefault(board, when)) != when:
            met[board] = when
            message = f"board {played.board} has the {role}s {quoted(before)} and {quoted(when)}"
            report.doubt(played.at, f"{message}, and all is ranked as one session")


def _scoring(lines: Sequence[ScoringLine], report: Report) -> Scoring:
    """Return what the lines that name a method or a datum come to."""
    scoring = None
    for at, words, _ in [line for line in lines if not line.is_a_title] or lines:
        # "Match points" is one word, and "Butler median" is two.
        readings = (scoring_named(each) for each in (words, _BETWEEN_WORDS.sub(";", words)))
        method, datum, doubt = min(readings, key=lambda reading: bool(reading[2]))
        if doubt:
            report.doubt(at, doubt)
        elif scoring is None or scoring == (method, Datum.TRIMMED, None):
            scoring = Scoring(method, datum)
        elif scoring.method is not method or datum not in (Datum.TRIMMED, scoring.datum):
            report.doubt(at, "it is not applied, as it differs from the scoring named above")
    return scoring or Scoring()
