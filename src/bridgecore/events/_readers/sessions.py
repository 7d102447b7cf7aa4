"""Making a session of the lines that any file enters, and doubting what looks like a slip.

Which pair a number means is known only when the whole file has been read.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple, TypeAlias, TypeVar

from bridgecore._basics.seats import Side
from bridgecore._basics.words import VALUE_LIMIT, pattern, quoted
from bridgecore._errors import BridgeError, ParseError
from bridgecore._sheets.report import Place, Report
from bridgecore.events._adjusted import Artificial, Score
from bridgecore.events._pairs import (
    FINES_NEED_MATCHPOINTS,
    Method,
    Session,
    TravellerLine,
    is_numbered_apart,
    pairs_in,
    replays,
)
from bridgecore.events._readers.boards_and_pairs import pair_key, pair_label, partners
from bridgecore.events._readers.methods import Scoring
from bridgecore.events._readers.published import Published, check_published, published_winners
from bridgecore.events._readers.scores import NOT_PLAYED, Written

_K = TypeVar("_K", bound=Hashable)

IS_AN_INDIVIDUAL: Final = "it is an individual, where players change partners, and is not scored"
IS_A_MATCH: Final = "it is a teams match, not a pairs session: use `teams` or `read_matches`"
IS_PAIRS: Final = "it is a pairs session, not a teams match: use `pairs` or `read_session`"
IS_A_TEAMS_EVENT: Final = "it is a teams event, not a pairs session"
HAS_NO_RESULT: Final = "it has no result of any board"

_SIT_OUT: Final = "0"
_OFTEN: Final = 3
_WORD: Final = pattern(r"[^\W_]+")
_DIRECTION: Final = pattern(r"(?<=[0-9])(?:NS|EW)$")


class Entry(NamedTuple):
    """A line of a traveller, with its `pairs` as they are written. Its `score` may be lacking."""

    at: Place
    section: str
    board: int
    pairs: tuple[str, str]
    score: Written | None
    contract: str = ""
    version: int = 1
    multiplicity: int = 1


class PairEntry(NamedTuple):
    """What a file says of a `pair`, and on which `side` if it says so.

    That may be its players' `names`, a `fine`, or its place as it is `published`.
    """

    at: Place | int
    section: str
    pair: str
    side: Side | None
    names: str = ""
    fine: int | None = None
    published: Published | None = None


_Known: TypeAlias = list[tuple[str, PairEntry]]  # Each with its pair as the session has it.


def session_of(
    entries: Sequence[Entry],
    of_pairs: Sequence[PairEntry],
    scoring: Scoring,
    report: Report,
    *,
    is_typed: bool,
) -> Session:
    """Return the session. It raises `ParseError` if any of the file is refused."""
    spelt = _one_spelling()
    played = [
        (entry, score) for entry in entries if (score := _counted(entry, spelt, report)) is not None
    ]
    lines, known_as = _numbered(played, spelt)
    places = [entry.at for entry, _ in played]
    for first, again, complaint in replays(lines):
        report.refuse(places[again], complaint + first_met(places[first], places[again]))
    if report.has_lost_a_line or not lines:
        report.close()
        raise ParseError(HAS_NO_RESULT, "")

    pairs = pairs_in(lines)
    known = [(known_as(each.section, each.pair, each.side), each) for each in of_pairs]
    published = {pair: each.published for pair, each in known if each.published}
    if is_typed or published:
        accounted_for = published.keys() | {
            known_as(entry.section, pair, side)
            for entry in entries
            if entry.score is NOT_PLAYED
            for side, pair in zip(Side, entry.pairs, strict=True)
        }
        _doubt_lone_pairs(
            zip(places, lines, strict=True), _seen_once(pairs) - accounted_for, report
        )
    if is_typed:
        _doubt_lone_boards(entries, report)
        _doubt_other_players(known, pairs, report)

    session = Session(
        lines,
        names=_names(known, pairs),
        method=scoring.method,
        datum=scoring.datum,
        winners=published_winners(lines, published) or scoring.winners,
        fines=list(_fines(known, pairs, scoring.method, report)),
    )
    if published:
        check_published(session, published, report)
    object.__setattr__(session, "remarks", report.close())  # Only a reader gives them.
    return session


def first_met(first: Place, again: Place) -> str:
    """Return the end of a message on something repeated, which says where it came first."""
    if first.tab and first.tab != again.tab:
        return f", first on line {first.line} of the tab {quoted(first.tab.name)}"
    return f", first on line {first.line}" if first.line != again.line else ""


def _one_spelling() -> Callable[[str], str]:
    """Return what gives each pair the spelling that it had first, or "" for a bye."""
    first: dict[tuple[str, ...], str] = {}

    @cache
    def spelt(written: str) -> str:
        return first.setdefault(pair_key(written), pair_label(written))

    return spelt


def _counted(entry: Entry, spelt: Callable[[str], str], report: Report) -> Score | None:
    """Return an entry's score, unless it is a bye or was not played."""
    at, board, score = entry.at, entry.board, entry.score
    try:
        ns, ew = map(spelt, entry.pairs)
    except BridgeError as error:
        report.refuse(at, error)
        return None
    is_real = score and not isinstance(score, Artificial)
    if score is NOT_PLAYED or (_SIT_OUT in (ns, ew) and not is_real):
        return None
    if not (ns and ew):
        if is_real:
            report.refuse(at, f"a score on board {board} has no {'EW' if ns else 'NS'} pair")
        elif score is not None and not all(entry.pairs):
            report.doubt(at, f"a line of board {board} lacks a pair, and is taken for a bye")
        return None
    if score is None:
        table = f"{quoted(ns)} against {quoted(ew)}"
        report.doubt(at, f"board {board} has no result for {table}: write NP if it was not played")
    elif _SIT_OUT in (ns, ew):
        report.doubt(at, f"pair 0 stands for a sit-out, but it has a score on board {board}")
    return score


