"""Chicago: four deals, with vulnerability by rota."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NoReturn, final

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat, Side, Vulnerability, seat_after, vulnerability_of
from bridgecore._errors import BridgeError
from bridgecore._scoring import scale
from bridgecore._scoring.deal import score_deal, score_duplicate_deal
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._scoring.series import History, Series, read_series
from bridgecore._scoring.sheet import DealScore, Entry, EntryKind, ScoreSheet, SheetRow
from bridgecore._values.results import Outcome

_DEALS: Final = 4


@final
class ChicagoStyle(Named):
    """How a Chicago is scored: with part-scores carried over, or each deal as in duplicate."""

    CLASSIC = "classic"
    DUPLICATE = "duplicate"


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Chicago(Series):
    """Four deals, one by each seat. A passed-out deal does not count, and is dealt again.

    It has its `first_dealer`, `rules` and `style`. `dealer_vulnerable` is whether the dealer's
    side, or the other, is vulnerable on the second and third deals.
    """

    _history: History = attrs.field(alias="outcomes")
    first_dealer: Seat
    rules: ScoringRules
    style: ChicagoStyle
    dealer_vulnerable: bool

    def __init__(
        self,
        outcomes: Iterable[Outcome] = (),
        *,
        first_dealer: Seat = Seat.NORTH,
        rules: ScoringRules = THE_LAWS,
        style: ChicagoStyle = ChicagoStyle.CLASSIC,
        dealer_vulnerable: bool = True,
    ) -> None:
        check_type("style", style, ChicagoStyle)
        check_type("dealer_vulnerable", dealer_vulnerable, bool)
        self.__attrs_init__(self._checked(outcomes), first_dealer, rules, style, dealer_vulnerable)

    @staticmethod
    def _why_over(history: History) -> str | None:
        return "a Chicago has only four deals" if history.played == _DEALS else None

    @property
    def dealer(self) -> Seat:
        """Who deals next."""
        return seat_after(self.first_dealer, self._history.played)

    @property
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on the next deal: nobody, one side, the other, and then both."""
        dealers = self.dealer.side
        one_side = vulnerability_of(dealers if self.dealer_vulnerable else dealers.opponents)
        rota = Vulnerability.NONE, one_side, one_side, Vulnerability.BOTH
        return rota[self._history.played % _DEALS]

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
    ) -> Chicago:
        """Read outcomes separated by `;` or line ends.

        It raises `ParseError`, with the line, for one that is unreadable or comes after the end.
        """
        start = cls(
            first_dealer=first_dealer, rules=rules, style=style, dealer_vulnerable=dealer_vulnerable
        )
        return read_series(text, start, _cannot_abandon)


def _cannot_abandon(_chicago: Chicago) -> NoReturn:
    raise BridgeError("only a rubber can be abandoned: leave a Chicago unfinished")


def _classic_row(outcome: Outcome, before: Chicago, after: Chicago) -> SheetRow:
    entries = score_deal(outcome, before.vulnerability, rules=before.rules).entries
    game = after._history.games.won_since(before._history.games)
    if game:
        points = scale.game_bonus(game in before.vulnerability)
        entries += (Entry(game, EntryKind.GAME_BONUS, points),)
    elif after.is_complete and entries[0].is_below_line:
        points = scale.UNFINISHED_GAME_PART_SCORE
        entries += (Entry(entries[0].side, EntryKind.PART_SCORE_BONUS, points),)
    return SheetRow(outcome, before.vulnerability, DealScore(entries), game)


def _duplicate_row(outcome: Outcome, before: Chicago) -> SheetRow:
    score = score_duplicate_deal(outcome, before.vulnerability, before.rules)
    games = (entry.side for entry in score.entries if entry.kind is EntryKind.GAME_BONUS)
    return SheetRow(outcome, before.vulnerability, score, next(games, None))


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
