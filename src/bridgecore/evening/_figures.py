"""Reconciling what a sheet has written, its figures and vulnerabilities, with its deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.seats import Side, Vulnerability, seat_after, vulnerability_of
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.sheet import DealScore, Entry, EntryKind, SheetRow
from bridgecore._sheets.deals import REMEMBERED, Deal
from bridgecore._sheets.names import name_key
from bridgecore._sheets.rows import Row
from bridgecore._values.contracts import GAME
from bridgecore._values.results import Outcome, Result
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact, Figure, Scope
from bridgecore.evening._money import Rounding, rounded
from bridgecore.evening._sittings import Sitting, broken_off, score_series

_Sittings: TypeAlias = Sequence[Sitting[Rubber | Chicago]]
_SIDES: Final = tuple(Side)
_NS, _EW = _SIDES
_OF_ALL_DEALS: Final = (Scope.TOTAL, Scope.SUMMARY)
_FOR_THE_PLAY: Final = (EntryKind.TRICKS, EntryKind.OVERTRICKS, EntryKind.UNDERTRICKS)


class _Sums(NamedTuple):
    """Each side's points above the line and below it."""

    ns_above: int = 0
    ns_below: int = 0
    ew_above: int = 0
    ew_below: int = 0

    def plus(self, entries: Sequence[Entry]) -> "_Sums":
        if not entries:
            return self
        sums = list(self)
        for entry in entries:
            sums[2 * (entry.side is _EW) + entry.is_below_line] += entry.points
        return _Sums(*sums)

    def since(self, earlier: "_Sums", side: Side) -> tuple[int, int, int]:
        """Return what a side has gained since then above the line, below it, and on the other."""
        ns_above, ns_below = self.ns_above - earlier.ns_above, self.ns_below - earlier.ns_below
        ew_above, ew_below = self.ew_above - earlier.ew_above, self.ew_below - earlier.ew_below
        lead = ns_above + ns_below - ew_above - ew_below
        return (ns_above, ns_below, lead) if side is _NS else (ew_above, ew_below, -lead)


class _Moment(NamedTuple):
    """The score after one deal, or after a sitting that has only totals and so no `row`.

    `bonuses` are the sitting's, if this is its end, and `closed` is the `sums` with them.
    """

    row: SheetRow | None
    bonuses: tuple[Entry, ...]
    sums: _Sums
    closed: _Sums
    sitting_began: _Sums
    game_began: _Sums
    dealers: Side
    next_vulnerability: Vulnerability


def _moments(sittings: _Sittings) -> Iterator[_Moment]:
    sums = _Sums()
    for sitting in sittings:
        series, began, game_began, played = sitting.series, sums, sums, 0
        sheet = score_series(broken_off(series))
        for at, row in enumerate(sheet.rows, 1):
            is_last = at == len(sheet.rows)
            bonuses = sheet.bonuses if is_last else ()
            following = series.vulnerability if is_last else sheet.rows[at].vulnerability
            turns = played if isinstance(series, Chicago) else at - 1
            dealers = seat_after(series.first_dealer, turns).side
            sums = sums.plus(row.score.entries)
            closed = sums.plus(bonuses)
            yield _Moment(row, bonuses, sums, closed, began, game_began, dealers, following)
            sums, played = closed, played + isinstance(row.outcome, Result)
            game_began = sums if row.game_won_by else game_began
        if not sheet.rows:
            ns, ew = sitting.points
            sums = sums._replace(ns_above=sums.ns_above + ns, ew_above=sums.ew_above + ew)
            yield _Moment(None, (), sums, sums, began, began, Side.NS, Vulnerability.NONE)


def misfits(sheet: Sequence[Fact], sittings: _Sittings) -> Iterator[Fact]:
    """Yield a doubt for each figure or vulnerability that is not so in these sittings."""
    if not any(isinstance(fact.says, Figure | facts.Vulnerable) for fact in sheet):
        return
    moments, now = _moments(sittings), None
    final_figures = cache(lambda: _final_figures(sittings))
    # A total may be of the sheet, or since the date, the tab or the partnerships last changed.
    began: dict[object, tuple[object, _Sums]] = {None: (None, _Sums())}
    news: dict[object, object] = {}
    last: tuple[Row, Figure] | None = None
    for fact in sheet:
        doubt = None
        match fact.says:
            case Figure(scope, _, points) as figure:
                starts = [sums for _, sums in began.values()]
                doubt = _doubt_of_figure(figure, now, starts)
                if scope is Scope.TOTAL and not (fact.column and fact.column.role == "part"):
                    if now and last and last[0] is fact.row and not doubt:
                        doubt = _doubt_of_pair(last[1], figure, now, starts)
                    last = None if last and last[0] is fact.row else (fact.row, figure)
                is_summary = scope is Scope.SUMMARY or (not now and scope is Scope.TOTAL)
                doubt = None if doubt and is_summary and abs(points) in final_figures() else doubt
            case Deal() | facts.Totals():
                for kind, value in news.items():
                    if kind not in began or began[kind][0] != value:
                        began[kind] = value, now.closed if now else _Sums()
                news, now = {}, next(moments)
            case facts.Vulnerable() as vulnerable:
                doubt = _doubt_of_vulnerability(vulnerable, now)
            case facts.Label("date", date):
                news["date"] = date
            case facts.Seating(players):
                news["players"] = players.partnerships
            case facts.Ending(is_a_tab=True):
                news["tab"] = fact.row.tab
        if doubt:
            yield Fact(fact.row, facts.Doubt(doubt), fact.column)


