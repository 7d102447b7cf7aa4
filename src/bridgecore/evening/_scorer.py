"""Making sittings of what a sheet's lines say, in whatever layout they say it."""

from collections import deque

import attrs

from bridgecore._basics.seats import SEAT_WORDS, Seat, Side, Vulnerability, seat_name
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, PUNCTUATION
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.series import NO_DEALS
from bridgecore._sheets.remarks import Report, in_column
from bridgecore._sheets.sheet import Line
from bridgecore._values.results import Outcome
from bridgecore.evening._announcements import Announcement
from bridgecore.evening._names import Aliases, Names, partnerships
from bridgecore.evening._numbering import Numbering
from bridgecore.evening._sittings import Sitting, broken_off, check_players, form_name
from bridgecore.evening._written import Written, WrittenScores


class Scorer:
    """The `sittings` so far, the `start` of the next, and how many of its `deals` are played."""

    def __init__(self, start: Rubber | Chicago, report: Report) -> None:
        self.sittings: list[Sitting[Rubber | Chicago]] = []
        self.start = start
        self._history = NO_DEALS  # Building the series again for each deal would be much slower.
        self.deals = 0
        self.last_line = self._deals_in_last = self._deal_number = 0
        self.names: Names = {}
        self.headings, self.column = Numbering(), Numbering()
        self._report = report
        self._written = WrittenScores()
        self.next_dealer: tuple[Line, str, str | None] | None = None
        self.named_on = 0
        self._unless_seated: deque[tuple[int, str]] = deque()
        self._unless_ended: deque[tuple[int, str]] = deque()
        self._aliases: Aliases | None = None
        self._players: tuple[str, ...] = ()

    @property
    def current(self) -> Rubber | Chicago:
        """The series under way."""
        return attrs.evolve(self.start, outcomes=self._history)  # type: ignore[arg-type]

    def seats(self, tidied: str) -> str:
        """Return the text with a seat in place of each player's name."""
        if not self.names:
            return tidied
        self._aliases = self._aliases or Aliases(self.names)
        return self._aliases.seats(tidied)

    def namesake(self, word: str) -> str | None:
        """Return the player who is called by a seat's word, and is not on that seat's side."""
        if not self.names:
            return None
        self._aliases = self._aliases or Aliases(self.names)
        return self._aliases.namesakes.get(word)

    def announce(self, line: Line, told: Announcement) -> None:
        """Do what a line announces. A heading that is repeated on a new page changes nothing."""
        if told.is_heading and (told.number is None or told.number != self.headings.label):
            self.renumber(self.headings, told.number)
        if told.is_abandoned:
            self.break_off()
        if told.names:
            self.seat(line, told.names)
        if told.dealer:
            self.name_dealer(line, told.dealer)

    def seat(self, line: Line, names: Names) -> None:
        """Seat some or all of the players. New partnerships start a new sitting."""
        self._unless_seated.clear()
        names = {**self.names, **names}
        if names != self.names:
            if partnerships(names) != partnerships(self.names):
                self.break_off()
            self.names, self._aliases, self.named_on = names, None, line.number

    def doubt_unless_seated(self, line: Line, message: str) -> None:
        """Doubt a line if another deal is played before any player is named."""
        self._unless_seated.append((line.number, message))

    def doubt_unless_ended(self, line: Line, message: str) -> None:
        """Doubt a line if the sitting under way has another deal."""
        self._unless_ended.append((line.number, message))

    def name_dealer(self, line: Line, dealer: str, column: str | None = None) -> None:
        """Note who deals next, which matters only in a Chicago."""
        self.next_dealer = line, dealer, column

    def renumber(self, numbering: Numbering, label: int | str | None) -> None:
        """Start the rubber that has this label."""
        before = numbering.label
        if ran_on := numbering.relabel(label):
            self.runs_on(ran_on, before)
        self.headings.has_ended = self.column.has_ended = False
        self.break_off()

    def runs_on(self, line: Line, number: object) -> None:
        """Object to a deal that the sheet puts in a rubber that is over."""
        name = form_name(self.start)
        cause = f"{name} {number} is over before this deal: check its earlier deals, or its number"
        if isinstance(self.start, Chicago):
            self._report.doubt(line.number, cause)
        elif not self._report.has_refusals:
            self._report.refuse(line.number, line.text, cause)

    def break_off(self) -> None:
        """End the sitting under way, if there is one."""
        if self.deals:
            self._end(broken_off(self.current))

    def number_deal(self, line: Line, number: int) -> None:
        """Note the next deal's number. Going back to 1 may mean that the sitting was broken off."""
        if self.deals and number == 1 < self._deal_number:
            message = f"the {form_name(self.start)} runs on, though its deals start again from 1"
            self._report.doubt(line.number, message)
        self._deal_number = number

    def deal(
        self, line: Line, outcome: Outcome, vulnerability: Vulnerability | None = None
    ) -> None:
        """Play a deal."""
        for doubts in self._unless_seated, self._unless_ended:
            while doubts and doubts[0][0] < line.number:
                self._report.doubt(*doubts.popleft())
        if not self.deals:
            self._players = self._checked_players()
            self.headings.deal(line)
            self.column.deal(line)
        if isinstance(self.start, Chicago):
            self._follow_dealer()
            if vulnerability:
                self._check_vulnerability(line, vulnerability)
        self._history = self._history.after(outcome)
        self.deals += 1
        self.last_line = line.number
        if self.current.is_complete:
            self._end(self.current)
            self.headings.has_ended = self.column.has_ended = True

    def write(self, written: Written) -> None:
        """Note a score that is written for the latest deal."""
        if self.deals:
            self._written.add(len(self.sittings), self.deals - 1, written)
        elif self.sittings:
            self._written.add(len(self.sittings) - 1, self._deals_in_last - 1, written)

    def finish(self) -> None:
        """Keep the sitting under way as it stands, and check the written scores."""
        if self.deals:
            self._end(self.current)
        if not self._report.has_refusals:
            self._written.check([each.series for each in self.sittings], self._report)

    def _end(self, series: Rubber | Chicago) -> None:
        self.sittings.append(Sitting(series, self._players[:2], self._players[2:]))
        self._unless_ended.clear()
        self._deals_in_last, self.deals, self._history = self.deals, 0, NO_DEALS
        self._deal_from(series.dealer)

    def _deal_from(self, dealer: Seat) -> None:
        self.start = attrs.evolve(self.start, first_dealer=dealer)

    def _checked_players(self) -> tuple[str, ...]:
        names = self.names
        players = tuple(names[seat] for side in Side for seat in side.seats if seat in names)
        try:
            check_players(players)
        except BridgeError as error:
            if self.named_on:
                self._report.doubt(self.named_on, f"the names are not used, because {error}")
            self.named_on = 0
            return ()
        return players

    def _follow_dealer(self) -> None:
        if not self.next_dealer:
            return
        (line, text, column), self.next_dealer = self.next_dealer, None
        word = self.seats(text).strip(PUNCTUATION)
        dealer, due = PLAYER_WORDS.get(word), self.current.dealer
        if dealer is None:
            cause = f"the dealer, {quoted(text)}, is no seat, side or player (write, say, East)"
            self._report.refuse(line.number, line.text, in_column(column, cause))
        elif not self.deals:
            if word in SEAT_WORDS or dealer.side is not due.side:
                self._deal_from(dealer)
        elif dealer.side is not due.side and not self._report.has_refusals:
            cause = f"it is {seat_name(due)}'s deal, not {seat_name(dealer)}'s"
            self._report.refuse(line.number, line.text, in_column(column, cause))

    def _check_vulnerability(self, line: Line, written: Vulnerability) -> None:
        due = self.current.vulnerability
        if written is not due and not self._report.has_refusals:
            cause = (
                f"the vulnerability is {due}, not {written}: check"
                " first_dealer (--dealer) and dealer_vulnerable (--non-dealer-vulnerable)"
            )
            self._report.refuse(line.number, line.text, cause)
