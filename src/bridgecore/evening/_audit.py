"""What is in doubt once a sheet's sittings are known, besides its figures."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, TypeAlias

from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import pattern, quoted
from bridgecore._notation.results import WE_AND_THEY
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._sheets.deal_cells import doubts_of_tricks
from bridgecore._sheets.deals import Deal
from bridgecore._sheets.headers import Column
from bridgecore._sheets.leftovers import PLAYER
from bridgecore._sheets.report import Tab
from bridgecore._values.contracts import PASSED_OUT
from bridgecore._values.results import Outcome, says_passed_out
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Fact
from bridgecore.evening._players import NOBODY, lookalikes
from bridgecore.evening._sittings import Sitting, form_name

_Sittings: TypeAlias = Sequence[Sitting[Rubber | Chicago]]
_BEAR_ON_THE_MONEY: Final = (Deal, facts.Totals, facts.Seating, facts.Setting)
_AS_HONOURS: Final = pattern(rf"(?:{PLAYER} )?1[05]0(?: {PLAYER})?")
_REDEALT: Final = pattern(r"(?i)(?<!NO )(?<!NOT )\bRE-?DEAL|DEALT? AGAIN")


def doubts(sheet: Sequence[Fact], sittings: _Sittings) -> Iterator[Fact]:
    """Yield each doubt."""
    deals = [(fact, fact.says) for fact in sheet if isinstance(fact.says, Deal)]
    for fact, deal in deals:
        yield from (Fact(fact.row, facts.Doubt(doubt), column) for column, doubt in deal.doubts)
    for row, says, _ in sheet:
        if "~~" in row.text and isinstance(says, _BEAR_ON_THE_MONEY):
            yield Fact(row, facts.Doubt("what is struck through is read: delete it"))
    for row, column, doubt in doubts_of_tricks((x.row, x.row.cells, deal) for x, deal in deals):
        yield Fact(row, facts.Doubt(doubt), column)
    for fact, doubt in (
        *_between_deals(sheet, sittings),
        *_of_declarers(deals),
        *_of_pass_outs(deals, sittings),
        *_of_unknown_columns(deals),
        *_of_names(sheet),
        *_of_sides(sheet),
        *_of_tabs(sheet),
    ):
        yield fact._replace(says=facts.Doubt(doubt))


def _played(sittings: _Sittings) -> Iterator[tuple[Sitting[Rubber | Chicago], Outcome | None]]:
    for sitting in sittings:
        yield from ((sitting, outcome) for outcome in sitting.series.outcomes or [None])


def _between_deals(sheet: Sequence[Fact], sittings: _Sittings) -> Iterator[tuple[Fact, str]]:
    """Judge what is left over by the deal before it, and by whether the sitting then runs on."""
    played = _played(sittings)
    last, outcome, counts_tricks = None, None, True
    since: list[Fact] = []
    labels: dict[object, str] = {}
    number, is_shared = 0, False
    for fact in sheet:
        match fact.says:
            case Deal() | facts.Totals():
                sitting, outcome = next(played)
                if since:
                    yield from _of_a_gap(since, last, sitting)
                last, since = sitting, []
                counts_tricks = not isinstance(fact.says, Deal) or fact.says.counts_tricks
            case facts.LeftOver(_, claims):
                since.append(fact)
                if doubt := claims.doubt(outcome, counts_tricks):
                    yield fact, doubt
            case facts.Label(kind, value):
                since += [fact] * (labels.get((kind, bool(fact.column)), value) != value)
                labels[kind, bool(fact.column)] = value
            case facts.DealNumber(this):
                # Numbers that several deals share may be the sittings'.
                since += [fact] * (this == 1 < number or (is_shared and this != number))
                is_unknown = fact.column is not None and not fact.column.role
                is_shared = is_unknown and this == number and outcome is not PASSED_OUT
                number = this
            case facts.Seating() | facts.Dealer() | facts.Setting():
                since.append(fact)
            case facts.Ending(is_a_tab=True):
                outcome, since = None, []


def _of_a_gap(
    gap: list[Fact], last: Sitting[Rubber | Chicago] | None, sitting: Sitting[Rubber | Chicago]
) -> Iterator[tuple[Fact, str]]:
    """Judge what stands between a deal of the `last` sitting, and one of this `sitting`."""
    runs_on, kinds = last is sitting, {type(fact.says) for fact in gap}
    keeps_players = last and sitting.ns and not kinds & {facts.Seating}
    keeps_players = keeps_players and sitting.ns + sitting.ew == (last and last.ns + last.ew)
    needs_dealer = isinstance(sitting.series, Chicago) and not runs_on and facts.Dealer not in kinds
    it_runs_on = f"the {form_name(sitting.series)} runs on"
    for fact in gap:
        match fact.says:
            case facts.LeftOver(text, partners=True) if runs_on or keeps_players:
                way = "name any new partners, as in Ann & Bob v Cy & Di, or put # before a note"
                yield fact, f"{quoted(text)} is not read: {way}"
            case facts.LeftOver(text, ending=True) if runs_on:
                yield fact, f"{it_runs_on} past {quoted(text)}: to end it, write abandoned"
            case facts.LeftOver(text, dealer=True) if needs_dealer:
                yield fact, f"{quoted(text)} is not read: for the dealer write, say, Dealer: East"
            case facts.Label(_, value) if runs_on:
                way = "to end it, write abandoned" + ", or --ignore the column" * bool(fact.column)
                yield fact, f"{it_runs_on} to {quoted(value)}: {way}"
            case facts.DealNumber() if runs_on:
                yield fact, f"{it_runs_on}, though its deals are numbered anew"
            case facts.Setting(name) if runs_on and name != "form" and not fact.column:
                yield fact, "it is taken to hold for the whole sheet: write it at the top"


def _of_declarers(deals: list[tuple[Fact, Deal]]) -> Iterator[tuple[Fact, str]]:
    words = {deal.declarer for _, deal in deals}
    if words & WE_AND_THEY.keys() and not words & {"N", "E", "S"}:
        doubt = "W is read as West, and may mean We"
        yield from ((fact, doubt) for fact, deal in deals if deal.declarer == "W")
    has_north_south = any(SIDE_WORDS.get(word) is Side.NS for word in words)
    if has_north_south and "WE" in words and not words & {"THEY", "THEM"}:
        doubt = "the sheet has both NS and We, so WE may mean West-East"
        yield from ((fact, doubt) for fact, deal in deals if deal.declarer == "WE")


def _of_pass_outs(
    deals: list[tuple[Fact, Deal]], sittings: _Sittings
) -> Iterator[tuple[Fact, str]]:
    """Doubt the pass-outs before an unfinished Chicago, if counting them would finish it."""
    if not any(isinstance(sitting.series, Chicago) for sitting in sittings):
        return
    played = (fact for fact, _ in deals)
    run: list[tuple[Fact, Outcome]] = []
    for sitting in sittings:
        series = sitting.series
        run += [(next(played), outcome) for outcome in series.outcomes]
        if isinstance(series, Chicago) and not series.is_complete:
            for fact, outcome in run[:-1] if len(run) % series.deals == 0 else ():
                # A sheet that is still being typed gets here too, with no number or note.
                is_plain = sitting is sittings[-1] and says_passed_out(fact.row.text.upper())
                if outcome is PASSED_OUT and not (is_plain or _REDEALT.search(fact.row.text)):
                    yield fact, "a pass-out does not count in a Chicago: to agree, write redealt"
            run = []


def _of_unknown_columns(deals: list[tuple[Fact, Deal]]) -> Iterator[tuple[Fact, str]]:
    """Doubt a column that has only what honours do, though by chance it may pass for scores."""
    columns: dict[Column, list[tuple[Fact, str]]] = defaultdict(list)
    for fact, _ in deals:
        for cell in fact.row.cells:
            if cell.column.role is None:
                columns[cell.column].append((fact, cell.text))
    for column, cells in columns.items():
        if len(cells) < len(deals) and all(_AS_HONOURS.fullmatch(text) for _, text in cells):
            fact, text = cells[0]
            yield fact._replace(column=column), f"{quoted(text)} is not read, and may mean honours"


def _of_names(sheet: Sequence[Fact]) -> Iterator[tuple[Fact, str]]:
    groups: list[Sequence[str]] = []
    first_named: dict[str, Fact] = {}
    for fact in sheet:
        if isinstance(fact.says, facts.Seating):
            groups.append(list(fact.says.players.names.values()))
            for name in groups[-1]:
                first_named.setdefault(name, fact)
    groups += [fact.says.names for fact in sheet if isinstance(fact.says, facts.Listed)]
    for name, other in lookalikes(groups):
        if name in first_named and other in first_named:
            way = f"if they are two, write Players: {other}, {name}"
            yield first_named[name], f"{quoted(name)} may be {quoted(other)}: {way}"


def _of_sides(sheet: Sequence[Fact]) -> Iterator[tuple[Fact, str]]:
    """Doubt `Ann & Bob v Cy & Di` where the lines just above have put a pair on the other side."""
    above = NOBODY
    for fact in sheet:
        if isinstance(fact.says, Deal | facts.Totals | facts.Heading):
            above = NOBODY
        elif isinstance(fact.says, facts.Seating):
            swapped = zip(above.partnerships, fact.says.players.partnerships[::-1], strict=True)
            names_no_side = not (fact.row.header or re.search(PLAYER, fact.row.text.upper()))
            if any(was and was == now for was, now in swapped) and names_no_side:
                yield fact, "the first pair is read as North-South: write NS: and EW: before them"
            above = fact.says.players


def _of_tabs(sheet: Sequence[Fact]) -> Iterator[tuple[Fact, str]]:
    """Doubt a tab that is a copy of another."""
    played = (e for e in sheet if e.row.tab and isinstance(e.says, Deal | facts.Totals))
    first_with: dict[tuple[str, ...], Tab | None] = {}
    for tab, group in groupby(played, key=lambda fact: fact.row.tab):
        its = list(group)
        first = first_with.setdefault(tuple(fact.row.text for fact in its), tab)
        if first and first is not tab and len(its) > 1:
            yield its[0], f"the tab {quoted(first.name)} has the same deals: delete or hide one"
