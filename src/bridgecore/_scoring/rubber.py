"""Rubber bridge (Laws of Contract Bridge 1993, 72 to 74 and 80)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, final

import attrs

from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat, Side, Vulnerability, seat_after, vulnerability_of
from bridgecore._scoring import scale
from bridgecore._scoring.deal import score_deal
from bridgecore._scoring.games import Games
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._scoring.series import History, Series, read_series
from bridgecore._scoring.sheet import Entry, EntryKind, ScoreSheet, SheetRow
from bridgecore._values.results import Outcome

_GAMES_TO_WIN: Final = 2


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Rubber(Series):
    """The deals of one rubber, which ends with a side's second game or by being `abandoned`.

    It has its `first_dealer` and its `rules`.

    >>> from bridgecore import Result, Rubber, Side
    >>> rubber = Rubber().after(Result.parse("2S by N +1"))
    >>> rubber.needed_for_game(Side.NS)
    40
    """

    _history: History = attrs.field(alias="outcomes")
    first_dealer: Seat
    rules: ScoringRules
    abandoned: bool

    def __init__(
        self,
        outcomes: Iterable[Outcome] = (),
        *,
        first_dealer: Seat = Seat.NORTH,
        rules: ScoringRules = THE_LAWS,
        abandoned: bool = False,
    ) -> None:
        check_type("abandoned", abandoned, bool)
        history = self._checked(outcomes, _why_over)
        abandoned = abandoned and not _why_over(history)
        self.__attrs_init__(history, first_dealer, rules, abandoned)

    def _why_complete(self) -> str | None:
        return "the rubber was abandoned" if self.abandoned else _why_over(self._history)

    @property
    def dealer(self) -> Seat:
        """Who deals next. The deal moves on after a pass-out too."""
        return seat_after(self.first_dealer, self._history.dealt)

    @property
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on the next deal: any side with a game."""
        return _vulnerability(self._history.games)

    def games(self, side: Side) -> int:
        """Return how many games a side has won."""
        check_type("side", side, Side)
        return self._history.games.winners.count(side)

    def abandon(self) -> Rubber:
        """Return the rubber ended early. One that is already complete stays as it is."""
        return self if self.is_complete else attrs.evolve(self, abandoned=True)

    def __str__(self) -> str:
        return "; ".join(filter(None, [super().__str__(), "abandoned" if self.abandoned else ""]))

    @classmethod
    def parse(
        cls, text: str, *, first_dealer: Seat = Seat.NORTH, rules: ScoringRules = THE_LAWS
    ) -> Rubber:
        """Read outcomes, and perhaps `abandoned`, separated by `;` or line ends.

        It raises `ParseError`, with the line, for one that is unreadable or comes after the end.
        """
        return read_series(text, cls(first_dealer=first_dealer, rules=rules), cls.abandon)


def score_rubber(rubber: Rubber) -> ScoreSheet:
    """Return the sheet for a rubber, finished or not.

    >>> from bridgecore import Rubber, Side, score_rubber
    >>> score_rubber(Rubber.parse("4S by N =; 3NT by S +1")).total(Side.NS)
    950
    """
    check_type("rubber", rubber, Rubber)
    rows = []
    for before, outcome, after in rubber._history.steps():
        vulnerability = _vulnerability(before)
        score = score_deal(outcome, vulnerability, rules=rubber.rules)
        rows.append(SheetRow(outcome, vulnerability, score, after.won_since(before)))
    return ScoreSheet(tuple(rows), tuple(_bonuses(rubber)), rubber.is_complete)


def _bonuses(rubber: Rubber) -> Iterator[Entry]:
    winners = rubber._history.games.winners
    if rubber.abandoned:
        if len(winners) == 1:
            yield Entry(winners[0], EntryKind.GAME_BONUS, scale.UNFINISHED_RUBBER_GAME)
        for side in Side:
            if rubber.part_score(side) and not rubber.part_score(side.opponents):
                yield Entry(side, EntryKind.PART_SCORE_BONUS, rubber.rules.unfinished_part_score)
    elif rubber.is_complete:
        in_two = len(winners) == _GAMES_TO_WIN
        points = scale.RUBBER_IN_TWO_GAMES if in_two else scale.RUBBER_IN_THREE_GAMES
        yield Entry(winners[-1], EntryKind.RUBBER_BONUS, points)


def _why_over(history: History) -> str | None:
    winners = history.games.winners
    is_won = winners and winners.count(winners[-1]) == _GAMES_TO_WIN
    return "the rubber is already over" if is_won else None


def _vulnerability(games: Games) -> Vulnerability:
    """Return who is vulnerable: each side that has won a game."""
    return vulnerability_of(*games.winners)
