"""Reconciling what a sheet has written, its figures and vulnerabilities, with its deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.seats import Side, Vulnerability, seat_after, vulnerability_of
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.sheet import Entry, EntryKind, SheetRow
from bridgecore._sheets.deals import Deal
from bridgecore._values.contracts import GAME
from bridgecore._values.results import Result
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact, Figure, Scope
from bridgecore.evening._money import Rounding, rounded
from bridgecore.evening._players import player_key
from bridgecore.evening._sittings import Sitting, broken_off, score_series

_Sittings: TypeAlias = Sequence[Sitting[Rubber | Chicago]]
_FOR_THE_PLAY: Final = (EntryKind.TRICKS, EntryKind.OVERTRICKS, EntryKind.UNDERTRICKS)


class _Sums(NamedTuple):
    """Each side's points above the line and below it."""

    ns_above: int = 0
    ns_below: int = 0
    ew_above: int = 0
    ew_below: int = 0

    def plus(self, entries: Sequence[Entry]) -> "_Sums":
        sums = list(self)
        for entry in entries:
            sums[2 * (entry.side is Side.EW) + entry.is_below_line] += entry.points
        return _Sums(*sums) if entries else self

    def since(self, earlier: "_Sums", side: Side) -> tuple[int, int, int]:
        """Return what a side has gained since then above the line, below it, and on the other."""
        ns_above, ns_below, ew_above, ew_below = map(int.__sub__, self, earlier)
        lead = ns_above + ns_below - ew_above - ew_below
        return (ns_above, ns_below, lead) if side is Side.NS else (ew_above, ew_below, -lead)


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


class Reconciliation:
    """Checks a sheet's figures against the sittings that one way of reading it gives."""

    def __init__(self, sittings: _Sittings) -> None:
        self._sittings = sittings

    def misfits(self, sheet: Sequence[Fact]) -> Iterator[Fact]:
        """Yield a doubt for each figure or vulnerability that is not so."""
        if not any(isinstance(fact.says, Figure | facts.Vulnerable) for fact in sheet):
            return
        moments, now = _moments(self._sittings), None
        began = {"sheet": _Sums()}  # And the evening, or whatever else a total may be of.
        news: dict[str, object] = {}
        known: dict[str, object] = {}
        for fact in sheet:
            says, doubt = fact.says, None
            if isinstance(says, Figure):
                doubt = self._doubt_of_figure(says, now, list(began.values()))
            elif isinstance(says, Deal | facts.Totals):
                before = now.closed if now else _Sums()
                began |= {kind: before for kind in news if known.get(kind) != news[kind]}
                known, news, now = known | news, {}, next(moments)
            elif isinstance(says, facts.Vulnerable):
                doubt = _doubt_of_vulnerability(says, now)
            elif isinstance(says, facts.Label) and says.kind == "date":
                news["date"] = says.value
            elif isinstance(says, facts.Seating):
                news["players"] = says.players.partnerships
            elif isinstance(says, facts.Ending) and says.is_a_tab:
                news["tab"] = fact.row.tab
            if doubt:
                yield fact._replace(says=facts.Doubt(doubt))

    def _doubt_of_figure(
        self, figure: Figure, now: _Moment | None, began: list[_Sums]
    ) -> str | None:
        scope, side, points = figure.scope, figure.side, figure.points
        sides = [side.opponents if points < 0 else side] if side else list(Side)
        if now and any(_fits(scope, each, abs(points), now, began) for each in sides):
            return None
        is_summary = scope is Scope.SUMMARY or (not now and scope is Scope.TOTAL)
        if (is_summary and abs(points) in self._final_figures) or not (now or points):
            return None
        if not now:
            return f"{points} has no deal above it: give the deal itself"
        totals = (sum(now.closed.since(now.sitting_began, each)[:2]) for each in Side)
        so_far = "the totals are NS {}, EW {}".format(*totals)
        if scope in (Scope.TOTAL, Scope.SUMMARY) or not now.row:
            return f"{points} is not a total of the deals above: {so_far}"
        earned = ", ".join(f"{e} {now.row.score.total(e)}" for e in Side if now.row.score.total(e))
        return f"{points} is no total, and {now.row.outcome} scores {earned or 'nothing'}"

    @cached_property
    def _final_figures(self) -> set[int]:
        """What each sitting, side, player and pair ends with: in all, ahead, and as rounded."""
        sums = Counter[tuple[object, int]]()
        for number, sitting in enumerate(self._sittings):
            totals = sitting.totals
            for at, names in enumerate((sitting.ns, sitting.ew)):
                keys, lead = frozenset(map(player_key, names)), totals[at] - totals[1 - at]
                for who in (number, at), at, keys, *keys:
                    for way, points in enumerate(
                        (totals[at], lead, rounded(lead, Rounding.HALF_UP))
                    ):
                        sums[who, way] += points
        return set(map(abs, sums.values()))


def _fits(scope: Scope, side: Side, points: int, now: _Moment, began: list[_Sums]) -> bool:
    """Return whether points are a side's for the last deal, as far as `scope` lets, or a total."""
    bonuses = [entry.points for entry in now.bonuses if entry.side is side]
    if now.row and scope in (Scope.PART, Scope.DEAL):
        entries = [entry for entry in now.row.score.entries if entry.side is side]
        needed = [each for each in entries if scope is Scope.DEAL and each.kind in _FOR_THE_PLAY]
        sums = {sum(entry.points for entry in needed)}
        for part in bonuses + [entry.points for entry in entries if entry not in needed]:
            sums |= {each + part for each in sums}
        part_score = now.sums.since(now.game_began, side)[1]
        is_to_go = scope is Scope.PART and part_score and points in (part_score, GAME - part_score)
        if points in sums or is_to_go:
            return True
    if points and points == sum(bonuses) and scope is not Scope.DEAL:
        return True
    for start in now.sitting_began, *began:
        for sums_now in now.sums, now.closed:
            above, below, lead = sums_now.since(start, side)
            if points == above + below or (points and points == lead):
                return True
            if scope is not Scope.DEAL and points and points in (above, below):
                return True
    return False


def _doubt_of_vulnerability(written: facts.Vulnerable, now: _Moment | None) -> str | None:
    due = now.row.vulnerability if now and now.row else Vulnerability.NONE
    allowed = written.allowed or {vulnerability_of(now.dealers if now else Side.NS)}
    if due in allowed or (now and written.after and now.next_vulnerability in allowed):
        return None
    return (
        f"the vulnerability is {due}: check the deals above or, for a Chicago,"
        " first_dealer (--dealer) and dealer_vulnerable (--non-dealer-vulnerable)"
    )