def _doubt_of_figure(figure: Figure, now: _Moment | None, starts: list[_Sums]) -> str | None:
    scope, side, points = figure.scope, figure.side, figure.points
    if not now:
        return f"{points} has no deal above it: give the deal itself" if points else None
    sides, size = [side.opponents if points < 0 else side] if side else _SIDES, abs(points)
    for each in sides:
        if _is_of_the_deal(scope, each, size, now) or _as_a_total(scope, each, size, now, starts):
            return None
    if scope in _OF_ALL_DEALS or not now.row:
        return f"{points} is not a total of {_the_deals_above(now)}"
    return f"{points} is no total, and {_what_it_scores(now.row.outcome, now.row.score)}"


@lru_cache(maxsize=REMEMBERED)
def _what_it_scores(outcome: Outcome, score: DealScore) -> str:
    return f"{outcome} scores NS {score.total(Side.NS)}, EW {score.total(Side.EW)}"


def _doubt_of_pair(one: Figure, other: Figure, now: _Moment, starts: list[_Sums]) -> str | None:
    """Doubt the two sides' totals if they are each some total, but not of the same thing."""
    if not (one.side and other.side is one.side.opponents):
        return None
    ways = _as_a_total(Scope.TOTAL, one.side, one.points, now, starts)
    others = _as_a_total(Scope.TOTAL, one.side.opponents, other.points, now, starts)
    if ways and others and set(ways).isdisjoint(others):
        return f"{one.points} and {other.points} are not the totals of {_the_deals_above(now)}"
    return None


def _the_deals_above(now: _Moment) -> str:
    ns, ew = (sum(now.closed.since(now.sitting_began, each)[:2]) for each in Side)
    return f"the deals above, which come to NS {ns}, EW {ew}"


def _final_figures(sittings: _Sittings) -> set[int]:
    """Return what each sitting, side, pair and player ends with: in all, ahead, and as rounded."""
    sums = Counter[tuple[object, int]]()
    for number, sitting in enumerate(sittings):
        totals = sitting.totals
        for at, names in enumerate((sitting.ns, sitting.ew)):
            pair, lead = frozenset(map(name_key, names)), totals[at] - totals[1 - at]
            for way, points in enumerate((totals[at], lead, rounded(lead, Rounding.HALF_UP))):
                sums.update({(who, way): points for who in ((number, at), at, pair, *pair)})
    return set(map(abs, sums.values()))


def _is_of_the_deal(scope: Scope, side: Side, points: int, now: _Moment) -> bool:
    """Return whether points are a side's for the last deal, as far as `scope` lets."""
    if not now.row or scope in _OF_ALL_DEALS:
        return bool(points) and points == sum(e.points for e in now.bonuses if e.side is side)
    sums = {0}
    for entry in (*now.row.score.entries, *now.bonuses):
        if entry.side is side:
            is_needed = scope is Scope.DEAL and entry.kind in _FOR_THE_PLAY
            with_it = {each + entry.points for each in sums}
            sums = with_it if is_needed else sums | with_it
    if scope is Scope.PART and (part_score := now.sums.since(now.game_began, side)[1]):
        sums |= {part_score, GAME - part_score}
    return points in sums


def _as_a_total(
    scope: Scope, side: Side, points: int, now: _Moment, starts: list[_Sums]
) -> list[tuple[_Sums, str]]:
    """Return each way in which points are a side's total: since when, and of what."""
    ways = []
    ends = (now.sums, now.closed) if now.bonuses else (now.sums,)
    for start, end in product((now.sitting_began, *starts), ends):
        above, below, lead = end.since(start, side)
        if points == above + below:
            ways.append((start, "all"))
        if points and points == lead:
            ways.append((start, "lead"))
        if points and points in (above, below) and scope is not Scope.DEAL:
            ways += [
                (start, way) for way, its in (("above", above), ("below", below)) if its == points
            ]
    return ways


def _doubt_of_vulnerability(written: facts.Vulnerable, now: _Moment | None) -> str | None:
    due = now.row.vulnerability if now and now.row else Vulnerability.NONE
    allowed = written.allowed or {vulnerability_of(now.dealers if now else Side.NS)}
    if due in allowed or (now and written.after and now.next_vulnerability in allowed):
        return None
    return (
        f"the vulnerability is {due}: check the deals above or, for a Chicago,"
        " first_dealer (--dealer) and dealer_vulnerable (--non-dealer-vulnerable)"
    )
