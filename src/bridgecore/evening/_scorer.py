"""Making sittings of a sheet's facts, in order. This is the only step that keeps a state."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final

import attrs

from bridgecore._basics.seats import SEAT_WORDS, Side, seat_name
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, PUNCTUATION
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._sheets.deals import Counting, Deal
from bridgecore._values.results import Outcome
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact, Scope
from bridgecore.evening._players import NOBODY
from bridgecore.evening._sittings import Sitting, broken_off, check_players, form_name

_A_PAD: Final = (
    "a pad with nothing but points is not read: give each deal, or each sitting's players and"
    " totals, as in Ann & Bob 1440, Cy & Di 150"
)


def with_totals(sheet: Sequence[Fact]) -> Iterator[Fact]:
    """Yield the facts of a sheet with no deals, on which both sides' figures are a sitting."""
    is_new, has_sittings = True, False
    labels: dict[str, str] = {}
    for _, group in groupby(sheet, key=lambda fact: id(fact.row)):
        row = list(group)
        said = [fact.says for fact in row]
        figures = [each for each in said if isinstance(each, facts.Figure)]
        sided = {each.side: each for each in reversed(figures) if each.side}
        before, labels = (
            labels,
            labels | {e.kind: e.value for e in said if isinstance(e, facts.Label)},
        )
        is_repeated = facts.Label("sitting", labels.get("sitting", "")) in said and labels == before
        is_new |= any(
            isinstance(each, facts.Heading | facts.Seating | facts.Pairs) for each in said
        )
        is_new |= labels != before or any(each.scope is Scope.SUMMARY for each in figures)
        if len(sided) == 2 and is_new and not is_repeated:
            points = sided[Side.NS].points, sided[Side.EW].points
            others = [fact for fact in row if not any(fact.says is e for e in sided.values())]
            yield from (fact for fact in others if not isinstance(fact.says, facts.Figure))
            is_sound = all(each >= 0 and each % 10 == 0 for each in points)
            error = BridgeError("a side's total is a multiple of ten, and is not negative")
            yield Fact(row[0].row, facts.Totals(points) if is_sound else error)
            yield from (fact for fact in others if isinstance(fact.says, facts.Figure))
            is_new, has_sittings = False, True
        elif sided and (is_repeated or not has_sittings or _is_a_deals(figures, row)):
            yield Fact(row[0].row, BridgeError(_A_PAD))
            return
        else:
            yield from row


def _is_a_deals(figures: list[facts.Figure], row: list[Fact]) -> bool:
    return figures[0].scope is Scope.PART and row[0].column is not None


@attrs.define
class _Numbering:
    """The `label` of the sitting under way, and any deal that `ran_on` under it after its end."""

    label: int | str | None = None
    has_ended: bool = False
    ran_on: Fact | None = None


