"""Chicago: four deals or six, with vulnerability by rota."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Final, NoReturn, SupportsIndex, final

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.checks import check_type, whole_number
from bridgecore._basics.seats import Seat, Side, Vulnerability, seat_after, vulnerability_of
from bridgecore._errors import BridgeError
from bridgecore._scoring import scale
from bridgecore._scoring.deal import score_deal, score_duplicate_deal
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._scoring.series import History, Series, read_series
from bridgecore._scoring.sheet import DealScore, Entry, EntryKind, ScoreSheet, SheetRow
from bridgecore._values.results import Outcome, Result

_LENGTHS: Final = {4: "four", 6: "six"}


@final
class ChicagoStyle(Named):
    """How a Chicago is scored: with part-scores carried over, or each deal as in duplicate."""

    CLASSIC = "classic"
    DUPLICATE = "duplicate"


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Chicago(Series):
    """Four `deals`, or six, by each seat in turn. A passed-out deal is dealt again.

    It has its `first_dealer`, `rules` and `style`. `dealer_vulnerable` is whether the dealer's
    side, or the other, is vulnerable on the second and third deals.
    """

    _history: History = attrs.field(alias="outcomes")
    first_dealer: Seat
    rules: ScoringRules
    style: ChicagoStyle
    dealer_vulnerable: bool
    deals: int

    def __init__(
        self,
        outcomes: Iterable[Outcome] = (),
        *,
        first_dealer: Seat = Seat.NORTH,
        rules: ScoringRules = THE_LAWS,
        style: ChicagoStyle = ChicagoStyle.CLASSIC,
        dealer_vulnerable: bool = True,
        deals: SupportsIndex = 4,
    ) -> None:
        check_type("style", style, ChicagoStyle)
        check_type("dealer_vulnerable", dealer_vulnerable, bool)
        length = whole_number("a Chicago's deals", deals)
        if length not in _LENGTHS:
            raise BridgeError("a Chicago has four deals or six")
        history = self._checked(outcomes, partial(_why_over, length))
        if history.played > length:  # `attrs.evolve` has shortened it.
            raise BridgeError(_why_over(length, history))
        self.__attrs_init__(history, first_dealer, rules, style, dealer_vulnerable, length)

    def _why_complete(self) -> str | None:
        return _why_over(self.deals, self._history)

    @property
    def dealer(self) -> Seat:
        """Who deals next."""
        return seat_after(self.first_dealer, self._history.played)

    @property
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on the next deal: nobody, one side, the other, and then both.

        Of six deals, nobody is on the fifth, and both sides are on the sixth.
        """
        dealers = self.dealer.side
        one_side = vulnerability_of(dealers if self.dealer_vulnerable else dealers.opponents)
        nobody, both = Vulnerability.NONE, Vulnerability.BOTH
        rota = nobody, one_side, one_side, both, nobody, both
        return rota[self._history.played % self.deals]

    def part_score(self, side: Side) -> int:
        """Return a side's points toward the game under way. None carry over in duplicate style."""
        points = super().part_score(side)
        return points if self.style is ChicagoStyle.CLASSIC else 0

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        first_dealer: Seat = Seat.NORTH,
        rules: ScoringRules = THE_LAWS,
        style: ChicagoStyle = ChicagoStyle.CLASSIC,
        dealer_vulnerable: bool = True,
        deals: SupportsIndex = 4,
    ) -> Chicago:
        """Read outcomes separated by `;` or line ends.

        It raises `ParseError`, with the line, for one that is unreadable or comes after the end.
        """
        start = cls(
            first_dealer=first_dealer,
            rules=rules,
            style=style,
            dealer_vulnerable=dealer_vulnerable,
            deals=deals,
        )
        return read_series(text, start, _cannot_abandon)


def score_chicago(chicago: Chicago) -> ScoreSheet:
    """Return the sheet for a Chicago. Game and part-score bonuses stand in their deal's row.

    >>> from bridgecore import Chicago, Side, score_chicago
    >>> score_chicago(Chicago.parse("4S by N =")).total(Side.NS)
    420
    """
    check_type("chicago", chicago, Chicago)
    rows = []
    before = attrs.evolve(chicago, outcomes=())
    for outcome in chicago.outcomes:
        after = before.after(outcome)
        if chicago.style is ChicagoStyle.DUPLICATE:
            rows.append(_duplicate_row(outcome, before))
        else:
            rows.append(_classic_row(outcome, before, after))
        before = after
    return ScoreSheet(tuple(rows), (), chicago.is_complete)


def _classic_row(outcome: Outcome, before: Chicago, after: Chicago) -> SheetRow:
    entries = score_deal(outcome, before.vulnerability, rules=before.rules).entries
    game_winner = after._history.games.won_since(before._history.games)
    if game_winner:
        points = scale.game_bonus(game_winner in before.vulnerability)
        entries += (Entry(game_winner, EntryKind.GAME_BONUS, points),)
    elif after.is_complete and isinstance(outcome, Result) and outcome.is_made:
        side = outcome.contract.declarer.side
        entries += (Entry(side, EntryKind.PART_SCORE_BONUS, scale.LAST_DEAL_PART_SCORE),)
    return SheetRow(outcome, before.vulnerability, DealScore(entries), game_winner)


def _duplicate_row(outcome: Outcome, before: Chicago) -> SheetRow:
    score = score_duplicate_deal(outcome, before.vulnerability, before.rules)
    games = (entry.side for entry in score.entries if entry.kind is EntryKind.GAME_BONUS)
    return SheetRow(outcome, before.vulnerability, score, next(games, None))


def _why_over(deals: int, history: History) -> str | None:
    is_over = history.played >= deals
    return f"a Chicago has only {_LENGTHS[deals]} deals" if is_over else None


def _cannot_abandon(_chicago: Chicago) -> NoReturn:
    raise BridgeError("only a rubber can be abandoned: leave a Chicago unfinished")
