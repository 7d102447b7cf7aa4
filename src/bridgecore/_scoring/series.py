"""What a rubber and a Chicago have in common: deals scored one after another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Self, TypeAlias

from bridgecore._errors import BridgeError
from bridgecore._scoring.deal import check_outcome
from bridgecore._scoring.games import Games
from bridgecore._scoring.scale import GAME, ScoringRules
from bridgecore._values.bases import Rebuildable
from bridgecore._values.checks import check_type
from bridgecore._values.results import Outcome
from bridgecore._values.seats import Seat, Side, seat_after

# Linked, so that `after` costs the same however long a rubber has gone on.
_History: TypeAlias = "tuple[_History, Outcome] | None"


class Series(Rebuildable, ABC):
    """The deals so far, and the games and part-scores that they come to."""

    __slots__ = ("_counted", "_first_dealer", "_games", "_history", "_rules")
    __match_args__ = ("outcomes",)

    def __init__(
        self, outcomes: Iterable[Outcome], first_dealer: Seat, rules: ScoringRules
    ) -> None:
        check_type("first_dealer", first_dealer, Seat)
        check_type("rules", rules, ScoringRules)
        self._first_dealer = first_dealer
        self._rules = rules
        self._history: _History = None
        self._games = Games()
        self._counted = 0
        for outcome in outcomes:
            self._enter(outcome)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each deal's outcome, in order."""
        latest_first = []
        history = self._history
        while history:
            history, outcome = history
            latest_first.append(outcome)
        return tuple(reversed(latest_first))

    @property
    def first_dealer(self) -> Seat:
        """Who dealt first."""
        return self._first_dealer

    @property
    def rules(self) -> ScoringRules:
        """The house rules."""
        return self._rules

    @property
    @abstractmethod
    def is_complete(self) -> bool:
        """Whether there are no more deals to play."""

    @property
    def dealer(self) -> Seat:
        """Who deals next."""
        return seat_after(self._first_dealer, self._counted)

    def part_score(self, side: Side) -> int:
        """Return a side's points toward the game under way."""
        check_type("side", side, Side)
        return self._games.part_scores[side]

    def needed_for_game(self, side: Side) -> int:
        """Return how many more points below the line would give a side game."""
        return GAME - self.part_score(side)

    def after(self, outcome: Outcome) -> Self:
        """Return the state after one more deal. It raises `BridgeError` once complete."""
        following = self._copy()
        following._enter(outcome)
        return following

    def _copy(self) -> Self:
        copy = object.__new__(type(self))
        for name in Series.__slots__ + self.__slots__:
            setattr(copy, name, getattr(self, name))
        return copy

    def _enter(self, outcome: Outcome) -> None:
        """Add a deal, in place: only for a state that no caller has seen yet."""
        check_outcome(outcome)
        if self.is_complete:
            raise BridgeError(f"deal {len(self.outcomes) + 1}, {outcome}: {self._why_complete()}")
        self._history = self._history, outcome
        self._count(outcome)

    @abstractmethod
    def _count(self, outcome: Outcome) -> None:
        """Bring `_games`, and `_counted`, the times that the deal has moved on, up to date."""

    @abstractmethod
    def _why_complete(self) -> str: ...

    def __str__(self) -> str:
        return "; ".join(map(str, self.outcomes))