def _numbered(
    played: Sequence[tuple[Entry, Score]], spelt: Callable[[str], str]
) -> tuple[list[TravellerLine], Callable[[str, str, Side | None], str]]:
    """Return the lines, and what finds a pair among them from its section, number and side."""
    sections = defaultdict(set)
    for entry, _ in played:
        for pair in entry.pairs:
            sections[spelt(pair)].add(entry.section)
    share_numbers = any(len(each) > 1 for each in sections.values())

    @cache
    def in_section(section: str, pair: str) -> str:
        joint = "-" if section[-1:].isdigit() else ""  # Section 1's 11 is not section 11's 1.
        return f"{section}{joint}{spelt(pair)}" if share_numbers else spelt(pair)

    tables = [
        (one.board, in_section(one.section, one.pairs[0]), in_section(one.section, one.pairs[1]))
        for one, _ in played
    ]
    is_apart = is_numbered_apart(tables)
    lines = [
        TravellerLine(
            board,
            f"{ns}NS" if is_apart else ns,
            f"{ew}EW" if is_apart else ew,
            score,
            version=entry.version,
            multiplicity=entry.multiplicity,
            contract=entry.contract,
        )
        for (entry, score), (board, ns, ew) in zip(played, tables, strict=True)
    ]
    pairs = pairs_in(lines)

    def known_as(section: str, written: str, side: Side | None) -> str:
        pair = in_section(section, written[:VALUE_LIMIT])
        with_side, without = f"{pair}{side or ''}", _DIRECTION.sub("", pair)
        guesses = (with_side, pair) if is_apart else (pair, with_side, without)
        return next((guess for guess in guesses if guess in pairs), pair)

    return lines, known_as


def _names(known: _Known, pairs: Mapping[str, int]) -> dict[str, str]:
    names: dict[str, str] = {}
    for pair, each in known:
        if each.names and pair in pairs:
            # A card repeats its opponents' names on every board.
            names.setdefault(pair, " ".join(each.names.split())[:VALUE_LIMIT])
    return names


def _fines(
    known: _Known, pairs: Mapping[str, int], method: Method, report: Report
) -> Iterator[tuple[str, int]]:
    for pair, each in known:
        if each.fine is None:
            continue
        if method is not Method.MATCHPOINTS:
            report.doubt(each.at, FINES_NEED_MATCHPOINTS)
        elif pair not in pairs:
            report.doubt(each.at, f"the fine is not taken, as {no_such_pair(pair, pairs)}")
        else:
            yield pair, each.fine


def no_such_pair(pair: str, pairs: Collection[str]) -> str:
    """Say that a session lacks a pair, and what to write instead."""
    either = " or ".join(f"{pair}{side}" for side in Side if f"{pair}{side}" in pairs)
    number = f"a pair's number as the lines have it, such as {quoted(next(iter(pairs)))}"
    return f"there is no pair {quoted(pair)}: write {either or number}"


def _seen_once(times: Mapping[_K, int]) -> set[_K]:
    """Return those that appear once where most of the others appear often, as a slip would."""
    often = sum(each >= _OFTEN for each in times.values())
    is_odd = 2 * often > len(times) - 1
    return {key for key, each in times.items() if each == 1 and is_odd}


def _doubt_lone_pairs(
    lines: Iterable[tuple[Place, TravellerLine]], lone: set[str], report: Report
) -> None:
    for at, line in lines if lone else ():
        for pair in (line.ns_pair, line.ew_pair):
            if pair in lone:
                report.doubt(at, f"pair {quoted(pair)} plays no other board, and may be mistyped")


def _doubt_lone_boards(entries: Sequence[Entry], report: Report) -> None:
    filled = [entry for entry in entries if entry.score is not None]
    lone = _seen_once(Counter(entry.board for entry in filled))
    for entry in filled:
        if entry.board in lone and entry.score is not NOT_PLAYED:
            report.doubt(entry.at, f"board {entry.board} has no other line, and may be mistyped")


def _doubt_other_players(known: _Known, pairs: Mapping[str, int], report: Report) -> None:
    """Doubt a pair with other players than before, since its number may be mistyped."""
    first: dict[str, str] = {}
    for pair, each in known:
        if not (each.names and pair in pairs):
            continue
        earlier = first.setdefault(pair, each.names)
        if each.names != earlier and _has_a_stranger(each.names, earlier):
            message = f"pair {quoted(pair)} is {quoted(each.names)} here, but {quoted(earlier)}"
            report.doubt(each.at, f"{message} above")


def _has_a_stranger(names: str, earlier: str) -> bool:
    players = partners(earlier)
    words = set(_WORD.findall(" ".join(players)))
    are_known = [not words.isdisjoint(_WORD.findall(player)) for player in partners(names)]
    return not (all(are_known) if len(players) > 1 else any(are_known))


def doubt_empty_boards(
    boards: Iterable[tuple[int | None, int]], entries: Sequence[Entry], report: Report
) -> None:
    """Doubt any of the boards, each with its line, that has no entry between two that have."""
    entered = {entry.board for entry in entries}
    first, last = min(entered, default=0), max(entered, default=0)
    for board, line in boards if not report.has_lost_a_line else ():
        if board and first < board < last and board not in entered:
            entered.add(board)
            report.doubt(line, f"board {board} has no results, although others on each side have")
