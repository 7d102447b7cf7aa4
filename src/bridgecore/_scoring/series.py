"""What a rubber and a Chicago have in common: deals scored one after another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Final, Self, TypeVar, cast

import attrs

from bridgecore._basics.bases import HasData, HasPicture, Printable
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.seats import Seat, Side
from bridgecore._basics.words import check_length, tidy, unreadable
from bridgecore._errors import BridgeError, ParseError
from bridgecore._notation.results import (
    WE_IS_UNCLEAR,
    example_for,
    is_we_unclear,
    read_phrases,
    says_abandoned,
    seated,
)
from bridgecore._scoring.deal import check_outcome
from bridgecore._scoring.games import Games
from bridgecore._scoring.scale import ScoringRules
from bridgecore._values.contracts import GAME, PASSED_OUT
from bridgecore._values.results import Outcome, Result, result_said, says_passed_out

_SeriesT = TypeVar("_SeriesT", bound="Series")

SHEET_LIMIT: Final = 10_000_000


class History:
    """Outcomes in order, and what they come to. It is equal, and pickles, as those outcomes.

    Each is linked to the one before, so that a deal costs the same however many there have been.
    It is no attrs class, or `attrs.asdict` would follow the links until the stack ran out.
    """

    __slots__ = ("_latest", "dealt", "games", "played")

    def __init__(
        self, latest: tuple[History, Outcome] | None, dealt: int, played: int, games: Games
    ) -> None:
        self._latest: Final = latest
        self.dealt: Final = dealt
        self.played: Final = played  # The deals that were not passed out.
        self.games: Final = games

    def after(self, outcome: Outcome) -> History:
        """Return the history with one more deal."""
        played = self.played + isinstance(outcome, Result)
        return History((self, outcome), self.dealt + 1, played, self.games.after(outcome))

    def steps(self) -> list[tuple[Games, Outcome, Games]]:
        """Return each deal's outcome, in order, between the games before it and after it."""
        latest_first = []
        history = self
        while history._latest:
            earlier, outcome = history._latest
            latest_first.append((earlier.games, outcome, history.games))
            history = earlier
        return latest_first[::-1]

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each deal's outcome, in order."""
        return tuple([outcome for _, outcome, _ in self.steps()])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and self.outcomes == other.outcomes

    def __hash__(self) -> int:
        return hash(self.outcomes)

    def __repr__(self) -> str:
        return repr(self.outcomes)

    def __reduce__(self) -> tuple[object, ...]:
        return _history_of, (self.outcomes,)


NO_DEALS: Final = History(None, 0, 0, Games())


def _history_of(outcomes: tuple[Outcome, ...]) -> History:
    return reduce(History.after, outcomes, NO_DEALS)


class Series(Printable, HasData, HasPicture, ABC):
    """The deals so far, and the games and part-scores that they come to."""

    __slots__ = ()
    __match_args__ = ("outcomes",)
    _history: History
    first_dealer: Seat
    rules: ScoringRules

    def __attrs_post_init__(self) -> None:
        check_type("first_dealer", self.first_dealer, Seat)
        check_type("rules", self.rules, ScoringRules)

    @classmethod
    def _checked(
        cls, outcomes: Iterable[Outcome], why_over: Callable[[History], str | None]
    ) -> History:
        if isinstance(outcomes, History):  # From `attrs.evolve`, and so checked already.
            return outcomes
        history = NO_DEALS
        for outcome in each_of("outcomes", outcomes, f"{cls.__name__}.parse"):
            history = _with_deal(history, outcome, why_over(history))
        return history

    @abstractmethod
    def _why_complete(self) -> str | None:
        """Say why no deal can follow these, if none can."""

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each deal's outcome, in order."""
        return self._history.outcomes

    @property
    def is_complete(self) -> bool:
        """Whether there are no more deals to play."""
        return self._why_complete() is not None

    @property
    @abstractmethod
    def dealer(self) -> Seat:
        """Who deals next."""

    def part_score(self, side: Side) -> int:
        """Return a side's points toward the game under way."""
        check_type("side", side, Side)
        return self._history.games.part_scores[side]

    def needed_for_game(self, side: Side) -> int:
        """Return how many more points below the line would give a side game."""
        return GAME - self.part_score(side)

    def after(self, outcome: Outcome) -> Self:
        """Return the state after one more deal. It raises `BridgeError` once complete."""
        history = _with_deal(self._history, outcome, self._why_complete())
        return attrs.evolve(self, outcomes=history)  # type: ignore[misc]  # Both forms use attrs.

    def __str__(self) -> str:
        return "; ".join(map(str, self.outcomes))

    def __repr__(self) -> str:
        fields = attrs.fields(cast("type[attrs.AttrsInstance]", type(self)))
        arguments = ", ".join(f"{field.alias}={getattr(self, field.name)!r}" for field in fields)
        return f"{type(self).__name__}({arguments})"


def _with_deal(history: History, outcome: Outcome, why_not: str | None) -> History:
    check_outcome(outcome)
    if why_not:
        raise BridgeError(f"deal {history.dealt + 1}, {outcome}: {why_not}")
    return history.after(outcome)


def read_series(text: str, series: _SeriesT, abandon: Callable[[_SeriesT], _SeriesT]) -> _SeriesT:
    """Return the state after the outcomes in the text, which `;` or line ends separate."""
    check_length(text, "a sheet", SHEET_LIMIT)
    players_named: set[str | None] = set()
    for number, line in enumerate(text.splitlines(), 1):
        for piece in line.split(";"):
            try:
                if says_abandoned(tidied := tidy(piece, "a result")):
                    series = abandon(series)
                elif tidied:
                    series = series.after(_outcome(piece, tidied, players_named))
            except BridgeError as error:
                raise ParseError(error.args[0], piece, number) from None
    return series


def _outcome(text: str, tidied: str, players_named: set[str | None]) -> Outcome:
    if says_passed_out(tidied):
        return PASSED_OUT
    try:
        said = read_phrases(tidied)
        result = result_said(seated(said))
        players_named |= {said.declarer, said.honours_holder}
        if is_we_unclear(players_named):
            raise BridgeError(f"{WE_IS_UNCLEAR}: use either NS and EW, or We and They")
    except BridgeError as error:
        raise unreadable(text, "a result", example_for(error), error) from None
    return result
