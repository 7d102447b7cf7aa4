"""Deals that are typed on a line, with whatever a scorer puts around them."""

from typing import Final, NamedTuple

from bridgecore._basics.calls import BID_PATTERN
from bridgecore._basics.seats import VULNERABILITY_WORDS, Vulnerability
from bridgecore._basics.words import any_of, pattern
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS
from bridgecore._sheets import furniture
from bridgecore._sheets.cells import BOUND_WORDS
from bridgecore._sheets.remarks import Report
from bridgecore._sheets.sheet import Line
from bridgecore._values.contracts import PASSED_OUT
from bridgecore._values.results import (
    ALL_HONOURS,
    FOUR_HONOURS,
    TRICKS_IN_A_DEAL,
    Outcome,
    Result,
    says_passed_out,
)
from bridgecore.evening._announcements import Announcement, announcement
from bridgecore.evening._deals import DealReader
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._written import Written

_BID: Final = pattern(BID_PATTERN)
_PLAYER = any_of(PLAYER_WORDS)
# Whatever may stand beside a deal and be no part of it. Honours are matched so as to be kept.
_BESIDE: Final = pattern(
    r"(?P<honours>1[05]0 ?(?:FOR )?(?:HON|ACES)\w*"
    rf"|(?:HON|ACES)\w*\W+(?:(?:TO )?(?:{_PLAYER})\W+)?1[05]0)"
    r"|(?<=[ (,/])(?:- )?(?P<points>[1-9][0-9]*[0-9]0|[2-9]0|0)\b(?! ?(?:FOR )?(?:HON|ACES))/?"
    rf"(?: BELOW| ABOVE)?(?: (?:TO|FOR) (?P<scorer>{_PLAYER})\b)?"
    rf"|\b(?:DEALER|DLR):? (?P<dealer>{_PLAYER})\b"
    rf"|\b(?P<vulnerability>{any_of(VULNERABILITY_WORDS)})(?:(?<=VUL)|(?<=VULNERABLE))\b"
    r"|(?:- )?\b(?:GAME(?: (?:AND|&) RUBBER)?|RUBBER|RE-?DEALT?)(?=\W*$)"
)
_EMPTIED: Final = pattern(r"\([ ,]*\):?| +(?= )")


class _Deal(NamedTuple):
    outcome: Outcome
    written: tuple[Written, ...] = ()
    dealer: str | None = None
    vulnerability: Vulnerability | None = None


class TypedDeals:
    """Plays the deals on lines that are not split into cells."""

    def __init__(self, scorer: Scorer, deals: DealReader, report: Report) -> None:
        self._scorer = scorer
        self._deals = deals
        self._report = report

    def play(self, line: Line, tidied: str) -> None:
        """Play the deals in a text. It raises `BridgeError`, and plays none, if any is unclear."""
        pieces = [piece for piece in map(str.strip, tidied.split(";")) if piece]
        figure = int(pieces.pop()) if len(pieces) > 1 and pieces[-1].isdecimal() else 0
        entries = [
            self._entry(line, piece, is_alone=len(pieces) == 1)
            for piece in pieces
            if not furniture.ROW_NUMBER.fullmatch(piece)
        ]
        if entries and 0 < figure <= TRICKS_IN_A_DEAL and pieces[-1].split()[-1] in BOUND_WORDS:
            raise BridgeError(f"{figure} may be part of the result: drop the ; before it")
        for entry in entries:
            if isinstance(entry, Announcement):
                self._scorer.announce(line, entry)
                continue
            if entry.dealer:
                self._scorer.name_dealer(line, entry.dealer)
            self._scorer.deal(line, entry.outcome, entry.vulnerability)
            for written in entry.written:
                self._scorer.write(written)
        if entries and figure > TRICKS_IN_A_DEAL:  # It stands in a column of its own.
            self._scorer.write(Written(line, "", None, figure))

    def _entry(self, line: Line, piece: str, *, is_alone: bool) -> _Deal | Announcement:
        text = furniture.BULLET.sub("", piece)
        try:
            return _Deal(self._outcome(line, text))
        except BridgeError:
            if deal := self._annotated(line, text):
                return deal
            told = None if is_alone else announcement(piece)  # As in "4S N =; abandoned".
            if told and (told.is_heading or told.is_abandoned) and not (told.rest or told.names):
                return told
            raise

    def _outcome(self, line: Line, tidied: str) -> Outcome:
        if says_passed_out(tidied):
            return PASSED_OUT
        try:
            said = self._deals.said(tidied)
        except BridgeError:
            numbered = furniture.ROW_NUMBER.match(tidied)
            rest = tidied[numbered.end() :] if numbered else ""
            # In "4 S N 3" the 4 is the level, and the first error is the one to report.
            if not (numbered and (says_passed_out(rest) or _BID.search(rest))):
                raise
            self._scorer.number_deal(line, int(numbered["number"]))
            if says_passed_out(rest):
                return PASSED_OUT
            said = self._deals.said(rest)
        result = self._deals.result(said)
        self._deals.check(said, result, line.number, tidied)
        return result

    def _annotated(self, line: Line, tidied: str) -> _Deal | None:
        """Return a deal that has its score, dealer or vulnerability beside it."""
        beside = [found for found in _BESIDE.finditer(tidied) if not found["honours"]]
        if not beside:
            return None
        bare = _EMPTIED.sub("", _BESIDE.sub(lambda found: found["honours"] or "", tidied))
        try:
            outcome = self._outcome(line, " ".join(bare.split()))
        except BridgeError:
            return None
        deal = _Deal(outcome)
        for found in beside:
            if found["points"]:
                side = PLAYER_WORDS[found["scorer"]].side if found["scorer"] else None
                written = Written(line, None, side, int(found["points"]))
                deal = deal._replace(written=(*deal.written, written))
            elif found["dealer"]:
                deal = deal._replace(dealer=found["dealer"])
            elif found["vulnerability"]:
                deal = deal._replace(vulnerability=VULNERABILITY_WORDS[found["vulnerability"]])
        figures = [found[0].strip("- ") for found in beside if found["points"]]
        is_like_honours = figures in ([str(FOUR_HONOURS)], [str(ALL_HONOURS)])
        if is_like_honours and isinstance(outcome, Result) and not outcome.honours:
            self._report.doubt(line.number, f"{figures[0]} is read as a score, and may be honours")
        return deal
