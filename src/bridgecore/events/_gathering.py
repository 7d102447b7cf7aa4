"""Gathering a session's lines and names, from a file of any format."""

from collections import defaultdict
from functools import cache
from typing import Final, NamedTuple

from bridgecore._basics.seats import Side
from bridgecore._basics.words import pattern, quoted, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._sheets.sheet import Sheet
from bridgecore.events._adjusted import Artificial, Weighted
from bridgecore.events._labels import pair_key
from bridgecore.events._pairs import (
    Method,
    Session,
    TravellerLine,
    is_numbered_apart,
    remarked_session,
    replays,
    with_directions,
)
from bridgecore.events._written import NOT_PLAYED, NOT_PLAYED_WORDS, Written

_NUMBERED: Final = pattern(r"'?([A-Z]{0,2}?) ?0{0,9}([0-9]+)(?:[.,]0+)? ?(NS|EW|[A-Z]|)")


class _Entry(NamedTuple):
    line: int
    section: str
    board: int
    pairs: tuple[str, str]
    score: int | Artificial | Weighted
    version: int


class Travellers:
    """A session as it is read. Which pair a number means is known only when all of it has been."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._entries: list[_Entry] = []
        self._names: dict[tuple[str, str, Side | None], str] = {}
        self._spellings: dict[tuple[str, ...], str] = {}
        self._pair = cache(self._one_spelling)

    def _one_spelling(self, written: str) -> str:
        """Return a pair as it is always known, whatever its case, spacing or leading zeros."""
        tidied = tidy(written, "a pair")
        if found := _NUMBERED.fullmatch(tidied):
            return "".join(found.groups())
        if tidied in NOT_PLAYED_WORDS:
            return ""
        return self._spellings.setdefault(pair_key(tidied), " ".join(written.split()))

    def add(
        self,
        line: int,
        board: int,
        pairs: tuple[str, str],
        score: Written | None,
        *,
        section: str = "",
        version: int = 1,
    ) -> None:
        """Add a line, unless it is a bye or was not played."""
        ns_pair, ew_pair = map(self._pair, pairs)
        if score is NOT_PLAYED:
            return
        if not (ns_pair and ew_pair):
            if isinstance(score, Weighted) or (isinstance(score, int) and score):
                raise BridgeError(
                    f"a score on board {board} has no {'EW' if ns_pair else 'NS'} pair"
                )
            if score is not None and not all(pairs):
                message = f"a line of board {board} lacks a pair, and is left out as a bye"
                self._sheet.report.doubt(line, message)
        elif score is None:
            table = f"{quoted(ns_pair)} against {quoted(ew_pair)}"
            message = f"board {board} has no result for {table}: write NP if it was not played"
            self._sheet.report.doubt(line, message)
        else:
            self._entries.append(_Entry(line, section, board, (ns_pair, ew_pair), score, version))

    def name(self, pair: str, names: str, side: Side | None, section: str = "") -> str:
        """Note the players of a pair, on that side if it is known. Return those it had first."""
        known_as = self._pair(pair)
        if not (names and known_as):
            return names
        return self._names.setdefault((section, known_as, side), " ".join(names.split()))

    def session(self, method: Method = Method.MATCHPOINTS, winners: int | None = None) -> Session:
        """Return the session. It raises `ParseError` if any of the file was refused."""
        needs_sections = self._sections_share_numbers()

        def in_section(section: str, pair: str) -> str:
            joint = "-" if section[-1:].isdigit() else ""  # Section 1's 11 is not section 11's 1.
            return f"{section}{joint}{pair}" if needs_sections else pair

        lines = [
            TravellerLine(board, in_section(at, ns), in_section(at, ew), score, version=version)
            for _, at, board, (ns, ew), score, version in self._entries
        ]
        if is_apart := is_numbered_apart(lines):
            lines = list(map(with_directions, lines))
        for index, complaint in replays(lines):
            self._sheet.report.refuse(self._entries[index].line, "", complaint)
        remarks = self._sheet.close()
        if not lines:
            raise ParseError("it has no result of any board", "")

        pairs = {pair for line in lines for pair in (line.ns_pair, line.ew_pair)}
        names: dict[str, str] = {}
        for (section, number, side), players in self._names.items():
            pair = in_section(section, number)
            if side and (is_apart or pair not in pairs):
                pair = f"{pair}{side}"
            if pair in pairs:
                names.setdefault(pair, players)
        return remarked_session(
            Session(lines, names=names, method=method, winners=winners), remarks
        )

    def _sections_share_numbers(self) -> bool:
        sections = defaultdict(set)
        for entry in self._entries:
            for pair in entry.pairs:
                sections[pair].add(entry.section)
        return any(len(each) > 1 for each in sections.values())
