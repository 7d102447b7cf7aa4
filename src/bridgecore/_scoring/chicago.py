"""Chicago: four deals, with vulnerability by rota."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NoReturn, final

from bridgecore._errors import BridgeError
from bridgecore._scoring import scale
from bridgecore._scoring.deal import score_deal, score_duplicate_deal
from bridgecore._scoring.games import Games
from bridgecore._scoring.lines import read_series
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._scoring.series import Series
from bridgecore._scoring.sheet import DealScore, Entry, EntryKind, ScoreSheet, SheetRow
from bridgecore._values.bases import Named
from bridgecore._values.checks import check_type
from bridgecore._values.results import Outcome, Result
from bridgecore._values.seats import Seat, Side, Vulnerability, vulnerability_of

_DEALS: Final = 4


@final
class ChicagoStyle(Named):
    """How a Chicago is scored: with part-scores carried over, or each deal as in duplicate."""

    CLASSIC = "classic"
    DUPLICATE = "duplicate"


@final
class Chicago(Series):
    """Four deals, one by each seat. A passed-out deal does not count, and is dealt again."""

    __slots__ = ("_dealer_vulnerable", "_style")
    _keywords = ("first_dealer", "rules", "style", "dealer_vulnerable")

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
        self._style = style
        self._dealer_vulnerable = dealer_vulnerable
        super().__init__(outcomes, first_dealer, rules)

    @property
    def style(self) -> ChicagoStyle:
        """How it is scored."""
        return self._style

    @property
    def dealer_vulnerable(self) -> bool:
        """Whether the dealer's side, or the other, is vulnerable on the second and third deals."""
        return self._dealer_vulnerable

    @property
    def is_complete(self) -> bool:
        """Whether four deals have been played."""
        return self._counted == _DEALS

    @property
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on the next deal: nobody, one side, the other, and then both."""
        dealers = self.dealer.side
        one_side = vulnerability_of(dealers if self._dealer_vulnerable else dealers.opponents)
        return (Vulnerability.NONE, one_side, one_side, Vulnerability.BOTH)[self._counted % _DEALS]

    def _count(self, outcome: Outcome) -> None:
        if isinstance(outcome, Result):
            self._games = self._games.after(outcome)
            if self._style is ChicagoStyle.DUPLICATE:
                self._games = Games(self._games.winners)  # Nothing carries over.
            self._counted += 1

    def _why_complete(self) -> str:
        return "a Chicago has only four deals"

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
        """Read outcomes separated by `;` or line ends."""
        start = cls(
            first_dealer=first_dealer, rules=rules, style=style, dealer_vulnerable=dealer_vulnerable
        )
        return read_series(text, start, _cannot_abandon)


def _cannot_abandon(_chicago: Chicago) -> NoReturn:
    raise BridgeError("only a rubber can be abandoned: leave a Chicago unfinished")


def fresh_chicago(like: Chicago, first_dealer: Seat) -> Chicago:
    """Return a Chicago with no deals yet, under the same rules as another."""
    return Chicago(
        first_dealer=first_dealer,
        rules=like.rules,
        style=like.style,
        dealer_vulnerable=like.dealer_vulnerable,
    )


def _classic_score(
    outcome: Outcome, before: Chicago, after: Chicago, game: Side | None
) -> DealScore:
    entries = score_deal(outcome, before.vulnerability, rules=before.rules).entries
    if game:
        points = scale.game_bonus(game in before.vulnerability)
        entries += (Entry(game, EntryKind.GAME_BONUS, points),)
    elif after.is_complete and entries[0].is_below_line:
        points = scale.UNFINISHED_GAME_PART_SCORE
        entries += (Entry(entries[0].side, EntryKind.PART_SCORE_BONUS, points),)
    return DealScore(entries)


def score_chicago(chicago: Chicago) -> ScoreSheet:
    """Return the sheet for a Chicago. Game and part-score bonuses stand in their deal's row."""
    check_type("chicago", chicago, Chicago)
    rows = []
    before = fresh_chicago(chicago, chicago.first_dealer)
    for outcome in chicago.outcomes:
        after = before.after(outcome)
        game = after._games.won_since(before._games)
        if chicago.style is ChicagoStyle.DUPLICATE:
            score = score_duplicate_deal(outcome, before.vulnerability, chicago.rules)
        else:
            score = _classic_score(outcome, before, after, game)
        rows.append(SheetRow(outcome, before.vulnerability, score, game))
        before = after
    return ScoreSheet(tuple(rows), (), chicago.is_complete)
