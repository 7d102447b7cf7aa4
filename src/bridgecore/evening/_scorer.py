"""Making sittings of a sheet's facts, in order. This is the only step that keeps a state."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import partial

import attrs

from bridgecore._basics.seats import SEAT_WORDS, Side, seat_name
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, PUNCTUATION
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._sheets.deals import Counting, Deal
from bridgecore._sheets.report import Tab
from bridgecore._values.results import Outcome
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact
from bridgecore.evening._players import NOBODY
from bridgecore.evening._sittings import Sitting, broken_off, check_players, form_name


@attrs.define
class _Numbering:
    """The `label` of the sitting under way, and any deal that `ran_on` under it after its end."""

    label: int | str | None = None
    has_ended: bool = False
    ran_on: Fact | None = None


class Scorer:
    """The `sittings` that facts make, `doubts` of them, and any `unfinished` one's last deal."""

    def __init__(
        self,
        sheet: Iterable[Fact],
        start: Rubber | Chicago,
        counting: Counting,
        stakes: Mapping[Tab | None, Decimal],
    ) -> None:
        self.sittings: list[Sitting[Rubber | Chicago]] = []
        self.doubts: list[Fact] = []
        self.unfinished: Fact | None = None
        self._start = self._series = start
        self._form, self._stakes = form_name(start), stakes
        self._sitting: Callable[..., Sitting[Rubber | Chicago]] = Sitting
        self._players = NOBODY
        self._seated_by: Fact | None = None
        self._dealer: tuple[Fact, str] | None = None
        self._headings, self._column = _Numbering(), _Numbering()
        self._date = ""
        for fact in sheet:
            match fact.says:
                case Deal() as deal:
                    self._play(fact, deal.outcome(counting))
                case facts.Totals(points):
                    self._begin(fact)
                    self._end(self._series, points)
                case facts.Heading(label):
                    self._head(fact, label)
                case facts.Seating() as seating:
                    self._seat(fact, seating)
                case facts.Dealer(word):
                    self._dealer = fact, word
                case facts.Label("date", date) if date != self._date:
                    self._new_evening(date)
                case facts.Ending(is_a_tab):
                    self._break_off()
                    if is_a_tab:
                        self._series, self._dealer = start, None
                        self._new_evening("")
        if last := self.unfinished:
            self._end(self._series)
            self.unfinished = last

    def _doubt(self, fact: Fact, message: str) -> None:
        self.doubts.append(fact._replace(says=facts.Doubt(message)))

    def _play(self, fact: Fact, outcome: Outcome) -> None:
        if self._dealer:
            self._follow_dealer(*self._dealer)
        if not self.unfinished:
            self._begin(fact)
            for numbering in self._headings, self._column:
                numbering.ran_on = numbering.ran_on or (fact if numbering.has_ended else None)
        self._series, self._dealer, self.unfinished = self._series.after(outcome), None, fact
        if self._series.is_complete:
            self._end(self._series)
            self._headings.has_ended = self._column.has_ended = True

    def _begin(self, fact: Fact) -> None:
        names = self._players.names
        ns, ew = ([names[seat] for seat in side.seats if seat in names] for side in Side)
        stake = self._stakes.get(fact.row.tab, self._stakes.get(None))
        try:
            check_players((*ns, *ew))
        except BridgeError as error:
            self._doubt(self._seated_by or fact, f"the names are not used, because {error}")
            ns = ew = []
        self._sitting = partial(Sitting, ns=ns, ew=ew, stake=stake, date=self._date)

    def _end(self, series: Rubber | Chicago, points: tuple[int, int] = (0, 0)) -> None:
        self.sittings.append(self._sitting(series, points=points))
        self._series, self.unfinished = attrs.evolve(self._start, first_dealer=series.dealer), None

    def _break_off(self) -> None:
        if self.unfinished:
            self._end(broken_off(self._series))

    def _new_evening(self, date: str) -> None:
        self._date = date
        if not self.unfinished:  # Each evening may have its own first rubber.
            self._headings, self._column = _Numbering(), _Numbering()

    def _head(self, fact: Fact, label: int | str | None) -> None:
        """Start the sitting that has this label. One that is repeated changes nothing."""
        numbering = self._column if fact.column else self._headings
        last = numbering.label
        is_next = isinstance(last, int) and label == last + 1
        if label is not None and label == last:
            if fact.column and numbering.has_ended and isinstance(label, int):
                self._runs_on(fact, label)
                numbering.has_ended = False
            return
        if isinstance(label, int) and label % 100 == 0 and not is_next:
            self._doubt(fact, f"{label} is not read: it must number the {self._form}s")
            return
        if numbering.ran_on and is_next:
            self._runs_on(numbering.ran_on, last)
        if self.unfinished and fact.column and last and type(last) is not type(label):
            self._doubt(fact, f"{quoted(str(label))} is taken to start a new {self._form}")
        if last is not None or not fact.column:
            self._break_off()
        numbering.label, numbering.ran_on = label, None
        self._headings.has_ended = self._column.has_ended = False

    def _runs_on(self, fact: Fact, label: object) -> None:
        message = f"{self._form} {label} is over before this deal: check its deals, or its number"
        self._doubt(fact, message)

    def _seat(self, fact: Fact, seating: facts.Seating) -> None:
        if self.unfinished and seating.players.partnerships != self._players.partnerships:
            self._break_off()
            if not seating.is_sure:
                self._doubt(fact, f"the partners change, so a new {self._form} is begun")
        self._players, self._seated_by = seating.players, fact

    def _follow_dealer(self, fact: Fact, written: str) -> None:
        """Start a sitting with its dealer, or check a later one if that bears on the score."""
        word = self._players.seats(written).strip(PUNCTUATION)
        dealer, due = PLAYER_WORDS.get(word), self._series.dealer
        if dealer and not self.unfinished and (word in SEAT_WORDS or dealer.side is not due.side):
            self._series = attrs.evolve(self._series, first_dealer=dealer)
        elif isinstance(self._series, Rubber):
            return
        elif dealer is None:
            self._doubt(fact, f"{quoted(written)} is no dealer: write a seat, side or player")
        elif dealer.side is not due.side:
            self._doubt(fact, f"it is {seat_name(due)}'s deal, not {seat_name(dealer)}'s")