class Scorer:
    """The `sittings` that some facts make, and the `remarks` that making them gives rise to."""

    def __init__(self, sheet: Iterable[Fact], start: Rubber | Chicago, counting: Counting) -> None:
        self.sittings: list[Sitting[Rubber | Chicago]] = []
        self.remarks: list[Fact] = []
        self._first = self._series = start
        self._form = form_name(start)
        self._is_under_way = False
        self._players = NOBODY
        self._seated_by: Fact | None = None
        self._names: tuple[str, ...] = ()
        self._date = self._dated = ""
        self._dealer: tuple[Fact, str] | None = None
        self._headings, self._column = _Numbering(), _Numbering()
        pairs = None
        for fact in sheet:
            match fact.says:
                case Deal() as deal:
                    self._play(fact, deal.outcome(counting))
                case facts.Heading(label):
                    self._head(fact, label)
                case facts.Ending(is_a_tab):
                    self._break_off(is_a_tab)
                case facts.Seating() as seating:
                    self._seat(fact, seating)
                case facts.Dealer(word):
                    self._dealer = fact, word
                case facts.Label(kind, value):
                    self._label(kind, value)
                case facts.Pairs(players):
                    pairs = fact, facts.Seating(players)
                case facts.Totals(points):
                    if pairs:
                        self._seat(*pairs)
                    self._begin()
                    self._end(self._series, points)
                    pairs = None
        if self._is_under_way:
            self._end(self._series)

    def _remark(self, fact: Fact, says: facts.Says) -> None:
        self.remarks.append(fact._replace(says=says))

    def _play(self, fact: Fact, outcome: Outcome) -> None:
        if self._dealer and isinstance(self._series, Chicago):
            self._follow_dealer(*self._dealer)
        self._dealer = None
        if not self._is_under_way:
            self._begin()
            for numbering in self._headings, self._column:
                numbering.ran_on = numbering.ran_on or (fact if numbering.has_ended else None)
        self._series = self._series.after(outcome)
        if self._series.is_complete:
            self._end(self._series)
            self._headings.has_ended = self._column.has_ended = True

    def _begin(self) -> None:
        self._is_under_way, self._dated = True, self._date
        if not self._seated_by:
            return
        names = self._players.names
        self._names = tuple(names[seat] for side in Side for seat in side.seats if seat in names)
        try:
            check_players(self._names)
        except BridgeError as error:
            self._remark(self._seated_by, facts.Doubt(f"the names are not used, because {error}"))
            self._names = ()
        self._seated_by = None

    def _end(self, series: Rubber | Chicago, points: tuple[int, int] = (0, 0)) -> None:
        ns, ew = self._names[:2], self._names[2:]
        self.sittings.append(Sitting(series, ns, ew, points=points, date=self._dated))
        self._series = attrs.evolve(self._first, first_dealer=series.dealer)
        self._is_under_way = False

    def _break_off(self, is_a_tab: bool = False) -> None:
        if self._is_under_way:
            self._end(broken_off(self._series))
        if is_a_tab:
            self._series, self._date, self._dealer = self._first, "", None
            self._headings, self._column = _Numbering(), _Numbering()

    def _label(self, kind: str, value: str) -> None:
        if kind == "date" and value != self._date:
            self._date = value
            if not self._is_under_way:  # Each evening may have its own first rubber.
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
            self._remark(
                fact, facts.Doubt(f"{label} is not read: it must number the {self._form}s")
            )
            return
        if numbering.ran_on and is_next:
            self._runs_on(numbering.ran_on, last)
        if self._is_under_way and fact.column and last and type(last) is not type(label):
            message = f"{quoted(str(label))} is taken to start a new {self._form}"
            self._remark(fact, facts.Doubt(message))
        if last is not None or not fact.column:
            self._break_off()
        numbering.label, numbering.ran_on = label, None
        self._headings.has_ended = self._column.has_ended = False

    def _runs_on(self, fact: Fact, label: object) -> None:
        message = f"{self._form} {label} is over before this deal: check its deals, or its number"
        self._remark(fact, facts.Doubt(message))

    def _seat(self, fact: Fact, seating: facts.Seating) -> None:
        if seating.players is self._players:
            return
        if self._is_under_way and seating.players.partnerships != self._players.partnerships:
            self._break_off()
            if not seating.is_sure:
                message = f"the partners change, so a new {self._form} is begun"
                self._remark(fact, facts.Doubt(message))
        self._players, self._seated_by = seating.players, fact

    def _follow_dealer(self, fact: Fact, written: str) -> None:
        """Start a Chicago with its dealer, or check a later one. Only the side bears on a score."""
        word = self._players.seats(written).strip(PUNCTUATION)
        dealer, due = PLAYER_WORDS.get(word), self._series.dealer
        if dealer is None:
            message = (
                f"the dealer, {quoted(written)}, is no seat, side or player (write, say, East)"
            )
            self._remark(fact, facts.Doubt(message))
        elif not self._is_under_way and (word in SEAT_WORDS or dealer.side is not due.side):
            self._series = attrs.evolve(self._series, first_dealer=dealer)
        elif dealer.side is not due.side:
            message = f"it is {seat_name(due)}'s deal, not {seat_name(dealer)}'s"
            self._remark(fact, facts.Doubt(message))
